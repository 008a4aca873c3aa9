//! The level of the day. It is made afresh from its date, so it replaces no game in progress.

use std::sync::Arc;

use super::{
    NoLevel,
    play::{Milestone, Scoring},
};
use crate::{
    app::{
        daily::{self, Event, Game, Stage},
        failure::Never,
        flow::{Context, Effect, Flow},
        saves::Saves,
    },
    common::daily::Day,
    one_line::{Level, play::Tally},
};

/// Scores the level of this day.
pub struct DailyLevel(pub Day);

impl Scoring for DailyLevel {
    fn note(&self, milestone: Milestone, cx: &mut Context) {
        let event = match milestone {
            Milestone::Opened => Event::Started,
            Milestone::Missed => Event::Missed,
            Milestone::Hint => Event::Hint,
            Milestone::SolutionShown => Event::SolutionShown,
            Milestone::Won => Event::Won { millis: None },
        };
        daily::note(cx, Game::OneLine, self.0, event);
    }

    fn whole_tally(&self, saves: &mut Saves) -> Option<Tally> {
        let record = daily::record(saves, Game::OneLine, self.0)?;
        Some(Tally {
            hints: record.hints? as usize,
            tries: record.misses?.saturating_add(1) as usize,
        })
    }

    fn has_result(&self, saves: &mut Saves) -> bool {
        daily::record(saves, Game::OneLine, self.0).is_some_and(|it| it.stage == Stage::Won)
    }
}

/// Gets a day's level from the generator.
#[derive(Clone, Debug, PartialEq)]
pub enum Daily {
    Making,
    TooEarly,
    Ready(Arc<Level>),
    Failed(NoLevel),
}

pub enum Intent {
    Open(Day),
    Made(Result<Level, NoLevel>),
}

impl Flow for Daily {
    type Intent = Intent;
    type Request = Day;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Open(day) if day > cx.today() => *self = Self::TooEarly,
            Intent::Open(day) => {
                *self = Self::Making;
                return vec![Effect::Ask((), day)];
            }
            Intent::Made(Ok(level)) => *self = Self::Ready(level.into()),
            Intent::Made(Err(failure)) => *self = Self::Failed(failure),
        }
        Vec::new()
    }
}
