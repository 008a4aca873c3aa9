//! Writes the small values that a saved game is built from.
//!
//! There are hundreds of them in each save, so they are spelled out a character at a time.

use crate::{
    common::{fields::Extra, json::Json},
    sudoku::{Cell, Digit, DigitSet, Grid, Notes, play::sheet::Sheet},
};

/// `number` must be from 0 to 9.
fn numeral(number: usize) -> char {
    char::from(b'0' + number as u8)
}

/// 0 stands for an empty cell.
pub fn value_numeral(digit: Option<Digit>) -> char {
    digit.map_or('0', Digit::to_char)
}

/// Nine arrays of nine values.
pub fn rows(json: &mut Json, write: &dyn Fn(&mut Json, Cell)) {
    let mut cells = Cell::all();
    json.array(|json| {
        for _ in 0..9 {
            json.array(|json| cells.by_ref().take(9).for_each(|cell| write(json, cell)));
        }
    });
}

pub fn grid(json: &mut Json, grid: &Grid) {
    rows(json, &|json, cell| {
        json.next_value().push(value_numeral(grid[cell]))
    });
}

pub fn position(json: &mut Json, cell: Cell) {
    json.object(&Extra::new(), |json| row_and_column(json, cell));
}

/// The fields that say where `cell` is.
pub fn row_and_column(json: &mut Json, cell: Cell) {
    let out = json.next_value();
    out.push_str(r#""row":"#);
    out.push(numeral(cell.row()));
    out.push_str(r#","col":"#);
    out.push(numeral(cell.column()));
}

pub fn digits(json: &mut Json, digits: DigitSet) {
    json.array(|json| {
        for digit in digits {
            json.next_value().push(digit.to_char());
        }
    });
}

/// A sparse map from `"row,col"` to digits, as an array of pairs.
pub fn notes(json: &mut Json, notes: &Notes) {
    json.array(|json| {
        for cell in Cell::all().filter(|&cell| !notes[cell].is_empty()) {
            json.array(|json| {
                let key = ['"', numeral(cell.row()), ',', numeral(cell.column()), '"'];
                json.next_value().extend(key);
                digits(json, notes[cell]);
            });
        }
    });
}

pub fn snapshot(json: &mut Json, sheet: &Sheet) {
    json.object(&Extra::new(), |json| {
        grid(json.field("board"), &sheet.board);
        notes(json.field("candidates"), &sheet.notes);
    });
}
