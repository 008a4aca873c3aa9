//! The solver against a search that knows nothing of faces, triangles or pruning.

use std::collections::HashSet;

use proptest::{collection::vec, prelude::*};
use triptych::one_line::{
    Element, Kind, Level, Point,
    advice::Verdict,
    geometry::{Place, locate, signed_area},
    play::{Outcome, Tolerance, replay},
    solver::solve,
};

use crate::support::*;

const SIDE: i32 = 5;
const CELL: f64 = 60.0;

fn centre((column, row): (i32, i32)) -> Point {
    Point::new(f64::from(column) + 0.5, f64::from(row) + 0.5) * CELL
}

/// Walks from cell to cell in every way, on a level whose edges all lie on the grid.
fn can_be_won(level: &Level) -> bool {
    let mask = |test: &dyn Fn(&Element) -> bool| -> u32 {
        let elements = level.elements.iter().enumerate();
        elements.map(|(at, each)| u32::from(test(each)) << at).sum()
    };
    let reds = mask(&|each| matches!(each.kind, Kind::Red { .. }));
    let shapes = mask(&|each| matches!(each.kind, Kind::Shape { .. }));
    let (goal, finals) = (mask(&|_| true) & !reds, mask(&Element::is_final));
    let under = |cell| {
        mask(&|each| match each.kind {
            Kind::Dot { .. } => each.position == centre(cell),
            _ => locate(each.vertices(), centre(cell)) == Place::Inside,
        })
    };
    let all = (0..SIDE * SIDE).map(|at| (at % SIDE, at / SIDE));
    let cells: Vec<_> = (all.map(|cell| (cell, under(cell))))
        .filter(|c| c.1 & reds == 0)
        .collect();
    let mut open: Vec<(usize, u32)> = cells.iter().map(|cell| cell.1).enumerate().collect();
    let mut seen: HashSet<_> = open.iter().copied().collect();
    while let Some((at, done)) = open.pop() {
        let ((x, y), here) = cells[at];
        if goal != 0 && done == goal && here & finals == finals {
            return true;
        }
        for (next, &((column, row), there)) in cells.iter().enumerate() {
            let is_beside = (column - x).abs() + (row - y).abs() == 1;
            let re_enters = there & !here & shapes & done != 0;
            if is_beside && !re_enters && seen.insert((next, done | there)) {
                open.push((next, done | there));
            }
        }
    }
    false
}

fn element_on_grid() -> impl Strategy<Value = Element> {
    (0..20, 0..SIDE, 0..SIDE, 1..=SIDE, 1..=2, any::<bool>()).prop_map(
        |(kind, x, y, long, short, lying)| {
            let long = if kind < 4 { long.min(2) } else { long };
            let (width, height) = if lying { (long, short) } else { (short, long) };
            let sides = [x, y, x + width, y + height].map(|line| f64::from(line) * CELL);
            match kind {
                0..4 => red(sides),
                4..8 => dot(centre((x, y)).x, centre((x, y)).y),
                8 => final_shape(sides),
                _ => shape(sides),
            }
        },
    )
}

/// Mostly tiles, where dead ends and parity decide.
fn maze() -> impl Strategy<Value = Vec<Element>> {
    vec(0..40, 16).prop_map(|kinds| {
        let cells = kinds.into_iter().zip(0..).filter_map(|(kind, at)| {
            let (x, y) = (at % 4, at / 4);
            let sides = [x, y, x + 1, y + 1].map(|line| f64::from(line) * CELL);
            match kind {
                0..7 => Some(red(sides)),
                7..9 => Some(dot(centre((x, y)).x, centre((x, y)).y)),
                9..11 => None,
                11 => Some(final_shape(sides)),
                _ => Some(shape(sides)),
            }
        });
        let frame = [red([240., 0., 300., 300.]), red([0., 240., 300., 300.])];
        cells.chain(frame).collect()
    })
}

/// Triangles at any angle, on a coarse lattice so that they often share points and lines.
fn slanted_element() -> impl Strategy<Value = Element> {
    let point =
        (-1..=8, -1..=8).prop_map(|(x, y)| Point::new(f64::from(x), f64::from(y)) * (300.0 / 7.0));
    (0..6, vec(point, 3)).prop_map(|(kind, corners)| match kind {
        0 => Element::red(0, corners),
        1 => Element::dot(0, corners[0], 12.0),
        _ => Element::shape(0, corners, false),
    })
}

fn assert_agrees(level: &Level) {
    if can_be_won(level) {
        solved(level);
    } else {
        assert!(matches!(solve(level), Verdict::Unsolvable(_)));
    }
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn overlapping_rectangles_get_the_true_verdict(elements in vec(element_on_grid(), 1..11)) {
        assert_agrees(&level(elements));
    }

    #[test]
    fn mazes_of_tiles_get_the_true_verdict(elements in maze()) {
        assert_agrees(&level(elements));
    }

    #[test]
    fn slanted_edges_get_a_verdict_and_a_real_line(elements in vec(slanted_element(), 1..7)) {
        let has_area = |each: &Element| {
            each.vertices().is_empty() || signed_area(each.vertices()).abs() > 1.0
        };
        let level = level(elements.into_iter().filter(has_area).chain([dot(150.0, 150.0)]));
        let verdict = solve(&level);
        prop_assert_ne!(&verdict, &Verdict::Unknown);
        if let Some(solution) = verdict.solution() {
            prop_assert_eq!(replay(&level, &solution.path, Tolerance::Strict), Outcome::Won);
        }
    }
}
