//! Builders and checks that the tests share.

use std::{fs, path::Path};

use proptest::test_runner::{Config, RngSeed};
use rand::RngExt as _;
use triptych::{
    common::random::seeded,
    one_line::{
        Element, Kind, Level, Point, Puzzle,
        advice::{Solution, Verdict},
        geometry::{Bounds, edges, segments},
        level::{Dot, read_levels},
        play::{Outcome, Tolerance, replay},
        solver::solve,
    },
};

pub fn seeded_cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn text_of(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

pub fn levels_in(path: impl AsRef<Path>) -> Vec<Level> {
    read_levels(&text_of(path)).unwrap()
}

pub fn points(pairs: &[(f64, f64)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

pub fn rectangle([left, top, right, bottom]: [f64; 4]) -> Vec<Point> {
    let (min, max) = (Point::new(left, top), Point::new(right, bottom));
    Bounds { min, max }.corners().to_vec()
}

pub fn dot(x: f64, y: f64) -> Element {
    Element::dot(0, Point::new(x, y), 10.0)
}

pub fn shape(sides: [f64; 4]) -> Element {
    Element::shape(0, rectangle(sides), false)
}

pub fn final_shape(sides: [f64; 4]) -> Element {
    Element::shape(0, rectangle(sides), true)
}

pub fn red(sides: [f64; 4]) -> Element {
    Element::red(0, rectangle(sides))
}

/// A board 300 units square, with its elements numbered from 1.
pub fn puzzle(elements: impl IntoIterator<Item = Element>) -> Puzzle {
    let numbered = elements.into_iter().zip(1..);
    Puzzle {
        id: 1,
        name: "Test".into(),
        difficulty: 1,
        width: 300.0,
        height: 300.0,
        elements: numbered.map(|(each, id)| Element { id, ..each }).collect(),
        start_hint: None,
        solution_path: Vec::new(),
    }
}

pub fn level(elements: impl IntoIterator<Item = Element>) -> Level {
    puzzle(elements).try_into().unwrap()
}

pub fn starting_at(x: f64, y: f64, level: Level) -> Level {
    let mut puzzle = level.into_puzzle();
    puzzle.start_hint = Some(Point::new(x, y));
    puzzle.try_into().unwrap()
}

/// Square tiles that fill the board, row by row.
pub fn tiles(side: u32) -> Vec<Element> {
    let line = |index: u32| (300.0 * f64::from(index) / f64::from(side)).round();
    let tile = |at: u32| shape([at % side, at / side, at % side + 1, at / side + 1].map(line));
    (0..side * side).map(tile).collect()
}

#[track_caller]
pub fn assert_wins(level: &Level, line: &[Point]) {
    for tolerance in [Tolerance::Strict, Tolerance::Forgiving] {
        let outcome = replay(level, line, tolerance);
        assert_eq!(outcome, Outcome::Won, "{}, {tolerance:?}", level.name);
    }
}

#[track_caller]
pub fn solved(level: &Level) -> Solution {
    match solve(level) {
        Verdict::Solvable(solution) => {
            assert_wins(level, &solution.path);
            solution
        }
        other => panic!("{}: {other:?}", level.name),
    }
}

/// A gate counts as red up to the end of the step that touches its key.
pub fn red_clearance(level: &Level, line: &[Point]) -> f64 {
    let mut least = f64::INFINITY;
    for red in (level.elements.iter()).filter(|each| matches!(each.kind, Kind::Red { .. })) {
        let opens =
            |dot: &Dot| red.gate().is_some() && level.element(dot.id).unwrap().key() == red.gate();
        for step in segments(line) {
            least = edges(red.vertices()).fold(least, |least, side| least.min(step.gap(side)));
            if (level.dots().filter(opens)).any(|key| step.distance_to(key.centre) <= key.radius) {
                break;
            }
        }
    }
    least
}

/// The line as a trembling finger draws it: a point every 4 units, each up to 3 units out.
fn trembling(level: &Level, seed: u64) -> Vec<Point> {
    let mut random = seeded(seed);
    let mut line = Vec::new();
    for step in segments(&level.solution_path) {
        let parts = (step.length() / 4.0).ceil() as u32;
        for part in 0..=parts {
            let slip = Point::new(
                random.random_range(-2.1..2.1),
                random.random_range(-2.1..2.1),
            );
            let at = step.at(f64::from(part) / f64::from(parts));
            line.push(level.board().clamp(at + slip));
        }
    }
    line
}

/// What is promised of every bundled or generated level's `solutionPath`.
#[track_caller]
pub fn assert_fit_to_ship(level: &Level) {
    let line = &level.solution_path;
    assert_wins(level, line);
    assert!(red_clearance(level, line) >= 8.0, "{}", level.name);
    assert!(
        level.start_hint.is_none_or(|hint| hint == line[0]),
        "{}",
        level.name
    );
    for seed in 0..4 {
        let outcome = replay(level, &trembling(level, seed), Tolerance::Forgiving);
        assert_eq!(outcome, Outcome::Won, "{}, trembling {seed}", level.name);
    }
}
