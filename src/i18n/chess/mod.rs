//! Chess in words.

mod analysis;
mod clues;
mod errors;
mod explanations;
mod mistakes;
mod modes;
mod names;
mod prompt;
mod runs;
mod soundness;
mod speech;

pub use clues::defence_task;
pub use names::{tag, theme_description};
pub use prompt::{detail, heading};
pub use runs::{cycle_score, run_rules};
