//! One playthrough of a puzzle.

use std::sync::Arc;

use super::{
    Action, Event, Pause,
    marks::Marks,
    mistakes::{Checkpoints, ErrorTally},
    step::{Edit, Step, UNDO_LIMIT},
    timer::Timer,
};
use crate::{
    common::{
        daily::Day,
        fields::Extra,
        time::{Now, Timestamp},
        undo::UndoHistory,
    },
    sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Notes, Puzzle},
};

/// Where a game's puzzle came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub daily: Option<Day>,
    /// The player has solved it before.
    pub replay: bool,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) id: String,
    pub(super) puzzle: Puzzle,
    pub(super) puzzle_id: String,
    pub(super) generated_at: Timestamp,
    pub(super) started_at: Timestamp,
    pub(super) origin: Origin,
    pub(super) marks: Marks,
    pub(super) history: UndoHistory<Arc<Step>>,
    pub(super) selected: Option<Cell>,
    pub(super) show_auto: bool,
    pub(super) timer: Timer,
    pub(super) errors: ErrorTally,
    pub(super) checkpoints: Checkpoints,
    /// Candidates that hints have shown to be false. They stay false, so undo leaves them.
    pub(super) ruled_out: Notes,
    pub(super) used_hints: bool,
    pub(super) used_check: bool,
    /// Orders copies from different tabs. It follows the wall clock, but never goes back.
    pub(super) revision: i64,
    pub(super) extra: Extra,
    pub(super) puzzle_extra: Extra,
}

impl Session {
    /// Starts a game in place of `previous`. `nonce` is random, and makes the id unique.
    pub fn start(puzzle: Puzzle, origin: Origin, previous: Option<&Self>, nonce: u32, now: Now) -> Self {
        let mut session = Self {
            id: format!("{:x}-{nonce:08x}", now.wall.0),
            puzzle,
            puzzle_id: Self::puzzle_id_of(&puzzle.clues),
            generated_at: now.wall,
            started_at: now.wall,
            origin,
            marks: Marks::new(puzzle.clues),
            history: UndoHistory::new(UNDO_LIMIT),
            selected: None,
            show_auto: false,
            timer: Timer::new(0, None, now.wall),
            errors: ErrorTally::default(),
            checkpoints: Checkpoints::default(),
            ruled_out: Notes::default(),
            used_hints: false,
            used_check: false,
            revision: previous.map_or(0, |previous| previous.revision),
            extra: Extra::new(),
            puzzle_extra: Extra::new(),
        };
        session.timer.resume(now);
        session.revise(now);
        session
    }

    /// The clues as 81 digits, with 0 for an empty cell: safe in a link, and enough to replay.
    pub fn puzzle_id_of(clues: &Grid) -> String {
        clues.to_string().replace('.', "0")
    }

    pub fn apply(&mut self, action: Action, now: Now) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_completed() {
            return events;
        }
        self.timer.catch_up(now);
        match (action, self.pause()) {
            (Action::Wait, _) | (Action::Open, Some(Pause::Idle)) => {}
            (Action::Pause(reason), _) => {
                self.timer.pause(reason, now);
                if reason == Pause::Manual {
                    self.revise(now);
                }
            }
            (Action::Resume, _) => {
                self.timer.resume(now);
                self.revise(now);
            }
            (Action::ShowAutoCandidates(show), _) => {
                self.show_auto = show;
                self.revise(now);
            }
            (_, Some(Pause::Manual)) => {}
            (Action::Open | Action::Stir, _) => self.timer.resume(now),
            (action, _) => {
                self.timer.resume(now);
                self.revise(now);
                self.play(action, now, &mut events);
            }
        }
        events
    }

    fn play(&mut self, action: Action, now: Now, events: &mut Vec<Event>) {
        let before = self.marks;
        match action {
            Action::Select(cell) => self.select(cell, events),
            Action::Move { rows, columns } => self.select(self.neighbour(rows, columns), events),
            Action::Paint { cell, digit, as_note } => {
                self.select(Some(cell), events);
                let action = match as_note {
                    true => Action::Note(digit),
                    false if before.board[cell] == Some(digit) => Action::Erase,
                    false => Action::Enter(digit),
                };
                return self.play(action, now, events);
            }
            Action::Undo => {
                if let Some(step) = self.history.undo() {
                    self.marks = step.before;
                    events.push(Event::Undone(step.cell));
                }
            }
            Action::Redo => {
                if let Some(step) = self.history.redo() {
                    self.marks = step.outcome();
                    events.push(Event::Redone(step.cell));
                }
            }
            Action::Check => {
                self.used_check = true;
                let wrong = self.wrong_cells().len();
                events.push(Event::Checked { wrong });
            }
            Action::SeeHint(ruled_out) => self.remember_hint(&ruled_out),
            action => self.write(action, now, events),
        }
        if self.marks.board != before.board {
            self.board_changed(&before, now, events);
        }
    }

    /// Makes a change that undo can take back.
    fn write(&mut self, action: Action, now: Now, events: &mut Vec<Event>) {
        let after = match action {
            Action::FillNotes => self.with_notes_filled(CellSet::ALL),
            Action::Restart => {
                self.ruled_out = Notes::default();
                Marks::new(self.puzzle.clues)
            }
            Action::GoBack => self.checkpoints.before_first(&self.marks, &self.puzzle.solution),
            Action::Eliminate(ruled_out) => self.eliminate(&ruled_out),
            action => match self.edit_for(&action) {
                Some((cell, edit)) => edit.applied(cell, self.marks),
                None => return,
            },
        };
        let Some(step) = Step::between(self.marks, after, now.wall) else {
            return;
        };
        if let (cell, Edit::SetValue(digit), None) = (step.cell, step.edit, step.after) {
            let conflicts = after.board.conflicts_at(cell);
            events.push(Event::Entered { cell, digit, conflicts });
        }
        self.marks = after;
        self.history.push(Arc::new(step));
    }

    fn edit_for(&self, action: &Action) -> Option<(Cell, Edit)> {
        let cell = self.selected.filter(|&cell| !self.is_clue(cell))?;
        let edit = match (action, self.marks.board[cell]) {
            (&Action::Enter(digit), held) if held != Some(digit) => Edit::SetValue(digit),
            (&Action::Note(digit), None) => {
                let mut notes = self.marks.notes[cell];
                notes.toggle(digit);
                Edit::SetCandidates(notes)
            }
            (Action::Erase, Some(_)) => Edit::ClearValue,
            (Action::Erase, None) => Edit::ClearCandidates,
            _ => return None,
        };
        Some((cell, edit))
    }

    fn with_notes_filled(&self, cells: CellSet) -> Marks {
        let (mut marks, candidates) = (self.marks, self.candidates());
        for cell in cells - marks.board.filled() {
            marks.notes[cell] = candidates[cell];
        }
        marks
    }

    fn remember_hint(&mut self, ruled_out: &Notes) {
        self.used_hints = true;
        for (cell, answer) in self.puzzle.solution.digits() {
            self.ruled_out[cell] |= ruled_out[cell] - answer.into();
        }
    }

    /// A cell with no notes gets its remaining candidates, or there would be nothing to see.
    fn eliminate(&mut self, ruled_out: &Notes) -> Marks {
        self.remember_hint(ruled_out);
        let mut marks = self.marks;
        for cell in Cell::all().filter(|&cell| !ruled_out[cell].is_empty()) {
            marks.notes[cell] -= ruled_out[cell];
            if marks.notes[cell].is_empty() && !self.show_auto {
                marks.notes[cell] = self.with_notes_filled(cell.into()).notes[cell];
            }
        }
        marks
    }

    fn board_changed(&mut self, before: &Marks, now: Now, events: &mut Vec<Event>) {
        self.checkpoints.follow(before, &self.marks, &self.puzzle.solution);
        if let Some(cell) = self.selected {
            self.errors.entry_pending |= before.board[cell] != self.marks.board[cell];
        }
        if self.is_completed() {
            self.timer.watch.stop(now.monotonic);
            events.push(Event::Completed);
        } else if self.is_full_but_wrong() {
            events.push(Event::FullButWrong);
        }
    }

    fn select(&mut self, cell: Option<Cell>, events: &mut Vec<Event>) {
        let left = std::mem::replace(&mut self.selected, cell).filter(|&left| Some(left) != cell);
        if left.is_some_and(|left| self.errors.leave(left, &self.marks.board)) {
            events.push(Event::ErrorCounted);
        }
    }

    fn neighbour(&self, rows: i8, columns: i8) -> Option<Cell> {
        let shift = |from: usize, by: i8| (from as isize + isize::from(by)).rem_euclid(9) as usize;
        self.selected.map_or(Some(Cell::FIRST), |cell| {
            Cell::at(shift(cell.row(), rows), shift(cell.column(), columns))
        })
    }

    fn revise(&mut self, now: Now) {
        self.revision = self.revision.saturating_add(1).max(now.wall.0);
    }

    pub fn set_idle_minutes(&mut self, minutes: u32) {
        self.timer.set_idle_minutes(minutes);
    }
}

/// What a screen reads.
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
        &self.marks.board
    }

    pub fn notes(&self) -> &Notes {
        &self.marks.notes
    }

    pub fn ruled_out(&self) -> &Notes {
        &self.ruled_out
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.puzzle.clues[cell].is_some()
    }

    /// What the rules allow in each empty cell, less what hints have ruled out.
    pub fn candidates(&self) -> Notes {
        let allowed = self.marks.candidates(&self.puzzle.clues);
        Notes::from_fn(|cell| allowed[cell] - self.ruled_out[cell])
    }

    pub fn auto_candidates(&self) -> Option<Notes> {
        self.show_auto.then(|| self.candidates())
    }

    pub fn shows_auto_candidates(&self) -> bool {
        self.show_auto
    }

    /// How many more of `digit` the board needs.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self.marks.board.digits().filter(|&(_, held)| held == digit);
        DigitSet::ALL.len().saturating_sub(placed.count())
    }

    pub fn wrong_cells(&self) -> CellSet {
        self.marks.wrong_cells(&self.puzzle.solution)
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

    pub fn is_completed(&self) -> bool {
        self.marks.board == self.puzzle.solution
    }

    pub fn is_full_but_wrong(&self) -> bool {
        self.marks.board.filled() == CellSet::ALL && !self.is_completed()
    }

    /// Whether starting another game would throw any work away.
    pub fn is_in_progress(&self) -> bool {
        !self.is_completed() && self.marks != Marks::new(self.puzzle.clues)
    }
}
