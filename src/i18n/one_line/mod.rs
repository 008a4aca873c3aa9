//! One Line Too Many.

mod editor;
mod levels;
mod names;
mod play;
mod survey;

pub use names::{UNTITLED, level_name};

use super::sentences;
