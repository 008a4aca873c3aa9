//! Decides whether a grid can be played, and says where it fails if not.

use super::{Imported, Refusal};
use crate::sudoku::{
    Cell, CellSet, Digit, Grid, House, Level, Puzzle, Solutions,
    logic::{Board, Grade},
    solve,
};

/// Proves and grades `clues`. A single solution is all that an import needs.
pub fn admit(clues: &Grid) -> Result<Imported, Refusal> {
    let solution = only_solution(clues)?;
    if solution == *clues {
        return Err(Refusal::AlreadyFull);
    }
    let grade = Grade::of(clues);
    let (rating, hardest) = (grade.rating(), grade.hardest().filter(|_| grade.solved));
    Ok(Imported {
        puzzle: Puzzle {
            clues: *clues,
            solution,
            level: Level::of_puzzle(clues.filled().len(), rating),
        },
        rating,
        hardest: hardest.map(|step| step.technique),
    })
}

pub fn only_solution(clues: &Grid) -> Result<Grid, Refusal> {
    match solve(clues) {
        Solutions::One(solution) => Ok(solution),
        Solutions::Multiple(a, b) => Err(ambiguity(clues, &a, &b)),
        Solutions::None => Err(repeat(clues)
            .or_else(|| dead_end(clues))
            .unwrap_or_else(|| suspects(clues))),
    }
}

fn ambiguity(clues: &Grid, a: &Grid, b: &Grid) -> Refusal {
    let cells: CellSet = Cell::all().filter(|&cell| a[cell] != b[cell]).collect();
    let cell = cells.first().unwrap_or(Cell::FIRST);
    let digits = a[cell].into_iter().chain(b[cell]).collect();
    Refusal::SeveralSolutions {
        cells,
        digits,
        clue_count: clues.filled().len(),
    }
}

fn repeat(clues: &Grid) -> Option<Refusal> {
    let conflicts = clues.conflicts();
    let (cell, digit) = clues.digits().find(|&(cell, _)| conflicts.contains(cell))?;
    let twin = cell
        .peers()
        .iter()
        .find(|&peer| clues[peer] == Some(digit))?;
    let house = cell
        .houses()
        .into_iter()
        .find(|house| house.cells().contains(twin))?;
    Some(Refusal::Repeat {
        digit,
        house,
        pair: [cell, twin],
        cells: conflicts,
    })
}

fn dead_end(clues: &Grid) -> Option<Refusal> {
    let board = Board::new(clues);
    if let Some(cell) = board
        .empty_cells()
        .iter()
        .find(|&cell| board.notes()[cell].is_empty())
    {
        return Some(Refusal::NoDigitFits(cell));
    }
    House::ALL.into_iter().find_map(|house| {
        let cells = house.cells();
        let fits = |digit| {
            cells
                .iter()
                .any(|it| clues[it] == Some(digit) || board.notes()[it].contains(digit))
        };
        let digit = Digit::all().find(|&digit| !fits(digit))?;
        Some(Refusal::FitsNowhere(digit, house))
    })
}

/// Names the clues without which there would be a solution, since one of them is likely a typo.
fn suspects(clues: &Grid) -> Refusal {
    let without = |grid: &Grid, cell| {
        let mut fewer = *grid;
        fewer[cell] = None;
        fewer
    };
    let is_solvable = |grid: &Grid| solve(grid) != Solutions::None;
    let mut cells: CellSet = clues
        .filled()
        .iter()
        .filter(|&cell| is_solvable(&without(clues, cell)))
        .collect();
    if cells.is_empty() {
        // Several clues are wrong: keep just enough of them to be impossible together.
        let core = clues.filled().iter().fold(*clues, |kept, cell| {
            Some(without(&kept, cell))
                .filter(|fewer| !is_solvable(fewer))
                .unwrap_or(kept)
        });
        cells = core.filled();
    }
    Refusal::WrongClue(cells)
}
