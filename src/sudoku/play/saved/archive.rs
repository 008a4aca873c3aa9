//! The archive's bests and queue, under `triptych:sudoku:archive`.

use super::{
    history::{read_records, write_records},
    values::{COUNT, LEVEL, MILLIS, noting},
};
use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        json::Json,
    },
    sudoku::{
        Level,
        play::{Archive, Bests},
    },
};

const VERSION: u64 = 1;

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
            let records = read_records(waiting, &mut fields);
            archive.queue(&noting(&mut fields, records).unwrap_or_default());
        }
        Ok(fields.finish(|extra| Self { extra, ..archive }))
    }

    fn encode(&self) -> String {
        Json::of(|json| {
            json.object(&self.extra, |json| {
                json.field("version").integer(&VERSION);
                json.field("bests").array(|json| write_bests(json, self));
                write_records(json.field("waiting"), &self.waiting);
                json.field("lastStored")
                    .array(|json| self.last_stored.iter().for_each(|id| json.text(id)));
            })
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

fn write_bests(json: &mut Json, archive: &Archive) {
    for level in Level::all() {
        if let Some(Bests { time, errors }) = archive.bests(level) {
            json.object(&Extra::new(), |json| {
                json.field("level").integer(&level);
                json.field("time").integer(&time);
                json.field("errors").integer(&errors);
            });
        }
    }
}
