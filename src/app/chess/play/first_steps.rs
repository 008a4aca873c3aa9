//! What a newcomer is shown on their first board.

use shakmaty::Move;

use super::Play;
use crate::{
    app::{
        chess::place::{preferences, trainer},
        flow::Context,
    },
    chess::play::{Event, Preferences, Progress},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstStep {
    /// Play this move, which is pointed out.
    Move(Move),
    Next,
    /// Solve one alone, or take a hint.
    Alone,
}

impl Play {
    pub(super) fn step_on_deal(&mut self, cx: &mut Context) {
        self.first_step = match self.first_step {
            Some(FirstStep::Next) => Some(FirstStep::Alone),
            _ => self.move_to_teach(cx).map(FirstStep::Move),
        };
    }

    pub(super) fn step_on_events(&mut self, events: &[Event]) {
        self.first_step = match self.first_step {
            Some(FirstStep::Move(_)) if self.is_over() => Some(FirstStep::Next),
            Some(FirstStep::Alone) if !events.is_empty() => None,
            step => step,
        };
    }

    pub(super) fn skip_first_steps(&mut self, cx: &mut Context) {
        self.first_step = None;
        (cx.saves.edit_or_default::<Preferences>(Preferences::KEY)).skips_first_steps = true;
    }

    /// It gives the answer away, so it is only for a bundled puzzle of one move in a collection.
    fn move_to_teach(&self, cx: &mut Context) -> Option<Move> {
        let puzzle = self.session()?.puzzle();
        let &[only] = puzzle.solution() else {
            return None;
        };
        let record = trainer(cx.saves);
        let suits = self.mode.is_collection()
            && record.recent_tries().is_empty()
            && record.archived().is_none()
            && !preferences(cx.saves).skips_first_steps
            && (cx
                .saves
                .get_or_default::<Progress>(&self.mode.route())
                .solved)
                .is_empty()
            && puzzle.definition().is_bundled();
        suits.then_some(only)
    }
}
