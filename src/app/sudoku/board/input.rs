//! What keys, the pad, the tools and taps on cells do.

use super::{GameBoard, Gesture, Message, Mode};
use crate::{
    app::{daily, flow::Context},
    common::time::Now,
    sudoku::{
        Cell, Digit,
        play::{Action, Command, Highlight, Pause, Pen, Session},
    },
};

/// Each action is saved, so a moving mouse is heard only this often.
const ACTIVITY_MILLIS: u64 = 1000;

impl GameBoard {
    /// Whether [`super::Intent::Activity`] would be news.
    pub fn wants_activity(&self, now: Now) -> bool {
        let is_quiet = now.monotonic.saturating_sub(self.last_input) >= ACTIVITY_MILLIS;
        let is_due = |game: &Session| game.takes_input() && (is_quiet || !game.is_timing());
        !self.is_reading && (self.is_away || self.game_is(is_due))
    }

    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Undo => self.act(Action::Undo, cx),
            Command::Redo => self.act(Action::Redo, cx),
            // The screen asks for the level first.
            Command::NewGame => {}
            Command::Hint | Command::ToggleCandidates | Command::FillNotes | Command::Strike
                if self.game_is(|game| !game.knows_its_rules()) =>
            {
                self.notify(Message::RulesUnknown)
            }
            Command::Check if self.game_is(|game| !game.can_be_checked()) => {
                self.notify(Message::NoSolutionToCheck)
            }
            Command::Hint => self.advance_hint(cx),
            Command::Check => self.act(Action::Check, cx),
            Command::Pause if self.pause().is_some() => self.act(Action::Resume, cx),
            Command::Pause => self.act(Action::Pause(Pause::Manual), cx),
            Command::SelectMatching => match self.game().and_then(Session::selected) {
                Some(cell) => self.select_matching(cell, self.is_adding, cx),
                None => self.notify(Message::ChooseACell),
            },
            Command::ToggleColours => self.toggle_mode(Mode::Colour, cx),
            _ if !self.preferences.takes_notes() => self.notify(Message::NotesAreOff),
            Command::ToggleCandidates => {
                let show = !self.game_is(Session::shows_auto_candidates);
                self.act(Action::ShowAutoCandidates(show), cx);
                if self.mode == Mode::Strike {
                    self.choose_mode(Mode::Digit, cx);
                }
            }
            Command::ToggleNotes => self.toggle_mode(Mode::Notes, cx),
            Command::ToggleCorners => self.toggle_mode(Mode::Corner, cx),
            Command::Tint => self.toggle_mode(Mode::ChoosingTint, cx),
            Command::Strike => self.toggle_mode(Mode::Strike, cx),
            Command::Highlight => self.toggle_mode(Mode::Highlight, cx),
            Command::HighlightPairs => self.toggle_highlight(Some(Highlight::Pairs), cx),
            Command::FillNotes => self.act(Action::FillNotes, cx),
        }
    }

    /// No digit is Erase.
    pub(super) fn write(&mut self, mode: Mode, key: Option<Digit>, cx: &mut Context) {
        let selected = self.game().map_or(0, |game| game.selection().len());
        let is_note = mode.needs_notes() || (mode == Mode::Digit && selected > 1);
        match (mode.pen(), key) {
            (_, Some(_)) if is_note && !self.preferences.takes_notes() => {
                self.notify(Message::NotesAreOff)
            }
            (None, _) if mode == Mode::Highlight => {
                self.toggle_highlight(key.map(Highlight::Digit), cx)
            }
            (None, Some(colour)) => self.choose_mode(Mode::Tint(colour), cx),
            (None, None) => self.act(Action::Clear(Pen::Tint(Digit::ONE)), cx),
            (Some(pen), None) => self.act(Action::Clear(pen), cx),
            (Some(_), Some(_)) if selected == 0 => self.notify(Message::ChooseACell),
            (Some(pen), Some(digit)) => {
                self.act(Action::Mark(pen, digit), cx);
                if selected > 1 {
                    self.announce(Message::Marked(selected));
                }
            }
        }
    }

    /// The digit that a tap on a cell writes.
    pub(super) fn chosen_digit(&self) -> Option<Digit> {
        (self.held().flatten()).filter(|_| self.pause().is_none() && !self.is_adding)
    }

    pub(super) fn press_cell(&mut self, cell: Cell, cx: &mut Context) {
        self.is_deselecting = false;
        match (self.chosen_digit(), self.mode().pen()) {
            _ if self.is_adding => self.follow(Gesture::Toggle(cell), cx),
            (Some(digit), Some(pen @ (Pen::Digit | Pen::Note))) => {
                let as_note = pen == Pen::Note;
                self.act(
                    Action::Paint {
                        cell,
                        digit,
                        as_note,
                    },
                    cx,
                )
            }
            (Some(digit), Some(pen)) => {
                self.select(cell.into(), None, cx);
                self.act(Action::Mark(pen, digit), cx);
            }
            _ => self.select(cell.into(), None, cx),
        }
    }

    /// With several cells selected, a digit goes to them even if entry is digit-first.
    pub(super) fn press_pad(&mut self, key: Option<Digit>, cx: &mut Context) {
        let has_many = self.game_is(|game| game.selection().len() > 1);
        match (key, self.held()) {
            (Some(_), Some(held)) if !has_many => self.held = key.filter(|_| held != key),
            _ => self.write(self.mode(), key, cx),
        }
    }

    /// Wrong digits come first, since notes that follow from them are wrong too.
    pub(super) fn check(&mut self, wrong_digits: usize, cx: &mut Context) {
        let cells = (self.game())
            .filter(|_| wrong_digits == 0 && self.preferences.takes_notes())
            .map(Session::wrongly_marked_cells);
        match cells.filter(|cells| !cells.is_empty()) {
            Some(cells) => {
                self.note_daily(daily::Event::Hint, cx);
                self.drop_panel();
                self.act(Action::SelectCells(cells, None), cx);
                self.notify(Message::WrongMarks(cells.len()));
            }
            None => self.show_check(wrong_digits, cx),
        }
    }

    pub(super) fn dismiss(&mut self, cx: &mut Context) {
        if self.panel.take().is_some() {
            return;
        }
        if self.mode.pen().is_none() {
            self.choose_mode(Mode::Digit, cx);
        } else if self.game_is(|game| game.selected().is_none() && game.highlight().is_some()) {
            self.toggle_highlight(None, cx);
        } else {
            self.held = None;
            self.act(Action::Select(None), cx);
        }
    }
}
