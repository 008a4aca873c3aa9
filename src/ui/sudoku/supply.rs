//! Keeps a puzzle ready for each level, so that a new game starts at once.

use std::cell::RefCell;

use crate::{
    jobs::{
        self, JobError,
        sudoku::{Generate, Prepare},
    },
    sudoku::{Level, Puzzle},
    ui::platform::fresh_seed,
};

thread_local! {
    static READY: RefCell<Vec<Puzzle>> = RefCell::default();
}

fn place_of(level: Level) -> Option<usize> {
    READY.with_borrow(|ready| ready.iter().position(|puzzle| puzzle.level == level))
}

pub async fn take(level: Level) -> Result<Puzzle, JobError> {
    match place_of(level) {
        Some(place) => Ok(READY.with_borrow_mut(|ready| ready.swap_remove(place))),
        None => {
            jobs::run(Generate {
                level,
                seed: fresh_seed(),
            })
            .await
        }
    }
}

/// Prepares what is missing, starting with `likeliest`. A failure is left for [`take`] to report.
pub async fn restock(likeliest: Level) {
    for level in [likeliest].into_iter().chain(Level::all()) {
        if place_of(level).is_none() {
            let Ok(puzzle) = jobs::run(Prepare {
                level,
                seed: fresh_seed(),
            })
            .await
            else {
                return;
            };
            READY.with_borrow_mut(|ready| ready.push(puzzle));
        }
    }
}
