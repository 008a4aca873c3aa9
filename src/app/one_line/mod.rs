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

/// Why the generator gave no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLevel {
    NoneFound,
    Stopped(WorkerFailure),
}
