//! What My levels says of each level's difficulty. A level that cannot be solved has none,
//! whatever it was saved or imported with, so the solver is asked once a visit.

use std::cell::RefCell;

use leptos::prelude::*;

use super::bench::judge;
use crate::{
    common::time::Timestamp,
    one_line::{
        Puzzle,
        making::{LevelKey, Shelved, Tone},
    },
    ui::platform::Task,
};

/// A saved level as of one change to it.
type Revision = (LevelKey, Timestamp);

thread_local! {
    static IS_UNSOLVABLE: RefCell<Vec<(Revision, bool)>> = const { RefCell::new(Vec::new()) };
}

fn is_unsolvable(entry: &Shelved) -> Option<bool> {
    let revision = (entry.key, entry.changed_at);
    IS_UNSOLVABLE.with_borrow(|all| Some(all.iter().find(|each| each.0 == revision)?.1))
}

#[derive(Clone, Copy)]
pub struct Ratings {
    judging: Task,
    judged: RwSignal<usize>,
}

impl Ratings {
    pub fn new() -> Self {
        Self {
            judging: Task::new(),
            judged: RwSignal::new(0),
        }
    }

    /// Judges those of `entries` that have not been, in order.
    pub fn ask(self, entries: Vec<Shelved>) {
        self.judging.run(async move {
            for entry in entries.iter().filter(|each| is_unsolvable(each).is_none()) {
                let tone = judge(Puzzle::clone(&entry.level)).await.tone;
                let known = ((entry.key, entry.changed_at), tone == Tone::Bad);
                IS_UNSOLVABLE.with_borrow_mut(|all| all.push(known));
                *self.judged.write() += 1;
            }
        });
    }

    /// Reactive.
    pub fn label(self, entry: &Shelved) -> String {
        self.judged.track();
        match is_unsolvable(entry) {
            None => "Checking…".into(),
            Some(true) => "Unsolvable".into(),
            Some(false) => format!("Difficulty {}", entry.level.difficulty),
        }
    }
}
