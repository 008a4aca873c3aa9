//! Tells a file's format from how it starts.

use super::{csv, entry::Entries, epd, json, lucas, moves, pgn, text::Text};
use crate::chess::library::report::ImportError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Pgn,
    Csv { separator: u8 },
    Epd,
    Lucas,
}

impl Format {
    pub fn reader<'a>(self, text: Text<'a>) -> Result<Box<dyn Entries + 'a>, ImportError> {
        Ok(match self {
            Self::Json => Box::new(json::Reader::new(text)),
            Self::Pgn => Box::new(pgn::Reader::new(text)?),
            Self::Csv { separator } => Box::new(csv::Reader::new(text, separator)),
            Self::Epd => Box::new(epd::Reader(text)),
            Self::Lucas => Box::new(lucas::Reader(text)),
        })
    }
}

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub fn format(start: &str) -> Result<Format, ImportError> {
    let mut start = start.trim_start();
    while start.starts_with("//") || start.starts_with("```") {
        start = start.split_once('\n').unwrap_or_default().1.trim_start();
    }
    if start.is_empty() {
        return Err(ImportError::Empty);
    }
    let second = start.get(1..).unwrap_or_default().trim_start();
    // PGN can open with a comment in braces, or a tag in brackets.
    if start.starts_with('{') && second.starts_with(['"', '}'])
        || start.starts_with('[') && !is_tag(start)
    {
        return Ok(Format::Json);
    }
    let has_first_move = |line: &str| line.trim_start().starts_with("1.");
    let lines = || start.lines();
    let mut before_board = lines().take_while(|line| !has_board(line));
    let has_header = before_board.any(|line| format_of_header(line).is_some());
    (lines().find_map(|line| format_of_line(line, has_header)))
        .or_else(|| lines().any(has_first_move).then_some(Format::Pgn))
        .or_else(|| lines().find_map(format_of_header))
        .ok_or(ImportError::UnknownFormat)
}

/// Whether the text holds the ranks of a FEN. An address has slashes too, but not this many.
pub fn has_board(text: &str) -> bool {
    board_end(text).is_some()
}

fn board_end(text: &str) -> Option<usize> {
    let mut slashes = 0;
    text.bytes().position(|byte| {
        match byte {
            b'/' => slashes += 1,
            _ if byte.is_ascii_alphanumeric() => {}
            _ => slashes = 0,
        }
        slashes == 6
    })
}

/// Whether the text starts with a PGN tag: `[Name "`.
pub fn is_tag(text: &str) -> bool {
    let inside = text.strip_prefix('[').unwrap_or_default().trim_start();
    let value = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    value.len() < inside.len() && value.trim_start().starts_with(['"', '“'])
}

fn format_of_header(line: &str) -> Option<Format> {
    let names_fen = |&separator: &char| {
        line.split(separator)
            .any(|cell| cell.trim().eq_ignore_ascii_case("FEN"))
    };
    let separator = SEPARATORS.into_iter().find(names_fen)? as u8;
    Some(Format::Csv { separator })
}

fn format_of_line(line: &str, has_header: bool) -> Option<Format> {
    let line = line.trim();
    if is_tag(line) {
        return Some(Format::Pgn);
    }
    let (before, after) = line.split_at(board_end(line)?);
    let (position, rest) = after.split_once(SEPARATORS).unwrap_or((after, ""));
    let is_opcode = |word| matches!(word, "bm" | "am" | "id" | "dm" | "pv" | "c0");
    let separator_before = before.chars().rfind(|c| SEPARATORS.contains(c));
    if separator_before.is_none() && !has_header && is_lucas(after) {
        return Some(Format::Lucas);
    }
    if after.split([' ', '\t', ';']).any(is_opcode) && separator_before.is_none() {
        return Some(Format::Epd);
    }
    let separator_after = after[position.len()..].chars().next();
    match separator_before.or(separator_after.filter(|_| !rest.is_empty())) {
        Some(separator) => Some(Format::Csv {
            separator: separator as u8,
        }),
        None => (!before.contains(' ')).then_some(Format::Epd),
    }
}

/// After the position comes a label, where a table would have the moves, and then PGN.
fn is_lucas(after_board: &str) -> bool {
    let mut fields = after_board.split('|').map(str::trim);
    let (Some(position), Some(label)) = (fields.next(), fields.next()) else {
        return false;
    };
    let (solution, game) = (
        fields.next().unwrap_or_default(),
        fields.next().unwrap_or_default(),
    );
    let is_table = moves::split(label).next().is_some_and(moves::has_square)
        && !moves::split(solution).any(moves::has_square);
    !position.contains(SEPARATORS)
        && !is_table
        && !moves::split(solution).next().is_some_and(moves::is_uci)
        && (game.is_empty() || game.starts_with('[') || solution.contains('.'))
}
