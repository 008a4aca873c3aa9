//! Puzzles with thermometers, on which the lesson about a rule's own eliminations is taught.

use super::{Draft, dig::dig, neighbours, shuffled};
use crate::{
    common::random::Random,
    sudoku::{Cell, CellSet, Rating, Rules, generate::random_solution, rules::Thermometer},
};

const MOST_THERMOMETERS: usize = 6;
const SHORTEST: usize = 4;
const CLUES: usize = 24;

pub fn with_thermometers(random: &mut Random) -> Option<Draft> {
    let (solution, mut free, mut constraints) = (random_solution(random), CellSet::ALL, Vec::new());
    for bulb in shuffled(Cell::all(), random) {
        let rise = |&from: &Cell| {
            let higher =
                neighbours(from).filter(|&it| free.contains(it) && solution[it] > solution[from]);
            higher.min_by_key(|&it| solution[it])
        };
        let cells: Vec<Cell> = std::iter::successors(Some(bulb), rise).collect();
        if free.contains(bulb) && cells.len() >= SHORTEST && constraints.len() < MOST_THERMOMETERS {
            free -= cells.iter().copied().collect();
            constraints.push(Thermometer { cells }.into());
        }
    }
    dig(
        Rules::new(None, constraints).ok()?,
        solution,
        CLUES,
        Rating(30),
        random,
    )
}
