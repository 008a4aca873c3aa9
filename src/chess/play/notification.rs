//! The five `puzzle:*` events that scripts can listen for.

use serde_json::{Value, json};

use super::{Event, Hint, Progress};
use crate::chess::PuzzleDefinition;

#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    pub name: &'static str,
    pub detail: Value,
}

impl Notification {
    pub fn load(puzzle: &PuzzleDefinition, progress: &Progress) -> Self {
        let detail = json!({
            "collectionId": progress.collection_id,
            "puzzle": puzzle,
            "session": progress.to_json(),
        });
        Self {
            name: "puzzle:load",
            detail,
        }
    }

    pub fn persistence_warning(error: &str) -> Self {
        let detail = json!({ "error": error, "fallback": "memory" });
        Self {
            name: "puzzle:persistence-warning",
            detail,
        }
    }

    pub fn of(event: &Event, puzzle_id: &str) -> Option<Self> {
        let (name, mut detail) = match event {
            Event::Judged {
                san,
                correct,
                cursor,
            } => {
                let result = if *correct { "correct" } else { "incorrect" };
                (
                    "puzzle:move",
                    json!({ "move": san, "result": result, "cursor": cursor }),
                )
            }
            Event::Hinted(hint) => {
                let (kind, payload) = match hint {
                    Hint::Text(text) => ("text", text.clone()),
                    Hint::Origin(square) => ("origin-highlight", square.to_string()),
                };
                (
                    "puzzle:hint",
                    json!({ "hintType": kind, "hintPayload": payload }),
                )
            }
            Event::Solved {
                attempts,
                duration_ms,
            } => (
                "puzzle:complete",
                json!({ "attempts": attempts, "durationMs": duration_ms }),
            ),
            Event::Moved { .. } | Event::FirstTry { .. } => return None,
        };
        detail["puzzleId"] = puzzle_id.into();
        Some(Self { name, detail })
    }
}
