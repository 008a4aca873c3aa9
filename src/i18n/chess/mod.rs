//! Chess in words.

mod analysis;
mod clues;
mod content;
mod errors;
mod explanations;
mod guidance;
mod mistakes;
mod modes;
mod moves;
mod names;
mod prompt;
mod runs;
mod soundness;
mod speech;

pub use clues::defence_task;
pub use content::{collection_title, listed_title, puzzle_title, stored, translated};
pub use moves::{Run, Text, in_letters, piece_letters, runs, say_move, spoken, typed};
pub use names::{tag, theme_description};
pub use prompt::{detail, heading};
pub use runs::{cycle_score, run_rules};
