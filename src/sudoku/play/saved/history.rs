//! The array of `GameRecord` under `sudoku:history`.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{
    schema,
    values::{self, COUNT, FLAG, LEVEL, MILLIS, MOMENT, TEXT, is_false, noting},
};
use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        time::Timestamp,
    },
    sudoku::{
        Level,
        play::{History, Record},
    },
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PersonalBest<'a> {
    fastest_time: bool,
    fewest_errors: bool,
    #[serde(flatten)]
    extra: &'a Extra,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SavedRecord<'a> {
    record_id: &'a str,
    completed_at: Timestamp,
    total_time: u64,
    error_count: u32,
    difficulty_level: Level,
    puzzle_id: &'a str,
    is_personal_best: PersonalBest<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<&'a str>,
    #[serde(skip_serializing_if = "is_false")]
    is_replay: bool,
    #[serde(skip_serializing_if = "is_false")]
    used_hints: bool,
    #[serde(skip_serializing_if = "is_false")]
    used_check: bool,
    #[serde(flatten)]
    extra: &'a Extra,
}

pub struct SavedRecords<'a>(pub &'a History);

impl Serialize for SavedRecords<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.records().iter().map(|record| SavedRecord {
            record_id: &record.id,
            completed_at: record.completed_at,
            total_time: record.time,
            error_count: record.errors,
            difficulty_level: record.level,
            puzzle_id: &record.puzzle_id,
            is_personal_best: PersonalBest {
                fastest_time: record.fastest_time,
                fewest_errors: record.fewest_errors,
                extra: &record.best_extra,
            },
            clues: record.clue_text.as_deref(),
            is_replay: record.replay,
            used_hints: record.used_hints,
            used_check: record.used_check,
            extra: &record.extra,
        }))
    }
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
        values::to_json(&SavedRecords(self))
    }

    fn merge(&mut self, incoming: Self) {
        self.add(incoming.records().to_vec());
    }
}
