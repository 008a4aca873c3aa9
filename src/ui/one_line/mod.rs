//! The screens of One Line Too Many.

mod art;
mod campaign;
mod chapters;
mod custom;
mod daily;
mod editor;
mod ending;
mod endless;
mod field;
mod map;
mod my_levels;
mod picture;
mod play;
mod progress;
mod settings;
mod sharing;
mod tile;

use leptos::prelude::*;
pub use progress::ProgressSection;
pub use settings::SettingsGroups;

use super::game::Game;
use crate::{
    app::{
        failure::{JobError, Never, WorkerFailure},
        one_line::{NoLevel, routes},
    },
    jobs::{self, Job},
    one_line::{Level, campaign::Chapter, my_levels::LevelKey},
    platform::today,
};

pub const GAME: Game = Game {
    slug: "one-line",
    name: || t!(game_one_line),
    miniature: || view! { <chapters::NextLevel /> }.into_any(),
    summary: chapters::summary,
    front: routes::LEVELS,
};

/// Runs once, when this game's code has loaded. What it creates lasts for the visit.
pub fn start() {}

/// Only a bundled level, so that a first board waits for nothing else.
pub fn board_screen(path: &[&str]) -> Option<AnyView> {
    let [number] = path else {
        return None;
    };
    let id = number.parse().ok()?;
    let chapter = Chapter::of(id)?;
    Some(view! { <campaign::CampaignScreen id chapter /> }.into_any())
}

pub fn page(path: &[&str]) -> Option<AnyView> {
    Some(match path {
        [] => view! { <map::Map /> }.into_any(),
        ["endless"] => view! { <endless::DifficultyChoice /> }.into_any(),
        ["endless", difficulty] => {
            let difficulty = difficulty.parse().ok().filter(|it| (1..=5).contains(it))?;
            view! { <endless::EndlessScreen difficulty /> }.into_any()
        }
        ["daily", date @ ..] if date.len() <= 1 => {
            let day = date
                .first()
                .map_or(Some(today()), |date| date.parse().ok())?;
            view! { <daily::DailyScreen day /> }.into_any()
        }
        ["ending"] => view! { <ending::Ending /> }.into_any(),
        ["editor"] => view! { <editor::EditorScreen /> }.into_any(),
        ["editor", "play"] => view! { <custom::PlayTest /> }.into_any(),
        ["mine"] => view! { <my_levels::MyLevelsPage /> }.into_any(),
        ["mine", key] => {
            let key = LevelKey(key.parse().ok()?);
            view! { <custom::SavedLevelScreen key /> }.into_any()
        }
        ["shared", code @ ..] => view! { <custom::SharedLevel code=code.concat() /> }.into_any(),
        [number, "picture"] => {
            let id = number.parse().ok()?;
            let chapter = Chapter::of(id)?;
            view! { <picture::PicturePage id chapter /> }.into_any()
        }
        _ => return None,
    })
}

/// Runs a job that fails only if the worker does.
async fn ask<J: Job<Error = Never>>(job: J) -> Result<J::Reply, WorkerFailure> {
    jobs::run(job)
        .await
        .map_err(|JobError::Stopped(failure)| failure)
}

async fn generate(job: impl Job<Reply = Option<Level>, Error = Never>) -> Result<Level, NoLevel> {
    let level = ask(job).await.map_err(NoLevel::Stopped)?;
    level.ok_or(NoLevel::NoneFound)
}
