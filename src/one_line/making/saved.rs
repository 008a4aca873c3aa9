//! The saved forms of the draft and of the shelf.

use serde_json::Value;

use super::{
    draft::{Draft, LevelKey},
    shelf::{Shelf, Shelved},
};
use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        time::Timestamp,
    },
    one_line::{
        Kind, Level, Point, Puzzle,
        level::{LevelError, limits},
        saving::{after, object},
    },
};

const VERSION: u64 = 1;

/// The draft as it was last left, if there has been one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedDraft {
    draft: Option<Draft>,
    changed_at: Timestamp,
    extra: Extra,
}

impl SavedDraft {
    pub const KEY: &str = "triptych:one-line:draft";

    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn set(&mut self, draft: Draft, now: Timestamp) {
        self.draft = Some(draft);
        self.changed_at = after(self.changed_at, now);
    }
}

fn damaged(error: LevelError) -> DecodeError {
    DecodeError::Damaged(error.to_string())
}

/// A draft may be empty or cross itself, but the editor needs a board and things it can hold.
fn read_draft_level(value: Value) -> Result<Puzzle, DecodeError> {
    let puzzle = Puzzle::from_json(value).map_err(damaged)?;
    let sides = limits::SHORTEST_SIDE..=limits::EXTENT;
    let is_near = |at: &Point| at.length() <= 4.0 * limits::EXTENT;
    let mut usable = sides.contains(&puzzle.width)
        && sides.contains(&puzzle.height)
        && puzzle.elements.len() <= limits::ELEMENTS;
    for element in &puzzle.elements {
        usable &= element
            .vertices()
            .iter()
            .chain([&element.position])
            .all(is_near);
        usable &= match element.kind {
            Kind::Dot { radius } => radius > 0.0 && radius <= limits::EXTENT,
            _ => (3..=limits::POLYGON_VERTICES).contains(&element.vertices().len()),
        };
    }
    let unusable = || DecodeError::Damaged("a size or a count in it is out of range".into());
    usable.then_some(puzzle).ok_or_else(unusable)
}

impl Document for SavedDraft {
    const NAME: &'static str = "One Line draft";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let changed_at = fields.salvage("changedAt").unwrap_or_default();
        let key = fields.salvage("key").map(LevelKey);
        let edited = fields.salvage("edited").unwrap_or(true);
        let puzzle = fields.take("level").map(read_draft_level).transpose()?;
        let draft = puzzle.map(|puzzle| Draft {
            key: key.unwrap_or_else(|| LevelKey::new(&puzzle, changed_at)),
            puzzle,
            edited,
        });
        Ok(fields.finish(|extra| Self {
            draft,
            changed_at,
            extra,
        }))
    }

    fn encode(&self) -> String {
        let draft = self.draft();
        let fields = vec![
            ("version", VERSION.into()),
            ("key", draft.map(|draft| draft.key.0).into()),
            ("changedAt", self.changed_at.0.into()),
            ("edited", draft.map(|draft| draft.edited).into()),
            ("level", draft.map(|draft| draft.puzzle.to_json()).into()),
        ];
        object(&self.extra, fields).to_string()
    }

    fn merge(&mut self, incoming: Self) {
        if incoming.draft.is_some() && incoming.changed_at >= self.changed_at {
            *self = incoming;
        }
    }
}

fn read_shelved(value: Value) -> Result<Shelved, DecodeError> {
    let mut fields = Fields::of(value)?;
    let level = Level::from_json(fields.take("level").unwrap_or_default()).map_err(damaged)?;
    let changed_at = fields.salvage("changedAt").unwrap_or_default();
    let key = fields.salvage("key").map(LevelKey);
    Ok(Shelved {
        key: key.unwrap_or_else(|| LevelKey::new(&level, changed_at)),
        level: level.into(),
        changed_at,
        extra: fields.into_extra(),
    })
}

fn write_shelved(entry: &Shelved) -> Value {
    let fields = vec![
        ("key", entry.key.0.into()),
        ("changedAt", entry.changed_at.0.into()),
        ("level", entry.level.to_json()),
    ];
    object(&entry.extra, fields)
}

fn read_deletion(value: Value) -> Result<(LevelKey, Timestamp), DecodeError> {
    match (value[0].as_u64(), value[1].as_i64()) {
        (Some(key), Some(at)) => Ok((LevelKey(key), Timestamp(at))),
        _ => Err(DecodeError::Damaged(
            "an entry is not a key and a time".into(),
        )),
    }
}

fn write_deletion(&(key, at): &(LevelKey, Timestamp)) -> Value {
    Value::Array(vec![key.0.into(), at.0.into()])
}

fn read_mark(value: Value) -> Result<u64, DecodeError> {
    (value.as_u64()).ok_or_else(|| DecodeError::Damaged("an entry is not a whole number".into()))
}

impl Document for Shelf {
    const NAME: &'static str = "One Line levels";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let mut shelf = Self::default();
        for entry in fields.salvage_each("levels", read_shelved) {
            shelf.take_in(entry);
        }
        for (key, at) in fields.salvage_each("deleted", read_deletion) {
            shelf.bury(key, at);
        }
        for layout in fields.salvage_each("solved", read_mark) {
            shelf.mark(layout);
        }
        Ok(fields.finish(|extra| Self { extra, ..shelf }))
    }

    fn encode(&self) -> String {
        let fields = vec![
            ("version", VERSION.into()),
            ("levels", self.levels.iter().map(write_shelved).collect()),
            ("deleted", self.deleted.iter().map(write_deletion).collect()),
            ("solved", self.solved.clone().into()),
        ];
        object(&self.extra, fields).to_string()
    }

    fn merge(&mut self, incoming: Self) {
        for entry in incoming.levels {
            self.take_in(entry);
        }
        for (key, at) in incoming.deleted {
            self.bury(key, at);
        }
        for layout in incoming.solved {
            self.mark(layout);
        }
        self.extra.extend(incoming.extra);
    }

    /// Every level on either side is kept. One that was deleted here comes back dated after its
    /// deletion, so that other tabs take it too.
    fn restore(&mut self, mut backup: Self) {
        backup.deleted.clear();
        for entry in &mut backup.levels {
            if self.deletion(entry.key).is_ok() {
                entry.changed_at = self.after_last_change(entry.key, entry.changed_at);
            }
        }
        self.merge(backup);
    }
}
