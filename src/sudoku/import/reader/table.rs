//! Finds grids among the rows of a spreadsheet, with its titles, labels and margins.

use std::{cmp::Ordering, ops::Range};

use super::{
    fields::fits_a_cell,
    found::Found,
    symbols::{self, Reading},
};
use crate::sudoku::import::Fault;

/// Where a table goes on, a grid this near the end of what is held may have more to it.
const MARGIN: usize = 27;

pub struct Record {
    pub line: u32,
    pub fields: Vec<String>,
}

impl Record {
    fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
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
            .map(String::as_str)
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

/// Takes the records that it reads. If the table `goes_on`, the last few are left.
pub fn read(records: &mut Vec<Record>, goes_on: bool, found: &mut Found) {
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
        (record.is_empty() || (record.marks() == 1 && words.1.len() > 2)).then(|| words.1.clone())
    };
    let mut left = 0;
    for section in records.split_inclusive(|record| title(record).is_some()) {
        match section
            .split_last()
            .and_then(|(last, body)| Some((title(last)?, body)))
        {
            Some((next_title, body)) => {
                read_section(body, false, found);
                found.set_title(&next_title);
            }
            None if goes_on && section.len() < records.len() / 2 => left = section.len(),
            None => {
                let last_read = read_section(section, goes_on, found);
                let unread = section.iter().filter(|it| it.line > last_read).count();
                left = if goes_on { unread.min(4 * MARGIN) } else { 0 };
            }
        }
    }
    records.drain(..records.len() - left);
}

/// Gives the number of the last line that was read.
fn read_section(records: &[Record], goes_on: bool, found: &mut Found) -> u32 {
    let mut used: Vec<_> = records.iter().filter(|record| !record.is_empty()).collect();
    let span = |used: &[&Record]| {
        used.last()
            .zip(used.first())
            .map(|(last, first)| last.line - first.line + 1)
    };
    if used.first().is_some_and(|it| it.is_ruler())
        && (goes_on || !used.len().is_multiple_of(9))
        && span(&used) > Some(9)
    {
        used.remove(0);
    }
    let Some(first) = used.first().map(|record| record.line) else {
        return 0;
    };
    if goes_on && used.len() > MARGIN {
        used.truncate(used.len() / 9 * 9);
    }
    if used.len().is_multiple_of(9) && (used.len() == 9 || writes_blanks(&used) || is_spaced(&used))
    {
        for rows in used.chunks(9) {
            found.add(rows[0].line, grid(rows));
        }
        return used[used.len() - 1].line;
    }
    if matches!(used[..], [only] if only.fields.len() < 9 || only.marks() == 1) {
        found.add_scrap(first, Fault::RowCount(1));
        return first;
    }
    // Some rows of the grid are wholly empty, or missing.
    let keeps_empty = !writes_blanks(&used);
    let mut rest: Vec<_> = records
        .iter()
        .filter(|it| keeps_empty || !it.is_empty())
        .collect();
    rest.retain(|it| it.line >= first || it.is_empty());
    let mut rest = rest.as_slice();
    let mut last_read = 0;
    while let Some(start) = rest.iter().position(|record| !record.is_empty()) {
        if goes_on && rest.len() - start < MARGIN {
            break;
        }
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
            Ordering::Less => (Err(Fault::RowCount(9 - lacking + above + below)), end),
            Ordering::Equal => (grid(&rest[start - above..end + below]), end + below),
            Ordering::Greater => (Err(Fault::UnclearEdge), end),
        };
        found.add(rest[start].line, clues);
        last_read = rest[next - 1].line;
        rest = &rest[next..];
    }
    last_read
}

fn writes_blanks(rows: &[&Record]) -> bool {
    let is_blank =
        |field: &String| is_mark(field) && !field.starts_with(|it| matches!(it, '1'..='9'));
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

fn grid(rows: &[&Record]) -> Reading {
    let columns = columns(rows)?;
    let is_strict = writes_blanks(rows);
    let mut cells = String::new();
    for (index, row) in rows.iter().enumerate() {
        let present = columns
            .iter()
            .filter(|&&column| column < row.fields.len())
            .count();
        if is_strict && present < 9 {
            return Err(Fault::RowLength {
                row: index,
                line: row.line,
                cells: present,
            });
        }
        for (position, &column) in columns.iter().enumerate() {
            match row.field(column) {
                "" => cells.push('.'),
                mark if fits_a_cell(mark) => cells.push_str(mark),
                stray => return Err(symbols::stray(stray, index, position)),
            }
        }
    }
    symbols::grid(&cells)
}

/// The nine columns that hold the grid.
fn columns(rows: &[&Record]) -> Result<Vec<usize>, Fault> {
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
        return Err(Fault::RowLength {
            row: index,
            line: rows[index].line,
            cells: 10,
        });
    }
    Ok((start..spill).collect())
}
