//! The small values that the saved forms are built from.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{
    common::time::Timestamp,
    sudoku::{Cell, Digit, DigitSet, Grid, Notes, OutOfRange, PerCell, play::sheet::Sheet},
};

/// JavaScript's largest exact integer.
const LARGEST_NUMBER: f64 = 9_007_199_254_740_991.0;

/// Browsers measure time in fractions of a millisecond, and other programs save them.
pub fn moment<'de, D: Deserializer<'de>>(from: D) -> Result<Timestamp, D::Error> {
    let number = Some(f64::deserialize(from)?).filter(|it| it.abs() <= LARGEST_NUMBER);
    Ok(Timestamp(
        number.ok_or(OutOfRange).map_err(Error::custom)? as i64
    ))
}

pub fn millis<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    u64::try_from(moment(from)?.0).map_err(Error::custom)
}

pub fn id<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text = Some(String::deserialize(from)?).filter(|text| !text.is_empty());
    text.ok_or(OutOfRange).map_err(Error::custom)
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Moment(#[serde(deserialize_with = "moment")] pub Timestamp);

pub fn to_rows<T>(value: impl FnMut(Cell) -> T) -> Vec<Vec<T>> {
    let mut values = Cell::all().map(value);
    (0..9).map(|_| values.by_ref().take(9).collect()).collect()
}

pub fn from_rows<T>(rows: &[Vec<T>]) -> Option<PerCell<&T>> {
    let is_square = rows.len() == 9 && rows.iter().all(|row| row.len() == 9);
    is_square.then(|| PerCell::from_fn(|cell| &rows[cell.row()][cell.column()]))
}

/// Nine rows of nine numbers, with 0 for an empty cell.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u8>>", into = "Vec<Vec<u8>>")]
pub struct Rows(pub Grid);

impl TryFrom<Vec<Vec<u8>>> for Rows {
    type Error = OutOfRange;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, OutOfRange> {
        let numbers = from_rows(&rows).filter(|_| rows.iter().flatten().all(|&it| it <= 9));
        let numbers = numbers.ok_or(OutOfRange)?;
        Ok(Self(Grid::from_fn(|cell| Digit::new(*numbers[cell]))))
    }
}

impl From<Rows> for Vec<Vec<u8>> {
    fn from(Rows(grid): Rows) -> Self {
        to_rows(|cell| grid[cell].map_or(0, Digit::get))
    }
}

/// `{"row": 0, "col": 8}`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "RowAndColumn", into = "RowAndColumn")]
pub struct At(pub Cell);

#[derive(Serialize, Deserialize)]
struct RowAndColumn {
    row: usize,
    col: usize,
}

impl TryFrom<RowAndColumn> for At {
    type Error = OutOfRange;

    fn try_from(RowAndColumn { row, col }: RowAndColumn) -> Result<Self, OutOfRange> {
        Cell::at(row, col).map(Self).ok_or(OutOfRange)
    }
}

impl From<At> for RowAndColumn {
    fn from(At(cell): At) -> Self {
        Self {
            row: cell.row(),
            col: cell.column(),
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct DigitList(pub DigitSet);

impl TryFrom<Vec<u8>> for DigitList {
    type Error = OutOfRange;

    fn try_from(numbers: Vec<u8>) -> Result<Self, OutOfRange> {
        let digits: Option<DigitSet> = numbers.into_iter().map(Digit::new).collect();
        digits.map(Self).ok_or(OutOfRange)
    }
}

impl From<DigitList> for Vec<u8> {
    fn from(DigitList(digits): DigitList) -> Self {
        digits.iter().map(Digit::get).collect()
    }
}

/// A sparse map from `"row,col"` to digits, as an array of pairs.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(try_from = "Pairs", into = "Pairs")]
pub struct NoteMap(pub Notes);

type Pairs = Vec<(String, DigitList)>;

impl TryFrom<Pairs> for NoteMap {
    type Error = OutOfRange;

    fn try_from(pairs: Pairs) -> Result<Self, OutOfRange> {
        let mut notes = Notes::default();
        for (key, DigitList(digits)) in pairs {
            let (row, column) = key.split_once(',').ok_or(OutOfRange)?;
            let cell = || Cell::at(row.parse().ok()?, column.parse().ok()?);
            notes[cell().ok_or(OutOfRange)?] = digits;
        }
        Ok(Self(notes))
    }
}

impl From<NoteMap> for Pairs {
    fn from(NoteMap(notes): NoteMap) -> Self {
        let numeral = |number: usize| char::from(b'0' + number as u8);
        let key =
            |cell: Cell| String::from_iter([numeral(cell.row()), ',', numeral(cell.column())]);
        let noted = Cell::all().filter(|&cell| !notes[cell].is_empty());
        noted
            .map(|cell| (key(cell), DigitList(notes[cell])))
            .collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    board: Rows,
    candidates: NoteMap,
}

impl From<Sheet> for Snapshot {
    fn from(sheet: Sheet) -> Self {
        Self {
            board: Rows(sheet.board),
            candidates: NoteMap(sheet.notes),
        }
    }
}

impl From<Snapshot> for Sheet {
    fn from(snapshot: Snapshot) -> Self {
        Self {
            board: snapshot.board.0,
            notes: snapshot.candidates.0,
        }
    }
}
