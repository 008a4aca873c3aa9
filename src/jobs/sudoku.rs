//! Sudoku's work for the worker: new puzzles, hints, lessons and imports.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    common::daily::Day,
    sudoku::{
        Grid, Level, Puzzle,
        hint::{Hint, Lesson, Position},
        import::{Entry, Imported, Refusal},
    },
};

/// A puzzle that the player is waiting for.
#[derive(Serialize, Deserialize)]
pub struct Generate {
    pub level: Level,
    pub seed: u64,
}

/// As [`Generate`], for a puzzle that is prepared ahead.
#[derive(Serialize, Deserialize)]
pub struct Prepare {
    pub level: Level,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
}

/// Replies with nothing if the puzzle is solved.
#[derive(Serialize, Deserialize)]
pub struct FindHint {
    pub position: Position,
}

#[derive(Serialize, Deserialize)]
pub struct Lessons;

/// Reads the file or paste that is sent with it. It replies with the number of puzzles and a
/// window of them, since a whole list could stall the page.
#[derive(Serialize, Deserialize)]
pub struct ReadEntries {
    pub skip: usize,
    pub take: usize,
}

/// Proves and grades a puzzle from elsewhere.
#[derive(Serialize, Deserialize)]
pub struct Admit {
    pub clues: Grid,
}

macro_rules! jobs {
    ($($job:ty, $name:literal, $lane:ident, $reply:ty;)*) => {
        $(impl Job for $job {
            const NAME: &'static str = $name;
            const LANE: Lane = Lane::$lane;
            type Reply = $reply;
            type Error = String;
        })*

        #[cfg(feature = "worker")]
        pub(super) fn register(registry: &mut super::Registry) {
            $(registry.add::<$job>();)*
        }
    };
}

jobs! {
    Generate, "sudoku/generate", Foreground, Puzzle;
    Prepare, "sudoku/prepare", Background, Puzzle;
    Daily, "sudoku/daily", Foreground, Puzzle;
    FindHint, "sudoku/hint", Foreground, Option<Hint>;
    Lessons, "sudoku/lessons", Foreground, Vec<Lesson>;
    ReadEntries, "sudoku/read-entries", Foreground, Result<(usize, Vec<Entry>), Refusal>;
    Admit, "sudoku/admit", Foreground, Result<Imported, Refusal>;
}

#[cfg(feature = "worker")]
mod work {
    use super::*;
    use crate::{
        common::random::seeded,
        jobs::{Context, Run},
        sudoku::{generate, hint, import},
    };

    impl Run for Generate {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(generate::generate(self.level, &mut seeded(self.seed)))
        }
    }

    impl Run for Prepare {
        async fn run(self, context: &Context) -> Result<Self::Reply, String> {
            let Self { level, seed } = self;
            Generate { level, seed }.run(context).await
        }
    }

    impl Run for Daily {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(generate::daily(self.day))
        }
    }

    impl Run for FindHint {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(hint::find(&self.position))
        }
    }

    impl Run for Lessons {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(hint::lessons())
        }
    }

    impl Run for ReadEntries {
        async fn run(self, context: &Context) -> Result<Self::Reply, String> {
            let bytes = context.read_file(import::SIZE_LIMIT).map_err(Refusal::new);
            Ok(bytes.and_then(|bytes| import::read(&bytes)).map(|entries| {
                let total = entries.len();
                (
                    total,
                    entries
                        .into_iter()
                        .skip(self.skip)
                        .take(self.take)
                        .collect(),
                )
            }))
        }
    }

    impl Run for Admit {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(import::admit(&self.clues))
        }
    }
}
