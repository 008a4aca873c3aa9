//! Hints, which give themselves away a stage at a time, and Check.

use std::{mem, sync::Arc};

use super::{Failure, GameBoard, Message, Request, Task};
use crate::{
    app::{
        daily,
        flow::{Context, Effect},
        sudoku::games,
    },
    sudoku::{
        Grid, Technique,
        coach::Page,
        hint::{Hint, HintKind, Position},
        play::Action,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    /// With the number of the [`Page`] that is showing.
    Hint(Arc<Hint>, usize),
    /// How many digits are wrong.
    Mistakes(usize),
}

/// An open hint, to come back to from another screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    game_id: String,
    digits: Grid,
    hint: Arc<Hint>,
    page: usize,
}

impl Bookmark {
    pub fn technique(&self) -> Option<Technique> {
        match self.hint.kind {
            HintKind::Step(technique) => Some(technique),
            _ => None,
        }
    }
}

impl GameBoard {
    pub fn bookmark(&self) -> Option<Bookmark> {
        let (Some(Panel::Hint(hint, page)), Some(game)) = (&self.panel, &self.game) else {
            return None;
        };
        Some(Bookmark {
            game_id: game.id().into(),
            digits: *game.board(),
            hint: hint.clone(),
            page: *page,
        })
    }

    /// It is not asked for again: the game may have learnt its conclusion, and it has been counted.
    pub(super) fn reopen_hint(&mut self, bookmark: Bookmark) {
        if self.game_is(|game| game.id() == bookmark.game_id && *game.board() == bookmark.digits) {
            self.panel = Some(Panel::Hint(bookmark.hint, bookmark.page));
        }
    }

    pub(super) fn go_on(&mut self, cx: &mut Context) {
        match self.panel.take() {
            Some(Panel::Hint(hint, page)) => self.turn_to(hint, page + 1, cx),
            Some(Panel::Mistakes(_)) => self.act(Action::GoBack, cx),
            None => self.ask_for_hint(),
        }
    }

    pub(super) fn turn_back(&mut self) {
        if let Some(Panel::Hint(_, page)) = &mut self.panel
            && *page > Page::PATTERN
        {
            *page -= 1;
        }
    }

    /// Asks for a hint, shows its next stage, or applies it. It passes over a chain's links.
    pub(super) fn advance_hint(&mut self, cx: &mut Context) {
        let Some(Panel::Hint(hint, page)) = self.panel.clone() else {
            return self.ask_for_hint();
        };
        let next = match Page::at(&hint, page) {
            Page::Look | Page::Conclusion => page + 1,
            Page::Pattern | Page::Link(_) => Page::last(&hint),
        };
        self.turn_to(hint, next, cx);
    }

    /// The game learns the conclusion only once that is shown. Past it, the hint is applied.
    fn turn_to(&mut self, hint: Arc<Hint>, page: usize, cx: &mut Context) {
        let last = Page::last(&hint);
        if page == last {
            self.act(Action::SeeHint(hint.changes.clone()), cx);
        } else if page > last {
            self.act(Action::ApplyHint(hint.changes.clone()), cx);
        }
        self.panel = (page <= last).then_some(Panel::Hint(hint, page));
    }

    pub(super) fn receive_hint(&mut self, hint: Result<Option<Hint>, Failure>, cx: &mut Context) {
        self.is_finding_hint = false;
        match hint {
            // A paused game could not note that it was helped.
            Ok(Some(hint)) if self.pause().is_none() => {
                if self.apply(Action::SeeHint(Vec::new()), cx).is_some() {
                    if let Some(game) = games::edit_current(cx.saves) {
                        game.log_hint(hint.kind, cx.now);
                    }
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
        let game = self
            .game
            .as_ref()
            .filter(|game| !game.is_completed() && game.knows_its_rules())?;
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
