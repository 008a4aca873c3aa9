//! One playthrough of a puzzle.

use std::sync::Arc;

use super::{
    Action, Combination, Event, Highlight, Pause, Pen, Playable,
    mistakes::{Checkpoints, ErrorTally},
    neighbour,
    sheet::Sheet,
    step::{Edit, Step, UNDO_LIMIT},
    timer::Timer,
};
use crate::{
    common::{
        clock::Stopwatch,
        daily::Day,
        document::Extra,
        time::{Now, Timestamp},
        undo::UndoHistory,
    },
    sudoku::{Cell, CellSet, Grid, Level, Notes, Puzzle, variant::Variant},
};

/// Where a game's puzzle came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub daily: Option<Day>,
    /// The player has solved it before.
    pub replay: bool,
    /// The player asked for a level, and not for this very puzzle.
    pub generated: bool,
    /// It began with the digits of another program's saved game.
    pub continued: bool,
    /// Its level goes by the number of clues, until the solver has graded it.
    pub ungraded: bool,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) id: String,
    pub(super) puzzle: Puzzle,
    pub(super) variant: Option<Arc<Variant>>,
    pub(super) struck_combinations: Vec<Combination>,
    pub(super) has_left_board: bool,
    pub(super) puzzle_id: String,
    pub(super) generated_at: Timestamp,
    pub(super) started_at: Timestamp,
    pub(super) origin: Origin,
    pub(super) sheet: Sheet,
    pub(super) history: UndoHistory<Arc<Step>>,
    /// The cursor, which is in the selection unless that is empty.
    pub(super) selected: Option<Cell>,
    pub(super) selection: CellSet,
    pub(super) highlight: Option<Highlight>,
    pub(super) show_auto: bool,
    pub(super) timer: Timer,
    pub(super) errors: ErrorTally,
    pub(super) checkpoints: Checkpoints,
    /// Candidates that hints have shown to be false. They stay false, so undo leaves them.
    pub(super) ruled_out: Notes,
    pub(super) log: super::GameLog,
    pub(super) used_hints: bool,
    pub(super) used_check: bool,
    pub(super) given_up: bool,
    /// Counts the changes, to order copies from different tabs.
    pub(super) revision: i64,
    /// See [`Session::take_displaced`]. They are not saved with this game.
    pub(super) displaced: Vec<Self>,
    pub(super) extra: Extra,
    pub(super) puzzle_extra: Extra,
    pub(super) history_extra: Extra,
    /// In row order, or empty if there are none.
    pub(super) cell_extras: Vec<Extra>,
}

impl Session {
    /// `nonce` is random, and makes the id unique.
    pub fn start(puzzle: impl Into<Playable>, origin: Origin, nonce: u32, now: Now) -> Self {
        let playable: Playable = puzzle.into();
        let (puzzle_id, Playable { puzzle, variant }) = (playable.id(), playable);
        let mut session = Self {
            id: format!("{:x}-{nonce:08x}", now.wall.0),
            puzzle,
            variant,
            struck_combinations: Vec::new(),
            has_left_board: false,
            puzzle_id,
            generated_at: now.wall,
            started_at: now.wall,
            origin,
            sheet: Sheet::new(puzzle.clues),
            history: UndoHistory::new(UNDO_LIMIT),
            selected: None,
            selection: CellSet::EMPTY,
            highlight: None,
            show_auto: false,
            timer: Timer::new(0, None, now.wall),
            errors: ErrorTally::default(),
            checkpoints: Checkpoints::default(),
            ruled_out: Notes::default(),
            log: Default::default(),
            used_hints: false,
            used_check: false,
            given_up: false,
            revision: 0,
            displaced: Vec::new(),
            extra: Extra::new(),
            puzzle_extra: Extra::new(),
            history_extra: Extra::new(),
            cell_extras: Vec::new(),
        };
        session.timer.resume(now);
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
                    self.revise();
                }
            }
            (Action::Resume, _) => {
                self.timer.resume(now);
                self.revise();
            }
            (Action::ShowAutoCandidates(show), _) => {
                self.show_auto = show && self.knows_its_rules();
                self.revise();
            }
            (_, Some(Pause::Manual)) => {}
            (Action::Open | Action::Activity, _) => self.timer.resume(now),
            (action, _) => {
                self.timer.resume(now);
                self.revise();
                let before = self.before_input();
                self.play(action, now, &mut events);
                self.log_input(&before, &events, now);
            }
        }
        events
    }

    fn play(&mut self, action: Action, now: Now, events: &mut Vec<Event>) {
        let before = self.sheet;
        match action {
            Action::Select(cell) => self.select(cell.into_iter().collect(), cell, events),
            Action::SelectCells(cells, cursor) => self.select(cells, cursor, events),
            Action::Highlight(highlight) => self.highlight = highlight,
            Action::Move { rows, columns } => {
                let next = self.selected.map(|cell| neighbour(cell, rows, columns));
                self.select(next.unwrap_or(Cell::FIRST).into(), None, events);
            }
            Action::Paint {
                cell,
                digit,
                as_note,
            } => {
                self.select(cell.into(), None, events);
                let action = match as_note {
                    true => Action::Note(digit),
                    false if before.board[cell] == Some(digit) => Action::Erase,
                    false => Action::Enter(digit),
                };
                return self.play(action, now, events);
            }
            Action::Undo => {
                if let Some(step) = self.history.undo().cloned() {
                    self.toggle_struck(&step.toggled);
                    self.sheet = step.before;
                    events.push(Event::Undone(step.cell));
                }
            }
            Action::Redo => {
                if let Some(step) = self.history.redo().cloned() {
                    self.toggle_struck(&step.toggled);
                    self.sheet = step.after;
                    events.push(Event::Redone(step.cell));
                }
            }
            Action::Finish if self.awaits_finish() => {
                self.puzzle.solution = self.sheet.board;
                self.board_changed(&before, now, events);
            }
            Action::Check if self.can_be_checked() => {
                self.used_check = true;
                let wrong = self.wrong_cells().len();
                events.push(Event::Checked { wrong });
            }
            Action::SeeHint(changes) => self.remember_hint(&changes),
            action => self.write(action, now, events),
        }
        if self.sheet.board != before.board {
            self.board_changed(&before, now, events);
        }
    }

    /// Makes a change that undo can take back.
    fn write(&mut self, action: Action, now: Now, events: &mut Vec<Event>) {
        let is_entry = matches!(
            action,
            Action::Enter(_) | Action::Mark(..) | Action::ApplyHint(_)
        );
        let mut toggled = Vec::new();
        let after = match action {
            Action::Enter(digit) => self.marked(Pen::Digit, digit),
            Action::Note(digit) => self.marked(Pen::Note, digit),
            Action::Mark(pen, digit) => self.marked(pen, digit),
            Action::Erase => self.erased(Pen::Digit),
            Action::Clear(pen) => self.erased(pen),
            Action::EnterAll(digits) => Sheet {
                board: Grid::from_fn(|cell| self.puzzle.clues[cell].or(digits[cell])),
                ..self.sheet
            },
            Action::FillNotes if self.knows_its_rules() => self.with_notes_filled(),
            Action::StrikeCombination(combination) => {
                toggled.push(combination);
                self.sheet
            }
            Action::Restart => {
                self.ruled_out = Notes::default();
                self.errors.counted = Grid::EMPTY;
                toggled.clone_from(&self.struck_combinations);
                Sheet::new(self.puzzle.clues)
            }
            Action::GoBack => self.before_first_mistake(),
            Action::ApplyHint(changes) => self.follow_hint(&changes),
            _ => return,
        };
        let in_cage = || self.cell_of(*toggled.first()?);
        let Some(cell) = self.sheet.first_difference(&after).or_else(in_cage) else {
            return;
        };
        self.toggle_struck(&toggled);
        let step = Step::new(cell, self.sheet, after, toggled, now.wall);
        if let (cell, Edit::SetValue(digit), true) = (step.cell, step.edit, is_entry) {
            self.errors.enter(cell, self.sheet.board[cell]);
            let conflicts = self.conflicts_in(&after.board).contains(cell);
            events.push(Event::Entered {
                cell,
                digit,
                conflicts,
            });
        }
        self.sheet = after;
        self.history.push(Arc::new(step));
    }

    fn with_notes_filled(&self) -> Sheet {
        let (mut sheet, candidates) = (self.sheet, self.candidates());
        for cell in CellSet::ALL - sheet.board.filled() {
            sheet.notes[cell] = candidates[cell];
        }
        sheet
    }

    fn board_changed(&mut self, before: &Sheet, now: Now, events: &mut Vec<Event>) {
        self.checkpoints
            .follow(before, &self.sheet, &self.puzzle.solution);
        if let Some(cell) = self.selected {
            self.errors.entry_pending |= before.board[cell] != self.sheet.board[cell];
        }
        if self.is_completed() {
            self.timer.watch.stop(now.monotonic);
            events.push(Event::Completed);
        } else if self.is_full_but_wrong() {
            events.push(Event::FullButWrong);
        }
    }

    pub(super) fn revise(&mut self) {
        self.revision = self.revision.saturating_add(1);
    }

    /// Makes it the daily of `day`, with what earlier tries at that have cost.
    pub fn become_daily(&mut self, day: Day, millis: u64, errors: u32, was_helped: bool) {
        let total = self.timer.watch.banked().saturating_add(millis);
        self.timer.watch = Stopwatch::stopped_at(total);
        self.errors.count = self.errors.count.saturating_add(errors);
        self.used_hints |= was_helped;
        self.origin.daily = Some(day);
        self.revise();
    }

    pub fn set_level(&mut self, level: Level) {
        (self.puzzle.level, self.origin.ungraded) = (level, false);
        self.revise();
    }

    pub fn set_idle_minutes(&mut self, minutes: u32) {
        self.timer.set_idle_minutes(minutes);
    }
}
