//! The array of `GameRecord` under `sudoku:history`.

use serde_json::Value;

use super::{
    schema,
    values::{self, COUNT, FLAG, LEVEL, MILLIS, MOMENT, TEXT, noting},
};
use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::Fields,
        json::Json,
    },
    sudoku::play::{History, Record},
};

fn write_record(json: &mut Json, record: &Record) {
    json.object(&record.extra, |json| {
        json.field("recordId").text(&record.id);
        json.field("completedAt").integer(&record.completed_at.0);
        json.field("totalTime").integer(&record.time);
        json.field("errorCount").integer(&record.errors);
        json.field("difficultyLevel").integer(&record.level);
        json.field("puzzleId").text(&record.puzzle_id);
        json.field("isPersonalBest")
            .object(&record.best_extra, |json| {
                json.field("fastestTime").flag(record.fastest_time);
                json.field("fewestErrors").flag(record.fewest_errors);
            });
        if let Some(clues) = &record.clue_text {
            json.field("clues").text(clues);
        }
        json.mark("isReplay", record.replay);
        json.mark("usedHints", record.used_hints);
        json.mark("usedCheck", record.used_check);
    });
}

pub fn write_records(json: &mut Json, history: &History) {
    json.array(|json| {
        history
            .records()
            .iter()
            .for_each(|record| write_record(json, record))
    });
}

fn read_record(value: Value) -> Result<Record, DecodeError> {
    let mut fields = Fields::of(value)?;
    let from = &mut fields;
    let mut best = values::object(from, "isPersonalBest")?;
    Ok(Record {
        id: TEXT.required(from, "recordId")?,
        completed_at: MOMENT.required(from, "completedAt")?,
        time: MILLIS.required(from, "totalTime")?,
        errors: COUNT.required(from, "errorCount")?,
        level: LEVEL.required(from, "difficultyLevel")?,
        puzzle_id: TEXT.required(from, "puzzleId")?,
        fastest_time: FLAG.required(&mut best, "fastestTime")?,
        fewest_errors: FLAG.required(&mut best, "fewestErrors")?,
        replay: FLAG.optional(from, "isReplay")?.unwrap_or(false),
        used_hints: FLAG.optional(from, "usedHints")?.unwrap_or(false),
        used_check: FLAG.optional(from, "usedCheck")?.unwrap_or(false),
        clue_text: TEXT.salvage(from, "clues"),
        best_extra: best.into_extra(),
        extra: fields.into_extra(),
    })
}

/// Notes each record that has to be left out as damage in `report`.
pub fn read_records(list: Value, report: &mut Fields) -> Result<History, DecodeError> {
    let Value::Array(items) = list else {
        return Err(DecodeError::Damaged("it is not a list of games".into()));
    };
    let records: Vec<_> = items
        .into_iter()
        .filter_map(|item| noting(report, read_record(item)))
        .collect();
    let (mut history, count) = (History::default(), records.len());
    history.add(records);
    if history.records().len() < count {
        report.note_damage("two games have the same “recordId”".into());
    }
    Ok(history)
}

impl History {
    pub const KEY: &str = "sudoku:history";
}

impl Document for History {
    const NAME: &'static str = "Sudoku history";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut report = Fields::default();
        let history = read_records(schema::open(text)?, &mut report)?;
        Ok(report.finish(|_| history))
    }

    fn encode(&self) -> String {
        Json::of(|json| write_records(json, self))
    }

    fn merge(&mut self, incoming: Self) {
        self.add(incoming.into_records());
    }
}
