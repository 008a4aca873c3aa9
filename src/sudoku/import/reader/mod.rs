//! Finds the puzzles in a text, whatever its format.
//!
//! Unless it is XML or JSON, each line is classified alone, and runs of like lines are then put
//! together into grids.

mod candidates;
mod fields;
mod found;
mod json;
mod line;
mod links;
mod open_sudoku;
mod rows;
mod symbols;
mod table;
mod words;

use std::mem::take;

use self::{fields::Splitter, found::Found, line::Line, rows::Row, table::Record};
use super::{Entry, Refusal, SIZE_LIMIT};
use crate::{
    common::text,
    sudoku::variant::{VariantFault, fpuzzles},
};

/// A run of lines is read whenever it is this long, so that it cannot fill the memory.
const LONGEST_RUN: usize = 2000;
/// The sections of a SadMan file that hold no digits of the grid.
const IGNORED_SECTIONS: [&str; 3] = ["[pencilmarks]", "[colours]", "[colors]"];

/// Every puzzle of a file. The list is never empty.
pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, Refusal> {
    let mut entries = Vec::new();
    read_each(bytes, &mut |entry| entries.push(entry))?;
    Ok(entries)
}

/// Hands on each puzzle of a file and keeps none. It fails if there is not even one.
pub fn read_each(bytes: &[u8], hand_on: &mut dyn FnMut(Entry)) -> Result<(), Refusal> {
    if bytes.len() > SIZE_LIMIT {
        return Err(Refusal::TooLarge);
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Refusal::NotText);
    }
    let (text, mut found) = (text::decode(bytes), Found::new(hand_on));
    let variants = fpuzzles::find(&text);
    if !variants.is_empty() {
        read_among_variants(&text, &variants, &mut found);
        return found.finish();
    }
    let text = symbols::normalise(text);
    for read in [
        json::read,
        open_sudoku::read,
        |text: &str, found: &mut Found| read_lines(text, 1, found),
    ] {
        if found.is_empty() {
            read(&text, &mut found);
        }
    }
    found.finish()
}

/// Reads each of `variants`, and the classic puzzles on the lines between them.
fn read_among_variants(text: &str, variants: &[fpuzzles::Found], found: &mut Found) {
    let (mut lines, mut from) = (LineCounter::new(text), 0);
    for variant in variants.iter().map(Some).chain([None]) {
        let start = variant.map_or(text.len(), |it| it.range.start);
        let mut between = &text[from..start];
        // What shares a line with a variant belongs to it.
        if from > 0 && !text[..from].ends_with(['\n', '\r']) {
            between = between.trim_start_matches(|it| !matches!(it, '\n' | '\r'));
        }
        if variant.is_some() {
            between = between.trim_end_matches(|it| !matches!(it, '\n' | '\r'));
        }
        read_lines(
            &symbols::normalise(between.to_owned()),
            lines.at(from),
            found,
        );
        match variant.filter(|_| !found.is_over_the_limit()) {
            Some(variant) => {
                found.add_variant(lines.at(start), variant.read(text, json::tidied));
                from = variant.range.end;
            }
            None => return,
        }
    }
}

fn read_lines(text: &str, first_line: u32, found: &mut Found) {
    let (mut rows, mut records) = (Vec::new(), Vec::<Record>::new());
    let mut splitter = Splitter::default();
    let (mut after_gap, mut in_ignored_section) = (false, false);
    for (number, source) in (first_line..).zip(text.lines()) {
        if is_section_name(source) {
            rows::read(&take(&mut rows), found);
            table::read(&mut records, false, found);
            let name = source.trim().to_ascii_lowercase();
            found.in_state = name == "[state]";
            in_ignored_section = IGNORED_SECTIONS.contains(&name.as_str());
        }
        if in_ignored_section {
            continue;
        }
        if let Some(name) = links::variant(source) {
            found.add_variant(number, Err(VariantFault::UnknownRules(vec![name.into()])));
            continue;
        }
        let line = Line::classify(source, !records.is_empty(), &mut splitter);
        if matches!(line, Line::Title(_) | Line::Puzzles(_) | Line::Fields(_)) && !rows.is_empty() {
            rows::read(&take(&mut rows), found);
        }
        let is_long_gap = matches!(line, Line::Empty)
            && (records.last_chunk::<9>())
                .is_some_and(|it| it.iter().all(|it| it.fields.is_empty()));
        let ends_table =
            is_long_gap || matches!(line, Line::Title(_) | Line::Puzzles(_) | Line::Cells(_));
        if ends_table && !records.is_empty() {
            table::read(&mut records, false, found);
        }
        match line {
            Line::Empty if !records.is_empty() => records.push(Record {
                line: number,
                fields: Vec::new(),
            }),
            Line::Empty => after_gap = true,
            Line::Ignored => {}
            Line::Title(title) => found.set_title(title),
            Line::Puzzles(puzzles) => puzzles.for_each(|it| found.add(number, it)),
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
        if rows.len() == LONGEST_RUN {
            rows::read_start(&mut rows, found);
        }
        if records.len() == LONGEST_RUN {
            table::read(&mut records, true, found);
        }
        if found.is_over_the_limit() {
            return;
        }
    }
    rows::read(&rows, found);
    table::read(&mut records, false, found);
}

fn is_section_name(line: &str) -> bool {
    let name = line
        .trim()
        .strip_prefix('[')
        .and_then(|it| it.strip_suffix(']'));
    name.is_some_and(|name| name.starts_with(char::is_alphabetic) && !name.contains(','))
}

/// Gives the line of each place in a text, counting on from the last one that was asked for.
struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: u32,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text: text.as_bytes(),
            offset: 0,
            line: 1,
        }
    }

    fn at(&mut self, offset: usize) -> u32 {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.offset += passed.len();
        self.line
    }
}
