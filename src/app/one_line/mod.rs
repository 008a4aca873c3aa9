//! The workflows of One Line Too Many.

pub mod campaign;
pub mod custom;
pub mod daily;
pub mod editing;
pub mod endless;
pub mod first_steps;
pub mod my_levels;
pub mod play;
pub mod restore;
pub mod routes;

use super::failure::WorkerFailure;
use crate::one_line::{
    editor::SavedDraft,
    my_levels::MyLevels,
    play::{Endless, Lines, Preferences, Progress, Results, SideProgress},
};

/// Every key that the game saves under.
pub const KEYS: &[&str] = &[
    Progress::KEY,
    SideProgress::KEY,
    Lines::PICTURES_KEY,
    Lines::RESTING_KEY,
    Results::KEY,
    Endless::KEY,
    SavedDraft::KEY,
    MyLevels::KEY,
    Preferences::KEY,
];

/// Why the generator gave no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLevel {
    NoneFound,
    Stopped(WorkerFailure),
}
