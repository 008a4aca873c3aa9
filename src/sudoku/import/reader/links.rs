//! The packed forms in which other sites put a puzzle into a link.

use super::symbols::{self, Reading};
use crate::sudoku::import::Fault;

/// `None` if the line has no such form, or has all 81 cells written out.
pub fn packed(line: &str) -> Option<Reading> {
    if let Some(code) = after(line, "S9B").filter(|code| code.len() > 40) {
        return Some(
            sudoku_wiki(code)
                .ok_or(Fault::SudokuWikiString)
                .and_then(|it| symbols::grid(&it)),
        );
    }
    if let Some((_, link)) = line.split_once("sudokuwiki.org/") {
        let is_packed = after(link, "bd=")?.len() > 81;
        return is_packed.then_some(Err(Fault::SudokuWikiString));
    }
    let (_, link) = line.split_once("sudokuexchange.com/")?;
    let code = after(link, "?s=").or_else(|| after(link, "&s="))?;
    let is_packed = code.contains(char::is_alphabetic);
    is_packed.then(|| symbols::grid(&sudoku_exchange(code)).or(Err(Fault::SudokuExchangeLink)))
}

/// The letters and digits that follow `start`, unless there are far too many.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(start)?;
    let length = rest
        .bytes()
        .take(1000)
        .take_while(u8::is_ascii_alphanumeric)
        .count();
    Some(&rest[..length])
}

/// Each cell is two digits of base 36: a clue, nine more than an entry, or a set of candidates.
fn sudoku_wiki(code: &str) -> Option<String> {
    let cell = |at: usize| match u32::from_str_radix(&code[at..at + 2], 36).ok()? {
        clue @ 1..=9 => char::from_digit(clue, 10),
        entry @ 10..=18 => char::from_digit(entry - 9, 10).map(symbols::entered),
        _ => Some('.'),
    };
    (code.len() == 162).then(|| (0..162).step_by(2).map(cell).collect())?
}

/// Each symbol is a number of base 60, whose units are a cell and whose tens are the empty cells
/// that follow it.
fn sudoku_exchange(code: &str) -> String {
    let alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let cells = code.chars().flat_map(|symbol| {
        let value = alphabet.clone().position(|it| it == symbol);
        let cell = value.and_then(|value| char::from_digit(value as u32 % 10, 10));
        std::iter::once(cell.unwrap_or(symbol))
            .chain(std::iter::repeat_n('0', value.unwrap_or(0) / 10))
    });
    cells.collect()
}

/// The variant that a link to SudokuWiki is for, as its page names it. The digits alone would make
/// another puzzle.
pub fn variant(line: &str) -> Option<&'static str> {
    let (_, link) = line.split_once("sudokuwiki.org/")?;
    let page = link.split_once('?')?.0.to_ascii_lowercase();
    let names = ["SudokuX", "Jigsaw", "Killer", "Windoku", "Colour"];
    (names.into_iter()).find(|name| page.contains(&name.to_ascii_lowercase()))
}
