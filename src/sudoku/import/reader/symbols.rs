//! The characters that stand for cells.

use std::borrow::Cow;

use crate::sudoku::{Digit, Grid, words};

pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | 'x' | 'X' | '_' | '-' | '*' | '?')
}

/// Whether `text` is cells, give or take a slip of the finger in every nine.
pub fn is_mostly_cells(text: &str) -> bool {
    let strays = text.chars().filter(|&symbol| !is_cell(symbol)).count();
    strays == 0 || strays * 9 <= text.chars().count()
}

/// Undoes what word processors, forums and other systems do to plain characters.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(['\r', '\x1a', '\0']) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\r' if matches!(symbols.peek(), Some('\n' | '\r')) => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\0' | '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '□' => plain.push('.'),
            '×' => plain.push('x'),
            '‐'..='―' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => plain.push('|'),
            '─'..='╿' => plain.push('='),
            '！'..='～' => plain.extend(char::from_u32(u32::from(symbol) - 0xfee0)),
            _ if symbol.is_whitespace() && !symbol.is_ascii() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    plain.into()
}

/// Reads a whole grid. The fault completes the sentence "The puzzle at line 3 …".
pub fn grid(cells: &str) -> Result<Grid, String> {
    let count = cells.chars().count();
    if count != 81 {
        let side = if count < 81 { "short" } else { "long" };
        return Err(format!(
            "is too {side}: it has {} instead of 81",
            words::count(count, "cell")
        ));
    }
    if let Some((index, stray)) = cells
        .chars()
        .enumerate()
        .find(|&(_, symbol)| !is_cell(symbol))
    {
        return Err(stray_fault(&stray.to_string(), index / 9, index % 9));
    }
    let bytes = cells.as_bytes();
    Ok(Grid::from_fn(|cell| {
        Digit::new(bytes[cell.index()].wrapping_sub(b'0'))
    }))
}

pub fn stray_fault(stray: &str, row: usize, column: usize) -> String {
    let stray: String = stray.chars().take(12).collect();
    format!(
        "has “{stray}” in row {}, column {}, which is neither a digit nor a blank",
        row + 1,
        column + 1
    )
}

pub fn row_count_fault(rows: usize) -> String {
    format!("has {} instead of nine", words::count(rows, "row"))
}

pub fn row_length_fault(row: usize, line: u32, cells: usize) -> String {
    format!(
        "has {} instead of nine in row {} (line {line})",
        words::count(cells, "cell"),
        row + 1
    )
}
