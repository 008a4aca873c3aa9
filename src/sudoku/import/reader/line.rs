//! What one line of text is.

use super::symbols::{self, is_cell, is_mostly_cells};
use crate::sudoku::Grid;

/// A word of this many cells is a try at a whole puzzle.
const LONG_WORD: usize = 30;
/// Fewer cells than this, alone on a line, are a count or a heading.
const SHORT_ROW: usize = 5;

pub enum Line<'a> {
    Empty,
    /// A comment, or a rule between bands.
    Ignored,
    Title(&'a str),
    Puzzles(Vec<Result<Grid, String>>),
    /// A row of a drawn grid, or part of a puzzle.
    Cells(String),
    /// A row of a spreadsheet.
    Fields(Vec<&'a str>),
}

impl<'a> Line<'a> {
    pub fn classify(source: &'a str, in_table: bool) -> Self {
        let text = source.trim();
        if is_comment(text) || is_rule(text) {
            return Self::Ignored;
        }
        if let Some(line) = Self::from_long_words(text) {
            return line;
        }
        if let Some(fields) = fields(source, in_table) {
            return Self::from_fields(fields);
        }
        if text.is_empty() {
            return Self::Empty;
        }
        match drawn_cells(text) {
            cells if cells.len() == 81 => Self::Puzzles(vec![symbols::grid(&cells)]),
            cells if cells.len() >= SHORT_ROW => Self::Cells(cells),
            _ if text.contains(char::is_alphanumeric) => Self::Title(text),
            _ => Self::Ignored,
        }
    }

    fn from_long_words(text: &str) -> Option<Self> {
        let words = text.split(|symbol: char| !symbol.is_alphanumeric() && !is_cell(symbol));
        let words = words.filter(|word| word.len() >= LONG_WORD && is_mostly_cells(word));
        let words: Vec<_> = words.flat_map(whole_grids).collect();
        if let [word] = words[..]
            && word.len() < 81
        {
            // It may be the first part of a line that was wrapped.
            return Some(Self::Cells(word.to_owned()));
        }
        // Beside a puzzle there may be its solution, or another column that looks like one.
        let has_blanks = |word: &&str| word.contains(|it| !matches!(it, '1'..='9'));
        let open: Vec<_> = words.iter().copied().filter(has_blanks).collect();
        let whole: Vec<_> = open
            .iter()
            .copied()
            .filter(|word| word.len() == 81)
            .collect();
        let chosen = match whole.len() {
            3.. => whole,
            _ => vec![*whole.first().or(open.first()).or(words.first())?],
        };
        Some(Self::Puzzles(
            chosen.into_iter().map(symbols::grid).collect(),
        ))
    }

    fn from_fields(fields: Vec<&'a str>) -> Self {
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
        Self::Puzzles(vec![symbols::grid(&cells)])
    }
}

/// Cuts grids apart that were run together, and sheds the marks that chat apps use for emphasis.
fn whole_grids(word: &str) -> impl Iterator<Item = &str> {
    let plain = Some(word.trim_matches(['*', '_'])).filter(|it| it.len() == 81);
    let word = plain.unwrap_or(word);
    let size = if word.is_ascii() && word.len().is_multiple_of(81) {
        81
    } else {
        word.len()
    };
    (0..word.len())
        .step_by(size)
        .map(move |at| &word[at..at + size])
}

/// "#12" is a label, and may have a puzzle after it.
fn is_comment(text: &str) -> bool {
    let label = text
        .strip_prefix('#')
        .and_then(|rest| rest.split_whitespace().next());
    let is_label =
        label.is_some_and(|it| it.len() < 8 && text[1..].starts_with(|c: char| c.is_ascii_digit()));
    (text.starts_with(['#', '%']) || text.starts_with("//")) && !is_label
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

pub fn fits_a_cell(field: &str) -> bool {
    field.is_empty() || (field.len() == 1 && field.starts_with(is_cell))
}

/// The fields of a line, if it is a row of a table with a cell to a field.
fn fields(source: &str, in_table: bool) -> Option<Vec<&str>> {
    let count = |delimiter: &char| source.matches(*delimiter).count();
    let delimiter = ['|', ';', ',', '\t'].into_iter().max_by_key(count)?;
    let mut source = source;
    if delimiter == '|' {
        let inner = source
            .trim()
            .strip_prefix('|')
            .and_then(|it| it.strip_suffix('|'));
        match count(&'|') {
            ..8 => return None,
            10.. => source = inner.unwrap_or(source),
            _ => {}
        }
    }
    let mut quoted = false;
    let fields = source.split(|symbol| {
        quoted ^= symbol == '"';
        symbol == delimiter && !quoted
    });
    let fields: Vec<_> = fields.map(bare).collect();
    let fitting = fields.iter().filter(|field| fits_a_cell(field)).count();
    let has_mark = fields.iter().any(|field| !field.is_empty());
    // Some programs leave off the empty cells at the end of a row.
    let is_ragged = fitting == fields.len() && has_mark && (fitting > 1 || in_table);
    let is_one_row = fields
        .iter()
        .any(|field| field.len() == 9 && field.chars().all(is_cell));
    ((fitting >= 7 && !is_one_row) || is_ragged).then_some(fields)
}

/// A field without its padding, its quotes or brackets, or the decimals of a number format.
fn bare(field: &str) -> &str {
    let field = field.trim_matches(|it: char| it.is_whitespace() || "\"'[]{}()=".contains(it));
    match field.split_at_checked(1) {
        Some((digit, ".0" | ",0" | ".00" | ",00" | "E+00" | ".00E+00" | ",00E+00")) => digit,
        // As NumPy writes a table.
        Some((digit, ".000000000000000000e+00")) => digit,
        _ => field,
    }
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
    let is_candidates =
        |word: &&str| word.bytes().all(|it| matches!(it, b'1'..=b'9')) && word.bytes().is_sorted();
    if words.len() == 9 && text.contains('|') && words.iter().all(is_candidates) {
        // A grid of pencil marks, in which only a lone digit is a clue.
        return words
            .iter()
            .map(|word| if word.len() == 1 { word } else { "." })
            .collect();
    }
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
