//! What the engine tells the page. Moves are written by their squares: `e2e4`.

use serde::{Deserialize, Serialize};

use super::Difficulty;

/// Why a move fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    /// Starts with the opponent's reply. Empty if the move ended the game.
    pub line: Vec<String>,
    /// What the move costs, in a player's words.
    pub text: String,
}

/// The engine's turn in free play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// `None` if the game is over.
    pub reply: Option<String>,
    /// How the game stands.
    pub text: String,
}

/// What can be worked out about a puzzle from its position and moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    pub tags: Vec<String>,
    pub rating: u16,
    pub difficulty: Difficulty,
}
