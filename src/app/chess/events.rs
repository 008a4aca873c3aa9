//! What a session's events set off: a sound, and the `puzzle:*` events that scripts can listen for.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    app::flow::{Cue, Effect, Flow},
    chess::{
        PuzzleDefinition,
        play::{Event, Hint, Progress},
    },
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

pub(super) fn effects<F: Flow>(events: &[Event], id: &str) -> Vec<Effect<F>> {
    let sound = events.iter().rev().find_map(cue).map(Effect::Cue);
    let for_scripts = events.iter().filter_map(|it| of(it, id));
    let emitted = for_scripts.map(|(name, detail)| Effect::Emit(name, detail));
    sound.into_iter().chain(emitted).collect()
}

fn cue(event: &Event) -> Option<Cue> {
    match event {
        Event::Solved { .. } => Some(Cue::Win),
        Event::Judged { correct: false, .. } => Some(Cue::Wrong),
        Event::Moved(moved) if moved.m.is_capture() => Some(Cue::Take),
        Event::Moved(_) => Some(Cue::Tap),
        _ => None,
    }
}

/// A clue's event is sent from where it gets its words.
pub fn text_hint(id: &str, text: &str) -> (&'static str, Value) {
    hint(id, "text", text)
}

fn hint(id: &str, kind: &str, payload: &str) -> (&'static str, Value) {
    let detail = json!({ "puzzleId": id, "hintType": kind, "hintPayload": payload });
    ("puzzle:hint", detail)
}

fn of(event: &Event, id: &str) -> Option<(&'static str, String)> {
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
        Event::Hinted(Hint::Text(text)) => text_hint(id, text),
        Event::Hinted(Hint::Origin(square)) => hint(id, "origin-highlight", &square.to_string()),
        Event::Solved {
            attempts,
            duration_ms,
        } => (
            "puzzle:complete",
            json!({ "puzzleId": id, "attempts": attempts, "durationMs": duration_ms }),
        ),
        Event::Hinted(Hint::Clue(_))
        | Event::Moved(_)
        | Event::SolutionShown
        | Event::FirstTry { .. } => return None,
    };
    Some((name, detail.to_string()))
}
