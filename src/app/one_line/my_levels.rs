//! The page of My levels: importing, renaming and deleting, and rating whatever lacks a rating.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        failure::{FileError, JobError, WorkerFailure},
        flow::{Context, Effect, Flow},
        saves::Saves,
    },
    one_line::{
        Level,
        advice::Rating,
        editor::SavedDraft,
        level::{FormatError, LevelFile, Refused},
        my_levels::{Import, LevelKey, MyLevels, SavedLevel},
    },
};

const REFUSALS_SHOWN: usize = 5;
/// Each reply writes the whole list again, so a long one is not rated a level at a time.
const RATED_AT_ONCE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    File(FileError),
    Format(FormatError),
}

/// What was wrong with the last file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportProblem {
    Failed(JobError<ImportError>),
    Skipped(Refused),
    SkippedMore(usize),
}

/// What came of adding to My levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Imported(Import),
    OnlyInMemory,
}

#[derive(Default)]
pub struct LevelList {
    is_reading: bool,
    problems: Vec<ImportProblem>,
    is_rating: bool,
    rating_failure: Option<WorkerFailure>,
}

pub enum Intent {
    /// Rates the levels that lack a rating, even if that failed before.
    Refresh,
    FileChosen,
    FileRead(Result<LevelFile, JobError<ImportError>>),
    /// By the hashes of their boards.
    Rated(Result<BTreeMap<u64, Rating>, WorkerFailure>),
    Rename(LevelKey, String),
    Delete(LevelKey),
    /// Deletes the draft from a backup that has this identity.
    DeleteDraft(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    ReadChosenFile,
    Rate(Vec<Arc<Level>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Read,
    Rate,
}

impl Flow for LevelList {
    type Intent = Intent;
    type Request = Request;
    type Task = Task;
    type Message = Report;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let now = cx.now.wall;
        let mut effects = Vec::new();
        match intent {
            Intent::Refresh => self.rating_failure = None,
            Intent::FileChosen => {
                (self.is_reading, self.problems) = (true, Vec::new());
                effects.push(Effect::Ask(Task::Read, Request::ReadChosenFile));
            }
            Intent::FileRead(Err(error)) => {
                (self.is_reading, self.problems) = (false, vec![ImportProblem::Failed(error)]);
            }
            Intent::FileRead(Ok(LevelFile { levels, refused })) => {
                (self.is_reading, self.problems) = (false, skipped(refused));
                self.rating_failure = None;
                effects.push(import(levels.into_iter().map(Arc::new), cx));
            }
            Intent::Rated(outcome) => {
                (self.is_rating, self.rating_failure) = (false, outcome.as_ref().err().copied());
                rate(&outcome.unwrap_or_default(), cx.saves);
            }
            Intent::Rename(key, name) => edit(cx.saves).rename(key, &name, now),
            Intent::Delete(key) => edit(cx.saves).delete(key, now),
            Intent::DeleteDraft(identity) => {
                let saved: &mut SavedDraft = cx.saves.edit_or_default(SavedDraft::KEY);
                saved.remove_other(identity, now);
            }
        }
        effects.extend(self.rate_next(cx.saves));
        effects
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::Refresh)
    }
}

impl LevelList {
    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn problems(&self) -> &[ImportProblem] {
        &self.problems
    }

    /// Until this is over, an export could carry a difficulty that is not the solver's.
    pub fn is_rating(&self) -> bool {
        self.is_rating
    }

    pub fn rating_failure(&self) -> Option<WorkerFailure> {
        self.rating_failure
    }

    fn rate_next(&mut self, saves: &mut Saves) -> Option<Effect<Self>> {
        if self.is_rating || self.rating_failure.is_some() {
            return None;
        }
        let saved = saves.get::<MyLevels>(MyLevels::KEY)?;
        let levels: Vec<_> = saved.unrated().take(RATED_AT_ONCE).cloned().collect();
        self.is_rating = !levels.is_empty();
        (self.is_rating).then_some(Effect::Ask(Task::Rate, Request::Rate(levels)))
    }
}

fn skipped(refused: Vec<Refused>) -> Vec<ImportProblem> {
    let more = refused.len().saturating_sub(REFUSALS_SHOWN);
    let named = refused.into_iter().take(REFUSALS_SHOWN);
    let rest = (more > 0).then_some(ImportProblem::SkippedMore(more));
    named.map(ImportProblem::Skipped).chain(rest).collect()
}

pub(super) fn edit(saves: &mut Saves) -> &mut MyLevels {
    saves.edit_or_default(MyLevels::KEY)
}

/// Stores the ratings that My levels is waiting for.
pub(super) fn rate(ratings: &BTreeMap<u64, Rating>, saves: &mut Saves) {
    let is_rated = |level: &Arc<Level>| ratings.contains_key(&level.board_hash());
    if (saves.get::<MyLevels>(MyLevels::KEY)).is_some_and(|it| it.unrated().any(is_rated)) {
        edit(saves).rate(ratings);
    }
}

/// Adds levels from outside, and says how that went. It confirms only what reached storage.
pub(super) fn import<F: Flow<Message = Report>>(
    levels: impl Iterator<Item = Arc<Level>>,
    cx: &mut Context,
) -> Effect<F> {
    let report = edit(cx.saves).import(levels.map(SavedLevel::new).collect(), cx.now.wall);
    if report.no_room > 0 {
        Effect::Warn(Report::Imported(report))
    } else if cx.saves.is_stored(MyLevels::KEY) {
        Effect::Notify(Report::Imported(report))
    } else {
        Effect::Warn(Report::OnlyInMemory)
    }
}
