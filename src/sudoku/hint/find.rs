//! The next hint for a player's board.

use super::{Change, Focus, Hint, HintKind, Position, Reason, Stage, Statement};
use crate::sudoku::{
    Candidate, Cell, CellSet, DigitSet, House, Marks, Role, Technique,
    logic::{self, BEYOND_REACH, Board, Step},
};

const SINGLES: [Technique; 3] = [
    Technique::FullHouse,
    Technique::HiddenSingle,
    Technique::NakedSingle,
];

/// A mistake if there is one, or else the easiest step. `None` once the puzzle is solved.
pub fn find(position: &Position) -> Option<Hint> {
    if let Some(mistake) = wrong_digit(position).or_else(|| missing_note(position)) {
        return Some(mistake);
    }
    // A plain single comes before any pattern, however that is rated.
    let single = |board: &Board| logic::easiest_of(board, SINGLES, BEYOND_REACH);
    let mut board = Board::new(&position.digits);
    if let Some(step) = single(&board) {
        return Some(teach(&board, &step));
    }
    for candidate in board.candidates().iter() {
        if !still_open(position, candidate.cell).contains(candidate.digit) {
            board.remove(candidate);
        }
    }
    match single(&board).or_else(|| logic::easiest_step(&board)) {
        Some(step) => Some(teach(&board, &step)),
        None => reveal(position, &board),
    }
}

/// What the notes and earlier hints leave of a cell. A damaged save cannot take its true digit.
fn still_open(position: &Position, cell: Cell) -> DigitSet {
    let notes = Some(position.notes[cell]).filter(|notes| !notes.is_empty());
    let truth = position.puzzle.solution[cell].into_iter().collect();
    (notes.unwrap_or(DigitSet::ALL) - position.ruled_out[cell]) | truth
}

pub(super) fn teach(board: &Board, step: &Step) -> Hint {
    let removed = step.removed.iter().map(|it| (it, Role::Removed));
    let mut outcome = step.marks.clone();
    for (candidate, role) in removed.chain(step.placed.map(|it| (it, Role::Placed))) {
        outcome.candidates.retain(|&(it, _)| it != candidate);
        outcome.candidates.push((candidate, role));
    }
    let needs_no_notes = SINGLES.contains(&step.technique)
        && logic::all_steps(&Board::new(board.digits()), step.technique).contains(step);
    Hint {
        kind: HintKind::Step(step.technique),
        stages: [
            where_to_look(board, step),
            Stage {
                statement: Statement::Because(step.reason.clone()),
                marks: step.marks.clone(),
            },
            Stage {
                statement: Statement::Conclusion(step.changes()),
                marks: outcome,
            },
        ],
        candidates: (!needs_no_notes).then(|| *board.notes()),
        changes: step.changes(),
    }
}

fn where_to_look(board: &Board, step: &Step) -> Stage {
    let look = Statement::Look(step.focus);
    match step.focus {
        Focus::House(house) | Focus::DigitIn(_, house) => on_house(look, house),
        Focus::Digit(digit) => on_cells(look, board.candidates().cells(digit)),
        Focus::Cells(cells) => on_cells(look, cells),
    }
}

fn wrong_digit(position: &Position) -> Option<Hint> {
    let Position { puzzle, digits, .. } = position;
    let wrong = || {
        digits
            .digits()
            .filter(|&(cell, digit)| puzzle.solution[cell] != Some(digit))
    };
    let (cell, digit) = wrong()
        .find(|&(cell, _)| digits.conflicts_at(cell))
        .or_else(|| wrong().next())?;
    let twins: CellSet = cell
        .peers()
        .iter()
        .filter(|&it| digits[it] == Some(digit))
        .collect();
    let wrong = Candidate { cell, digit };
    let (look, reason) = (
        Statement::WrongDigitIn(box_of(cell)),
        Reason::WrongDigit { wrong, twins },
    );
    let changes = vec![Change::Erase(wrong)];
    let mut hint = about_cell(HintKind::WrongDigit, cell, look, reason, changes);
    hint.stages[1].marks.cells |= twins;
    Some(hint)
}

fn missing_note(position: &Position) -> Option<Hint> {
    let Position {
        puzzle,
        digits,
        notes,
        ruled_out,
    } = position;
    let (cell, truth) = puzzle.solution.digits().find(|&(cell, digit)| {
        digits[cell].is_none() && !notes[cell].is_empty() && !notes[cell].contains(digit)
    })?;
    // To put back the true digit alone would give the cell away.
    let missing = (digits.allowed(cell) - ruled_out[cell] - notes[cell]) | truth.into();
    let (look, reason) = (
        Statement::MissingNoteIn(box_of(cell)),
        Reason::MissingNote(cell),
    );
    let changes = missing
        .iter()
        .map(|digit| Change::AddNote(Candidate { cell, digit }))
        .collect();
    Some(about_cell(
        HintKind::MissingNote,
        cell,
        look,
        reason,
        changes,
    ))
}

fn reveal(position: &Position, board: &Board) -> Option<Hint> {
    let cell = board
        .empty_cells()
        .iter()
        .min_by_key(|&cell| board.notes()[cell].len())?;
    let digit = position.puzzle.solution[cell]?;
    let (look, reason) = (Statement::OutOfSteps, Reason::FewestCandidates(cell));
    let changes = vec![Change::Place(Candidate { cell, digit })];
    Some(about_cell(HintKind::Reveal, cell, look, reason, changes))
}

/// A hint that narrows from a box to one cell.
fn about_cell(
    kind: HintKind,
    cell: Cell,
    look: Statement,
    reason: Reason,
    changes: Vec<Change>,
) -> Hint {
    Hint {
        kind,
        stages: [
            on_house(look, box_of(cell)),
            on_cells(Statement::Because(reason), cell.into()),
            on_cells(Statement::Conclusion(changes.clone()), cell.into()),
        ],
        candidates: None,
        changes,
    }
}

fn box_of(cell: Cell) -> House {
    House::Box(cell.box_index() as u8)
}

fn on_house(statement: Statement, house: House) -> Stage {
    let marks = Marks {
        houses: vec![house],
        ..Marks::default()
    };
    Stage { statement, marks }
}

fn on_cells(statement: Statement, cells: CellSet) -> Stage {
    let marks = Marks {
        cells,
        ..Marks::default()
    };
    Stage { statement, marks }
}
