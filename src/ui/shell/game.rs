//! What the shell needs to know about a game.

use leptos::prelude::AnyView;

use super::Part;

pub struct Game {
    /// The first segment of its routes, and the `data-game` that selects its accent colour.
    pub slug: &'static str,
    pub name: &'static str,
    /// Runs once as the app starts, on any route. What it creates lasts for the visit.
    pub start: fn(),
    /// The screens on which it is played.
    pub boards: Part,
    /// The game in progress, for Home. It fills a square, and takes no input.
    pub miniature: fn() -> AnyView,
    /// Reactive.
    pub summary: fn() -> Summary,
    /// Further links on its Home card, as label and route.
    pub links: &'static [(&'static str, &'static str)],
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
