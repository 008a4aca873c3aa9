//! The saved documents as views see them: reactive, and in step with other tabs.

mod document;
mod settings;
pub mod storage;

pub use document::Saved;
pub use settings::{cue, follow_theme, is_dark, settings};
pub use storage::with_saves;
