//! Chess in words.

mod errors;
mod explanations;
mod names;

pub use names::{tag, theme_description};
