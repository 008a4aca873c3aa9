//! Grids of pencil marks, in which only a lone digit is a clue.

use super::symbols::{self, is_cell};

/// What forums put beside a cell's candidates, to point out a pattern or an elimination.
const MARKS: &str = "*#@^%&$+-~=<>()[]{}'\"";

/// The cells of a line that is a row of pencil marks, or a whole grid of them.
pub fn cells(line: &str) -> Option<String> {
    by_place(line).or_else(|| listed(line))
}

/// Reads nine places for each cell, the first for a 1 and the last for a 9.
pub fn by_place(line: &str) -> Option<String> {
    let symbols = line.bytes().filter(|byte| !b" \t|".contains(byte));
    let is_in_place = |(byte, digit): (u8, u8)| byte == digit || b".0_".contains(&byte);
    if !symbols.clone().zip((b'1'..=b'9').cycle()).all(is_in_place) {
        return None;
    }
    let symbols: Vec<u8> = symbols.take(730).collect();
    let cell = |places: &[u8]| {
        let mut digits = places.iter().filter(|byte| matches!(byte, b'1'..=b'9'));
        let first = digits.next()?;
        Some(digits.next().map_or(char::from(*first), |_| '.'))
    };
    let is_row = symbols.len() == 81 && !symbols.iter().all(u8::is_ascii_digit);
    (is_row || symbols.len() == 729).then(|| symbols.chunks(9).map(cell).collect())?
}

/// Reads a word for each cell. In an `.sdx` file, `u` comes before a digit that a player has placed.
fn listed(line: &str) -> Option<String> {
    let line = match line.split_once('|') {
        Some((label, rest)) if label.trim().len() <= 2 && rest.matches('|').count() >= 3 => rest,
        _ => line,
    };
    let words = line.split([' ', '\t', '|', ':', '!']);
    let words = words.filter(|word| !word.is_empty());
    if !words.clone().take(9).any(|word| word.len() > 1) {
        return None;
    }
    let is_saved_game = words.clone().take(9).any(|word| placed(word).is_some());
    let is_blank = |word: &str| word.len() == 1 && is_saved_game && word.starts_with(['0', '.']);
    let is_loose_mark = |word: &str| word.chars().all(|it| "*#@^".contains(it));
    let cells = (words.filter(|word| !is_loose_mark(word)).take(82)).map(|word| {
        placed(word)
            .or_else(|| marked(word))
            .or(is_blank(word).then_some('.'))
    });
    let cells: String = cells.collect::<Option<_>>()?;
    matches!(cells.chars().count(), 9 | 81).then_some(cells)
}

fn placed(word: &str) -> Option<char> {
    match word.as_bytes() {
        &[b'u' | b'U', digit @ b'1'..=b'9'] => Some(symbols::entered(digit.into())),
        _ => None,
    }
}

/// Digits in rising order, perhaps with marks, or with a letter that names the cell in a chain.
fn marked(word: &str) -> Option<char> {
    let is_mark = |it: char| MARKS.contains(it) || it.is_ascii_alphabetic() && !is_cell(it);
    let is_rising = |run: &str| {
        run.bytes().all(|it| matches!(it, b'1'..=b'9')) && run.bytes().is_sorted_by(|a, b| a < b)
    };
    let mut digits = word.chars().filter(char::is_ascii_digit);
    let first = digits.next()?;
    let has_few_marks = word.matches(is_mark).count() <= 3;
    (has_few_marks && word.split(is_mark).all(is_rising))
        .then(|| digits.next().map_or(first, |_| '.'))
}
