//! Each constraint against a plain statement of its rule, and the solver against both.

use rand::RngExt;
use serde_json::{Value, json};
use triptych::{
    common::random::seeded,
    sudoku::{
        Cell, CellSet, Digit, DigitSet, Grid, Notes, Rules, Solutions, Technique,
        generate::{dig, random_solution},
        logic::{Board, all_steps},
        rules::open_notes,
        solve,
        variant::{EFFORT_LIMIT, OutOfEffort, Solver},
    },
};

use crate::support::{KILLER, cell, file_with, read};

fn rules_of(fields: Value) -> Rules {
    read(file_with(fields)).unwrap().variant.rules
}

fn grid_of(digits: &[(usize, u8)]) -> Grid {
    let mut grid = Grid::EMPTY;
    digits
        .iter()
        .for_each(|&(name, digit)| grid[cell(name)] = Digit::new(digit));
    grid
}

/// A rule over r3c3, r3c4, r4c4 and r4c5, and what it means for their digits.
type Case = (Value, fn([u8; 4]) -> bool);

fn cases() -> Vec<Case> {
    let (all, pair) = (["R3C3", "R3C4", "R4C4", "R4C5"], ["R3C3", "R3C4"]);
    vec![
        (
            json!({ "killercage": [{ "cells": all, "value": "17" }] }),
            |[a, b, c, d]| a + b + c + d == 17 && a != c && a != d && b != d,
        ),
        (
            json!({ "killercage": [{ "cells": all }] }),
            |[a, b, c, d]| a != c && a != d && b != d,
        ),
        (
            json!({ "extraregion": [{ "cells": all }] }),
            |[a, b, c, d]| a != c && a != d && b != d,
        ),
        (
            json!({ "thermometer": [{ "lines": [all] }] }),
            |[a, b, c, d]| a < b && b < c && c < d,
        ),
        (
            json!({ "arrow": [{ "cells": ["R3C3"], "lines": [all] }] }),
            |[a, b, c, d]| a == b + c + d,
        ),
        (
            json!({ "arrow": [{ "cells": ["R3C4", "R3C3"], "lines": [&all[1..]] }] }),
            |[a, b, c, d]| 10 * a + b == c + d,
        ),
        (
            json!({ "difference": [{ "cells": pair }] }),
            |[a, b, ..]| a.abs_diff(b) == 1,
        ),
        (
            json!({ "difference": [{ "cells": pair, "value": "3" }] }),
            |[a, b, ..]| a.abs_diff(b) == 3,
        ),
        (json!({ "ratio": [{ "cells": pair }] }), |[a, b, ..]| {
            a == 2 * b || b == 2 * a
        }),
        (
            json!({ "xv": [{ "cells": pair, "value": "V" }] }),
            |[a, b, ..]| a + b == 5,
        ),
        (
            json!({ "xv": [{ "cells": pair, "value": "X" }], "negative": ["xv"] }),
            |[a, b, c, d]| {
                a + b == 10 && (b + c) % 5 + (b + c) / 15 > 0 && (c + d) % 5 + (c + d) / 15 > 0
            },
        ),
        (
            json!({ "ratio": [{ "cells": pair }], "nonconsecutive": true }),
            |[a, b, c, d]| (a == 2 * b || b == 2 * a) && b.abs_diff(c) != 1 && c.abs_diff(d) != 1,
        ),
        (
            json!({ "difference": [{ "cells": pair }], "negative": ["ratio"] }),
            |[a, b, c, d]| {
                a.abs_diff(b) == 1 && b != 2 * c && c != 2 * b && c != 2 * d && d != 2 * c
            },
        ),
        (json!({ "antiknight": true }), |[a, _, _, d]| a != d),
        (json!({ "antiking": true }), |[a, b, c, d]| a != c && b != d),
        (json!({ "diagonal-": true }), |[a, _, c, _]| a != c),
        (
            json!({ "odd": [{ "cell": "R3C3" }], "even": [{ "cell": "R4C5" }] }),
            |[a, _, _, d]| a % 2 == 1 && d % 2 == 0,
        ),
    ]
}

const NAMES: [usize; 4] = [33, 34, 44, 45];

/// Every four digits that the classic rules allow there.
fn fillings() -> impl Iterator<Item = [u8; 4]> {
    let all = (0..9_u32.pow(4)).map(|it| [1, 9, 81, 729].map(|place| (it / place % 9) as u8 + 1));
    all.filter(|[a, b, c, d]| a != b && b != c && c != d)
}

#[test]
fn digits_conflict_exactly_when_they_break_the_rule() {
    for (fields, holds) in cases() {
        let rules = rules_of(fields.clone());
        for digits in fillings().step_by(7) {
            let grid = grid_of(&NAMES.into_iter().zip(digits).collect::<Vec<_>>());
            assert_eq!(
                rules.conflicts(&grid).is_empty(),
                holds(digits),
                "{fields} {digits:?}"
            );
        }
    }
}

#[test]
fn narrowing_never_takes_a_digit_that_the_rule_could_use() {
    let mut random = seeded(2);
    for (fields, holds) in cases() {
        let rules = rules_of(fields.clone());
        for _ in 0..20 {
            let mut notes = open_notes(&Grid::EMPTY);
            for name in NAMES {
                notes[cell(name)] =
                    DigitSet::from_bits(random.random::<u16>() | random.random::<u16>());
            }
            let fits = |notes: &Notes, digits: [u8; 4]| {
                (NAMES.into_iter().zip(digits))
                    .all(|(name, it)| notes[cell(name)].contains(Digit::new(it).unwrap()))
            };
            let mut left = notes;
            rules
                .scopes()
                .iter()
                .for_each(|scope| _ = rules.narrow(scope, &mut left));
            for digits in fillings().filter(|&it| holds(it) && fits(&notes, it)) {
                assert!(fits(&left, digits), "{fields} {digits:?}");
            }
        }
    }
}

#[test]
fn the_rising_diagonal_starts_at_the_bottom_left() {
    let rules = rules_of(json!({ "diagonal+": true }));
    assert_eq!(rules.conflicts(&grid_of(&[(91, 4), (19, 4)])).len(), 2);
    assert!(rules.conflicts(&grid_of(&[(11, 4), (99, 4)])).is_empty());
}

#[test]
fn auto_candidates_follow_a_cage_and_a_thermometer() {
    let rules = rules_of(json!({
        "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "4" }],
        "thermometer": [{ "lines": [["R5C5", "R5C6", "R5C7"]] }],
    }));
    let candidates = rules.candidates(&grid_of(&[(56, 3)]));
    assert_eq!(candidates[cell(11)].bits(), 0b101);
    assert_eq!(candidates[cell(55)].bits(), 0b11);
    assert_eq!(candidates[cell(57)].bits(), 0b1_1111_1000);
}

#[test]
fn the_two_exact_solvers_agree_on_classic_puzzles() {
    let random = &mut seeded(4);
    for round in 0..12 {
        let mut clues = dig(&random_solution(random), 0, false, random);
        let first = clues.filled().first().unwrap();
        clues[first] = [clues[first], None, Digit::new(5)][round % 3];
        match (
            solve(&clues),
            Solver::new(Rules::classic(), EFFORT_LIMIT)
                .solve(&clues)
                .unwrap(),
        ) {
            (Solutions::Multiple(..), Solutions::Multiple(a, b)) => {
                assert!(a != b && a.is_solved() && b.is_solved())
            }
            (fast, general) => assert_eq!(fast, general),
        }
    }
}

#[test]
fn the_solver_stops_at_its_limit_of_effort() {
    let killer = read(KILLER).unwrap();
    let solve = |effort| Solver::new(&killer.variant.rules, effort).solve(&killer.clues);
    assert_eq!(
        solve(EFFORT_LIMIT),
        Ok(Solutions::One(killer.solution.unwrap()))
    );
    let rules = rules_of(json!({ "nonconsecutive": true }));
    assert_eq!(
        Solver::new(&rules, 100).solve(&Grid::EMPTY),
        Err(OutOfEffort)
    );
}

#[test]
fn a_unique_rectangle_is_no_argument_under_other_rules() {
    let corners: CellSet = [11, 14, 21].map(cell).into_iter().collect();
    let steps = |rules: &Rules| {
        let mut board = Board::under(rules, &Grid::EMPTY);
        let others = board
            .candidates()
            .iter()
            .filter(|it| corners.contains(it.cell) && it.digit.get() > 2);
        others.for_each(|it| board.remove(it));
        all_steps(&board, Technique::UniqueRectangle).len()
    };
    assert!(steps(Rules::classic()) > 0);
    assert_eq!(steps(&rules_of(json!({ "odd": [{ "cell": "R9C9" }] }))), 0);
}

#[test]
fn saved_rules_with_a_cell_off_the_grid_or_an_unknown_constraint_are_refused() {
    let load = |constraint| serde_json::from_value::<Rules>(json!({ "constraints": [constraint] }));
    assert!(load(json!({ "parity": { "cell": Cell::FIRST, "odd": true } })).is_ok());
    assert!(load(json!({ "parity": { "cell": 81, "odd": true } })).is_err());
    assert!(load(json!({ "renban": { "cells": [0, 1] } })).is_err());
}
