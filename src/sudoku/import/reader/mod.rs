//! Finds the puzzles in a text, whatever its format.
//!
//! Each line is classified alone, and runs of like lines are then put together into grids.

mod line;
mod open_sudoku;
mod rows;
mod symbols;
mod table;

use std::mem::take;

use super::{Entry, Refusal, SIZE_LIMIT};
use crate::{common::text, sudoku::Grid};
use line::Line;
use rows::Row;
use table::Record;

/// More than fit within the size limit, unless they are scraps.
const MOST_ENTRIES: usize = 500_000;
const LONGEST_TITLE: usize = 60;

/// Reads a file in any of the usual encodings. The list is never empty.
pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, Refusal> {
    if bytes.len() > SIZE_LIMIT {
        return Err(Refusal::too_large());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Refusal::new(
            "This is a workbook or an archive, not text. Save the sheet as CSV, or copy its cells and paste them.",
        ));
    }
    let text = text::decode(bytes);
    let text = symbols::normalise(&text);
    let mut found = Found::default();
    open_sudoku::read(&text, &mut found);
    if found.entries.is_empty() {
        read_lines(&text, &mut found);
    }
    if found.entries.len() > MOST_ENTRIES {
        return Err(Refusal::new(format!(
            "This has more than the limit of {MOST_ENTRIES} puzzles."
        )));
    }
    if found.entries.is_empty() {
        let nothing = "No puzzle was found. Give 81 cells on one line, or nine rows of nine, with . or 0 for an empty cell.";
        return Err(found.scrap.unwrap_or_else(|| Refusal::new(nothing)));
    }
    Ok(found.entries)
}

fn read_lines(text: &str, found: &mut Found) {
    let (mut rows, mut records) = (Vec::new(), Vec::<Record>::new());
    let mut after_gap = false;
    // A SadMan file follows its puzzle with the state of play, which is not another puzzle.
    let mut in_state = false;
    for (number, source) in (1..).zip(text.lines()) {
        if source.starts_with('[') && source[1..].starts_with(char::is_alphabetic) {
            in_state = source.trim().eq_ignore_ascii_case("[state]");
        }
        if in_state {
            continue;
        }
        let line = Line::classify(source, !records.is_empty());
        if matches!(line, Line::Title(_) | Line::Puzzles(_) | Line::Fields(_)) && !rows.is_empty() {
            rows::read(&take(&mut rows), found);
        }
        if matches!(line, Line::Title(_) | Line::Puzzles(_) | Line::Cells(_)) && !records.is_empty()
        {
            table::read(take(&mut records), found);
        }
        match line {
            // A long gap ends a table, so that a file of empty lines cannot fill the memory.
            Line::Empty
                if records
                    .last_chunk::<9>()
                    .is_some_and(|it| it.iter().all(|it| it.fields.is_empty())) =>
            {
                table::read(take(&mut records), found);
            }
            Line::Empty if !records.is_empty() => records.push(Record {
                line: number,
                fields: Vec::new(),
            }),
            Line::Empty => after_gap = true,
            Line::Ignored => {}
            Line::Title(title) => found.set_title(title),
            Line::Puzzles(puzzles) => puzzles.into_iter().for_each(|it| found.add(number, it)),
            Line::Cells(cells) => rows.push(Row {
                line: number,
                cells,
                after_gap: take(&mut after_gap),
            }),
            Line::Fields(fields) => records.push(Record {
                line: number,
                fields,
            }),
        }
    }
    rows::read(&rows, found);
    table::read(records, found);
}

#[derive(Default)]
struct Found {
    entries: Vec<Entry>,
    /// For the next entry.
    title: String,
    /// What is wrong with the first thing that was too small to count as a try at a puzzle.
    scrap: Option<Refusal>,
}

impl Found {
    fn set_title(&mut self, title: &str) {
        self.title = title.trim().chars().take(LONGEST_TITLE).collect();
    }

    fn add(&mut self, line: u32, clues: Result<Grid, String>) {
        if self.entries.len() <= MOST_ENTRIES {
            let clues = clues.map_err(|fault| refusal(line, &fault));
            self.entries.push(Entry {
                line,
                title: take(&mut self.title),
                clues,
            });
        }
    }

    fn add_scrap(&mut self, line: u32, fault: &str) {
        self.scrap.get_or_insert_with(|| refusal(line, fault));
    }
}

fn refusal(line: u32, fault: &str) -> Refusal {
    Refusal::new(format!("The puzzle at line {line} {fault}."))
}
