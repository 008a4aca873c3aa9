//! Puzzles that are written as one long word, alone or among others.

use super::{
    candidates,
    symbols::{self, Reading, is_cell, is_mostly_cells},
};

/// A word of this many cells is a try at a whole puzzle.
pub const LONG_WORD: usize = 30;
/// Nine places for each of 81 cells.
const CANDIDATE_LINE: usize = 729;

/// Each word of the line that is a try at a puzzle.
pub fn long(line: &str) -> impl Iterator<Item = &str> {
    let is_letters = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let in_sentence = line.split([' ', ':']).take(200).any(is_letters);
    line.split(|symbol: char| !symbol.is_alphanumeric() && !is_cell(symbol) && symbol != '+')
        .filter(|word| word.len() >= LONG_WORD)
        .map(move |word| without_punctuation(word, in_sentence))
        .flat_map(|word| {
            let has_placements = is_whole(word);
            word.split(move |symbol| symbol == '+' && !has_placements)
        })
        .filter(|word| {
            word.len() >= LONG_WORD
                && (is_whole(word) && word.contains('+') || is_mostly_cells(word))
        })
        .flat_map(whole_grids)
}

/// HoDoKu writes `+` before each digit that a player has placed.
pub fn is_whole(word: &str) -> bool {
    word.bytes().filter(|&byte| byte != b'+').count() == 81
}

pub fn grid(word: &str) -> Reading {
    if let Some(cells) = candidates::by_place(word).filter(|_| word.len() == CANDIDATE_LINE) {
        return symbols::grid(&cells);
    }
    if !word.contains('+') {
        return symbols::grid(word);
    }
    let mut is_placed = false;
    let cells = word.chars().filter_map(|symbol| {
        let was_placed = std::mem::replace(&mut is_placed, symbol == '+');
        (!is_placed).then(|| {
            if was_placed {
                symbols::entered(symbol)
            } else {
                symbol
            }
        })
    });
    symbols::grid(&cells.collect::<String>())
}

/// Sheds what ends a sentence, starts a link's query or marks emphasis in a chat. These are also
/// blanks, so a line that is only one blank too long is left to be refused.
fn without_punctuation(word: &str, in_sentence: bool) -> &str {
    let plain = word.trim_matches(['*', '_']);
    let cells = plain.bytes().enumerate().filter(|&(_, byte)| byte != b'+');
    let split = (cells.map(|(at, _)| at).nth(81)).and_then(|at| plain.split_at_checked(at));
    let Some((grid, rest)) = split.filter(|(_, rest)| rest.starts_with(['.', '?'])) else {
        return if is_whole(plain) { plain } else { word };
    };
    let is_only_marks = rest.len() <= 3 && rest.chars().all(|it| ".?".contains(it));
    let is_query = rest.starts_with('?') && rest[1..].starts_with(char::is_alphabetic);
    let is_no_blank = !grid.contains(&rest[..1]);
    match is_query || is_only_marks && (in_sentence || is_no_blank) {
        true => grid,
        false => word,
    }
}

/// Cuts grids apart that were run together.
fn whole_grids(word: &str) -> impl Iterator<Item = &str> {
    let is_candidates = word.len() == CANDIDATE_LINE && candidates::by_place(word).is_some();
    let is_several = word.is_ascii() && word.len().is_multiple_of(81) && !word.contains('+');
    let size = if is_several && !is_candidates {
        81
    } else {
        word.len()
    };
    (0..word.len())
        .step_by(size)
        .map(move |at| &word[at..at + size])
}
