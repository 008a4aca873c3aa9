//! A cell with one candidate, or a digit with one place.

use super::{
    Board, Focus,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Candidate, CellSet, Digit, House};

/// A single in a row or column is harder to spot than one in a box.
const IN_A_LINE: Effort = Effort::rated(15);

pub fn full_house(board: &Board, findings: &mut Findings) {
    for house in House::ALL {
        if let Some(cell) = (board.empty_cells() & house.cells()).single()
            && let Some(digit) = board.notes()[cell].single()
        {
            findings.place(findings.least(), Candidate { cell, digit }, &|| {
                let reason = format!("Only {cell} is still empty in {house}, so it takes the one digit that is missing.");
                Pattern::new(Focus::House(house), reason).houses([house]).cells(cell.into())
            });
        }
    }
}

pub fn hidden(board: &Board, findings: &mut Findings) {
    for house in House::ALL {
        let effort = match house {
            House::Box(_) => findings.least(),
            _ => IN_A_LINE,
        };
        if !findings.wants(effort) {
            return;
        }
        for digit in Digit::all() {
            if let Some(cell) = board.places_in(house, digit).single() {
                let single = Candidate { cell, digit };
                findings.place(effort, single, &|| describe_hidden(board, house, single));
            }
        }
    }
}

/// Picks out placed digits that shut the house's other cells, the most telling first.
fn describe_hidden(board: &Board, house: House, Candidate { cell, digit }: Candidate) -> Pattern {
    let twins = board.digits().digits().filter(|&(_, it)| it == digit);
    let twins: CellSet = twins.map(|(at, _)| at).collect();
    let mut open = (board.empty_cells() & house.cells()) - cell.into();
    let mut blockers = CellSet::EMPTY;
    while let Some(best) = twins.iter().max_by_key(|twin| (twin.peers() & open).len())
        && best.peers().intersects(open)
    {
        blockers.insert(best);
        open -= best.peers();
    }
    let why = match (open.is_empty(), blockers.len()) {
        (true, 1) => format!("The marked {digit} rules"),
        (true, _) => format!("The marked {digit}s rule"),
        (false, 0) => "The notes rule".to_owned(),
        (false, _) => "The notes and the marked digits rule".to_owned(),
    };
    let reason =
        format!("There must be one {digit} in {house}. {why} out every empty cell there but one.");
    Pattern::new(Focus::DigitIn(digit, house), reason)
        .houses([house])
        .cells(blockers)
}

pub fn naked(board: &Board, findings: &mut Findings) {
    for cell in board.empty_cells() {
        if let Some(digit) = board.notes()[cell].single() {
            findings.place(findings.least(), Candidate { cell, digit }, &|| {
                let reason = if board.digits().allowed(cell).len() == 1 {
                    format!("The row, column and box of {cell} already hold eight different digits between them, which leaves it just one.")
                } else {
                    format!("Every digit but one has been ruled out of {cell}.")
                };
                Pattern::new(Focus::Cells(cell.into()), reason).houses(cell.houses()).cells(cell.into())
            });
        }
    }
}
