//! The characters that stand for cells.

use crate::sudoku::{Digit, Grid, import::Fault};

/// In a run of cells, the digits that a player has put in are ① to ⑨.
const BEFORE_ENTERED: u32 = '①' as u32 - 1;

/// A grid as a file has it.
#[derive(Clone, Copy)]
pub struct Digits {
    pub clues: Grid,
    pub entered: Grid,
}

pub type Reading = Result<Digits, Fault>;

/// The symbol for `digit` where it is not a clue. Any other symbol stays as it is.
pub fn entered(digit: char) -> char {
    let digit_value = Digit::from_char(digit).map(|it| u32::from(it.get()));
    digit_value
        .and_then(|value| char::from_u32(BEFORE_ENTERED + value))
        .unwrap_or(digit)
}

fn entered_digit(symbol: char) -> Option<Digit> {
    Digit::new(u8::try_from(u32::from(symbol).checked_sub(BEFORE_ENTERED)?).ok()?)
}

pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | 'x' | 'X' | '_' | '-' | '*' | '?')
}

/// Whether `text` is cells, give or take a slip of the finger in every nine.
pub fn is_mostly_cells(text: &str) -> bool {
    let strays = text.chars().filter(|&symbol| !is_cell(symbol)).count();
    strays == 0 || strays * 9 <= text.chars().count()
}

/// Undoes what word processors, forums and other systems do to plain characters.
pub fn normalise(text: String) -> String {
    if text.is_ascii() && !text.contains(['\r', '\x1a', '\0']) {
        return text;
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
            '①'..='⑨' => plain.extend(entered_digit(symbol).map(Digit::to_char)),
            '×' => plain.push('x'),
            '‐'..='―' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => plain.push('|'),
            '─'..='╿' => plain.push('='),
            '！'..='～' => plain.extend(char::from_u32(u32::from(symbol) - 0xfee0)),
            _ if symbol.is_whitespace() && !symbol.is_ascii() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    plain
}

pub fn grid(cells: &str) -> Reading {
    let mut symbols = cells.chars();
    let count = symbols.clone().count();
    if count != 81 {
        return Err(Fault::CellCount(count));
    }
    let symbols: [char; 81] = std::array::from_fn(|_| symbols.next().unwrap_or('.'));
    let is_stray = |&symbol: &char| !is_cell(symbol) && entered_digit(symbol).is_none();
    if let Some(index) = symbols.iter().position(is_stray) {
        return Err(stray(&symbols[index].to_string(), index / 9, index % 9));
    }
    Ok(Digits {
        clues: Grid::from_fn(|cell| Digit::from_char(symbols[cell.index()])),
        entered: Grid::from_fn(|cell| entered_digit(symbols[cell.index()])),
    })
}

pub fn stray(text: &str, row: usize, column: usize) -> Fault {
    let text = text.chars().take(12).collect();
    Fault::Stray { text, row, column }
}

/// Whether `fuller` has every digit of `grid` in its place.
pub fn extends(fuller: &Grid, grid: &Grid) -> bool {
    grid.digits()
        .all(|(cell, digit)| fuller[cell] == Some(digit))
}

/// The digits of `board` that are not clues.
pub fn beyond(board: &Grid, clues: &Grid) -> Grid {
    Grid::from_fn(|cell| board[cell].filter(|_| clues[cell].is_none()))
}
