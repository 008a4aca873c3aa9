//! What keys, the pad, the tools and taps on cells do.

use super::{GameBoard, Intent, Message};
use crate::{
    app::flow::Context,
    common::time::Now,
    sudoku::{
        Cell, Digit,
        play::{Action, Chord, Command, Pause, Session},
    },
};

/// Each action is saved, so a moving mouse is heard only this often.
const ACTIVITY_MILLIS: u64 = 1000;

impl GameBoard {
    /// What a key asks for, if the board takes it. `action` is its meaning if it cannot be rebound.
    pub fn intent_of_key(&self, action: Option<Action>, chord: &Chord) -> Option<Intent> {
        let intent = match action {
            Some(Action::Enter(digit)) => Intent::Write(digit),
            Some(Action::Note(_)) if !self.preferences.takes_notes() => {
                Intent::Command(Command::ToggleNotes)
            }
            Some(action) => Intent::Act(action),
            None => match self.preferences.shortcuts.command(chord) {
                Some(command) => Intent::Command(command),
                None => chord.is_escape().then_some(Intent::Dismiss)?,
            },
        };
        // The key that ends a pause must not write on a board that could not be seen.
        match (self.pause(), &intent) {
            (None, _)
            | (Some(Pause::Manual), Intent::Command(Command::Pause | Command::NewGame)) => {
                Some(intent)
            }
            (Some(_), _) => None,
        }
    }

    /// Whether [`Intent::Activity`] would be news.
    pub fn wants_activity(&self, now: Now) -> bool {
        let is_quiet = now.monotonic.saturating_sub(self.last_input) >= ACTIVITY_MILLIS;
        self.is_away || self.game_is(|game| game.takes_input() && (is_quiet || !game.is_timing()))
    }

    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Undo => self.act(Action::Undo, cx),
            Command::Redo => self.act(Action::Redo, cx),
            // The screen asks for the level first.
            Command::NewGame => {}
            Command::Hint => self.advance_hint(cx),
            Command::Check => self.act(Action::Check, cx),
            Command::Pause if self.pause().is_some() => self.act(Action::Resume, cx),
            Command::Pause => self.act(Action::Pause(Pause::Manual), cx),
            _ if !self.preferences.takes_notes() => self.notify(Message::NotesAreOff),
            Command::ToggleCandidates => {
                let show = !self.game_is(Session::shows_auto_candidates);
                self.act(Action::ShowAutoCandidates(show), cx);
            }
            Command::ToggleNotes => {
                self.is_noting ^= true;
                self.announce(Message::Noting(self.is_noting));
            }
            Command::FillNotes => self.act(Action::FillNotes, cx),
        }
    }

    pub(super) fn write(&mut self, digit: Digit, cx: &mut Context) {
        match self.game_is(|game| game.selected().is_none()) {
            true => self.notify(Message::ChooseACell),
            false if self.is_noting() => self.act(Action::Note(digit), cx),
            false => self.act(Action::Enter(digit), cx),
        }
    }

    pub(super) fn select(&mut self, cell: Cell, cx: &mut Context) {
        if self.game_is(|game| game.selected() != Some(cell) && game.pause().is_none()) {
            self.act(Action::Select(Some(cell)), cx);
        }
    }

    pub(super) fn press_cell(&mut self, cell: Cell, cx: &mut Context) {
        match self.held().flatten().filter(|_| self.pause().is_none()) {
            Some(digit) => self.act(
                Action::Paint {
                    cell,
                    digit,
                    as_note: self.is_noting(),
                },
                cx,
            ),
            None => self.select(cell, cx),
        }
    }

    pub(super) fn press_pad(&mut self, key: Option<Digit>, cx: &mut Context) {
        match (key, self.held()) {
            (None, _) => self.act(Action::Erase, cx),
            (Some(digit), None) => self.write(digit, cx),
            (Some(_), Some(held)) => self.held = key.filter(|_| held != key),
        }
    }

    pub(super) fn dismiss(&mut self, cx: &mut Context) {
        if self.panel.take().is_none() {
            self.held = None;
            self.act(Action::Select(None), cx);
        }
    }
}
