//! Playing a draft, a saved level or a shared one. None of them touches the campaign's progress.

use std::sync::Arc;

use super::{
    editing::Status,
    my_levels::{self, Report},
    play::{Milestone, Scoring},
};
use crate::{
    app::{
        failure::WorkerFailure,
        flow::{Context, Effect, Flow},
        saves::Saves,
    },
    one_line::{
        Level,
        advice::{Rating, Verdict},
        editor::SavedDraft,
        level::link::{self, LinkError},
        my_levels::{LevelKey, MyLevels},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Unplayable {
    Draft(Status),
    NotInMyLevels,
    Link(LinkError),
}

pub fn from_draft(saves: &mut Saves) -> Result<Arc<Level>, Unplayable> {
    let saved = saves.get_or_default::<SavedDraft>(SavedDraft::KEY);
    let draft = saved.draft().ok_or(Unplayable::Draft(Status::Empty))?;
    let level = Level::try_from(draft.puzzle.clone());
    Ok(Arc::new(
        level.map_err(|error| Unplayable::Draft(error.into()))?,
    ))
}

pub fn from_my_levels(key: LevelKey, saves: &mut Saves) -> Result<Arc<Level>, Unplayable> {
    let levels = saves.get_or_default::<MyLevels>(MyLevels::KEY);
    let saved = levels.get(key).ok_or(Unplayable::NotInMyLevels)?;
    Ok(saved.level.clone())
}

pub fn from_link(code: &str) -> Result<Arc<Level>, Unplayable> {
    link::decode(code).map(Arc::new).map_err(Unplayable::Link)
}

/// Scores such a level, with a mark in My levels.
pub struct CustomLevel(pub Arc<Level>);

impl Scoring for CustomLevel {
    fn note(&self, milestone: Milestone, cx: &mut Context) {
        if milestone == Milestone::Won {
            my_levels::edit(cx.saves).mark_solved(&self.0);
        }
    }

    fn is_rated(&self) -> bool {
        false
    }
}

/// The solver's view of a level that is already being played.
pub struct Review {
    level: Arc<Level>,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Unsolvable,
    TooTight,
}

pub enum Intent {
    Open,
    Judged(Result<Verdict, WorkerFailure>),
    /// Adds the level to My levels.
    Keep,
}

impl Review {
    pub fn new(level: Arc<Level>) -> Self {
        let verdict = None;
        Self { level, verdict }
    }

    /// The solver's. What the level says of itself is never shown.
    pub fn difficulty(&self) -> Option<u8> {
        Some(self.verdict.as_ref()?.solution()?.difficulty())
    }

    pub fn warning(&self) -> Option<Warning> {
        match self.verdict.as_ref()? {
            Verdict::Unsolvable(_) => Some(Warning::Unsolvable),
            Verdict::TooTight { .. } => Some(Warning::TooTight),
            Verdict::Solvable(_) | Verdict::Unknown => None,
        }
    }
}

impl Flow for Review {
    type Intent = Intent;
    /// To judge this level.
    type Request = Arc<Level>;
    type Task = ();
    type Message = Report;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let mut effects = Vec::new();
        match intent {
            Intent::Open => effects.push(Effect::Ask((), self.level.clone())),
            Intent::Judged(verdict) => self.verdict = verdict.ok(),
            Intent::Keep => effects.push(my_levels::import([self.level.clone()].into_iter(), cx)),
        }
        let rating: Option<Rating> = self.verdict.as_ref().map(Verdict::rating);
        if let Some(rating) = rating {
            my_levels::rate(&[(self.level.board_hash(), rating)].into(), cx.saves);
        }
        effects
    }
}
