//! The `puzzle:*` events that scripts can listen for, each as its name and its detail in JSON.

use serde::Serialize;
use serde_json::json;

use crate::chess::{
    PuzzleDefinition,
    play::{Event, Hint, Progress},
};

pub(super) fn load(puzzle: &PuzzleDefinition, session: &Progress) -> (&'static str, String) {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Detail<'a> {
        collection_id: &'a str,
        puzzle: &'a PuzzleDefinition,
        session: &'a Progress,
    }
    let detail = Detail {
        collection_id: &session.collection_id,
        puzzle,
        session,
    };
    (
        "puzzle:load",
        serde_json::to_string(&detail).unwrap_or_default(),
    )
}

pub(super) fn of(event: &Event, id: &str) -> Option<(&'static str, String)> {
    let (name, detail) = match event {
        Event::Judged {
            san,
            correct,
            cursor,
        } => {
            let result = if *correct { "correct" } else { "incorrect" };
            (
                "puzzle:move",
                json!({ "puzzleId": id, "move": san, "result": result, "cursor": cursor }),
            )
        }
        Event::Hinted(hint) => {
            let (kind, payload) = match hint {
                Hint::Text(text) => ("text", text.clone()),
                Hint::Origin(square) => ("origin-highlight", square.to_string()),
            };
            (
                "puzzle:hint",
                json!({ "puzzleId": id, "hintType": kind, "hintPayload": payload }),
            )
        }
        Event::Solved {
            attempts,
            duration_ms,
        } => (
            "puzzle:complete",
            json!({ "puzzleId": id, "attempts": attempts, "durationMs": duration_ms }),
        ),
        Event::Moved(_) | Event::SolutionShown | Event::FirstTry { .. } => return None,
    };
    Some((name, detail.to_string()))
}
