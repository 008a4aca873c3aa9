//! The trainer: a rating, reviews of missed puzzles, and the daily puzzle.

pub mod archive;
pub mod daily;
mod insight;
mod record;
mod review;
mod saved;
mod unfinished;

pub use insight::{Rating, ThemeScore};
pub use record::{FirstTry, PuzzleRef, Trainer};
pub use review::Review;
pub use unfinished::{Parked, Unfinished};
