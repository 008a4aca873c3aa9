//! Hints, which give themselves away a stage at a time, and Check.

use std::{mem, sync::Arc};

use super::{Failure, GameBoard, Message, Request, Task};
use crate::{
    app::{
        daily,
        flow::{Context, Effect},
    },
    sudoku::{
        hint::{Hint, Position},
        play::Action,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    /// With the one of its stages that is showing.
    Hint(Arc<Hint>, usize),
    /// How many digits are wrong.
    Mistakes(usize),
}

impl GameBoard {
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        match self
            .panel
            .take_if(|panel| matches!(panel, Panel::Mistakes(_)))
        {
            Some(_) => self.act(Action::GoBack, cx),
            None => self.advance_hint(cx),
        }
    }

    /// Asks for a hint, shows its next stage, or applies it. The game learns the conclusion only
    /// once that is shown.
    pub(super) fn advance_hint(&mut self, cx: &mut Context) {
        let Some(Panel::Hint(hint, stage)) = self.panel.clone() else {
            return self.ask_for_hint();
        };
        let stages_left = hint.stages.len() - stage - 1;
        match stages_left {
            0 => self.act(Action::ApplyHint(hint.changes.clone()), cx),
            1 => self.act(Action::SeeHint(hint.changes.clone()), cx),
            _ => {}
        }
        self.panel = (stages_left > 0).then_some(Panel::Hint(hint, stage + 1));
    }

    pub(super) fn receive_hint(&mut self, hint: Result<Option<Hint>, Failure>, cx: &mut Context) {
        self.is_finding_hint = false;
        match hint {
            // A paused game could not note that it was helped.
            Ok(Some(hint)) if self.pause().is_none() => {
                if self.apply(Action::SeeHint(Vec::new()), cx).is_some() {
                    self.note_daily(daily::Event::Hint, cx);
                    self.panel = Some(Panel::Hint(Arc::new(hint), 0));
                }
            }
            Ok(_) => {}
            Err(failure) => self.effects.push(Effect::Warn(Message::Failed(failure))),
        }
    }

    /// Check looks at the solution, so a daily counts it as a hint.
    pub(super) fn show_check(&mut self, wrong: usize, cx: &mut Context) {
        self.note_daily(daily::Event::Hint, cx);
        match wrong {
            0 => self.notify(Message::AllRight),
            _ => self.panel = Some(Panel::Mistakes(wrong)),
        }
    }

    pub(super) fn drop_panel(&mut self) {
        self.panel = None;
        if mem::take(&mut self.is_finding_hint) {
            self.effects.push(Effect::Cancel(Task::Hint));
        }
    }

    pub(super) fn position(&self) -> Option<Box<Position>> {
        let game = self.game.as_ref().filter(|game| !game.is_completed())?;
        Some(Box::new(game.position(self.preferences.takes_notes())))
    }

    fn ask_for_hint(&mut self) {
        if let Some(position) = self.position().filter(|_| !self.is_finding_hint) {
            self.is_finding_hint = true;
            self.effects
                .push(Effect::Ask(Task::Hint, Request::Hint(position)));
        }
    }
}
