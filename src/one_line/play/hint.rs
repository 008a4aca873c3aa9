//! The three stages of help, and which one a player gets next.

use super::{GameState, survey::Directions};
use crate::one_line::{
    Point,
    advice::{Hints, Nudge},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    Start,
    Route,
    WholeLine,
}

/// What a hint says of its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    StartHere,
    SetOff,
    GoOn,
    WrongTurn,
    WrongStart,
    Trace,
}

/// One stage of help, ready to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub stage: HintStage,
    pub advice: Advice,
    /// The line to show, which for the first stage is a single point.
    pub route: Vec<Point>,
    /// Where the last try became hopeless.
    pub mistake: Option<Point>,
    /// The try that it was worked out for.
    last_try: Vec<Point>,
}

impl HintStage {
    /// The stage to give after `shown`, or none once the whole line has been seen. A player who
    /// has drawn since the second stage gets it afresh, so asking again does not give all away.
    pub fn after(shown: Option<&Hint>, game: &GameState) -> Option<Self> {
        let Some(hint) = shown else {
            return Some(Self::Start);
        };
        match hint.stage {
            Self::Start => Some(Self::Route),
            Self::Route if hint.is_stale(game) => Some(Self::Route),
            Self::Route => Some(Self::WholeLine),
            Self::WholeLine => None,
        }
    }
}

impl Hint {
    pub fn new(stage: HintStage, hints: Hints, last_try: Vec<Point>) -> Self {
        let (advice, route, mistake) = match (stage, hints.next) {
            (HintStage::Start, _) => (Advice::StartHere, vec![hints.start], None),
            (HintStage::WholeLine, _) => (Advice::Trace, hints.line, None),
            (_, Nudge::Opening(route)) => (Advice::SetOff, route, None),
            (_, Nudge::Onward(route)) => (Advice::GoOn, route, None),
            (_, Nudge::WrongTurn { at, instead }) => (Advice::WrongTurn, instead, Some(at)),
            (_, Nudge::WrongStart { at, instead }) => (Advice::WrongStart, instead, Some(at)),
        };
        Self {
            stage,
            advice,
            route,
            mistake,
            last_try,
        }
    }

    /// Whether it speaks of a line that has since changed.
    pub fn is_stale(&self, game: &GameState) -> bool {
        self.stage == HintStage::Route && self.last_try != game.last_try()
    }

    /// The route, for a player who cannot see it.
    pub fn directions(&self, game: &GameState) -> Option<Directions> {
        let from = match self.stage {
            HintStage::Route => game.tip(),
            HintStage::Start | HintStage::WholeLine => game.pen(),
        };
        Directions::along(game.level(), from, &self.route)
    }
}
