//! State types that the games share.

pub mod clock;
pub mod daily;
pub mod database;
pub mod document;
pub mod fields;
pub(crate) mod json;
pub mod random;
pub mod settings;
pub(crate) mod sorting;
pub mod streak;
#[cfg(feature = "engines")]
pub mod text;
pub mod time;
pub mod undo;
