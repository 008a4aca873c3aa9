//! The screens of Chess Puzzles.

pub mod documents;
pub mod library;
pub mod settings;
pub mod trainer;

pub use documents::{forget_progress, solved_count};
use leptos::prelude::*;
pub use trainer::TrainerLinks;

use super::shell::{Game, Summary};

pub const GAME: Game = Game {
    slug: "chess",
    name: "Chess Puzzles",
    start: || (),
    screen: |route| match route {
        ["themes"] => Some(trainer::themes_page()),
        ["dashboard"] => Some(trainer::dashboard()),
        _ => None,
    },
    miniature: || ().into_any(),
    summary: || Summary {
        status: String::new(),
        started: false,
        href: "#/chess".into(),
    },
    settings: || ().into_any(),
    links: &[],
};
