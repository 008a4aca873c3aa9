//! The puzzle that each trainer mode was last on, saved apart from the collections' own progress.

use serde_json::Value;

use crate::{
    chess::play::Bookmark,
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        time::Timestamp,
    },
};

const VERSION: u64 = 1;
/// Enough for every theme and some weeks of dailies.
const MAX_PARKED: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Parked {
    /// As in the mode's route: `rated`, `themes/fork`, `daily/2026-12-25`.
    mode: String,
    pub collection_id: String,
    pub bookmark: Bookmark,
    at: Timestamp,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unfinished {
    /// Oldest first.
    parked: Vec<Parked>,
    extra: Extra,
}

impl Unfinished {
    pub const KEY: &str = "triptych:chess:unfinished";

    pub fn get(&self, mode: &str) -> Option<&Parked> {
        self.parked.iter().find(|parked| parked.mode == mode)
    }

    pub fn park(&mut self, mode: &str, collection_id: &str, bookmark: Bookmark, now: Timestamp) {
        let latest = self.parked.last().map_or(0, |parked| parked.at.0);
        let at = now.max(Timestamp(latest.saturating_add(1)));
        self.keep(Parked {
            mode: mode.into(),
            collection_id: collection_id.into(),
            bookmark,
            at,
        });
    }

    /// Takes in `parked`, unless its mode has a later one.
    fn keep(&mut self, parked: Parked) {
        if self
            .get(&parked.mode)
            .is_some_and(|held| held.at > parked.at)
        {
            return;
        }
        self.parked.retain(|held| held.mode != parked.mode);
        let place = self.parked.partition_point(|held| held.at <= parked.at);
        self.parked.insert(place, parked);
        if self.parked.len() > MAX_PARKED {
            self.parked.remove(0);
        }
    }
}

impl Parked {
    fn read(value: Value) -> Result<Self, DecodeError> {
        let mut fields = Fields::of(value)?;
        Ok(Self {
            mode: fields.required("mode")?,
            collection_id: fields.required("collectionId")?,
            at: Timestamp(fields.required("at")?),
            bookmark: Bookmark::read(&mut fields),
        })
    }

    fn write(&self) -> Value {
        let mut object = Extra::new();
        object.insert("mode".into(), self.mode.as_str().into());
        object.insert("collectionId".into(), self.collection_id.as_str().into());
        object.insert("at".into(), self.at.0.into());
        self.bookmark.write(&mut object);
        object.into()
    }
}

impl Document for Unfinished {
    const NAME: &'static str = "unfinished chess puzzles";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let parked = fields.salvage_each("puzzles", Parked::read);
        Ok(fields.finish(|extra| {
            let mut unfinished = Self::default();
            unfinished.merge(Self { parked, extra });
            unfinished
        }))
    }

    fn encode(&self) -> String {
        let mut object = self.extra.clone();
        object.insert("version".into(), VERSION.into());
        object.insert(
            "puzzles".into(),
            self.parked.iter().map(Parked::write).collect(),
        );
        Value::Object(object).to_string()
    }

    fn merge(&mut self, mut incoming: Self) {
        self.extra.append(&mut incoming.extra);
        incoming
            .parked
            .into_iter()
            .for_each(|parked| self.keep(parked));
    }
}
