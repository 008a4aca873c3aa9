//! Snapshots, and the `ActionHistory` made of them.

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::{
    values::{self, DIGITS, Kind, MOMENT, POSITION, TEXT, invalid},
    writing,
};
use crate::{
    common::{
        document::DecodeError,
        fields::{Extra, Fields},
        json::Json,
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

/// Reads a sparse map from `"row,col"` to digits, written as an array of pairs.
fn notes(value: &Value) -> Option<Notes> {
    let mut notes = Notes::default();
    for pair in value.as_array()? {
        let &[row @ b'0'..=b'8', b',', column @ b'0'..=b'8'] = pair[0].as_str()?.as_bytes() else {
            return None;
        };
        let cell = Cell::at((row - b'0').into(), (column - b'0').into())?;
        notes[cell] = values::digits(&pair[1])?;
    }
    Some(notes)
}

pub fn snapshot(value: &Value) -> Option<Sheet> {
    Some(Sheet {
        board: values::grid(&value["board"])?,
        notes: notes(&value["candidates"])?,
    })
}

fn write_step(json: &mut Json, step: &Step) {
    json.object(&step.extra, |json| {
        json.field("type").text(match step.edit {
            Edit::SetValue(_) => "SET_VALUE",
            Edit::ClearValue => "CLEAR_VALUE",
            Edit::SetCandidates(_) => "SET_CANDIDATES",
            Edit::ClearCandidates => "CLEAR_CANDIDATES",
        });
        writing::position(json.field("cell"), step.cell);
        match step.edit {
            Edit::SetValue(digit) => json.field("newValue").integer(&digit),
            Edit::SetCandidates(digits) => writing::digits(json.field("newCandidates"), digits),
            Edit::ClearValue | Edit::ClearCandidates => {}
        }
        json.field("timestamp").integer(&step.at.0);
        writing::snapshot(json.field("snapshot"), &step.before);
        if let Some(after) = &step.after {
            writing::snapshot(json.field("after"), after);
        }
    });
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

pub fn write_steps(json: &mut Json, history: &UndoHistory<Arc<Step>>, extra: &Extra) {
    json.object(extra, |json| {
        json.field("actions").array(|json| {
            for step in history.steps() {
                json.raw(
                    step.json
                        .get_or_init(|| Json::of(|json| write_step(json, step))),
                );
            }
        });
        json.field("currentIndex").integer(&history.done());
        json.field("maxSize").integer(&UNDO_LIMIT);
    });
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
