//! The three stages of help, and which one a player gets next.

use std::mem;

use super::{GameState, survey::Directions};
use crate::one_line::{
    Point,
    advice::{Hints, Nudge, Reason},
    geometry::length,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// A reason alone, and on an empty board a place to start. It leaves the line as it is.
    Start,
    Route,
    WholeLine,
}

/// What a hint says after its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    StartHere,
    CanStillWin,
    /// The line can still win, but not by way of the reason's mark.
    AvoidMark,
    Lost,
    SetOff,
    GoOn,
    WrongTurn,
    WrongStart,
    Trace,
    TraceOn,
}

/// One stage of help, ready to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub stage: HintStage,
    pub advice: Advice,
    pub reason: Option<Reason>,
    /// The part of the player's line that `route` carries on.
    pub lead: Vec<Point>,
    /// The line to trace. For the first stage it is a single point, or none.
    pub route: Vec<Point>,
    /// What the keyboard is told in place of `route`.
    pub spoken_route: Vec<Point>,
    /// The try that a wrong turn was taken back from, to show what the reason speaks of.
    pub taken_back: Vec<Point>,
    /// Whether it carried on a line that is gone.
    is_stale: bool,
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
            Self::Route if hint.is_stale || hint.lead != game.judge().line() => Some(Self::Route),
            Self::Route => Some(Self::WholeLine),
            Self::WholeLine => None,
        }
    }
}

impl Hint {
    pub fn new(stage: HintStage, hints: Hints, last_try: Vec<Point>) -> Self {
        use HintStage::{Route, Start, WholeLine};
        let has_mark = hints.why.mark.is_some();
        let (mut reason, mut lead) = (Some(hints.why), hints.kept);
        let (advice, route) = match (stage, hints.next) {
            (Start, Nudge::Opening(_)) => {
                reason = Some(hints.insight);
                (Advice::StartHere, vec![hints.start])
            }
            (Start, Nudge::Onward(_)) if has_mark => (Advice::AvoidMark, Vec::new()),
            (Start, Nudge::Onward(_)) => (Advice::CanStillWin, Vec::new()),
            (Start, _) => (Advice::Lost, Vec::new()),
            (Route, Nudge::Opening(route)) => (Advice::SetOff, route),
            (Route, Nudge::Onward(route)) => (Advice::GoOn, route),
            (Route, Nudge::WrongTurn { instead, .. }) => (Advice::WrongTurn, instead),
            (Route, Nudge::WrongStart { instead, .. }) => (Advice::WrongStart, instead),
            (WholeLine, _) if lead.is_empty() => (Advice::Trace, hints.rest),
            (WholeLine, _) => (Advice::TraceOn, hints.rest),
        };
        match stage {
            Start => lead.clear(),
            Route => {}
            WholeLine => reason = None,
        }
        let spoken_route = match (stage, hints.by_keys) {
            (Route, Some(corners)) => first_legs(corners, length(&route)),
            (WholeLine, Some(corners)) => corners,
            _ => route.clone(),
        };
        let was_wrong = matches!(advice, Advice::WrongTurn | Advice::WrongStart);
        Self {
            stage,
            advice,
            reason,
            lead,
            route,
            spoken_route,
            taken_back: if was_wrong { last_try } else { Vec::new() },
            is_stale: false,
        }
    }

    /// The line that the hint proposes, from its very start.
    pub fn guide(&self) -> Vec<Point> {
        match self.stage {
            HintStage::Start => Vec::new(),
            _ => [&self.lead[..], &self.route].concat(),
        }
    }

    /// Once the line is gone, the hint shows no more of it, and has its route from the start.
    pub fn outlive_line(&mut self) {
        self.is_stale |= !self.lead.is_empty();
        self.route.splice(..0, mem::take(&mut self.lead));
        self.taken_back.clear();
    }

    /// The route, for a player who cannot see it.
    pub fn directions(&self, game: &GameState) -> Option<Directions> {
        Directions::along(game.level(), game.pen(), &self.spoken_route)
    }
}

/// As few whole legs of `line` as are `least` long together.
fn first_legs(mut line: Vec<Point>, least: f64) -> Vec<Point> {
    let points = (2..line.len()).find(|&points| length(&line[..points]) >= least);
    line.truncate(points.unwrap_or(line.len()));
    line
}
