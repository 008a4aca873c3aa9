//! The values that fields get when a file has none.

use crate::chess::{Difficulty, PuzzleVariant, library::default_text::DefaultText};

pub fn puzzle_title(name: impl std::fmt::Display) -> String {
    DefaultText::Puzzle(&name.to_string()).to_string()
}

pub fn mate_task(moves: u16) -> String {
    DefaultText::MateIn(moves).to_string()
}

pub fn mistake_task(san: &str) -> String {
    DefaultText::YouPlayed(san).to_string()
}

/// `mate_in_2.pgn.zst` becomes “Mate in 2”.
pub fn collection_title(file_name: &str) -> String {
    let name = file_name.strip_suffix(".zst").unwrap_or(file_name);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let words = stem.replace(['_', '-'], " ");
    let mut letters = words.trim().chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => DefaultText::Imported.to_string(),
    }
}

/// The solution is line A, so the first variant is `line-b`.
pub fn variant(index: usize, moves: Vec<String>) -> PuzzleVariant {
    let name = match ('A'..='Z').nth(index) {
        Some(letter) => letter.to_string(),
        None => (index + 1).to_string(),
    };
    PuzzleVariant {
        id: format!("line-{}", name.to_ascii_lowercase()),
        label: DefaultText::Line(&name).to_string(),
        moves,
    }
}

/// Stands until the puzzle is rated in the background.
pub fn difficulty(solution_length: usize) -> Difficulty {
    match solution_length {
        ..=2 => Difficulty::Beginner,
        3..=5 => Difficulty::Intermediate,
        _ => Difficulty::Advanced,
    }
}
