//! Snapshots, and the `ActionHistory` made of them.

use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};
use serde_json::{
    Value,
    value::{RawValue, to_raw_value},
};

use super::values::{
    self, DIGITS, DigitList, Kind, MOMENT, POSITION, Position, Rows, TEXT, invalid,
};
use crate::{
    common::{
        document::DecodeError,
        fields::{Extra, Fields},
        time::Timestamp,
        undo::UndoHistory,
    },
    sudoku::{
        Cell, Digit, Grid, Notes,
        play::{
            sheet::Sheet,
            step::{Edit, Step, UNDO_LIMIT},
        },
    },
};

pub const NOTES: Kind<Notes> = Kind(notes, "is not a list of cells and their digits");
const SNAPSHOT: Kind<Sheet> = Kind(snapshot, "is not a board with its notes");
const DIGIT: Kind<Digit> = Kind(values::digit, "is not a digit from 1 to 9");

/// A sparse map from `"row,col"` to digits, written as an array of pairs.
pub struct NotePairs<'a>(pub &'a Notes);

impl Serialize for NotePairs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let noted = Cell::all().filter(|&cell| !self.0[cell].is_empty());
        let pair = |cell: Cell| {
            (
                format!("{},{}", cell.row(), cell.column()),
                DigitList(self.0[cell]),
            )
        };
        serializer.collect_seq(noted.map(pair))
    }
}

fn notes(value: &Value) -> Option<Notes> {
    let mut notes = Notes::default();
    for pair in value.as_array()? {
        let (row, column) = pair[0].as_str()?.split_once(',')?;
        notes[Cell::at(row.parse().ok()?, column.parse().ok()?)?] = values::digits(&pair[1])?;
    }
    Some(notes)
}

#[derive(Serialize)]
pub struct Snapshot<'a> {
    board: Rows,
    candidates: NotePairs<'a>,
}

impl<'a> From<&'a Sheet> for Snapshot<'a> {
    fn from(sheet: &'a Sheet) -> Self {
        Self {
            board: values::rows(&sheet.board),
            candidates: NotePairs(&sheet.notes),
        }
    }
}

pub fn snapshot(value: &Value) -> Option<Sheet> {
    Some(Sheet {
        board: values::grid(&value["board"])?,
        notes: notes(&value["candidates"])?,
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SavedStep<'a> {
    r#type: &'static str,
    cell: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_value: Option<Digit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_candidates: Option<DigitList>,
    timestamp: Timestamp,
    snapshot: Snapshot<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Snapshot<'a>>,
    #[serde(flatten)]
    extra: &'a Extra,
}

fn step_json(step: &Step) -> &RawValue {
    step.json.get_or_init(|| {
        let (r#type, new_value, new_candidates) = match step.edit {
            Edit::SetValue(digit) => ("SET_VALUE", Some(digit), None),
            Edit::ClearValue => ("CLEAR_VALUE", None, None),
            Edit::SetCandidates(digits) => ("SET_CANDIDATES", None, Some(DigitList(digits))),
            Edit::ClearCandidates => ("CLEAR_CANDIDATES", None, None),
        };
        let saved = SavedStep {
            r#type,
            cell: step.cell.into(),
            new_value,
            new_candidates,
            timestamp: step.at,
            snapshot: (&step.before).into(),
            after: step.after.as_ref().map(Snapshot::from),
            extra: &step.extra,
        };
        to_raw_value(&saved).unwrap_or_default()
    })
}

fn read_step(value: Value, clues: &Grid) -> Result<Arc<Step>, DecodeError> {
    let mut fields = Fields::of(value)?;
    let from = &mut fields;
    let edit = match TEXT.required(from, "type")?.as_str() {
        "SET_VALUE" => Edit::SetValue(DIGIT.required(from, "newValue")?),
        "CLEAR_VALUE" => Edit::ClearValue,
        "SET_CANDIDATES" => Edit::SetCandidates(DIGITS.required(from, "newCandidates")?),
        "CLEAR_CANDIDATES" => Edit::ClearCandidates,
        _ => return Err(invalid("type", "is not a kind of step")),
    };
    let step = Step {
        edit,
        cell: POSITION.required(from, "cell")?,
        at: MOMENT.required(from, "timestamp")?,
        before: SNAPSHOT.required(from, "snapshot")?,
        after: SNAPSHOT.optional(from, "after")?,
        extra: fields.into_extra(),
        json: OnceLock::new(),
    };
    match step.before.board.extends(clues) && step.outcome().board.extends(clues) {
        true => Ok(Arc::new(step)),
        false => Err(invalid("history", "changes a clue")),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSteps<'a> {
    actions: Vec<&'a RawValue>,
    current_index: usize,
    max_size: usize,
    #[serde(flatten)]
    extra: &'a Extra,
}

impl<'a> SavedSteps<'a> {
    pub fn new(history: &'a UndoHistory<Arc<Step>>, extra: &'a Extra) -> Self {
        Self {
            actions: history.steps().iter().map(|step| step_json(step)).collect(),
            current_index: history.done(),
            max_size: UNDO_LIMIT,
            extra,
        }
    }
}

/// The steps, and the fields beside them that this release does not know.
pub fn read_steps(
    value: Value,
    clues: &Grid,
) -> Result<(UndoHistory<Arc<Step>>, Extra), DecodeError> {
    let mut fields = Fields::of(value)?;
    let Some(Value::Array(actions)) = fields.take("actions") else {
        return Err(invalid("actions", "is not a list"));
    };
    if values::COUNT
        .optional(&mut fields, "maxSize")?
        .is_some_and(|size| size as usize != UNDO_LIMIT)
    {
        return Err(invalid("maxSize", "is not 50"));
    }
    let done = match fields.take("currentIndex").and_then(|index| index.as_i64()) {
        // How many programs say "before the first".
        Some(-1) => Some(0),
        index => index.and_then(|index| usize::try_from(index).ok()),
    };
    let steps = actions
        .into_iter()
        .map(|action| read_step(action, clues))
        .collect::<Result<_, _>>()?;
    done.and_then(|done| UndoHistory::restore(steps, done, UNDO_LIMIT))
        .map(|history| (history, fields.into_extra()))
        .ok_or_else(|| invalid("history", "has over 50 steps, or a position outside them"))
}
