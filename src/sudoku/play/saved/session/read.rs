//! Reads a saved game, and checks that its parts agree.

use serde_json::Value;

use super::PAUSES;
use crate::{
    common::{
        daily::Day,
        document::DecodeError,
        fields::{Extra, Fields},
        undo::UndoHistory,
    },
    sudoku::{
        Cell, Grid, Level, Notes, PerCell, Puzzle,
        play::{
            Origin, Pause, Session,
            mistakes::{Checkpoint, Checkpoints, ErrorTally},
            saved::{
                steps::{self, NOTES},
                values::{
                    self, COUNT, FLAG, GRID, Kind, LEVEL, MILLIS, MOMENT, POSITION, TEXT, invalid,
                    noting,
                },
            },
            sheet::Sheet,
            step::UNDO_LIMIT,
            timer::Timer,
        },
        solve,
    },
};

const DAY: Kind<Day> = Kind(|value| value.as_str()?.parse().ok(), "is not a date");
const GRID_TEXT: Kind<Grid> = Kind(|value| value.as_str()?.parse().ok(), "is not a grid");

pub fn session(fields: &mut Fields) -> Result<Session, DecodeError> {
    let mut about = values::object(fields, "puzzle")?;
    let puzzle = read_puzzle(&mut about, LEVEL.required(fields, "difficultyLevel")?)?;
    let cells = fields.take("cells").unwrap_or_default();
    let sheet = read_sheet(fields, &cells, &puzzle.clues)?;
    let completed = sheet.board == puzzle.solution;
    if FLAG.salvage(fields, "isCompleted") == Some(true) && !completed {
        fields.note_damage("it was marked as finished, but is not".into());
    }
    let history = fields
        .take("history")
        .map(|steps| steps::read_steps(steps, &puzzle.clues));
    let (history, history_extra) = history
        .and_then(|history| noting(fields, history))
        .unwrap_or_else(|| (UndoHistory::new(UNDO_LIMIT), Extra::new()));
    let timer = read_timer(fields, completed)?;
    let mut session = Session {
        id: TEXT.required(fields, "sessionId")?,
        puzzle,
        puzzle_id: TEXT.required(&mut about, "puzzleId")?,
        generated_at: MOMENT.required(&mut about, "generatedAt")?,
        started_at: MOMENT.required(fields, "startTime")?,
        origin: Origin {
            daily: DAY.salvage(fields, "daily"),
            replay: FLAG.salvage(fields, "isReplay").unwrap_or(false),
        },
        sheet,
        history,
        selected: POSITION.salvage(fields, "selectedCell"),
        show_auto: FLAG.salvage(fields, "showAutoCandidates").unwrap_or(false),
        errors: ErrorTally {
            count: COUNT.required(fields, "errorCount")?,
            entry_pending: FLAG.salvage(fields, "entryPending").unwrap_or(false),
            counted: GRID_TEXT
                .salvage(fields, "countedErrors")
                .unwrap_or_default(),
        },
        checkpoints: Checkpoints::default(),
        ruled_out: NOTES.salvage(fields, "ruledOut").unwrap_or_default(),
        used_hints: FLAG.salvage(fields, "usedHints").unwrap_or(false),
        used_check: FLAG.salvage(fields, "usedCheck").unwrap_or(false),
        revision: MOMENT
            .salvage(fields, "revision")
            .unwrap_or(timer.last_activity)
            .0,
        timer,
        extra: Extra::new(),
        puzzle_extra: about.into_extra(),
        history_extra,
        cell_extras: cell_extras(&cells),
    };
    for (cell, answer) in puzzle.solution.digits() {
        session.ruled_out[cell].remove(answer);
    }
    session.checkpoints = read_checkpoints(fields, &session);
    Ok(session)
}

fn read_puzzle(fields: &mut Fields, level: Level) -> Result<Puzzle, DecodeError> {
    let clues = GRID.required(fields, "grid")?;
    let solution = GRID.required(fields, "solution")?;
    let flags = fields.take("clues").unwrap_or_default();
    let marks_clues = |flags: PerCell<&Value>| {
        Cell::all().all(|cell| flags[cell].as_bool() == Some(clues[cell].is_some()))
    };
    if !values::nine_by_nine(&flags).is_some_and(marks_clues) {
        return Err(invalid("clues", "does not match the grid"));
    }
    // Only generated puzzles are held to 50 clues.
    let rating = COUNT.required(fields, "difficultyRating")? as usize;
    if !(17..=50).contains(&rating) && rating != clues.filled().len() {
        return Err(invalid("difficultyRating", "is not the number of clues"));
    }
    match solve(&clues).unique() {
        Some(only) if only == solution => Ok(Puzzle {
            clues,
            solution,
            level,
        }),
        Some(_) => Err(invalid("solution", "does not solve the puzzle")),
        None => Err(invalid("grid", "does not have exactly one solution")),
    }
}

/// Takes the notes from `cells`. The rest of a cell is derived, so it only has to agree.
fn read_sheet(fields: &mut Fields, cells: &Value, clues: &Grid) -> Result<Sheet, DecodeError> {
    let board = GRID.required(fields, "board")?;
    if !board.extends(clues) {
        return Err(invalid("board", "changes a clue"));
    }
    let mut notes = Notes::default();
    let sound = values::nine_by_nine(cells).is_some_and(|cells| {
        let faults = Cell::all().filter(|&cell| {
            let (saved, digits) = (
                cells[cell],
                values::digits(&cells[cell]["manualCandidates"]),
            );
            notes[cell] = digits.unwrap_or_default();
            digits.is_none()
                || values::position(saved) != Some(cell)
                || values::digit_or_empty(&saved["value"]) != Some(board[cell])
                || saved["isClue"].as_bool() != Some(clues[cell].is_some())
        });
        faults.count() == 0
    });
    if !sound {
        fields.note_damage(
            "“cells” does not agree with the board, or has notes that are not digits".into(),
        );
    }
    Ok(Sheet { board, notes })
}

fn cell_extras(cells: &Value) -> Vec<Extra> {
    const KNOWN: [&str; 7] = [
        "row",
        "col",
        "value",
        "isClue",
        "isError",
        "manualCandidates",
        "autoCandidates",
    ];
    let unknown = |cell: Cell| {
        let saved = cells[cell.row()][cell.column()].as_object();
        let mut extra = Extra::new();
        for (name, value) in saved.into_iter().flatten() {
            if !KNOWN.contains(&name.as_str()) {
                extra.insert(name.clone(), value.clone());
            }
        }
        extra
    };
    Cell::all().map(unknown).collect()
}

fn read_timer(fields: &mut Fields, completed: bool) -> Result<Timer, DecodeError> {
    let elapsed = MILLIS.required(fields, "elapsedTime")?;
    let last_activity = MOMENT.required(fields, "lastActivityAt")?;
    let paused = FLAG.salvage(fields, "isPaused").unwrap_or(false);
    let paused_at = MOMENT.salvage(fields, "pausedAt");
    if paused_at.is_some() && !paused {
        fields.note_damage("“pausedAt” is set in a game that is not paused".into());
    }
    let name = TEXT.salvage(fields, "pauseReason");
    let known = PAUSES
        .iter()
        .find(|(_, known)| Some(*known) == name.as_deref());
    // A pause that gives no reason ends at the next input, as the documented one does.
    let reason = known.map_or(Pause::Idle, |(reason, _)| *reason);
    let pause = (paused && !completed).then_some((reason, paused_at.unwrap_or(last_activity)));
    Ok(Timer::new(elapsed, pause, last_activity))
}

/// A save without checkpoints gets those that its undo steps can give.
fn read_checkpoints(fields: &mut Fields, session: &Session) -> Checkpoints {
    const CHECKPOINTS: Kind<Vec<Checkpoint>> = Kind(
        |list| list.as_array()?.iter().take(81).map(checkpoint).collect(),
        "is not a list of boards",
    );
    let Puzzle {
        clues, solution, ..
    } = &session.puzzle;
    let mut checkpoints = Checkpoints::default();
    match CHECKPOINTS.salvage(fields, "checkpoints") {
        Some(saved) if saved.iter().all(|it| it.before.board.extends(clues)) => {
            checkpoints.0 = saved
        }
        _ => {
            for step in &session.history.steps()[..session.history.done()] {
                checkpoints.follow(&step.before, &step.outcome(), solution);
            }
        }
    }
    checkpoints
}

fn checkpoint(value: &Value) -> Option<Checkpoint> {
    let cells = value["cells"].as_array()?.iter().map(values::position);
    let before = steps::snapshot(&value["snapshot"])?;
    Some(Checkpoint::new(cells.collect::<Option<_>>()?, before))
}
