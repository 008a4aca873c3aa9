//! What a game tells the shell about itself.

use leptos::prelude::AnyView;

pub struct Game {
    /// The first segment of its routes, and the `data-game` that selects its accent colour.
    pub slug: &'static str,
    pub name: fn() -> String,
    /// The game in progress, for Home. It fills a square, and takes no input.
    pub miniature: fn() -> AnyView,
    /// Reactive.
    pub summary: fn() -> Summary,
    /// The route of its front page.
    pub front: &'static str,
}

/// How a game stands, for its Home card.
#[derive(Clone, PartialEq)]
pub struct Summary {
    /// A short line, such as "Level 4 · 12:07", or what the game is for someone new to it.
    pub status: String,
    /// Whether the button says Continue.
    pub started: bool,
    /// A route that opens straight onto a board.
    pub href: String,
}
