//! What the app knows about chess beyond its rules: search, motifs and ratings.

pub mod explain;
pub mod mate;
pub mod material;
pub mod motifs;
pub mod rating;
pub mod search;
pub mod turn;

use self::turn::Turn;
use super::verdict::Annotation;
use super::{Difficulty, Puzzle, PuzzleDefinition};

/// Works out tags and a rating from the position and the moves alone.
///
/// It counts nodes, never time, so every device gives the same answer.
pub fn annotate(puzzle: &Puzzle) -> Annotation {
    let turns = Turn::all(
        puzzle.start(),
        puzzle.last_move().map(|last| last.to),
        puzzle.solution(),
    );
    let rating = rating::rating(&turns);
    let tags = motifs::tags(&turns, PuzzleDefinition::MAX_TAGS);
    Annotation {
        tags: tags.into_iter().map(String::from).collect(),
        rating,
        difficulty: Difficulty::of_rating(rating),
    }
}
