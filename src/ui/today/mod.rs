//! The three games' daily puzzles together.

use leptos::prelude::*;

pub fn strip() -> AnyView {
    ().into_any()
}

/// The screen for the segments after `#/calendar`.
pub fn calendar(_path: &[&str]) -> Option<AnyView> {
    None
}
