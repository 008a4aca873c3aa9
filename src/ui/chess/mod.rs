//! The screens of Chess Puzzles.

mod analysis;
mod board;
mod home;
pub mod library;
mod mistakes;
mod moves;
mod requests;
mod runs;
mod screen;
mod settings;
mod stockfish;
mod trainer;

use leptos::prelude::*;
pub use mistakes::resume_mistakes;
pub use settings::SettingsGroups;
pub use trainer::{ProgressSection, TrainerLinks};

use self::{
    home::FirstCollection,
    library::LibraryPage,
    screen::PuzzleScreen,
    trainer::{Dashboard, ThemesPage},
};
use super::game::Game;
use crate::{app::chess::Mode, platform::today};

pub const GAME: Game = Game {
    slug: "chess",
    name: || t!(game_chess),
    miniature: || view! { <home::Miniature /> }.into_any(),
    summary: home::summary,
    front: "#/chess",
};

/// Runs once, when this game's code has loaded. What it creates lasts for the visit.
pub fn start() {
    requests::report_blocked_database();
    library::resume_upkeep();
}

pub fn page(route: &[&str]) -> Option<AnyView> {
    Some(match route {
        [] => view! { <LibraryPage /> }.into_any(),
        ["play", "mistakes"] => view! { <mistakes::MistakesPage /> }.into_any(),
        ["play", "analysis", rest @ ..] => analysis::screen(rest),
        ["play", rest @ ..] => runs::page(rest)?,
        ["themes"] => view! { <ThemesPage /> }.into_any(),
        ["dashboard"] => view! { <Dashboard /> }.into_any(),
        _ => return None,
    })
}

pub fn board_screen(route: &[&str]) -> Option<AnyView> {
    if route == ["play"] {
        return Some(view! { <FirstCollection /> }.into_any());
    }
    let (mode, puzzle_id) = Mode::parse(route, today())?;
    Some(view! { <PuzzleScreen mode puzzle_id=puzzle_id.map(String::from) /> }.into_any())
}
