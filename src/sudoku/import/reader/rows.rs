//! Puts the rows of drawn grids together.

use super::{found::Found, symbols};
use crate::sudoku::import::Fault;

/// A line of this many cells is not a row, but a puzzle that is cut short or wrapped.
const LONG: usize = 18;
/// A lone line of fewer cells than this may be a date or a number.
const FEWEST_CELLS: usize = 12;
const RULER: &str = "123456789";

pub struct Row {
    pub line: u32,
    pub cells: String,
    pub after_gap: bool,
}

impl Row {
    fn len(&self) -> usize {
        self.cells.chars().count()
    }

    fn is_dashes(&self) -> bool {
        self.cells.chars().all(|it| it == '-')
    }
}

/// Reads the whole grids at the start of a run that goes on, and leaves the rest.
pub fn read_start(rows: &mut Vec<Row>, found: &mut Found) {
    let after_paragraph = (9..rows.len())
        .rfind(|&at| rows[at].after_gap && !rows[at - 8..at].iter().any(|row| row.after_gap));
    let after_whole_grids = || {
        let is_counted = |at: usize, row: &Row| match row.len() {
            LONG.. => true,
            9 => !row.is_dashes() && (at > 0 || row.cells != RULER),
            _ => false,
        };
        let totals = rows.iter().enumerate().scan(0, |total, (at, row)| {
            *total += if is_counted(at, row) { row.len() } else { 0 };
            Some((at + 1, *total))
        });
        Some(totals.filter(|(_, total)| total % 81 == 0).last()?.0)
    };
    let is_late = |end: &usize| *end > rows.len() / 2;
    let end = after_paragraph.filter(is_late).or_else(after_whole_grids);
    let end = end.filter(is_late).unwrap_or(rows.len());
    read(&rows[..end], found);
    rows.drain(..end);
}

pub fn read(rows: &[Row], found: &mut Found) {
    let dashes_are_blanks = rows
        .iter()
        .any(|row| row.len() == 9 && row.cells.contains('-') && !row.is_dashes());
    let rows: Vec<_> = rows
        .iter()
        .filter(|row| dashes_are_blanks || !row.is_dashes())
        .collect();
    let mut rest = rows.as_slice();
    while let Some(at) = rest.iter().position(|row| row.len() >= LONG) {
        read_grids(&rest[..at], found);
        rest = &rest[at..];
        let joined =
            |count| -> String { rest[..count].iter().map(|row| row.cells.as_str()).collect() };
        let is_whole = |&count: &usize| joined(count).chars().count() == 81;
        let count = (1..=rest.len().min(5)).find(is_whole).unwrap_or(1);
        found.add(rest[0].line, symbols::grid(&joined(count)));
        rest = &rest[count..];
    }
    read_grids(rest, found);
}

/// Empty lines may part grids, bands or rows, so paragraphs are joined for as long as they fit.
fn read_grids(rows: &[&Row], found: &mut Found) {
    let mut pending: Vec<&Row> = Vec::new();
    for paragraph in rows.chunk_by(|_, next| !next.after_gap) {
        let paragraph = without_heading(paragraph);
        let is_heading = matches!(pending[..], [only] if only.len() != 9 || paragraph.len() > 1);
        if is_heading || pending.len() + paragraph.len() > 9 {
            finish(&pending, found);
            pending.clear();
        }
        pending.extend(paragraph);
    }
    finish(&pending, found);
}

/// Drops a first line that numbers the columns, or that is a date or a serial number.
fn without_heading<'a>(rows: &'a [&'a Row]) -> &'a [&'a Row] {
    match rows {
        [first, rest @ ..]
            if rest.len() >= 9
                && rest.len() % 9 == 0
                && (first.cells == RULER || first.len() != 9) =>
        {
            rest
        }
        _ => rows,
    }
}

fn finish(rows: &[&Row], found: &mut Found) {
    match rows {
        [] => {}
        [only] if only.len() < FEWEST_CELLS => {
            found.add_scrap(only.line, Fault::CellCount(only.len()))
        }
        [only] => found.add(only.line, symbols::grid(&only.cells)),
        // With a row lost or added, there is no telling where each later grid starts.
        [first, ..] if !rows.len().is_multiple_of(9) => {
            found.add(first.line, Err(Fault::RowCount(rows.len())))
        }
        _ => {
            for grid in rows.chunks(9) {
                found.add(
                    grid[0].line,
                    cells(grid).and_then(|cells| symbols::grid(&cells)),
                );
            }
        }
    }
}

fn cells(rows: &[&Row]) -> Result<String, Fault> {
    let numbered = rows
        .iter()
        .zip('1'..)
        .all(|(row, label)| row.len() == 10 && row.cells.starts_with(label));
    let cells = rows.iter().enumerate().map(|(index, row)| match row.len() {
        10 if numbered => Ok(&row.cells[1..]),
        9 => Ok(row.cells.as_str()),
        cells => Err(Fault::RowLength {
            row: index,
            line: row.line,
            cells,
        }),
    });
    cells.collect()
}
