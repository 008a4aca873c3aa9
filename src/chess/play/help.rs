//! Help for a player who is stuck: hints, the solution, and why a move fails.

use serde::{Deserialize, Serialize};
use shakmaty::Square;

use super::{
    Event, Hint, Outcome, Session,
    session::{Phase, moved},
};
use crate::chess::engine::{clue::Clue, turn::Turn};

/// How far the hints for one move have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HintStage {
    Text,
    Piece,
}

impl Session {
    /// Asking again for the last hint says it again, and costs nothing.
    pub(super) fn hint(&mut self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Proving(_) | Phase::Demonstrating => return,
            Phase::Replying => self.carry_on(events),
            _ => self.settle(),
        }
        let Some(origin) = self.line.get(self.cursor).and_then(|m| m.from()) else {
            return;
        };
        self.hint_is_fresh = true;
        let (stage, hint) = match (self.hint_stage, self.worded_hint()) {
            (Some(HintStage::Piece), _) => return,
            (None, Some(hint)) if self.hints == 0 && self.outcome.is_none() => {
                (HintStage::Text, hint)
            }
            _ => (HintStage::Piece, Hint::Origin(origin)),
        };
        self.hint_stage = Some(stage);
        self.hints = self.hints.saturating_add(self.outcome.is_none().into());
        events.push(Event::Hinted(hint));
    }

    /// The piece that a hint points at, until the right move is made.
    pub(super) fn hinted(&self) -> Option<Square> {
        let next = self.line.get(self.cursor)?;
        next.from()
            .filter(|_| self.hint_stage == Some(HintStage::Piece))
    }

    /// A puzzle's text is about its first move, so a later move gets a clue of its own.
    pub(super) fn worded_hint(&self) -> Option<Hint> {
        let definition = self.puzzle.definition();
        let text = definition
            .hint
            .as_ref()
            .filter(|it| !it.trim().is_empty())?;
        if self.cursor == 0 && !definition.is_bundled() {
            return Some(Hint::Text(text.clone()));
        }
        let landing = match self.line[..self.cursor].last() {
            Some(reply) => Some(reply.to()),
            None => self.puzzle.last_move().map(|last| last.to),
        };
        let turns = Turn::all(&self.position(), landing, &self.line[self.cursor..]);
        Clue::new(&turns, definition.is_a_defence()).map(Hint::Clue)
    }

    pub(super) fn show_solution(&mut self, events: &mut Vec<Event>) {
        if self.outcome != Some(Outcome::Solved) {
            events.push(Event::SolutionShown);
            self.outcome = Some(Outcome::Shown);
        }
        self.hint_stage = None;
        self.mistake = None;
        self.phase = Phase::Demonstrating;
    }

    pub fn can_ask_why_not(&self) -> bool {
        self.mistake.is_some()
            && self.unproved.is_none()
            && matches!(self.phase, Phase::PlayersTurn | Phase::Wrong(_))
    }

    pub fn is_refuting(&self) -> bool {
        matches!(self.phase, Phase::Asking(_) | Phase::Refuting { .. })
    }

    pub(super) fn is_astray(&self) -> bool {
        self.is_refuting() || matches!(self.phase, Phase::Wrong(_))
    }

    pub(super) fn ask_why_not(&mut self, events: &mut Vec<Event>) {
        let Some(wrong) = self.mistake.filter(|_| self.can_ask_why_not()) else {
            return;
        };
        if self.phase == Phase::PlayersTurn {
            events.push(moved(&self.position(), wrong));
        }
        self.phase = Phase::Asking(wrong);
    }
}
