//! The screens of Chess Puzzles.

pub mod library;

use leptos::prelude::*;

use super::shell::{Game, Summary};

pub const GAME: Game = Game {
    slug: "chess",
    name: "Chess Puzzles",
    start: || (),
    screen: |_| None,
    miniature: || ().into_any(),
    summary: || Summary {
        status: String::new(),
        started: false,
        href: "#/chess".into(),
    },
    settings: || ().into_any(),
    links: &[],
};
