//! State types that the games share.

pub mod clock;
pub mod daily;
pub mod database;
pub mod document;
pub mod random;
mod salvage;
pub mod settings;
#[cfg(feature = "engines")]
pub mod text;
pub mod time;
pub mod undo;
