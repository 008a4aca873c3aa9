//! The `PuzzleSessionState` that is saved under a collection's id.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Bookmark, Outcome};
use crate::{
    chess::json::{push_list, push_string},
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        time::Timestamp,
    },
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub collection_id: String,
    pub bookmark: Bookmark,
    pub solved: BTreeSet<String>,
    pub auto_advance: bool,
    persisted_at: Timestamp,
    extra: Extra,
}

impl Progress {
    /// Notes where the player stands, and marks the puzzle if that is solved.
    pub fn record(&mut self, collection_id: &str, bookmark: Bookmark, now: Timestamp) {
        if bookmark.outcome == Some(Outcome::Solved) {
            self.solved.insert(bookmark.puzzle_id.clone());
        }
        self.collection_id = collection_id.into();
        self.bookmark = bookmark;
        // The later copy wins a merge, so a clock that was set back must not make this one older.
        self.persisted_at = now.max(Timestamp(self.persisted_at.0.saturating_add(1)));
    }

    pub(super) fn to_json(&self) -> Value {
        let mut object = self.all_but_solved();
        let solved = self.solved.iter().map(String::as_str).collect();
        object.insert("solvedPuzzles".into(), solved);
        object.into()
    }

    fn all_but_solved(&self) -> Extra {
        let mut object = self.extra.clone();
        self.bookmark.write(&mut object);
        let mut put = |name: &str, value| object.insert(name.into(), value);
        put("collectionId", self.collection_id.as_str().into());
        put("autoAdvance", self.auto_advance.into());
        put("persistedAt", self.persisted_at.to_iso().into());
        object
    }
}

impl Document for Progress {
    const NAME: &'static str = "chess progress";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let collection_id = fields.required("collectionId")?;
        let bookmark = Bookmark::read(&mut fields);
        let mut solved = BTreeSet::new();
        solved.extend(fields.salvage_each("solvedPuzzles", |id| match id {
            Value::String(id) => Ok(id),
            _ => Err(DecodeError::Damaged("an id is not text".into())),
        }));
        let auto_advance = fields.salvage("autoAdvance").unwrap_or(false);
        let persisted_at = fields.salvage::<String>("persistedAt");
        Ok(fields.finish(|extra| Self {
            collection_id,
            bookmark,
            solved,
            auto_advance,
            persisted_at: persisted_at
                .as_deref()
                .and_then(Timestamp::from_iso)
                .unwrap_or_default(),
            extra,
        }))
    }

    fn encode(&self) -> String {
        let mut out = Value::Object(self.all_but_solved()).to_string();
        // Reopened, so that thousands of ids need not each become a `Value` first.
        out.pop();
        out += ",\"solvedPuzzles\":";
        push_list(&mut out, &self.solved, |out, id| push_string(out, id));
        out + "}"
    }

    fn merge(&mut self, mut incoming: Self) {
        if incoming.persisted_at >= self.persisted_at {
            std::mem::swap(self, &mut incoming);
        }
        self.solved.append(&mut incoming.solved);
    }
}
