//! What the play screen shows under the board, and what it says aloud.

use crate::{
    app::failure::WorkerFailure,
    one_line::advice::ReasonKind,
    one_line::play::{
        Advice, GameState, Outcome, Phase, Remaining, ViolationKind,
        survey::{AllAround, Bearings, CloseBy, Directions, Offset},
    },
};

/// Why a line lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Missed(Remaining),
    Broke(ViolationKind),
}

impl Loss {
    pub fn of(game: &GameState) -> Option<Self> {
        match game.phase() {
            Phase::Over(Outcome::Missed(_)) => Some(Self::Missed(game.remaining())),
            Phase::Over(Outcome::Broke(violation)) => Some(Self::Broke(violation.kind)),
            _ => None,
        }
    }
}

/// The text under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    Lost {
        loss: Loss,
        can_step_back: bool,
    },
    LostByKeys(Loss),
    Won,
    Resting,
    LiftToFinish,
    AwayFromTip,
    Relaxed(bool),
    /// With how the line was lost, unless it is resting.
    HopelessStart(Option<Loss>),
    Advice(Advice, Option<ReasonKind>),
    NoHint,
    Bearings(Bearings),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Caption(Caption),
    Lost(Loss),
    /// With where its mark is, and its route.
    Hint(Caption, Option<Offset>, Option<Directions>),
    /// What a key has changed, and where the pen now is.
    Moved {
        pen_down: Option<bool>,
        remaining: Option<Remaining>,
        close_by: CloseBy,
    },
    AllAround(AllAround),
    Stopped(WorkerFailure),
}
