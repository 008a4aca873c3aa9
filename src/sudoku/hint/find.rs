//! The next hint for a player's board.

use super::{Change, Focus, Hint, HintKind, PathStep, Position, Reason, Stage, Statement};
use crate::sudoku::{
    Candidate, Cell, CellSet, House, Marks, Role,
    logic::{self, Board, Step},
    rules::open_notes,
    variant::VariantReason,
};

/// A wrong digit if there is one, or else the easiest step that the player has not made. `None`
/// once the puzzle is solved.
pub fn find(position: &Position) -> Option<Hint> {
    if let Some(mistake) = wrong_digit(position) {
        return Some(mistake);
    }
    let mut board = Board::resumed(&position.rules, &position.puzzle.clues, &position.digits);
    if let Some(step) = logic::easiest_single(&board) {
        return Some(teach(&board, &step));
    }
    for candidate @ Candidate { cell, digit } in board.candidates().iter() {
        // A damaged save cannot take a cell's true digit.
        if position.ruled_out[cell].contains(digit) && position.puzzle.solution[cell] != Some(digit)
        {
            board.remove(candidate);
        }
    }
    let mut skipped = Vec::new();
    while let Some(step) = next_step(&board) {
        if !position.shows(&board, &step) {
            let hint = teach(&board, &step);
            return Some(Hint { skipped, ..hint });
        }
        board.apply(&step);
        skipped.push(PathStep {
            technique: step.technique,
            changes: step.changes(),
        });
    }
    reveal(position, &board)
}

/// A plain single comes before any pattern, however that is rated.
fn next_step(board: &Board) -> Option<Step> {
    logic::easiest_single(board).or_else(|| logic::easiest_step(board))
}

pub(super) fn teach(board: &Board, step: &Step) -> Hint {
    let removed = step.removed.iter().map(|it| (it, Role::Removed));
    let mut outcome = step.marks.clone();
    for (candidate, role) in removed.chain(step.placed.map(|it| (it, Role::Placed))) {
        outcome.candidates.retain(|&(it, _)| it != candidate);
        outcome.candidates.push((candidate, role));
    }
    let needs_no_notes = match step.reason {
        Reason::FullHouse { .. } => true,
        Reason::HiddenSingle { needs_notes, .. } | Reason::NakedSingle { needs_notes, .. } => {
            !needs_notes
        }
        // A sum alone gives the digit of its last cell.
        Reason::Variant(VariantReason::CageCombinations { open, .. }) => open.len() == 1,
        Reason::Variant(VariantReason::RuleOf45 { innies, outies, .. }) => {
            (innies | outies).len() == 1
        }
        _ => false,
    };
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
        chain: step.chain.clone(),
        skipped: Vec::new(),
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
    let (rules, digits, solution) = (&position.rules, &position.digits, position.puzzle.solution);
    let wrong = || (digits.digits()).filter(|&(cell, digit)| solution[cell] != Some(digit));
    let conflicts = rules.conflicts(digits);
    let (cell, digit) = wrong()
        .find(|&(cell, _)| conflicts.contains(cell))
        .or_else(|| wrong().next())?;
    let peers = rules.layout().peers(cell).iter();
    let twins: CellSet = peers.filter(|&it| digits[it] == Some(digit)).collect();
    let mut scopes = rules.scopes().iter().filter(|it| it.cells.contains(cell));
    let broken = scopes.find(|scope| !rules.narrow(scope, &mut open_notes(digits)));
    let wrong = Candidate { cell, digit };
    let (reason, involved) = match broken.filter(|_| twins.is_empty()) {
        Some(scope) => {
            let constraint = scope.constraint.clone();
            let reason = VariantReason::Broken { wrong, constraint };
            (Reason::Variant(reason), scope.cells)
        }
        None => (Reason::WrongDigit { wrong, twins }, twins),
    };
    let house = rules.layout().box_of(cell);
    let look = on_house(Statement::WrongDigitIn(house), house);
    let changes = vec![Change::Erase(wrong)];
    let mut hint = about_cell(HintKind::WrongDigit, cell, look, reason, changes);
    hint.stages[1].marks.cells |= involved;
    Some(hint)
}

fn reveal(position: &Position, board: &Board) -> Option<Hint> {
    let cell = board
        .empty_cells()
        .iter()
        .min_by_key(|&cell| board.notes()[cell].len())?;
    let digit = position.puzzle.solution[cell]?;
    let look = on_house(Statement::OutOfSteps, position.rules.layout().box_of(cell));
    let reason = Reason::FewestCandidates(cell);
    let changes = vec![Change::Place(Candidate { cell, digit })];
    Some(about_cell(HintKind::Reveal, cell, look, reason, changes))
}

/// A hint that narrows from a box to one cell.
fn about_cell(
    kind: HintKind,
    cell: Cell,
    look: Stage,
    reason: Reason,
    changes: Vec<Change>,
) -> Hint {
    Hint {
        kind,
        stages: [
            look,
            on_cells(Statement::Because(reason), cell.into()),
            on_cells(Statement::Conclusion(changes.clone()), cell.into()),
        ],
        candidates: None,
        changes,
        chain: None,
        skipped: Vec::new(),
    }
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
