//! The screens of Sudoku.

use leptos::prelude::*;

use super::shell::{Game, Summary};

pub const GAME: Game = Game {
    slug: "sudoku",
    name: "Sudoku",
    start: || (),
    screen: |_| None,
    miniature: || ().into_any(),
    summary: || Summary {
        status: String::new(),
        started: false,
        href: "#/sudoku".into(),
    },
    settings: || ().into_any(),
    links: &[],
};
