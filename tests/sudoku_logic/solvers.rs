//! Both solvers, on random puzzles.

use proptest::prelude::*;
use triptych::{
    common::random::seeded,
    sudoku::{
        Cell, Digit, Grid, Solutions, Technique,
        generate::{dig, random_solution},
        logic::{Board, Grade, all_steps, easiest_step},
        solve,
    },
};

use crate::support::{assert_sound, seeded_cases};

/// Plain backtracking, which shares nothing with the bitboards. It stops at two.
fn count_slowly(grid: Grid) -> usize {
    let empty = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some(cell) = empty.min_by_key(|&cell| grid.allowed(cell).len()) else {
        return 1;
    };
    grid.allowed(cell).iter().fold(0, |count, digit| {
        let mut next = grid;
        next[cell] = Some(digit);
        if count < 2 {
            (count + count_slowly(next)).min(2)
        } else {
            count
        }
    })
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn the_fast_solver_agrees_with_plain_backtracking(
        seed: u64,
        edits in prop::collection::vec((0..81_usize, prop_oneof![Just(0), 0..10_u8]), 0..5),
    ) {
        let random = &mut seeded(seed);
        let mut clues = dig(&random_solution(random), 30, false, random);
        for (cell, digit) in edits {
            clues[Cell::new(cell).unwrap()] = Digit::new(digit);
        }
        let found = match solve(&clues) {
            Solutions::None => vec![],
            Solutions::One(only) => vec![only],
            Solutions::Multiple(a, b) => {
                prop_assert_ne!(a, b);
                vec![a, b]
            }
        };
        let expected = if clues.conflicts().is_empty() { count_slowly(clues) } else { 0 };
        prop_assert_eq!(found.len(), expected);
        prop_assert!(found.iter().all(|it| it.is_solved() && it.extends(&clues)));
    }

    #[test]
    fn no_step_of_a_solution_removes_a_true_candidate(seed: u64) {
        let random = &mut seeded(seed);
        let solution = random_solution(random);
        for step in Grade::of(&dig(&solution, 0, false, random)).steps {
            assert_sound(&step, &solution);
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(25))]

    /// A player's notes can reach positions that the solver's own path never does.
    #[test]
    fn every_use_of_every_technique_is_sound_after_any_true_removals(
        seed: u64,
        steps in 0..30_usize,
        removals in prop::collection::vec(any::<prop::sample::Index>(), 0..25),
    ) {
        let random = &mut seeded(seed);
        let solution = random_solution(random);
        let mut board = Board::new(&dig(&solution, 0, false, random));
        for _ in 0..steps {
            board.apply(&easiest_step(&board).unwrap());
        }
        let candidates: Vec<_> = board.candidates().iter().collect();
        for &candidate in removals.iter().map(|index| index.get(&candidates)) {
            if solution[candidate.cell] != Some(candidate.digit) {
                board.remove(candidate);
            }
        }
        // Forcing has thousands of uses in any position, and is checked along whole solutions.
        for &technique in Technique::ALL.iter().filter(|it| !it.is_forcing()) {
            all_steps(&board, technique).iter().for_each(|step| assert_sound(step, &solution));
        }
    }
}

#[test]
fn a_full_grid_is_its_own_solution_unless_it_breaks_a_rule() {
    let mut full = random_solution(&mut seeded(1));
    assert_eq!(solve(&full), Solutions::One(full));
    full[Cell::FIRST] = full[Cell::new(1).unwrap()];
    assert_eq!(solve(&full), Solutions::None);
}
