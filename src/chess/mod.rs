//! Chess puzzles: the model, playing them, importing them and making them.

#[cfg(feature = "engines")]
pub mod engine;
pub mod library;
pub mod play;
