//! The five `puzzle:*` events that scripts can listen for.

use serde_json::Value;

use super::{Event, Hint, Progress};
use crate::chess::{PuzzleDefinition, json::object};

#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    pub name: &'static str,
    pub detail: Value,
}

impl Notification {
    fn new(name: &'static str, detail: Vec<(&str, Value)>) -> Self {
        let detail = object(detail);
        Self { name, detail }
    }

    pub fn load(puzzle: &PuzzleDefinition, progress: &Progress) -> Self {
        let detail = vec![
            ("collectionId", progress.collection_id.as_str().into()),
            ("puzzle", serde_json::json!(puzzle)),
            ("session", progress.to_json()),
        ];
        Self::new("puzzle:load", detail)
    }

    pub fn persistence_warning(error: &str) -> Self {
        let detail = vec![("error", error.into()), ("fallback", "memory".into())];
        Self::new("puzzle:persistence-warning", detail)
    }

    pub fn of(event: &Event, puzzle_id: &str) -> Option<Self> {
        let mut detail = vec![("puzzleId", puzzle_id.into())];
        let mut put = |name, value: Value| detail.push((name, value));
        let name = match event {
            Event::Judged {
                san,
                correct,
                cursor,
            } => {
                let result = if *correct { "correct" } else { "incorrect" };
                put("move", san.as_str().into());
                put("result", result.into());
                put("cursor", (*cursor).into());
                "puzzle:move"
            }
            Event::Hinted(hint) => {
                let (kind, payload) = match hint {
                    Hint::Text(text) => ("text", text.clone()),
                    Hint::Origin(square) => ("origin-highlight", square.to_string()),
                };
                put("hintType", kind.into());
                put("hintPayload", payload.into());
                "puzzle:hint"
            }
            &Event::Solved {
                attempts,
                duration_ms,
            } => {
                put("attempts", attempts.into());
                put("durationMs", duration_ms.into());
                "puzzle:complete"
            }
            Event::Moved { .. } | Event::FirstTry { .. } => return None,
        };
        Some(Self::new(name, detail))
    }
}
