//! Chess puzzles: the model, playing them, importing them and making them.

mod definition;
#[cfg(feature = "engines")]
pub mod engine;
pub mod fen;
mod json;
pub mod library;
pub mod notation;
pub mod play;
mod puzzle;
mod theme;
pub mod trainer;
pub mod verdict;

pub use definition::{Difficulty, Feedback, PuzzleCollection, PuzzleDefinition, PuzzleVariant};
pub use puzzle::{LastMove, Line, LineName, Puzzle, PuzzleError};
pub use theme::Theme;

/// Until the importers' own errors are typed. The worker has no words.
#[cfg(all(target_arch = "wasm32", not(feature = "app")))]
mod untyped {
    macro_rules! display {
        ($($error:ty),*) => {$(
            impl std::fmt::Display for $error {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    std::fmt::Debug::fmt(self, f)
                }
            }
        )*};
    }
    display!(
        super::fen::FenError,
        super::notation::MoveError,
        super::PuzzleError
    );
}
