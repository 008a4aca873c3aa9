//! What one line of text is.

use super::{
    candidates,
    fields::{Splitter, fits_a_cell},
    links,
    symbols::{self, Reading, is_cell, is_mostly_cells},
    words::{self, LONG_WORD},
};
use crate::sudoku::import::Fault;

/// A longer line is searched only for whole puzzles, so that its pieces never fill the memory.
const LONGEST_ROW: usize = 64 << 10;
/// Fewer cells than this, alone on a line, are a count or a heading.
const SHORT_ROW: usize = 5;

pub enum Line<'a> {
    Empty,
    /// A comment, or a rule between bands.
    Ignored,
    Title(&'a str),
    Puzzles(Box<dyn Iterator<Item = Reading> + 'a>),
    /// A row of a drawn grid, or part of a puzzle.
    Cells(String),
    /// A row of a spreadsheet.
    Fields(Vec<String>),
}

impl<'a> Line<'a> {
    pub fn classify(source: &'a str, in_table: bool, splitter: &mut Splitter) -> Self {
        let text = source.trim();
        if let Some(cells) = candidates::cells(text) {
            return Self::from_cells(cells);
        }
        if is_comment(text) || is_rule(text) {
            return Self::Ignored;
        }
        if let Some(line) = Self::from_words(text) {
            return line;
        }
        if source.len() > LONGEST_ROW {
            let cells = text.chars().filter(|&symbol| is_cell(symbol));
            return match cells.clone().count() {
                ..LONG_WORD => Self::Ignored,
                81 => Self::from_cells(cells.collect()),
                count => Self::puzzle(Err(Fault::CellCount(count))),
            };
        }
        if let Some(fields) = splitter.fields(source, in_table) {
            return Self::from_fields(fields);
        }
        if text.is_empty() {
            return Self::Empty;
        }
        match drawn_cells(text) {
            cells if cells.len() >= SHORT_ROW => Self::from_cells(cells),
            _ if text.contains(char::is_alphanumeric) => Self::Title(text),
            _ => Self::Ignored,
        }
    }

    /// The line, if it has a link or a word as long as a puzzle.
    pub fn from_words(text: &'a str) -> Option<Self> {
        if let Some(reading) = links::packed(text) {
            return Some(Self::puzzle(reading));
        }
        // Beside a puzzle there may be its solution, or another column that looks like one.
        let has_blanks = |word: &&str| word.contains(|it| !matches!(it, '1'..='9'));
        let whole = move || {
            words::long(text)
                .filter(has_blanks)
                .filter(|it| words::is_whole(it))
        };
        let first: Vec<&str> = words::long(text).take(2).collect();
        let chosen = match first[..] {
            [] => return None,
            // It may be the first part of a line that was wrapped.
            [word] if word.len() < 81 => return Some(Self::Cells(word.to_owned())),
            [word] => word,
            _ if whole().nth(2).is_some() => {
                return Some(Self::Puzzles(Box::new(whole().map(words::grid))));
            }
            [word, ..] => (whole().next())
                .or(words::long(text).find(has_blanks))
                .unwrap_or(word),
        };
        Some(Self::puzzle(words::grid(chosen)))
    }

    fn puzzle(reading: Reading) -> Self {
        Self::Puzzles(Box::new(std::iter::once(reading)))
    }

    fn from_cells(cells: String) -> Self {
        match cells.chars().count() {
            81.. => Self::puzzle(symbols::grid(&cells)),
            _ => Self::Cells(cells),
        }
    }

    fn from_fields(fields: Vec<String>) -> Self {
        if fields.len() <= LONG_WORD * 2 {
            return Self::Fields(fields);
        }
        let run = fields
            .split(|field| !fits_a_cell(field))
            .max_by_key(|run| run.len())
            .unwrap_or_default();
        if run.iter().all(|field| field.is_empty()) || run.len() < LONG_WORD {
            return Self::Ignored;
        }
        let used = run
            .iter()
            .rposition(|field| !field.is_empty())
            .map_or(0, |last| last + 1);
        let length = if used == 162 || used < 81 {
            run.len().min(81)
        } else {
            used
        };
        let cells: String = run[..length]
            .iter()
            .map(|field| field.chars().next().unwrap_or('.'))
            .collect();
        Self::puzzle(symbols::grid(&cells))
    }
}

/// "#12" is a label and "#/" starts one of our routes. Either may have a puzzle after it.
fn is_comment(text: &str) -> bool {
    let label = text
        .strip_prefix('#')
        .and_then(|rest| rest.split_whitespace().next());
    let is_label =
        label.is_some_and(|it| it.len() < 8 && text[1..].starts_with(|c: char| c.is_ascii_digit()));
    (text.starts_with(['#', '%']) || text.starts_with("//")) && !is_label && !text.starts_with("#/")
}

/// Nine dashes could also be an empty row, which only the rows around them can tell.
fn is_rule(text: &str) -> bool {
    let count = |symbol| text.matches(symbol).count();
    let only_strokes = text.chars().all(|it| "-=~_+*|:.' \t".contains(it));
    only_strokes
        && (count('=') + count('~') + count('+') > 0
            || count('-') > 9
            || count('_') > 9
            || count('*') > 9
            || (count('-') > 0 && text.chars().filter(|&it| is_cell(it)).count() != 9))
}

/// The cells of a row that is drawn with bars and spaces, without any label or remark.
fn drawn_cells(text: &str) -> String {
    let text = text.split(" #").next().unwrap_or(text);
    if let Some(cells) = spaced_cells(text) {
        return cells;
    }
    let words = text.split(|it: char| it.is_whitespace() || "|!:+/,;\"'`[]{}()".contains(it));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let length = |word: &&str| word.chars().count();
    if words.iter().map(length).sum::<usize>() == 9 && is_mostly_cells(&words.concat()) {
        return words.concat();
    }
    let runs = words.split(|word| !word.chars().all(is_cell));
    let run = runs
        .max_by_key(|run| run.iter().map(length).sum::<usize>())
        .unwrap_or_default();
    let cells = run.concat();
    if cells.len() != 9 && cells.len() != 81 {
        // A number may stand before or after the cells, as a label or a rating.
        if let Some(word) = run.iter().find(|word| word.len() == 9 && run.len() == 2) {
            return (*word).to_owned();
        }
        if run.len() < words.len()
            && words
                .iter()
                .any(|word| word.len() > 2 && word.contains(char::is_alphabetic))
        {
            return String::new();
        }
    }
    cells
}

/// The cells of a row between bars that leaves its empty cells as spaces.
fn spaced_cells(text: &str) -> Option<String> {
    let boxes: Vec<_> = text
        .strip_prefix('|')?
        .strip_suffix('|')?
        .split('|')
        .collect();
    let width = boxes[0].len();
    let positions = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    if boxes.len() != 3 || !text.is_ascii() || boxes.iter().any(|it| it.len() != width) {
        return None;
    }
    let cells = boxes
        .iter()
        .flat_map(|it| positions.map(|at| char::from(it.as_bytes()[at])));
    let cells: String = cells.collect();
    let marks = |text: &str| text.chars().filter(|it| !matches!(it, ' ' | '|')).count();
    (marks(&cells) == marks(text)).then(|| cells.replace(' ', "."))
}
