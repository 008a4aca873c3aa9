//! Endless play: one level on screen, and the next one made ahead.

use std::sync::Arc;

use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{
    NoLevel,
    play::{Milestone, Scoring},
};
use crate::{
    app::{
        failure::Never,
        flow::{Context, Effect, Flow},
    },
    common::random::seeded,
    one_line::{
        Level, Rule,
        play::{Endless, RunId, SideProgress},
    },
};

/// How many seeds may fail in a row before the player is told.
const SEEDS: usize = 3;

/// Scores one level of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct EndlessLevel {
    pub level: Arc<Level>,
    difficulty: u8,
    run: RunId,
}

impl Scoring for EndlessLevel {
    fn note(&self, milestone: Milestone, cx: &mut Context) {
        if milestone == Milestone::Won {
            let saved: &mut Endless = cx.saves.edit_or_default(Endless::KEY);
            saved.record_win(self.difficulty, &self.level, self.run, cx.now.wall);
        }
    }
}

/// One stay at one difficulty.
pub struct Run {
    difficulty: u8,
    id: Option<RunId>,
    /// It stays on screen after it is won, until the player asks for the next.
    shown: Option<EndlessLevel>,
    spare: Option<Arc<Level>>,
    is_generating: bool,
    failed_seeds: usize,
    failure: Option<NoLevel>,
}

pub enum Intent {
    /// Shows the level in play, or else a new one.
    Next,
    Skip,
    /// The level in play was won, so the next one can be saved for a later visit.
    Won,
    Generated(Result<Level, NoLevel>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generate {
    pub difficulty: u8,
    pub seed: u64,
    pub rule: Option<Rule>,
}

/// About half of the levels take one of the rules that the player has met.
fn choose_rule(cx: &mut Context) -> Option<Rule> {
    let progress = cx.saves.get_or_default::<SideProgress>(SideProgress::KEY);
    let met = Vec::from_iter(Rule::ALL.into_iter().filter(|&it| progress.has_met(it)));
    let mut random = seeded(!cx.seed);
    met.choose(&mut random).copied().filter(|_| random.random())
}

impl Run {
    pub fn new(difficulty: u8) -> Self {
        Self {
            difficulty,
            id: None,
            shown: None,
            spare: None,
            is_generating: false,
            failed_seeds: 0,
            failure: None,
        }
    }

    /// `None` while the level is being made.
    pub fn shown(&self) -> Option<Result<EndlessLevel, NoLevel>> {
        (self.shown.clone().map(Ok)).or(self.failure.map(Err))
    }

    fn clear(&mut self) {
        (self.shown, self.failure, self.failed_seeds) = (None, None, 0);
    }

    /// Moves the spare level into the save, and the saved one on screen, where there is room.
    fn advance(&mut self, cx: &mut Context) {
        let difficulty = self.difficulty;
        cx.saves.sync(Endless::KEY);
        let mut in_play =
            (cx.saves.get::<Endless>(Endless::KEY)).and_then(|it| it.level(difficulty));
        if in_play.is_none()
            && let Some(level) = self.spare.take()
        {
            let saved: &mut Endless = cx.saves.edit_or_default(Endless::KEY);
            saved.begin(difficulty, level.clone(), cx.now.wall);
            in_play = Some(level);
        }
        let run = *self.id.get_or_insert(RunId::new(cx.seed));
        if self.shown.is_none() {
            self.shown = in_play.map(|level| EndlessLevel {
                level,
                difficulty,
                run,
            });
        }
    }
}

impl Flow for Run {
    type Intent = Intent;
    type Request = Generate;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Next => self.clear(),
            Intent::Won => {}
            Intent::Skip => {
                if let Some(shown) = &self.shown {
                    let saved: &mut Endless = cx.saves.edit_or_default(Endless::KEY);
                    saved.skip(self.difficulty, &shown.level, cx.now.wall);
                }
                self.clear();
            }
            Intent::Generated(outcome) => {
                self.is_generating = false;
                match outcome {
                    Ok(level) => (self.spare, self.failed_seeds) = (Some(level.into()), 0),
                    Err(NoLevel::NoneFound) if self.failed_seeds + 1 < SEEDS => {
                        self.failed_seeds += 1;
                    }
                    Err(failure) => self.failure = Some(failure),
                }
            }
        }
        self.advance(cx);
        if self.spare.is_some() || self.is_generating || self.failure.is_some() {
            return Vec::new();
        }
        self.is_generating = true;
        let request = Generate {
            difficulty: self.difficulty,
            seed: cx.seed,
            rule: choose_rule(cx),
        };
        vec![Effect::Ask((), request)]
    }
}
