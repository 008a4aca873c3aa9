//! A cell that sees every place of a digit in a house, in ways that classic Sudoku does not have.

use super::{Board, Findings, Focus, pattern};
use crate::sudoku::{Cell, CellSet, Digit, House, variant::VariantReason};

/// With `by_diagonal`, those that a diagonal explains; without, all the others.
pub fn find(board: &Board, findings: &mut Findings, by_diagonal: bool) {
    for &house in board.houses() {
        for digit in Digit::all() {
            let places = board.places_in(house, digit);
            let lost = board.common_peers(places) & board.places(digit);
            if places.len() < 2 || lost.is_empty() {
                continue;
            }
            let diagonal = lost & seen_by_diagonal(board, house, places);
            let lost = match by_diagonal {
                true => diagonal,
                false => lost - diagonal - seen_by_intersection(board, house, places),
            };
            findings.remove(board.among(lost, digit), &|| {
                let reason = VariantReason::SeenFromAll {
                    digit,
                    house,
                    places,
                    by_diagonal,
                };
                let joins = |it: &House| {
                    is_diagonal(it) && it.cells().intersects(lost) && it.cells().intersects(places)
                };
                pattern(Focus::DigitIn(digit, house), reason)
                    .houses([house])
                    .houses(
                        board
                            .houses()
                            .iter()
                            .copied()
                            .filter(|it| by_diagonal && joins(it)),
                    )
                    .primary(board.among(places, digit))
            });
        }
    }
}

fn is_diagonal(house: &House) -> bool {
    matches!(house, House::Diagonal(_))
}

fn seen_by_diagonal(board: &Board, house: House, places: CellSet) -> CellSet {
    let seen_through = |counts: fn(&House) -> bool| {
        let from = |cell: Cell| {
            let houses = board.houses_of(cell).iter().filter(|it| counts(it));
            houses.fold(CellSet::EMPTY, |all, it| all | it.cells())
        };
        places
            .iter()
            .fold(CellSet::ALL, |all, cell| all & from(cell))
    };
    let with = seen_through(|it| is_diagonal(it) || !it.is_added());
    match is_diagonal(&house) {
        true => with,
        false => with - seen_through(|it| !it.is_added()),
    }
}

/// What pointing and claiming find.
fn seen_by_intersection(board: &Board, house: House, places: CellSet) -> CellSet {
    let crossing = board
        .houses_around(places)
        .filter(|it| !it.is_added() && !house.is_added());
    crossing.fold(CellSet::EMPTY, |all, it| all | it.cells())
}
