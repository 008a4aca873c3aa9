//! Tells a file's format from how it starts.

use super::ImportError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Pgn,
    Csv { separator: u8 },
    Epd,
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
    (lines().find_map(format_of_line))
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
    let names_fen = |&separator: &char| line.split(separator).any(|cell| cell.trim() == "FEN");
    let separator = SEPARATORS.into_iter().find(names_fen)? as u8;
    Some(Format::Csv { separator })
}

fn format_of_line(line: &str) -> Option<Format> {
    let line = line.trim();
    if is_tag(line) {
        return Some(Format::Pgn);
    }
    let (before, after) = line.split_at(board_end(line)?);
    let (position, rest) = after.split_once(SEPARATORS).unwrap_or((after, ""));
    let is_opcode = |word| matches!(word, "bm" | "am" | "id" | "dm" | "c0");
    let separator_before = before.chars().rfind(|c| SEPARATORS.contains(c));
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
