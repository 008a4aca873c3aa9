//! A digit that one house confines to its overlap with another.

use super::{
    Board, Focus, Reason,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Candidate, CellSet, Digit, House};

/// Its easiest form uncovers a single in another box at once, and needs no notes.
pub fn pointing(board: &Board, findings: &mut Findings) {
    find(board, findings, board.boxes(), Effort::rated(26));
}

pub fn claiming(board: &Board, findings: &mut Findings) {
    find(board, findings, board.lines(), findings.least());
}

fn find(board: &Board, findings: &mut Findings, houses: &[House], with_notes: Effort) {
    for &house in houses {
        for digit in Digit::all() {
            let places = board.places_in(house, digit);
            let crossing = board
                .houses_around(places)
                .find(|&other| other != house && !other.is_added());
            let Some(crossing) = crossing.filter(|_| places.len() > 1) else {
                continue;
            };
            let lost = board.places_in(crossing, digit) - places;
            if lost.is_empty() {
                continue;
            }
            let single = uncovered(board, digit, lost).filter(|_| house.is_box());
            let effort = single.map_or(with_notes, |_| findings.least());
            findings.offer(effort, board.among(lost, digit), single, &|| {
                let reason = Reason::Intersection {
                    digit,
                    house,
                    crossing,
                };
                Pattern::new(Focus::DigitIn(digit, house), reason)
                    .houses([house, crossing])
                    .primary(board.among(places, digit))
            });
        }
    }
}

fn uncovered(board: &Board, digit: Digit, lost: CellSet) -> Option<Candidate> {
    let mut touched = board
        .boxes()
        .iter()
        .filter(|house| house.cells().intersects(lost));
    let cell = touched.find_map(|&house| (board.places_in(house, digit) - lost).single())?;
    Some(Candidate { cell, digit })
}
