//! Carries through PGN what its tags and moves cannot: the names of variants, line breaks, and how
//! the moves were spelt. One more tag holds, as JSON, the fields that would come back otherwise.

use serde_json::{Map, Value};

use super::{json, pgn};
use crate::chess::{
    PuzzleDefinition,
    library::{identity, report::Options},
};

pub const TAG: &str = "PuzzleFields";
/// Names a digest of the game as it reads without the tag. Once the game is edited, the tag is void.
const READING: &str = "reading";

/// The tag's value for `game`, which was written from `puzzle`. `None` if it needs no tag.
pub fn tag(puzzle: &PuzzleDefinition, game: &str) -> Option<Value> {
    let read = pgn::read_text(game, None, &Options::default())
        .ok()?
        .definition;
    (read != *puzzle).then_some(())?;
    let (mut changes, plain) = (fields(puzzle), fields(&read));
    for (name, value) in &plain {
        if changes.entry(name).or_insert(Value::Null) == value {
            changes.remove(name);
        }
    }
    changes.insert(READING.into(), digest(&plain).into());
    Some(changes.into())
}

pub fn restore(puzzle: &mut PuzzleDefinition, tag: &str) {
    let mut plain = fields(puzzle);
    if let Ok(Value::Object(changes)) = json::parse(tag, 1)
        && changes.get(READING).and_then(Value::as_str) == Some(&digest(&plain))
    {
        plain.extend(changes);
        if let Ok(draft) = json::own_draft(&plain.into(), &Options::default()) {
            *puzzle = draft.definition;
        }
    }
}

fn fields(puzzle: &PuzzleDefinition) -> Map<String, Value> {
    match serde_json::to_value(puzzle) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

fn digest(fields: &Map<String, Value>) -> String {
    identity::digest(&serde_json::to_string(fields).unwrap_or_default())
}
