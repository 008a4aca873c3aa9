//! Chess in words.

mod errors;
mod explanations;
mod modes;
mod names;
mod prompt;
mod speech;

pub use names::{tag, theme_description};
pub use prompt::{detail, heading};
