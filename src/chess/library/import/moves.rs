//! Reads a file's moves, with the piece letters of its language.

use shakmaty::{Chess, Move, Position, Role, uci::UciMove};

use super::entry::{clipped, split_list};
use crate::chess::{
    PuzzleDefinition,
    library::report::{Fault, Language},
    notation::{self, MoveError},
};

/// How programs write a move that passes the turn.
pub const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];
pub const RESULTS: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "½-½", "1/2", "*", "1:0", "0:1"];

/// The moves in a text such as `1. e4 e5 *` or `['e2e4', 'e7e5']`.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let is_number = |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".…".contains(c));
    split_list(text).filter(move |word| !is_number(word) && !RESULTS.contains(word))
}

pub fn has_square(word: &str) -> bool {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h', b'1'..=b'8']);
    word.as_bytes().windows(2).any(is_square)
}

pub fn is_uci(word: &str) -> bool {
    UciMove::from_ascii(word.as_bytes()).is_ok()
}

/// Reads one move and plays it.
pub fn play(position: &mut Chess, text: &str, language: Language) -> Result<Move, Fault> {
    // Millions of Lichess's moves are plain UCI, which needs no list of every legal move.
    let plain = UciMove::from_ascii(text.as_bytes()).ok();
    let m = match plain.and_then(|uci| uci.to_move(position).ok()) {
        Some(m) => m,
        None if NULL_MOVES.contains(&text) => return Err(Fault::NullMove),
        None => read_marked(position, text, language).map_err(|error| {
            let dots = position.turn().fold_wb(".", "...");
            let text = format!("{}{dots} {}", position.fullmoves(), clipped(text, 24));
            Fault::Move { text, error }
        })?,
    };
    position.play_unchecked(m);
    Ok(m)
}

/// The moves of a line, and the position after them.
pub fn play_line<'a>(
    start: &Chess,
    texts: impl IntoIterator<Item = &'a str>,
    language: Language,
) -> Result<(Vec<Move>, Chess), Fault> {
    let (mut line, mut position) = (Vec::new(), start.clone());
    for text in texts {
        // One more, since the first may be the opponent's.
        if line.len() > PuzzleDefinition::MAX_LINE_MOVES {
            return Err(Fault::LongLine);
        }
        line.push(play(&mut position, text, language)?);
    }
    Ok((line, position))
}

/// A letter after a move is a promotion if it can be, and otherwise marks a diagram or a novelty.
fn read_marked(position: &Chess, text: &str, language: Language) -> Result<Move, MoveError> {
    read(position, text, language).or_else(|error| {
        let unmarked = text.strip_suffix(['D', 'N']).ok_or(error)?;
        read(position, unmarked, language).or(Err(error))
    })
}

fn read(position: &Chess, text: &str, language: Language) -> Result<Move, MoveError> {
    let read_in = |language| notation::parse_move(position, &in_english(text, language)?);
    if language == Language::English {
        let m = notation::parse_move(position, text)?;
        // `Dxe4` may be a pawn's move with a capital, but not if a queen could make it.
        let is_another = |language| read_in(language).is_ok_and(|other| other != m);
        let is_capital_file = without_number(text).starts_with(['A', 'C', 'D', 'F']);
        let others = [Language::French, Language::Spanish];
        return match is_capital_file && others.into_iter().any(is_another) {
            true => Err(MoveError::Ambiguous),
            false => Ok(m),
        };
    }
    let m = read_in(language)?;
    // A king seldom gives check, so `Rd1+` tells a rook from a French or Spanish king.
    let claims_check = m.role() == Role::King && text.ends_with(['+', '#']);
    match claims_check && !notation::position_after(position, &[m]).is_check() {
        true => Err(MoveError::Illegal),
        false => Ok(m),
    }
}

fn without_number(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit() || ".…".contains(c))
}

fn in_english(text: &str, language: Language) -> Result<String, MoveError> {
    let english = Language::English.letters();
    if without_number(text).starts_with(|c| english.contains(c) && !language.letters().contains(c))
    {
        return Err(MoveError::Unreadable);
    }
    let translate = |c: char| match language.letters().find(c) {
        Some(piece) => Ok(char::from(english.as_bytes()[piece])),
        // Another language's piece must not pass for a file. Programs promote in English.
        None if "ACDFP".contains(c) => Err(MoveError::Unreadable),
        None => Ok(c),
    };
    text.chars().map(translate).collect()
}
