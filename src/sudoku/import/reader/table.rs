//! Finds grids among the rows of a spreadsheet, with its titles, labels and margins.

use std::{cmp::Ordering, ops::Range};

use super::{Found, line::fits_a_cell, symbols};
use crate::sudoku::Grid;

pub struct Record<'a> {
    pub line: u32,
    pub fields: Vec<&'a str>,
}

impl Record<'_> {
    fn field(&self, column: usize) -> &str {
        self.fields.get(column).copied().unwrap_or_default()
    }

    fn marks(&self) -> usize {
        self.fields.iter().filter(|field| is_mark(field)).count()
    }

    fn is_empty(&self) -> bool {
        self.marks() == 0
    }

    /// Whether it numbers nine columns.
    fn is_ruler(&self) -> bool {
        let marks: String = self
            .fields
            .iter()
            .copied()
            .filter(|field| is_mark(field))
            .collect();
        counts_up(&marks)
    }
}

/// A digit, or a blank that is written out.
fn is_mark(field: &str) -> bool {
    !field.is_empty() && fits_a_cell(field)
}

fn counts_up(marks: &str) -> bool {
    matches!(marks, "123456789" | "012345678")
}

pub fn read(records: Vec<Record>, found: &mut Found) {
    // Words in a column that has words beside the digits are labels or remarks, not titles.
    let mut labelled = Vec::new();
    for record in records.iter().filter(|record| record.marks() > 1) {
        labelled.resize(labelled.len().max(record.fields.len()), false);
        labelled
            .iter_mut()
            .zip(&record.fields)
            .for_each(|(it, field)| *it |= !fits_a_cell(field));
    }
    let title = |record: &Record| {
        let mut fields = record.fields.iter().enumerate();
        let words = fields
            .find(|&(column, field)| !fits_a_cell(field) && labelled.get(column) != Some(&true))?;
        (record.is_empty() || (record.marks() == 1 && words.1.len() > 2))
            .then(|| (*words.1).to_owned())
    };
    for section in records.split_inclusive(|record| title(record).is_some()) {
        let next_title = section.last().and_then(title);
        let body = &section[..section.len() - usize::from(next_title.is_some())];
        read_section(body, found);
        next_title
            .into_iter()
            .for_each(|title| found.set_title(&title));
    }
}

fn read_section(records: &[Record], found: &mut Found) {
    let mut used: Vec<_> = records.iter().filter(|record| !record.is_empty()).collect();
    let span = |used: &[&Record]| {
        used.last()
            .zip(used.first())
            .map(|(last, first)| last.line - first.line + 1)
    };
    if used.first().is_some_and(|it| it.is_ruler())
        && !used.len().is_multiple_of(9)
        && span(&used) > Some(9)
    {
        used.remove(0);
    }
    let Some(first) = used.first().map(|record| record.line) else {
        return;
    };
    if used.len().is_multiple_of(9) && (used.len() == 9 || writes_blanks(&used) || is_spaced(&used))
    {
        return used
            .chunks(9)
            .for_each(|rows| found.add(rows[0].line, grid(rows)));
    }
    if matches!(used[..], [only] if only.fields.len() < 9 || only.marks() == 1) {
        return found.add_scrap(first, &symbols::row_count_fault(1));
    }
    // Some rows of the grid are wholly empty, or missing.
    let keeps_empty = !writes_blanks(&used);
    let mut rest: Vec<_> = records
        .iter()
        .filter(|it| keeps_empty || !it.is_empty())
        .collect();
    rest.retain(|it| it.line >= first || it.is_empty());
    let mut rest = rest.as_slice();
    while let Some(start) = rest.iter().position(|record| !record.is_empty()) {
        let window = &rest[start..rest.len().min(start + 9)];
        let end = start
            + window
                .iter()
                .rposition(|it| !it.is_empty())
                .map_or(0, |last| last + 1);
        let lacking = 9 - (end - start);
        let could_be_row = |record: &&&Record| record.is_empty() && !record.fields.is_empty();
        let above = rest[..start]
            .iter()
            .rev()
            .take(lacking)
            .take_while(could_be_row)
            .count();
        let below = rest[end..]
            .iter()
            .take(lacking)
            .take_while(could_be_row)
            .count();
        let (clues, next) = match (above + below).cmp(&lacking) {
            Ordering::Less => (
                Err(symbols::row_count_fault(9 - lacking + above + below)),
                end,
            ),
            Ordering::Equal => (grid(&rest[start - above..end + below]), end + below),
            Ordering::Greater => {
                let fault = "has empty rows both above and below, so its edge is unclear. Write 0 in an empty cell of its first and last rows";
                (Err(fault.to_owned()), end)
            }
        };
        found.add(rest[start].line, clues);
        rest = &rest[next..];
    }
}

fn writes_blanks(rows: &[&Record]) -> bool {
    let is_blank =
        |field: &&str| is_mark(field) && !field.starts_with(|it| matches!(it, '1'..='9'));
    rows.iter()
        .filter(|row| row.fields.iter().any(is_blank))
        .count()
        * 2
        > rows.len()
}

/// Whether empty lines come only between bands.
fn is_spaced(rows: &[&Record]) -> bool {
    rows.chunks(3).all(|band| band[2].line - band[0].line == 2)
}

fn grid(rows: &[&Record]) -> Result<Grid, String> {
    let columns = columns(rows)?;
    let is_strict = writes_blanks(rows);
    let mut cells = String::new();
    for (index, row) in rows.iter().enumerate() {
        let present = columns
            .iter()
            .filter(|&&column| column < row.fields.len())
            .count();
        if is_strict && present < 9 {
            return Err(symbols::row_length_fault(index, row.line, present));
        }
        for (position, &column) in columns.iter().enumerate() {
            match row.field(column) {
                "" => cells.push('.'),
                mark if fits_a_cell(mark) => cells.push_str(mark),
                stray => return Err(symbols::stray_fault(stray, index, position)),
            }
        }
    }
    symbols::grid(&cells)
}

/// The nine columns that hold the grid.
fn columns(rows: &[&Record]) -> Result<Vec<usize>, String> {
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let marks = |column| rows.iter().filter(|row| is_mark(row.field(column))).count();
    let words = |column| {
        rows.iter()
            .filter(|row| !fits_a_cell(row.field(column)))
            .count()
    };
    let is_index = |column: usize| {
        counts_up(&rows.iter().map(|row| row.field(column)).collect::<String>())
            && (0..column).all(|before| marks(before) == 0)
            && column + 9 < width
    };
    let is_aside = |column: &usize| words(*column) > marks(*column) || is_index(*column);

    let first = (0..width)
        .find(|it| marks(*it) > 0 && !is_aside(it))
        .unwrap_or(0);
    let room: Range<usize> = (0..first).rfind(is_aside).map_or(0, |aside| aside + 1)
        ..(first..width).find(is_aside).unwrap_or(width);
    let last = room
        .clone()
        .rfind(|&column| marks(column) > 0)
        .unwrap_or(first);
    if last == first + 10 && marks(first + 3) + marks(first + 7) == 0 {
        return Ok([0, 1, 2, 4, 5, 6, 8, 9, 10]
            .map(|offset| first + offset)
            .to_vec());
    }
    let start = (last + 1).saturating_sub(9).clamp(room.start, first);
    // A tenth column is an extra one if every row has it. Otherwise some row has a cell too many.
    let spill = start + 9;
    if room.contains(&spill)
        && marks(spill) < 9
        && let Some(index) = rows.iter().position(|row| is_mark(row.field(spill)))
    {
        return Err(symbols::row_length_fault(index, rows[index].line, 10));
    }
    Ok((start..spill).collect())
}
