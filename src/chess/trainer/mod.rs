//! The trainer: a rating, reviews of missed puzzles, and the daily puzzle.
//!
//! The newest results are saved in [`Trainer`], which stays small enough to write with a move. Older
//! ones move to the [`archive`], which leaves their [`Totals`] behind and is read as a [`History`].

pub mod archive;
pub mod daily;
mod log;
mod record;
mod review;
mod totals;
mod unfinished;

pub use archive::History;
pub use log::{FirstTry, Log, PuzzleRef};
pub use record::{Form, Trainer};
pub use review::Review;
pub use totals::{Rating, ThemeScore, Totals};
pub use unfinished::Unfinished;
