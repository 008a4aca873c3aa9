//! Reads the small values that the saved forms are built from.

use serde_json::Value;

use crate::{
    common::{document::DecodeError, fields::Fields, time::Timestamp},
    sudoku::{Cell, Digit, DigitSet, Grid, Level, PerCell},
};

/// JavaScript's largest exact integer.
const LARGEST_NUMBER: f64 = 9_007_199_254_740_991.0;

pub fn invalid(name: &str, rule: &str) -> DecodeError {
    DecodeError::Damaged(format!("“{name}” {rule}"))
}

/// One kind of value: how to read it, and what to say of one that cannot be read.
pub struct Kind<T>(pub fn(&Value) -> Option<T>, pub &'static str);

pub const TEXT: Kind<String> = Kind(text, "is not a name");
pub const FLAG: Kind<bool> = Kind(Value::as_bool, "is not true or false");
pub const MILLIS: Kind<u64> = Kind(millis, "is not a length of time");
pub const MOMENT: Kind<Timestamp> = Kind(moment, "is not a date");
pub const COUNT: Kind<u32> = Kind(count, "is not a count");
pub const LEVEL: Kind<Level> = Kind(level, "is not a level from 1 to 10");
pub const GRID: Kind<Grid> = Kind(grid, "is not 9 rows of 9 digits");
pub const POSITION: Kind<Cell> = Kind(position, "is not a cell of the board");
pub const DIGITS: Kind<DigitSet> = Kind(digits, "is not a list of digits from 1 to 9");

impl<T> Kind<T> {
    pub fn optional(&self, fields: &mut Fields, name: &str) -> Result<Option<T>, DecodeError> {
        let read = |value| self.0(&value).ok_or_else(|| invalid(name, self.1));
        fields.take(name).map(read).transpose()
    }

    pub fn required(&self, fields: &mut Fields, name: &str) -> Result<T, DecodeError> {
        self.optional(fields, name)?
            .ok_or_else(|| invalid(name, "is missing"))
    }

    /// Reads a field that the document can do without. A bad one is noted as damage.
    pub fn salvage(&self, fields: &mut Fields, name: &str) -> Option<T> {
        let read = self.optional(fields, name);
        noting(fields, read).flatten()
    }
}

/// Turns a failure into damage noted in `fields`.
pub fn noting<T>(fields: &mut Fields, result: Result<T, DecodeError>) -> Option<T> {
    result
        .map_err(|error| fields.note_damage(error.to_string()))
        .ok()
}

pub fn object(fields: &mut Fields, name: &str) -> Result<Fields, DecodeError> {
    let inner = fields.take(name).and_then(|value| Fields::of(value).ok());
    inner.ok_or_else(|| invalid(name, "is missing or is not an object"))
}

fn text(value: &Value) -> Option<String> {
    value
        .as_str()
        .filter(|text| !text.is_empty())
        .map(String::from)
}

/// Browsers measure time in fractions of a millisecond, and other programs save them.
fn millis(value: &Value) -> Option<u64> {
    let number = value
        .as_f64()
        .filter(|it| (0.0..=LARGEST_NUMBER).contains(it))?;
    Some(number as u64)
}

fn moment(value: &Value) -> Option<Timestamp> {
    let number = value.as_f64().filter(|it| it.abs() <= LARGEST_NUMBER)?;
    Some(Timestamp(number as i64))
}

pub fn count(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

fn small(value: &Value) -> Option<u8> {
    value.as_u64()?.try_into().ok()
}

fn level(value: &Value) -> Option<Level> {
    Level::new(small(value)?)
}

pub fn digit(value: &Value) -> Option<Digit> {
    Digit::new(small(value)?)
}

pub fn digits(value: &Value) -> Option<DigitSet> {
    value.as_array()?.iter().map(digit).collect()
}

pub fn digit_or_empty(value: &Value) -> Option<Option<Digit>> {
    small(value).filter(|&number| number <= 9).map(Digit::new)
}

pub fn position(value: &Value) -> Option<Cell> {
    Cell::at(small(&value["row"])?.into(), small(&value["col"])?.into())
}

fn nine(value: &Value) -> Option<&[Value]> {
    Some(value.as_array()?.as_slice()).filter(|items| items.len() == 9)
}

/// The items of a 9×9 array.
pub fn nine_by_nine(value: &Value) -> Option<PerCell<&Value>> {
    let square = nine(value)?.iter().all(|row| nine(row).is_some());
    square.then(|| PerCell::from_fn(|cell| &value[cell.row()][cell.column()]))
}

pub fn grid(value: &Value) -> Option<Grid> {
    let (mut cells, mut grid) = (Cell::all(), Grid::EMPTY);
    for row in nine(value)? {
        for item in nine(row)? {
            grid[cells.next()?] = digit_or_empty(item)?;
        }
    }
    Some(grid)
}
