//! The screens of One Line Too Many.

pub mod making;

use leptos::prelude::*;

use super::shell::{Game, Summary};

pub const GAME: Game = Game {
    slug: "one-line",
    name: "One Line Too Many",
    start: || (),
    screen: |_| None,
    miniature: || ().into_any(),
    summary: || Summary {
        status: String::new(),
        started: false,
        href: "#/one-line".into(),
    },
    settings: || ().into_any(),
    links: &[],
};
