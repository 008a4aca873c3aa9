//! Asking the solver for a hint, and putting it on the board.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Caption, Effects, Loss, Message, Milestone, Play};
use crate::{
    app::{
        failure::WorkerFailure,
        flow::{Context, Effect},
    },
    one_line::{
        Level, Point,
        advice::Hints,
        play::{Action, Hint, HintStage, Phase},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHints {
    pub level: Arc<Level>,
    pub last_try: Vec<Point>,
}

/// What pressing the hint button will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintButton {
    Gives(HintStage),
    Hides,
    Waiting,
}

impl Play {
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn hint_button(&self) -> HintButton {
        match HintStage::after(self.hint(), &self.game) {
            _ if self.awaited_hint.is_some() => HintButton::Waiting,
            Some(stage) => HintButton::Gives(stage),
            None => HintButton::Hides,
        }
    }

    pub(super) fn ask_for_hint(&mut self) -> Effects {
        match self.hint_button() {
            HintButton::Waiting => {}
            HintButton::Hides => (self.hint, self.remark) = (None, None),
            HintButton::Gives(stage) => {
                let (level, last_try) = (self.game.level().clone(), self.game.last_try().to_vec());
                self.awaited_hint = Some((stage, last_try.clone()));
                return vec![Effect::Ask((), FindHints { level, last_try })];
            }
        }
        Vec::new()
    }

    pub(super) fn take_hints(
        &mut self,
        outcome: Result<Option<Hints>, WorkerFailure>,
        cx: &mut Context,
    ) -> Effects {
        match (self.awaited_hint.take(), outcome) {
            (None, _) => Vec::new(),
            (_, Err(failure)) => vec![Effect::Warn(Message::Stopped(failure))],
            (_, Ok(None)) => vec![self.say(Caption::NoHint)],
            (Some((stage, last_try)), Ok(Some(hints))) => {
                self.show(Hint::new(stage, hints, last_try), cx)
            }
        }
    }

    fn show(&mut self, hint: Hint, cx: &mut Context) -> Effects {
        if hint.is_stale(&self.game) || self.shows_result() {
            return Vec::new();
        }
        let is_whole_line = hint.stage == HintStage::WholeLine;
        let mut actions = Vec::new();
        // A lost line would only clutter the winning one, unless it can still be stepped back.
        if is_whole_line && Loss::of(&self.game).is_some() && !self.game.can_step_back() {
            actions.push(Action::Restart);
        }
        // The keyboard's pen goes to the start, so that the directions can be followed from there.
        if hint.stage != HintStage::Route || *self.game.phase() == Phase::Ready {
            actions.extend(hint.route.first().copied().map(Action::Aim));
        }
        let mut effects = self.act(&actions, cx);
        self.tally.hints += 1;
        self.scoring.note(Milestone::Hint, cx);
        if is_whole_line {
            self.scoring.note(Milestone::SolutionShown, cx);
        }
        let spoken = Message::Hint(hint.advice, hint.directions(&self.game));
        effects.push(Effect::Announce(spoken));
        self.remark = Some(Caption::Advice(hint.advice));
        self.hint = Some(hint);
        effects
    }
}
