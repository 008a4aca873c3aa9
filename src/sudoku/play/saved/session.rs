//! The `GameSession` under `sudoku:current-session`.

use std::{mem, ops::Not, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Toggles, schema,
    steps::{SavedStep, SavedSteps},
    values::{self, At, DigitList, Moment, NoteMap, Numeral, Rows, Snapshot, from_rows, to_rows},
    variant::{SavedCombination, SavedVariant},
};
use crate::{
    common::{
        daily::Day,
        document::{DecodeError, Decoded, Document, Extra},
        undo::UndoHistory,
    },
    sudoku::{
        Cell, CellSet, Digit, Grid, Level, Notes, Puzzle,
        play::{
            GameLog, Highlight, Markings, Origin, Pause, SavedGames, Session,
            mistakes::{Checkpoint, Checkpoints, ErrorTally},
            sheet::Sheet,
            step::UNDO_LIMIT,
            timer::Timer,
        },
        solve,
    },
};

impl Session {
    pub const KEY: &str = "sudoku:current-session";
}

impl Document for Session {
    /// A game leaves this key only once it is among those set aside.
    const WAITS_FOR: Option<&'static str> = Some(SavedGames::KEY);

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let Decoded { value, mut damage } = schema::read::<SavedSession<SavedStep>>(text)?;
        let value = value.read(&mut damage)?;
        Ok(Decoded { value, damage })
    }

    fn encode(&self) -> String {
        serde_json::to_string(&SavedSession::of(self, Form::Documented)).unwrap_or_default()
    }

    /// Another game takes the board, and this one waits to be set aside. Of two copies of one game
    /// the later wins; every tab ranks them alike, so they cannot trade them for ever.
    fn merge(&mut self, incoming: Self) {
        let is_same_game = self.id == incoming.id;
        if is_same_game && self.rank() > incoming.rank() {
            return;
        }
        let mut previous = mem::replace(self, incoming);
        self.displaced = mem::take(&mut previous.displaced);
        if !is_same_game && previous.is_worth_keeping() {
            self.displaced.push(previous);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Documented,
    /// For a game that is set aside: with nothing that can be worked out again.
    Short,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSession<S> {
    #[serde(deserialize_with = "values::id")]
    session_id: String,
    puzzle: SavedPuzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<SavedVariant>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck_combinations: Vec<SavedCombination>,
    #[serde(default, skip_serializing_if = "Not::not")]
    has_left_board: bool,
    board: Rows,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<SavedCell>>>,
    /// In place of `cells`.
    #[serde(skip_serializing_if = "Option::is_none")]
    cell_notes: Option<NoteMap>,
    start_time: Moment,
    #[serde(deserialize_with = "values::millis")]
    elapsed_time: u64,
    #[serde(default)]
    is_paused: bool,
    paused_at: Option<Moment>,
    difficulty_level: Level,
    error_count: u32,
    #[serde(default)]
    is_completed: bool,
    last_activity_at: Moment,
    selected_cell: Option<At>,
    /// The other selected cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    also_selected: Vec<At>,
    #[serde(default, skip_serializing_if = "Toggles::is_empty")]
    markings: Toggles,
    #[serde(skip_serializing_if = "Option::is_none")]
    highlighted_digit: Option<Numeral>,
    #[serde(default, skip_serializing_if = "Not::not")]
    highlights_pairs: bool,
    #[serde(default)]
    show_auto_candidates: bool,
    history: Option<SavedSteps<S>>,
    revision: Option<i64>,
    pause_reason: Option<Pause>,
    daily: Option<Day>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_replay: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_generated: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_continued: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_ungraded: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_given_up: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    used_hints: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    used_check: bool,
    #[serde(default)]
    entry_pending: bool,
    #[serde(default)]
    counted_errors: String,
    #[serde(default)]
    ruled_out: NoteMap,
    checkpoints: Option<Vec<SavedCheckpoint>>,
    #[serde(default, skip_serializing_if = "GameLog::is_empty")]
    log: GameLog,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedPuzzle {
    grid: Rows,
    solution: Rows,
    clues: Vec<Vec<bool>>,
    difficulty_rating: usize,
    #[serde(deserialize_with = "values::id")]
    puzzle_id: String,
    generated_at: Moment,
    #[serde(flatten)]
    extra: Extra,
}

/// Only the notes and the unknown fields are taken from it. The rest follows from the board.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SavedCell {
    row: usize,
    col: usize,
    value: u8,
    is_clue: bool,
    is_error: bool,
    manual_candidates: DigitList,
    auto_candidates: Option<DigitList>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Serialize, Deserialize)]
struct SavedCheckpoint {
    cells: Vec<At>,
    snapshot: Snapshot,
    /// How they differ from the game's.
    #[serde(default, skip_serializing_if = "Toggles::is_empty")]
    markings: Toggles,
}

impl SavedSession<Arc<RawValue>> {
    pub fn of(game: &Session, form: Form) -> Self {
        let with_cells = form == Form::Documented || !game.cell_extras.is_empty();
        let checkpoint = |it: &Checkpoint| SavedCheckpoint {
            cells: it.cells.iter().map(At).collect(),
            snapshot: it.before.into(),
            markings: Toggles::between(&game.sheet.markings, &it.before.markings),
        };
        Self {
            session_id: game.id.clone(),
            puzzle: SavedPuzzle {
                grid: Rows(game.puzzle.clues),
                solution: Rows(game.puzzle.solution),
                clues: to_rows(|cell| game.is_clue(cell)),
                difficulty_rating: game.puzzle.clue_count(),
                puzzle_id: game.puzzle_id.clone(),
                generated_at: Moment(game.generated_at),
                extra: game.puzzle_extra.clone(),
            },
            variant: game.variant.clone().map(|it| SavedVariant(Some(it))),
            struck_combinations: SavedCombination::all(&game.struck_combinations),
            has_left_board: game.has_left_board,
            board: Rows(game.sheet.board),
            cells: with_cells.then(|| cells(game)),
            cell_notes: (!with_cells).then_some(NoteMap(game.sheet.notes)),
            start_time: Moment(game.started_at),
            elapsed_time: game.timer.watch.banked(),
            is_paused: game.timer.pause.is_some(),
            paused_at: game.timer.pause.map(|(_, at)| Moment(at)),
            difficulty_level: game.puzzle.level,
            error_count: game.errors.count,
            is_completed: game.is_completed(),
            last_activity_at: Moment(game.timer.last_activity),
            selected_cell: game.selected.map(At),
            also_selected: (game.selection.iter())
                .filter(|&cell| Some(cell) != game.selected)
                .map(At)
                .collect(),
            markings: Toggles::between(&Markings::default(), &game.sheet.markings),
            highlighted_digit: game.highlight.and_then(Highlight::digit).map(Numeral),
            highlights_pairs: game.highlight == Some(Highlight::Pairs),
            show_auto_candidates: game.show_auto,
            history: Some(SavedSteps::of(&game.history, &game.history_extra, form)),
            revision: Some(game.revision),
            pause_reason: game.pause(),
            daily: game.origin.daily,
            is_replay: game.origin.replay,
            is_generated: game.origin.generated,
            is_continued: game.origin.continued,
            is_ungraded: game.origin.ungraded,
            is_given_up: game.given_up,
            used_hints: game.used_hints,
            used_check: game.used_check,
            entry_pending: game.errors.entry_pending,
            counted_errors: game.errors.counted.to_string(),
            ruled_out: NoteMap(game.ruled_out),
            checkpoints: Some(game.checkpoints.0.iter().map(checkpoint).collect()),
            log: game.log.clone(),
            extra: game.extra.clone(),
        }
    }
}

fn cells(game: &Session) -> Vec<Vec<SavedCell>> {
    let (conflicts, auto) = (game.conflicts(), game.auto_candidates());
    to_rows(|cell| SavedCell {
        row: cell.row(),
        col: cell.column(),
        value: game.sheet.board[cell].map_or(0, Digit::get),
        is_clue: game.is_clue(cell),
        is_error: conflicts.contains(cell),
        manual_candidates: DigitList(game.sheet.notes[cell]),
        auto_candidates: auto.as_ref().map(|auto| DigitList(auto[cell])),
        extra: game
            .cell_extras
            .get(cell.index())
            .cloned()
            .unwrap_or_default(),
    })
}

impl SavedSession<SavedStep> {
    /// Checks that the parts agree. One that the game can do without is left out, and named in
    /// `damage` unless something is already.
    pub fn read(self, damage: &mut Option<String>) -> Result<Session, DecodeError> {
        let puzzle = self.puzzle.read(self.difficulty_level)?;
        let variant = match self.variant {
            Some(saved) => Some(
                saved
                    .read(&puzzle)
                    .ok_or(DecodeError::Damaged("variant".into()))?,
            ),
            None => self.puzzle.prove_classic().map(|()| None)?,
        };
        let board = self.board.0;
        require(board.extends(&puzzle.clues), "board")?;
        // With a step left out, the others would lead to boards that never were.
        let lost_a_step = damage
            .as_ref()
            .is_some_and(|path| path.starts_with("history"));
        let mut expect = |holds: bool, path: &str| {
            if !holds {
                damage.get_or_insert_with(|| path.into());
            }
        };
        let is_completed = board == puzzle.solution && board != Grid::EMPTY;
        expect(is_completed || !self.is_completed, "isCompleted");
        expect(self.is_paused || self.paused_at.is_none(), "pausedAt");

        let cells = self.cells.unwrap_or_default();
        let square = from_rows(&cells);
        let agrees = |cell: Cell| {
            square.as_ref().is_some_and(|square| {
                let saved = square[cell];
                Cell::at(saved.row, saved.col) == Some(cell)
                    && saved.value == board[cell].map_or(0, Digit::get)
                    && saved.is_clue == puzzle.clues[cell].is_some()
            })
        };
        expect(
            self.cell_notes.is_some() || Cell::all().all(agrees),
            "cells",
        );
        let notes = match &square {
            Some(square) => Notes::from_fn(|cell| square[cell].manual_candidates.0),
            None => self.cell_notes.unwrap_or_default().0,
        };
        let mut cell_extras: Vec<Extra> = cells.into_iter().flatten().map(|it| it.extra).collect();
        if cell_extras.iter().take(81).all(Extra::is_empty) {
            cell_extras.clear();
        }

        let markings = self.markings.applied(Markings::default());
        let selected = self.selected_cell.iter().chain(&self.also_selected);
        let selection: CellSet = selected.map(|it| it.0).collect();
        let steps = self
            .history
            .map(|steps| steps.read(&puzzle.clues, markings));
        expect(!matches!(steps, Some(None)), "history");
        let (history, history_extra) = (steps.flatten().filter(|_| !lost_a_step))
            .unwrap_or_else(|| (UndoHistory::new(UNDO_LIMIT), Extra::new()));

        let Moment(last_activity) = self.last_activity_at;
        // A pause that gives no reason ends at the next input, as the documented one does.
        let pause = (self.is_paused && !is_completed).then(|| {
            let since = self.paused_at.map_or(last_activity, |it| it.0);
            (self.pause_reason.unwrap_or(Pause::Idle), since)
        });
        let mut game = Session {
            id: self.session_id,
            puzzle,
            variant,
            struck_combinations: Vec::new(),
            has_left_board: self.has_left_board,
            puzzle_id: self.puzzle.puzzle_id,
            generated_at: self.puzzle.generated_at.0,
            started_at: self.start_time.0,
            origin: Origin {
                daily: self.daily,
                replay: self.is_replay,
                generated: self.is_generated,
                continued: self.is_continued,
                ungraded: self.is_ungraded,
            },
            sheet: Sheet {
                board,
                notes,
                markings,
            },
            history,
            selected: self.selected_cell.map(|it| it.0).or(selection.first()),
            selection,
            highlight: (self.highlighted_digit.map(|it| Highlight::Digit(it.0)))
                .or(self.highlights_pairs.then_some(Highlight::Pairs)),
            show_auto: self.show_auto_candidates,
            timer: Timer::new(self.elapsed_time, pause, last_activity),
            errors: ErrorTally {
                count: self.error_count,
                entry_pending: self.entry_pending,
                counted: self.counted_errors.parse().unwrap_or(Grid::EMPTY),
            },
            checkpoints: Checkpoints::default(),
            ruled_out: self.ruled_out.0,
            log: self.log,
            used_hints: self.used_hints,
            used_check: self.used_check,
            given_up: self.is_given_up,
            revision: self.revision.unwrap_or(last_activity.0),
            displaced: Vec::new(),
            extra: self.extra,
            puzzle_extra: self.puzzle.extra,
            history_extra,
            cell_extras,
        };
        for (cell, answer) in puzzle.solution.digits() {
            game.ruled_out[cell].remove(answer);
        }
        game.toggle_struck(&SavedCombination::read_all(&self.struck_combinations));
        game.checkpoints = checkpoints(self.checkpoints, &game);
        Ok(game)
    }
}

impl SavedPuzzle {
    fn read(&self, level: Level) -> Result<Puzzle, DecodeError> {
        let (clues, solution) = (self.grid.0, self.solution.0);
        require(
            self.clues == to_rows(|cell| clues[cell].is_some()),
            "puzzle.clues",
        )?;
        // Only generated puzzles are held to 50 clues.
        let rating = self.difficulty_rating;
        require(
            (17..=50).contains(&rating) || rating == clues.filled().len(),
            "puzzle.difficultyRating",
        )?;
        Ok(Puzzle {
            clues,
            solution,
            level,
        })
    }

    fn prove_classic(&self) -> Result<(), DecodeError> {
        let only = solve(&self.grid.0).unique();
        require(only.is_some(), "puzzle.grid")?;
        require(only == Some(self.solution.0), "puzzle.solution")
    }
}

fn require(holds: bool, path: &str) -> Result<(), DecodeError> {
    holds
        .then_some(())
        .ok_or_else(|| DecodeError::Damaged(path.into()))
}

/// A save without sound checkpoints gets those that its undo steps can give.
fn checkpoints(saved: Option<Vec<SavedCheckpoint>>, game: &Session) -> Checkpoints {
    let read = |saved: SavedCheckpoint| {
        let cells = saved.cells.iter().map(|at| at.0).collect();
        let before = (saved.snapshot).with(saved.markings.applied(game.sheet.markings));
        (before.board.extends(&game.puzzle.clues)).then_some(Checkpoint { cells, before })
    };
    let sound = saved.and_then(|saved| saved.into_iter().take(81).map(read).collect());
    sound.map(Checkpoints).unwrap_or_else(|| {
        let mut checkpoints = Checkpoints::default();
        for step in &game.history.steps()[..game.history.done()] {
            checkpoints.follow(&step.before, &step.after, &game.puzzle.solution);
        }
        checkpoints
    })
}
