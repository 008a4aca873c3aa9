//! The archive's bests and queue, under `triptych:sudoku:archive`.

use serde::Serialize;

use super::{
    history::{SavedRecords, read_records},
    values::{self, COUNT, LEVEL, MILLIS},
};
use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
    },
    sudoku::{
        Level,
        play::{Archive, Bests},
    },
};

const VERSION: u64 = 1;

#[derive(Serialize)]
struct SavedBests {
    level: Level,
    time: u64,
    errors: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SavedArchive<'a> {
    version: u64,
    bests: Vec<SavedBests>,
    waiting: SavedRecords<'a>,
    last_stored: &'a [String],
    #[serde(flatten)]
    extra: &'a Extra,
}

impl Archive {
    pub const KEY: &str = "triptych:sudoku:archive";
}

impl Document for Archive {
    const NAME: &'static str = "archived Sudoku bests";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let mut archive = Self::default();
        fields.salvage_each("bests", |item| {
            let item = &mut Fields::of(item)?;
            let (time, errors) = (
                MILLIS.required(item, "time")?,
                COUNT.required(item, "errors")?,
            );
            archive.improve(LEVEL.required(item, "level")?, Some(Bests { time, errors }));
            Ok(())
        });
        archive.last_stored = fields.salvage("lastStored").unwrap_or_default();
        if let Some(waiting) = fields.take("waiting") {
            archive.queue(&read_records(waiting, &mut fields)?);
        }
        Ok(fields.finish(|extra| Self { extra, ..archive }))
    }

    fn encode(&self) -> String {
        let saved = |level| {
            self.bests(level).map(|Bests { time, errors }| SavedBests {
                level,
                time,
                errors,
            })
        };
        values::to_json(&SavedArchive {
            version: VERSION,
            bests: Level::all().filter_map(saved).collect(),
            waiting: SavedRecords(&self.waiting),
            last_stored: &self.last_stored,
            extra: &self.extra,
        })
    }

    fn merge(&mut self, incoming: Self) {
        Level::all().for_each(|level| self.improve(level, incoming.bests(level)));
        self.queue(&incoming.waiting);
        self.waiting.remove(&self.last_stored);
        self.waiting.remove(&incoming.last_stored);
        self.last_stored = incoming.last_stored;
        self.extra.extend(incoming.extra);
    }
}
