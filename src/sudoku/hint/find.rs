//! The next hint for a player's board.

use super::{Change, Hint, HintKind, Position, Stage};
use crate::sudoku::{
    Candidate, Cell, CellSet, DigitSet, House, Marks, Role,
    logic::{self, BEYOND_REACH, Board, Focus, Step, Technique},
    words,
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
    let removed = step
        .removed
        .iter()
        .map(|it| (it, Role::Removed, Change::RuleOut(it)));
    let placed = step.placed.map(|it| (it, Role::Placed, Change::Place(it)));
    let mut outcome = step.marks.clone();
    let mut changes = Vec::new();
    for (candidate, role, change) in removed.chain(placed) {
        outcome.candidates.retain(|&(it, _)| it != candidate);
        outcome.candidates.push((candidate, role));
        changes.push(change);
    }
    let needs_no_notes = SINGLES.contains(&step.technique)
        && logic::all_steps(&Board::new(board.digits()), step.technique).contains(step);
    Hint {
        kind: HintKind::Step,
        title: step.technique.name().to_owned(),
        lesson: Some(step.technique.id()),
        stages: [
            where_to_look(board, step),
            Stage {
                text: step.reason.clone(),
                marks: step.marks.clone(),
            },
            Stage {
                text: step.conclusion(),
                marks: outcome,
            },
        ],
        candidates: (!needs_no_notes).then(|| *board.notes()),
        changes,
    }
}

fn where_to_look(board: &Board, step: &Step) -> Stage {
    match step.focus {
        Focus::House(house) => on_house(format!("Look at {house}."), house),
        Focus::DigitIn(digit, house) => {
            on_house(format!("Where can {digit} go in {house}?"), house)
        }
        Focus::Digit(digit) => on_cells(
            format!("Look at all the places where {digit} can still go."),
            board.candidates().cells(digit),
        ),
        Focus::Cells(cells) => on_cells(
            format!("Look at what can go in {}.", words::and(cells)),
            cells,
        ),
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
    let why = if twins.is_empty() {
        "It breaks no rule yet, but the puzzle cannot be finished with it.".to_owned()
    } else {
        format!("It clashes with {}.", words::and(twins))
    };
    let texts = [
        format!("One of your digits in {} is wrong.", box_of(cell)),
        format!("The {digit} in {cell} is wrong. {why}"),
        format!("Erase the {digit} in {cell}."),
    ];
    let changes = vec![Change::Erase(Candidate { cell, digit })];
    let mut hint = about_cell(HintKind::WrongDigit, "Wrong digit", cell, texts, changes);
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
    let texts = [
        format!("A note is missing in {}.", box_of(cell)),
        format!("The notes in {cell} leave out the digit that belongs there."),
        format!("Add {} to the notes in {cell}.", words::and(missing)),
    ];
    let changes = missing
        .iter()
        .map(|digit| Change::AddNote(Candidate { cell, digit }))
        .collect();
    Some(about_cell(
        HintKind::MissingNote,
        "Missing note",
        cell,
        texts,
        changes,
    ))
}

fn reveal(position: &Position, board: &Board) -> Option<Hint> {
    let cell = board
        .empty_cells()
        .iter()
        .min_by_key(|&cell| board.notes()[cell].len())?;
    let digit = position.puzzle.solution[cell]?;
    let texts = [
        "The solver has run out of steps: this puzzle needs more than it can teach. It can reveal a cell instead.".to_owned(),
        format!("No cell has fewer candidates than {cell}. The next stage reveals its digit."),
        format!("Put {digit} in {cell}."),
    ];
    let changes = vec![Change::Place(Candidate { cell, digit })];
    Some(about_cell(
        HintKind::Reveal,
        "Reveal a cell",
        cell,
        texts,
        changes,
    ))
}

/// A hint that narrows from a box to one cell.
fn about_cell(
    kind: HintKind,
    title: &str,
    cell: Cell,
    texts: [String; 3],
    changes: Vec<Change>,
) -> Hint {
    let [look, why, conclusion] = texts;
    Hint {
        kind,
        title: title.to_owned(),
        lesson: None,
        stages: [
            on_house(look, box_of(cell)),
            on_cells(why, cell.into()),
            on_cells(conclusion, cell.into()),
        ],
        candidates: None,
        changes,
    }
}

fn box_of(cell: Cell) -> House {
    House::Box(cell.box_index() as u8)
}

fn on_house(text: String, house: House) -> Stage {
    let marks = Marks {
        houses: vec![house],
        ..Marks::default()
    };
    Stage { text, marks }
}

fn on_cells(text: String, cells: CellSet) -> Stage {
    let marks = Marks {
        cells,
        ..Marks::default()
    };
    Stage { text, marks }
}
