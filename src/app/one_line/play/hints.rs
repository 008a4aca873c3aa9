//! Asking the solver for a hint, and putting it on the board. And asking it, unprompted, whether
//! a try could have won from where it began.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Caption, Effects, Loss, Message, Milestone, Play, Request, Task};
use crate::{
    app::{
        failure::WorkerFailure,
        flow::{Context, Effect},
    },
    one_line::{
        Level, Point,
        advice::{Hints, Reason},
        play::{Action, Hint, HintStage, Phase, survey::Offset},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHints {
    pub level: Arc<Level>,
    pub last_try: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckStart {
    pub level: Arc<Level>,
    pub start: Point,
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

    /// While this stays the same, so does the hint.
    pub fn hint_changes(&self) -> u32 {
        self.hint_changes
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
            HintButton::Hides => self.set_hint(None),
            HintButton::Gives(stage) => {
                let level = self.game.level().clone();
                let last_try = self.game.judge().line().to_vec();
                self.awaited_hint = Some((stage, last_try.clone()));
                let request = Request::Hints(FindHints { level, last_try });
                return vec![Effect::Ask(Task::Hints, request)];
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
                let has_moved_on = last_try != self.game.judge().line()
                    || self.game.holder().is_some()
                    || self.shows_result();
                match has_moved_on {
                    true => Vec::new(),
                    false => self.show(Hint::new(stage, hints, last_try), cx),
                }
            }
        }
    }

    pub(super) fn set_hint(&mut self, hint: Option<Hint>) {
        (self.game).set_guide(hint.as_ref().map_or(Vec::new(), Hint::guide));
        self.remark = hint.as_ref().map(|hint| {
            let reason = hint.reason.as_ref().map(|reason| reason.kind);
            Caption::Advice(hint.advice, reason)
        });
        self.hint = hint;
        self.hint_changes = self.hint_changes.wrapping_add(1);
    }

    /// Leaves the line where the hint's route begins, so that tracing the route always works.
    fn show(&mut self, hint: Hint, cx: &mut Context) -> Effects {
        let mut effects = Vec::new();
        if hint.stage != HintStage::Start && hint.lead.is_empty() {
            effects = self.act(&[Action::Restart], cx);
        } else if hint.stage != HintStage::Start {
            // A lost line that comes back to life is a new try.
            if !self.is_line_open {
                self.open_line();
            }
            self.game.rest_on(&hint.lead);
            self.erasures = self.erasures.wrapping_add(1);
            self.save_line(cx);
        }
        // The keyboard's pen goes to the start, so that the directions can be followed from there.
        if let (Phase::Ready, Some(&start)) = (self.game.phase(), hint.route.first()) {
            self.game.apply(Action::Aim(start));
        }
        self.tally.hints += 1;
        self.scoring.note(Milestone::Hint, cx);
        if hint.stage == HintStage::WholeLine {
            self.scoring.note(Milestone::SolutionShown, cx);
        }
        let mark = hint.reason.as_ref().and_then(|reason| reason.mark);
        let mark = mark.map(|at| Offset::between(self.game.level(), self.game.tip(), at));
        let way = hint.directions(&self.game);
        self.set_hint(Some(hint));
        let spoken = self.remark.clone().map(|it| Message::Hint(it, mark, way));
        effects.extend(spoken.map(Effect::Announce));
        effects
    }

    /// What the caption is explaining, for the board to mark.
    pub fn reason(&self) -> Option<&Reason> {
        match self.caption()? {
            Caption::Advice(..) => self.hint.as_ref()?.reason.as_ref(),
            Caption::HopelessStart(_) => self.hopeless_start(),
            _ => None,
        }
    }

    /// Why the line on the board could never have won, once it is no longer being drawn.
    pub fn hopeless_start(&self) -> Option<&Reason> {
        let is_that_line = self.checked_start == self.stopped_start();
        self.hopeless_start.as_ref().filter(|_| is_that_line)
    }

    /// Where the line began, if it is lost or resting. A mere tap is no try.
    fn stopped_start(&self) -> Option<Point> {
        let has_stopped = *self.game.phase() == Phase::Resting || Loss::of(&self.game).is_some();
        match *self.game.judge().line() {
            [start, _, ..] if has_stopped => Some(start),
            _ => None,
        }
    }

    pub(super) fn check_start(&mut self) -> Option<Effect<Self>> {
        let start = self.stopped_start()?;
        if self.checked_start.replace(start) == Some(start) {
            return None;
        }
        self.hopeless_start = None;
        let level = self.game.level().clone();
        let request = Request::Start(CheckStart { level, start });
        Some(Effect::Ask(Task::Start, request))
    }

    pub(super) fn take_start_check(&mut self, reason: Option<Reason>) -> Effects {
        self.hopeless_start = reason;
        let spoken = |_| Effect::Announce(Message::Caption(Caption::HopelessStart(None)));
        self.hopeless_start().map(spoken).into_iter().collect()
    }
}
