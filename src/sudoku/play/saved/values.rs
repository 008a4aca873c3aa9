//! The small values that the saved forms are built from.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    common::time::Timestamp,
    sudoku::{
        Cell, Digit, DigitSet, Grid, Notes, OutOfRange, PerCell,
        play::{Markings, sheet::Sheet},
    },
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

/// A digit, or the colour that it paints.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Numeral(pub Digit);

impl TryFrom<u8> for Numeral {
    type Error = OutOfRange;

    fn try_from(number: u8) -> Result<Self, OutOfRange> {
        Digit::new(number).map(Self).ok_or(OutOfRange)
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "Vec<u8>")]
pub struct DigitList(pub DigitSet);

impl DigitList {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl TryFrom<Vec<u8>> for DigitList {
    type Error = OutOfRange;

    fn try_from(numbers: Vec<u8>) -> Result<Self, OutOfRange> {
        let digits: Option<DigitSet> = numbers.into_iter().map(Digit::new).collect();
        digits.map(Self).ok_or(OutOfRange)
    }
}

/// Hundreds are written at each input, so none is collected first.
impl Serialize for DigitList {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter().map(Digit::get))
    }
}

/// `"row,col"`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub Cell);

impl TryFrom<String> for Key {
    type Error = OutOfRange;

    fn try_from(text: String) -> Result<Self, OutOfRange> {
        let (row, column) = text.split_once(',').ok_or(OutOfRange)?;
        let cell = || Cell::at(row.parse().ok()?, column.parse().ok()?);
        cell().map(Self).ok_or(OutOfRange)
    }
}

impl From<Key> for String {
    fn from(Key(cell): Key) -> Self {
        let numeral = |number: usize| char::from(b'0' + number as u8);
        Self::from_iter([numeral(cell.row()), ',', numeral(cell.column())])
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
            notes[Key::try_from(key)?.0] = digits;
        }
        Ok(Self(notes))
    }
}

impl From<NoteMap> for Pairs {
    fn from(NoteMap(notes): NoteMap) -> Self {
        let noted = Cell::all().filter(|&cell| !notes[cell].is_empty());
        noted
            .map(|cell| (Key(cell).into(), DigitList(notes[cell])))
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

impl Snapshot {
    pub fn with(self, markings: Markings) -> Sheet {
        Sheet {
            board: self.board.0,
            notes: self.candidates.0,
            markings,
        }
    }
}
