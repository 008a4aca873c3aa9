//! What a first visit teaches, on the real board: choosing a cell, a digit, and a note.

use super::{GameBoard, Mode};
use crate::{
    app::{flow::Context, sudoku::games},
    sudoku::{
        Candidate, Cell, Digit,
        play::{History, SchemaVersion, Session},
    },
};

/// A player who has entered more digits than this has found their own way.
const MOST_DIGITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstStep {
    Choose(Cell),
    Enter(Digit),
    /// A cell that can hold only these two digits.
    Note(Cell, [Digit; 2]),
    LeaveNotes,
}

/// The cells that the steps use. Which step is due follows from the game.
pub(super) struct FirstSteps {
    game_id: String,
    single: Candidate,
    pair: (Cell, [Digit; 2]),
}

impl FirstSteps {
    /// Nothing, if the puzzle does not begin that gently.
    fn of(game: &Session) -> Option<Self> {
        let mut digits = *game.board();
        let candidates = game.candidates();
        let single = Cell::all().find_map(|cell| {
            let digit = candidates[cell].single()?;
            Some(Candidate { cell, digit })
        })?;
        digits[single.cell] = Some(single.digit);
        let candidates = game.rules().candidates(&digits);
        let cell = Cell::all().find(|&cell| candidates[cell].len() == 2)?;
        let mut pair = candidates[cell].iter();
        Some(Self {
            game_id: game.id().into(),
            single,
            pair: (cell, [pair.next()?, pair.next()?]),
        })
    }

    fn due(&self, game: &Session, mode: Mode) -> Option<FirstStep> {
        let (Candidate { cell, digit }, (noted, pair)) = (self.single, self.pair);
        let entered = game.board().filled() - game.puzzle().clues.filled();
        if game.id() != self.game_id || entered.len() > MOST_DIGITS {
            return None;
        }
        let is_entered = game.board()[cell] == Some(digit);
        let is_noted = entered.contains(noted) || !game.notes()[noted].is_empty();
        match (is_entered, is_noted, mode) {
            (false, _, Mode::Digit) if game.selection() == cell.into() => {
                Some(FirstStep::Enter(digit))
            }
            (false, _, Mode::Digit) => Some(FirstStep::Choose(cell)),
            (true, false, Mode::Digit | Mode::Notes) => Some(FirstStep::Note(noted, pair)),
            (_, _, Mode::Notes) => Some(FirstStep::LeaveNotes),
            _ => None,
        }
    }
}

/// Ask before the board writes the keys that a first game brings with it.
pub(super) fn is_first_visit(cx: &mut Context) -> bool {
    cx.saves.get::<SchemaVersion>(SchemaVersion::KEY).is_none()
        && cx.saves.get::<History>(History::KEY).is_none()
        && games::current(cx.saves).is_none_or(|game| !game.has_writing())
}

impl GameBoard {
    /// It waits while a hint or a pause is up.
    pub fn first_step(&self) -> Option<FirstStep> {
        let step = self.first_steps.as_ref()?.due(self.game()?, self.mode());
        step.filter(|_| self.panel.is_none() && self.pause().is_none())
    }

    pub(super) fn begin_first_steps(&mut self) {
        let is_usual = self.preferences.takes_notes()
            && !(self.preferences.digit_first || self.preferences.show_marking_tools);
        let game = self.game().filter(|it| is_usual && it.variant().is_none());
        self.first_steps = game.and_then(FirstSteps::of);
    }

    /// Once they are over, Undo does not bring them back.
    pub(super) fn end_first_steps_if_done(&mut self) {
        let (game, mode) = (self.game.as_deref(), self.mode());
        self.first_steps
            .take_if(|steps| game.and_then(|game| steps.due(game, mode)).is_none());
    }
}
