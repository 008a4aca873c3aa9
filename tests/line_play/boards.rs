//! Small boards and lines, written briefly.

use triptych::one_line::{Element, Kind, Level, Point, Puzzle};

pub fn points(pairs: &[(f64, f64)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

pub fn rectangle(left: f64, top: f64, right: f64, bottom: f64) -> Vec<Point> {
    points(&[(left, top), (right, top), (right, bottom), (left, bottom)])
}

pub fn shape(vertices: Vec<Point>) -> Element {
    Element::shape(0, vertices, false)
}

pub fn final_shape(vertices: Vec<Point>) -> Element {
    Element::shape(0, vertices, true)
}

pub fn red(vertices: Vec<Point>) -> Element {
    Element::red(0, vertices)
}

pub fn dot(x: f64, y: f64) -> Element {
    Element::dot(0, Point::new(x, y), 10.0)
}

/// A board of 300 by 400.
pub fn level(elements: impl IntoIterator<Item = Element>) -> Level {
    scaled_level(elements, 1.0)
}

pub fn scaled_level(elements: impl IntoIterator<Item = Element>, scale: f64) -> Level {
    let elements = elements.into_iter().zip(1..).map(|(mut element, id)| {
        element.id = id;
        element.position = element.position * scale;
        match &mut element.kind {
            Kind::Dot { radius, .. } => *radius *= scale,
            Kind::Shape { vertices, .. } | Kind::Red { vertices, .. } => {
                vertices.iter_mut().for_each(|at| *at = *at * scale);
            }
            Kind::OneWay { ends } => *ends = ends.map(|at| at * scale),
        }
        element
    });
    let puzzle = Puzzle {
        id: 1,
        name: "Test".into(),
        difficulty: 1,
        width: 300.0 * scale,
        height: 400.0 * scale,
        elements: elements.collect(),
        start_hint: None,
        solution_path: Vec::new(),
    };
    puzzle.try_into().expect("a test board is a valid level")
}

/// The same line with a point at least every `spacing` units.
pub fn resampled(line: &[Point], spacing: f64) -> Vec<Point> {
    let mut dense = vec![line[0]];
    for pair in line.windows(2) {
        let steps = (pair[0].distance(pair[1]) / spacing).ceil() as u32;
        let between = (1..steps).map(|i| pair[0].lerp(pair[1], f64::from(i) / f64::from(steps)));
        dense.extend(between.chain([pair[1]]));
    }
    dense
}
