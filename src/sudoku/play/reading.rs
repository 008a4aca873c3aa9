//! What a screen can ask of a game.

use super::{Highlight, Markings, Origin, Pause, Session, sheet::Sheet};
use crate::{
    common::time::Now,
    sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Notes, Puzzle, Rules},
};

impl Session {
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn board(&self) -> &Grid {
        &self.sheet.board
    }

    pub fn notes(&self) -> &Notes {
        &self.sheet.notes
    }

    pub fn markings(&self) -> &Markings {
        &self.sheet.markings
    }

    /// The cell that the arrows move from.
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn selection(&self) -> CellSet {
        self.selection
    }

    pub fn highlight(&self) -> Option<Highlight> {
        self.highlight
    }

    /// All of play takes peers, conflicts and candidates from these.
    pub fn rules(&self) -> &Rules {
        (self.variant.as_ref()).map_or_else(|| Rules::classic(), |it| &it.rules)
    }

    pub fn conflicts(&self) -> CellSet {
        self.conflicts_in(&self.sheet.board)
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.puzzle.clues[cell].is_some()
    }

    /// What the rules allow in each empty cell, less what hints have ruled out.
    pub fn unproved_candidates(&self) -> Notes {
        if !self.knows_its_rules() {
            return Notes::default();
        }
        let allowed = self.sheet.candidates(&self.puzzle.clues, self.rules());
        Notes::from_fn(|cell| allowed[cell] - self.ruled_out[cell])
    }

    /// The auto candidates: the unproved ones that the player has not struck out.
    pub fn candidates(&self) -> Notes {
        let open = self.unproved_candidates();
        Notes::from_fn(|cell| open[cell] - self.sheet.markings[cell].struck)
    }

    /// The unproved candidates that the player has struck out, rightly or not.
    pub fn struck(&self) -> Notes {
        let open = self.unproved_candidates();
        Notes::from_fn(|cell| open[cell] & self.sheet.markings[cell].struck)
    }

    pub fn auto_candidates(&self) -> Option<Notes> {
        self.show_auto.then(|| self.candidates())
    }

    pub fn shows_auto_candidates(&self) -> bool {
        self.show_auto
    }

    /// How many more of `digit` the board needs.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self.sheet.board.digits().filter(|&(_, held)| held == digit);
        DigitSet::ALL.len().saturating_sub(placed.count())
    }

    pub fn wrong_cells(&self) -> CellSet {
        self.sheet.wrong_cells(&self.puzzle.solution)
    }

    pub fn error_count(&self) -> u32 {
        self.errors.count
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() && !self.is_completed()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() && !self.is_completed()
    }

    pub fn elapsed(&self, now: Now) -> u64 {
        self.timer.elapsed(now)
    }

    pub fn pause(&self) -> Option<Pause> {
        self.timer.reason()
    }

    /// Whether the timer is counting in this tab.
    pub fn is_timing(&self) -> bool {
        self.timer.watch.is_running()
    }

    /// Whether [`Action::Wait`] would now pause the game.
    pub fn has_idled(&self, now: Now) -> bool {
        self.timer.has_idled(now)
    }

    /// A pause that any input ends does not close the board; one that the player chose does.
    pub fn takes_input(&self) -> bool {
        !self.is_completed() && self.pause() != Some(Pause::Manual)
    }

    /// Whether a hint or Check has been used.
    pub fn was_helped(&self) -> bool {
        self.used_hints || self.used_check
    }

    pub fn is_given_up(&self) -> bool {
        self.given_up
    }

    pub fn has_displaced(&self) -> bool {
        !self.displaced.is_empty()
    }

    pub fn is_completed(&self) -> bool {
        self.sheet.board == self.puzzle.solution && self.puzzle.solution != Grid::EMPTY
    }

    pub fn is_full_but_wrong(&self) -> bool {
        self.sheet.board.filled() == CellSet::ALL && !self.is_completed() && self.can_be_checked()
    }

    pub fn has_writing(&self) -> bool {
        self.sheet != Sheet::new(self.puzzle.clues) || !self.struck_combinations.is_empty()
    }

    pub fn has_same_writing(&self, other: &Self) -> bool {
        self.sheet == other.sheet
    }

    pub fn empty_cells(&self) -> usize {
        (CellSet::ALL - self.sheet.board.filled()).len()
    }
}
