//! A puzzle's tags and rating, from its position and moves alone.
//!
//! It counts nodes, never time, so every device gives the same answer.

use super::{motifs, rating, turn::Turn};
use crate::chess::verdict::Annotation;
use crate::chess::{Difficulty, Puzzle};

pub fn annotate(puzzle: &Puzzle) -> Annotation {
    let turns = Turn::of(puzzle);
    let rating = match puzzle.definition().is_a_defence() {
        true => rating::of_defence(rating::rating(&turns)),
        false => rating::rating(&turns),
    };
    Annotation {
        tags: motifs::tags(&turns).into_iter().map(String::from).collect(),
        rating,
        difficulty: Difficulty::of_rating(rating),
    }
}
