//! Sudoku's work for the worker: new puzzles, grades, hints and worked examples.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    app::failure::Never,
    sudoku::{
        Grid, Level, Puzzle, Technique,
        hint::{Example, Hint, Position},
    },
};

/// A puzzle that the player is waiting for.
#[derive(Serialize, Deserialize)]
pub struct Generate(pub Level, pub u64);

/// As [`Generate`], for a puzzle that is prepared ahead.
#[derive(Serialize, Deserialize)]
pub struct Prepare(pub Level, pub u64);

/// The level of clues that have a single solution.
#[derive(Serialize, Deserialize)]
pub struct FindLevel(pub Grid);

/// Replies with nothing if the puzzle is solved.
#[derive(Serialize, Deserialize)]
pub struct FindHint(pub Box<Position>);

#[derive(Serialize, Deserialize)]
pub struct WorkExample(pub Technique);

macro_rules! jobs {
    ($($job:ident $name:literal, $lane:ident, $fields:tt -> $reply:ty = $work:expr;)*) => {
        $(impl Job for $job {
            const NAME: &'static str = $name;
            const LANE: Lane = Lane::$lane;
            type Reply = $reply;
            type Error = Never;
        }

        #[cfg(feature = "worker")]
        impl super::Run for $job {
            async fn run(self, _: &super::Context) -> Result<$reply, Never> {
                let Self $fields = self;
                Ok($work)
            }
        })*

        #[cfg(feature = "worker")]
        pub(super) fn register(registry: &mut super::Registry) {
            $(registry.add::<$job>();)*
        }
    };
}

pub(super) use jobs;

#[cfg(feature = "worker")]
use crate::{
    common::random::seeded,
    sudoku::{generate::generate, hint, logic::Grade},
};

jobs! {
    Generate "sudoku/generate", Foreground, (level, seed) -> Puzzle = generate(level, &mut seeded(seed));
    Prepare "sudoku/prepare", Background, (level, seed) -> Puzzle = generate(level, &mut seeded(seed));
    FindLevel "sudoku/level", Background, (clues) -> Level =
        Level::of_puzzle(clues.filled().len(), Grade::of(&clues).rating());
    FindHint "sudoku/hint", Foreground, (position) -> Option<Hint> = hint::find(&position);
    WorkExample "sudoku/example", Foreground, (technique) -> Option<Example> = hint::example(technique);
}
