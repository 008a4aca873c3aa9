//! One Line Too Many.

mod editor;
mod levels;
mod play;
mod survey;

/// Whole sentences, one after another.
fn sentences(all: impl IntoIterator<Item = String>) -> String {
    all.into_iter().collect::<Vec<_>>().join(" ")
}
