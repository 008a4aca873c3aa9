//! Help for a player who is stuck: hints, the solution, and why a move fails.

use super::{
    Event, Hint, Outcome, Session,
    session::{Phase, moved},
};

impl Session {
    pub(super) fn hint(&mut self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Proving(_) | Phase::Demonstrating => return,
            Phase::Replying => self.carry_on(events),
            _ => self.settle(),
        }
        let Some(origin) = self.line.get(self.cursor).and_then(|m| m.from()) else {
            return;
        };
        let hint = match self.hint_text() {
            Some(text) if self.hints == 0 => Hint::Text(text.into()),
            _ => {
                self.hinted = Some(origin);
                Hint::Origin(origin)
            }
        };
        self.hint_is_fresh = true;
        self.hints = self.hints.saturating_add(1);
        events.push(Event::Hinted(hint));
    }

    pub(super) fn hint_text(&self) -> Option<&str> {
        let text = self.puzzle.definition().hint.as_deref();
        text.filter(|text| !text.trim().is_empty())
    }

    pub(super) fn show_solution(&mut self, events: &mut Vec<Event>) {
        events.push(Event::SolutionShown);
        self.outcome.get_or_insert(Outcome::Shown);
        self.hinted = None;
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
