//! Chess puzzles: the model, playing them, importing them and making them.

pub mod analysis;
mod definition;
pub mod drawing;
pub mod engine;
pub mod fen;
pub mod library;
pub mod mistakes;
pub mod notation;
pub mod play;
mod puzzle;
pub mod runs;
pub mod soundness;
mod theme;
pub mod trainer;
pub mod typing;
pub mod uci;
pub mod verdict;

pub use definition::{
    Difficulty, Feedback, Mistake, PuzzleCollection, PuzzleDefinition, PuzzleVariant,
};
pub use puzzle::{LastMove, Line, LineName, Puzzle, PuzzleError};
pub use theme::Theme;
