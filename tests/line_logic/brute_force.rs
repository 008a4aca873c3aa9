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

/// For each element, how often it has been entered or touched.
type Counts = Vec<u8>;

fn is_under(element: &Element, at: Point) -> bool {
    match element.kind {
        Kind::Dot { .. } => element.position == at,
        Kind::OneWay { .. } => false,
        _ => locate(element.vertices(), at) == Place::Inside,
    }
}

fn wanted(element: &Element) -> u8 {
    u8::from(element.is_goal()) + u8::from(element.is_twice())
}

/// The counts after a step to the centre of a cell, or a start there. `None` if it breaks a rule.
/// A cell is wider than its dot, so the line goes round a number that is not yet due.
fn step(level: &Level, from: Option<Point>, to: Point, before: &Counts) -> Option<Counts> {
    let all = || level.elements.iter().zip(before);
    let mut after = before.clone();
    for (each, count) in level.elements.iter().zip(&mut after) {
        if let (Some(arrow), Some(from)) = (each.one_way(), from) {
            let (d, m) = (arrow.to - arrow.from, to - from);
            if arrow.contains(from.lerp(to, 0.5)) && d.x * m.y - d.y * m.x <= 0.0 {
                return None;
            }
        }
        if !is_under(each, to) {
            continue;
        }
        let is_legal = match &each.kind {
            Kind::Red { gate: None, .. } => false,
            Kind::Red { .. } => all().any(|(key, &count)| key.key() == each.gate() && count > 0),
            Kind::Dot { order, .. } => {
                let is_lower = |other: &Element| other.order().is_some() && other.order() < *order;
                *count |= u8::from(!all().any(|(other, &count)| is_lower(other) && count == 0));
                true
            }
            _ => {
                *count += u8::from(from.is_none_or(|from| !is_under(each, from)));
                *count <= wanted(each)
            }
        };
        is_legal.then_some(())?;
    }
    Some(after)
}

/// Walks from cell to cell in every way, on a level whose edges all lie on the grid.
fn can_be_won(level: &Level) -> bool {
    let goal: Counts = level.elements.iter().map(wanted).collect();
    let cells = (0..SIDE * SIDE).map(|at| (at % SIDE, at / SIDE));
    let start = |cell| Some((cell, step(level, None, centre(cell), &vec![0; goal.len()])?));
    let mut open: Vec<_> = cells.filter_map(start).collect();
    let mut seen: HashSet<_> = open.iter().cloned().collect();
    while let Some(((x, y), counts)) = open.pop() {
        let here = centre((x, y));
        let ends_well =
            (level.elements.iter()).all(|each| !each.is_final() || is_under(each, here));
        if counts == goal && ends_well {
            return goal.iter().any(|&count| count > 0);
        }
        for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if level.board().contains(centre(next))
                && let Some(after) = step(level, Some(here), centre(next), &counts)
                && seen.insert((next, after.clone()))
            {
                open.push((next, after));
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

/// Nine tiles that are easy to win, so that the rules alone decide.
fn floor() -> Vec<Element> {
    let lines = [0.0, 60.0, 180.0, 300.0];
    let tile = |at: usize| shape([at % 3, at / 3, at % 3 + 1, at / 3 + 1].map(|line| lines[line]));
    (0..9).map(tile).collect()
}

/// A rule to put on a level: which, in which cell or on which element, where its gate is, and which
/// way round.
type Addition = (u8, i32, i32, bool);

fn additions() -> impl Strategy<Value = Vec<Addition>> {
    vec((0..8_u8, 0..16, 0..16, any::<bool>()), 1..7)
}

fn with_rules(mut elements: Vec<Element>, additions: Vec<Addition>) -> Level {
    let mut number = 0;
    for (kind, place, other, is_reversed) in additions {
        let at = centre((place % 4, place / 4));
        let is_bare = elements
            .iter()
            .all(|each| each.position != at || !each.vertices().is_empty());
        match kind {
            0..3 if is_bare => {
                number += 1;
                elements.push(dot(at.x, at.y).numbered(number));
            }
            3 | 4 if is_bare => {
                let name = if is_reversed { "b" } else { "a" };
                let gate = centre((other % 4, other / 4)) - Point::new(0.5, 0.5) * CELL;
                let sides = [gate.x, gate.y, gate.x + CELL, gate.y + CELL];
                elements.extend([dot(at.x, at.y).with_key(name), red(sides).gated(name)]);
            }
            5 => {
                let chosen = place as usize % elements.len();
                elements[chosen] = elements[chosen].clone().twice();
            }
            6 | 7 => {
                let along = if kind == 6 {
                    Point::new(2.0, 0.0)
                } else {
                    Point::new(0.0, 2.0)
                };
                let far = at + Point::new(0.5, 0.5) * CELL;
                let ends = [far, far - along * CELL];
                let [from, to] = if is_reversed {
                    [ends[1], ends[0]]
                } else {
                    ends
                };
                elements.push(Element::new_one_way(0, from, to));
            }
            _ => {}
        }
    }
    level(elements)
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
        let verdict = solve(level);
        assert!(matches!(verdict, Verdict::Unsolvable(_)), "{verdict:?}");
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
    fn rectangles_with_rules_get_the_true_verdict(
        elements in vec(element_on_grid(), 1..8),
        additions in additions(),
    ) {
        assert_agrees(&with_rules(elements, additions));
    }

    #[test]
    fn mazes_with_rules_get_the_true_verdict(elements in maze(), additions in additions()) {
        assert_agrees(&with_rules(elements, additions));
    }

    #[test]
    fn open_floors_with_rules_get_the_true_verdict(additions in additions()) {
        assert_agrees(&with_rules(floor(), additions));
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
