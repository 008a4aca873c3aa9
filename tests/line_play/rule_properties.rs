//! The rules on random boards, against a slow referee and against themselves.

use rand::RngExt;
use triptych::{
    common::random::{Random, seeded},
    one_line::{
        Element, Kind, Level, Point,
        geometry::{Place, distance_to_outline, locate},
        play::{
            Judge, Mark, Outcome,
            Tolerance::{Forgiving, Strict},
            ViolationKind, replay,
        },
    },
};

use crate::boards::*;

const CASES: u64 = 600;

fn anywhere(random: &mut Random) -> Point {
    Point::new(
        random.random_range(0.0..300.0),
        random.random_range(0.0..400.0),
    )
}

/// A polygon that is simple because its vertices go once round a centre, and is often concave.
fn star(random: &mut Random, size: f64) -> Vec<Point> {
    let (centre, count) = (anywhere(random), random.random_range(4..9));
    let vertex = |i| {
        let turns = (f64::from(i) + random.random_range(0.0..0.6)) / f64::from(count);
        let (sin, cos) = (turns * std::f64::consts::TAU).sin_cos();
        centre + Point::new(cos, sin) * random.random_range(size / 3.0..size)
    };
    (0..count).map(vertex).collect()
}

/// Shapes that overlap and nest, or rectangles on a grid that share edges and corners.
fn elements(random: &mut Random) -> Vec<Element> {
    let on_grid = random.random_bool(0.5);
    let polygon = |random: &mut Random, size| {
        if !on_grid {
            return star(random, size);
        }
        let corner = anywhere(random).rounded(0.02);
        let span = Point::new(f64::from(random.random_range(1..3)), 2.0) * 50.0;
        rectangle(corner.x, corner.y, corner.x + span.x, corner.y + span.y)
    };
    let mut all: Vec<_> = (0..random.random_range(1..8))
        .map(|_| shape(polygon(random, 120.0)))
        .collect();
    let Point { x, y } = anywhere(random);
    all.push(dot(x, y));
    all.extend(random.random_bool(0.3).then(|| red(polygon(random, 40.0))));
    all
}

/// Long swipes mixed with small moves that keep returning to the edges of shapes.
fn scribble(random: &mut Random, level: &Level) -> Vec<Point> {
    let mut line = vec![anywhere(random)];
    for _ in 0..random.random_range(1..5) {
        let shapes: Vec<_> = level.shapes().collect();
        let outline = shapes[random.random_range(0..shapes.len())].vertices;
        let corner = random.random_range(1..outline.len());
        let along = random.random_range(-0.5..1.0_f64).max(0.0);
        let spot = outline[corner].lerp(outline[corner - 1], along);
        for _ in 0..random.random_range(1..6) {
            let shake = (anywhere(random) - Point::new(150., 200.)) * 0.02;
            let inner = level.board().grown(-0.01);
            line.push(inner.clamp(spot + shake) + shake * 0.001);
        }
    }
    line
}

fn cases() -> impl Iterator<Item = (u64, Vec<Element>, Level, Vec<Point>)> {
    (0..CASES).map(|seed| {
        let mut random = seeded(seed);
        let elements = elements(&mut random);
        let level = level(elements.clone());
        let line = scribble(&mut random, &level);
        (seed, elements, level, line)
    })
}

#[track_caller]
fn assert_alike(a: &Outcome, b: &Outcome, scale: f64, seed: u64) {
    match (a, b) {
        (Outcome::Broke(a), Outcome::Broke(b)) => {
            assert_eq!(a.kind, b.kind, "seed {seed}");
            assert!((a.at * scale).distance(b.at) < 1e-6 * scale, "seed {seed}");
        }
        _ => assert_eq!(a, b, "seed {seed}"),
    }
}

/// Judges without tolerance by looking at closely spaced points, one at a time.
fn referee(level: &Level, line: &[Point]) -> Result<Vec<bool>, ViolationKind> {
    let mut visited = vec![false; level.elements.len()];
    let mut was_inside = visited.clone();
    for point in resampled(line, 0.05) {
        for (i, element) in level.elements.iter().enumerate() {
            let inside = match element.kind {
                Kind::Dot { radius, .. } => point.distance(element.position) <= radius,
                _ => locate(element.vertices(), point) != Place::Outside,
            };
            match element.kind {
                Kind::Red { .. } if inside => return Err(ViolationKind::RedArea),
                Kind::Shape { .. } if inside && visited[i] && !was_inside[i] => {
                    return Err(ViolationKind::ShapeReentry);
                }
                _ => (visited[i], was_inside[i]) = (visited[i] || inside, inside),
            }
        }
    }
    Ok(visited)
}

#[test]
fn strict_judging_agrees_with_a_referee_that_looks_at_every_point() {
    // The referee is blind to a clip shorter than its spacing, which needs a vertex or a bend
    // close to an edge.
    let is_clear = |level: &Level, line: &[Point]| {
        let mut corners = level.elements.iter().flat_map(Element::vertices);
        let legs = triptych::one_line::geometry::segments(line);
        corners.all(|&corner| legs.clone().all(|leg| leg.distance_to(corner) > 0.2))
    };
    let mut compared = 0;
    for (seed, _, level, line) in cases().take(300) {
        if !is_clear(&level, &line) {
            continue;
        }
        let mut judge = Judge::new(&level, Strict);
        line.iter().for_each(|&point| judge.extend(point));
        let visited = judge.marks().iter().map(|&mark| mark != Mark::Untouched);
        let verdict = (judge.violation()).map_or_else(|| Ok(visited.collect()), |v| Err(v.kind));
        assert_eq!(verdict, referee(&level, &line), "seed {seed}");
        compared += 1;
    }
    assert!(compared > 150, "only {compared} cases were compared");
}

#[test]
fn the_verdict_does_not_depend_on_the_sampling_rate() {
    for (seed, _, level, line) in cases() {
        for tolerance in [Strict, Forgiving] {
            let swiped = replay(&level, &line, tolerance);
            for spacing in [0.7, 11.0] {
                let dragged = replay(&level, &resampled(&line, spacing), tolerance);
                assert_alike(&swiped, &dragged, 1.0, seed);
            }
        }
    }
}

#[test]
fn the_verdict_does_not_depend_on_the_size_of_the_board() {
    for (seed, elements, level, line) in cases() {
        let standard = replay(&level, &line, Forgiving);
        for scale in [1.0 / 256.0, 3.7, 1000.0] {
            let level = scaled_level(elements.clone(), scale);
            let line: Vec<Point> = line.iter().map(|&point| point * scale).collect();
            assert_alike(&standard, &replay(&level, &line, Forgiving), scale, seed);
        }
    }
}

#[test]
fn tolerance_forgives_some_lines_and_never_invents_a_violation() {
    let mut forgiven = 0;
    for (seed, _, level, line) in cases() {
        let broke = |tolerance| matches!(replay(&level, &line, tolerance), Outcome::Broke(_));
        assert!(broke(Strict) || !broke(Forgiving), "seed {seed}");
        forgiven += u64::from(broke(Strict) && !broke(Forgiving));
    }
    assert!(forgiven > CASES / 20, "only {forgiven} lines were forgiven");
}

#[test]
fn a_line_well_inside_or_outside_a_shape_is_marked_so() {
    for (seed, _, level, line) in cases() {
        let mut judge = Judge::new(&level, Forgiving);
        for point in resampled(&line, 2.0) {
            judge.extend(point);
            let shapes = level.shapes().zip(judge.marks());
            for (shape, &mark) in shapes.filter(|_| judge.violation().is_none()) {
                if distance_to_outline(shape.vertices, point) > 3.0 {
                    let inside = locate(shape.vertices, point) == Place::Inside;
                    assert_eq!(mark == Mark::Current, inside, "seed {seed}");
                }
            }
        }
    }
}

#[test]
fn a_line_through_corners_and_along_seams_never_loses_track_of_its_tile() {
    let tile = |i: u32| {
        let (x, y) = (f64::from(i % 3) * 100.0, f64::from(i / 3) * 100.0);
        shape(rectangle(x, y, x + 100.0, y + 100.0))
    };
    let tiles = level((0..12).map(tile));
    for seed in 0..CASES {
        let mut random = seeded(seed);
        let line: Vec<Point> = (0..3)
            .map(|_| anywhere(&mut random).rounded(0.02))
            .collect();
        for tolerance in [Strict, Forgiving] {
            let mut judge = Judge::new(&tiles, tolerance);
            line.iter().for_each(|&point| judge.extend(point));
            if !matches!(judge.finish(), Outcome::Broke(_)) {
                let marked = tiles.shapes().zip(judge.marks());
                let current: Vec<_> = marked.filter(|(_, m)| **m == Mark::Current).collect();
                assert_eq!(current.len(), 1, "seed {seed}");
                assert_ne!(locate(current[0].0.vertices, line[2]), Place::Outside);
            }
        }
    }
}
