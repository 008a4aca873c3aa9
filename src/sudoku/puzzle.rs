//! A puzzle that is ready to play.

use serde::{Deserialize, Serialize};

use super::{Grid, Level};

/// Clues, with their only solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub clues: Grid,
    pub solution: Grid,
    pub level: Level,
}

impl Puzzle {
    pub fn clue_count(&self) -> usize {
        self.clues.filled().len()
    }
}
