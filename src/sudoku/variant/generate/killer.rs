//! Killer cages: start from cages of two cells, and merge them while logic still solves the puzzle.

use rand::RngExt;

use super::{Draft, dig::give_clues, neighbours, shuffled};
use crate::{
    common::random::Random,
    sudoku::{
        Cell, CellSet, DigitSet, Grid, Level, Rating, Rules, Solutions,
        generate::random_solution,
        rules::{Cage, sums::total},
        variant::Solver,
    },
};

/// A puzzle that takes the exact solver longer than this is beyond named steps.
const EFFORT: u64 = 300_000;

struct Recipe {
    largest_cage: usize,
    /// Merging stops at so many cages.
    fewest_cages: usize,
    /// The digits that are given at the start. Where there are any, more are given as needed.
    clues: usize,
}

#[rustfmt::skip]
const RECIPES: [Recipe; 5] = [
    Recipe { largest_cage: 4, fewest_cages: 34, clues: 20 },
    Recipe { largest_cage: 4, fewest_cages: 31, clues: 5 },
    Recipe { largest_cage: 5, fewest_cages: 30, clues: 0 },
    Recipe { largest_cage: 6, fewest_cages: 27, clues: 0 },
    Recipe { largest_cage: 7, fewest_cages: 25, clues: 0 },
];

pub fn attempt(level: Level, ceiling: Rating, random: &mut Random) -> Option<Draft> {
    let (recipe, solution) = (&RECIPES[level.index()], random_solution(random));
    let mut cages = small_cages(&solution, random)?;
    let is_fair = |cages: &[CellSet]| recipe.clues > 0 || yields(cages, &solution, ceiling);
    if !is_fair(&cages) {
        return None;
    }
    let borders =
        Cell::all().flat_map(|a| neighbours(a).filter(move |&b| a < b).map(move |b| (a, b)));
    let mut refused = Vec::new();
    for (a, b) in shuffled(borders, random) {
        let touched = |cage: &CellSet| cage.contains(a) || cage.contains(b);
        let (parts, mut merged): (Vec<CellSet>, Vec<CellSet>) =
            cages.iter().copied().partition(touched);
        let [first, second] = parts[..] else { continue };
        let cage = first | second;
        if cages.len() <= recipe.fewest_cages {
            break;
        }
        if cage.len() > recipe.largest_cage || repeats(cage, &solution) || refused.contains(&cage) {
            continue;
        }
        merged.push(cage);
        match is_fair(&merged) {
            true => cages = merged,
            false => refused.push(cage),
        }
    }
    let mut draft = caged(&cages, &solution).filter(|_| cages.len() <= recipe.fewest_cages + 2)?;
    if recipe.clues > 0 {
        for cell in shuffled(Cell::all(), random).into_iter().take(recipe.clues) {
            draft.clues[cell] = solution[cell];
        }
        give_clues(&mut draft, ceiling, random);
    }
    Some(draft)
}

/// Cages of two cells, and of three where a cell would be left alone or by chance.
fn small_cages(solution: &Grid, random: &mut Random) -> Option<Vec<CellSet>> {
    let (mut free, mut cages) = (CellSet::ALL, Vec::<CellSet>::new());
    for cell in shuffled(Cell::all(), random) {
        if !free.contains(cell) {
            continue;
        }
        free.remove(cell);
        let beside = shuffled(neighbours(cell), random);
        let can_join = |cage: &&mut CellSet| {
            cage.len() == 2
                && beside.iter().any(|&it| cage.contains(it))
                && !repeats(**cage | cell.into(), solution)
        };
        let partner = beside.iter().find(|&&it| free.contains(it));
        match (partner, cages.iter_mut().find(can_join)) {
            (None, Some(cage)) => cage.insert(cell),
            (Some(_), Some(cage)) if random.random_ratio(1, 10) => cage.insert(cell),
            (Some(&partner), _) => {
                free.remove(partner);
                cages.push([cell, partner].into_iter().collect());
            }
            (None, None) => return None,
        }
    }
    Some(cages)
}

fn digits(cage: CellSet, solution: &Grid) -> DigitSet {
    cage.iter().filter_map(|cell| solution[cell]).collect()
}

fn repeats(cage: CellSet, solution: &Grid) -> bool {
    digits(cage, solution).len() < cage.len()
}

/// A puzzle with these cages, in reading order, and no clues.
pub fn caged(cages: &[CellSet], solution: &Grid) -> Option<Draft> {
    let mut cages = cages.to_vec();
    cages.sort_by_key(|cage| cage.first());
    let constraints = cages.into_iter().map(|cage| {
        let (cells, sum) = (cage.iter().collect(), Some(total(digits(cage, solution))));
        Cage { cells, sum }.into()
    });
    Some(Draft {
        rules: Rules::new(None, constraints.collect()).ok()?,
        clues: Grid::EMPTY,
        solution: *solution,
    })
}

/// Whether steps up to `ceiling` solve it. The exact solver is quicker to find that they cannot.
fn yields(cages: &[CellSet], solution: &Grid, ceiling: Rating) -> bool {
    caged(cages, solution).is_some_and(|draft| {
        let solutions = Solver::new(&draft.rules, EFFORT).solve(&draft.clues);
        matches!(solutions, Ok(Solutions::One(_))) && {
            let mut board = draft.board();
            board.solve_within(ceiling);
            board.is_full()
        }
    })
}
