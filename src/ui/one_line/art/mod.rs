//! Levels as SVG, in the units of their own board.

mod elements;
mod signs;

use std::{fmt::Write, sync::Arc};

pub use elements::{Elements, Showing};
use leptos::prelude::*;
pub use signs::arrows;

use crate::one_line::{Element, Kind, Level, Point, Puzzle, drawing};

pub fn view_box(level: &Puzzle) -> String {
    format!("0 0 {} {}", level.width, level.height)
}

/// The path data of an open line. A single point shows as the cap of a line with no length.
pub fn line_path(points: &[Point]) -> String {
    let mut path = String::from("M");
    for point in points.first().into_iter().chain(points) {
        _ = write!(path, "{} {} ", point.x, point.y);
    }
    if points.is_empty() {
        String::new()
    } else {
        path
    }
}

pub fn disc_path(Point { x, y }: Point, r: f64) -> String {
    let (left, across) = (x - r, 2.0 * r);
    format!("M{left} {y}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0z")
}

/// Exactly as it is judged.
pub fn outline(element: &Element) -> String {
    match element.kind {
        Kind::Dot { radius, .. } => disc_path(element.position, radius),
        _ => polygon_path(element.vertices(), None),
    }
}

/// With a unit, its gentle corners are rounded into curves.
fn polygon_path(polygon: &[Point], curved: Option<f64>) -> String {
    match (polygon.first(), curved) {
        (None, _) => String::new(),
        (_, None) => line_path(polygon) + "z",
        (Some(first), Some(unit)) => {
            let mut path = format!("M{} {}", first.x, first.y);
            let ends = polygon.iter().cycle().skip(1);
            for (by, to) in drawing::controls(polygon, unit).into_iter().zip(ends) {
                _ = write!(path, "Q{} {} {} {}", by.x, by.y, to.x, to.y);
            }
            path + "z"
        }
    }
}

/// The outline of each element, as it is drawn.
pub fn outlines(elements: &[Element], unit: f64) -> Vec<String> {
    let curved = drawing::has_curves(elements).then_some(unit);
    let drawn = |element: &Element| match element.kind {
        Kind::Shape { .. } | Kind::Red { .. } => polygon_path(element.vertices(), curved),
        _ => outline(element),
    };
    elements.iter().map(drawn).collect()
}

/// A transform for a marker that is drawn in standard units about its centre.
pub fn placed(at: Point, unit: f64) -> String {
    facing(at, Point::new(unit, 0.0))
}

/// A transform to `at` that turns and scales one step along the x axis into `step`.
pub fn facing(at: Point, Point { x, y }: Point) -> String {
    format!("matrix({x} {y} {} {x} {} {})", -y, at.x, at.y)
}

/// SVG path data, each with the class that styles it.
pub type Marks = Vec<(&'static str, String)>;

#[component]
pub fn Paths(marks: Marks) -> impl IntoView {
    let path = |(class, data)| view! { <path class=class d=data /> };
    marks.into_iter().map(path).collect_view()
}

/// A square of a pattern, drawn on a grid of 24 by 24.
#[derive(Clone, Copy)]
pub struct Tile {
    pub class: &'static str,
    pub path: &'static str,
    /// The space to leave around the grid.
    pub margin: u8,
    /// Its side with the margin, in standard units.
    pub size: f64,
}

/// A pattern that a fill can name by `id`.
#[component]
pub fn Pattern(tile: Tile, id: String, unit: f64) -> impl IntoView {
    let (margin, size) = (tile.margin, (tile.size * unit).to_string());
    let window = format!("-{margin} -{margin} {0} {0}", 24 + 2 * margin);
    view! {
        <pattern id=id patternUnits="userSpaceOnUse" viewBox=window width=size.clone() height=size>
            <path class=tile.class d=tile.path />
        </pattern>
    }
}

/// The dashed ring at a level's suggested start, if it has one.
pub fn start_ring(level: &Puzzle) -> Marks {
    let ring = |at| ("line-start", disc_path(at, 21.0 * level.unit()));
    level.start_hint.map(ring).into_iter().collect()
}

/// A whole level, small. It is one path a layer, so that a page can hold a great many.
#[component]
pub fn Miniature(level: Arc<Level>) -> impl IntoView {
    const LAYERS: [&str; 7] = [
        "line-shape",
        "line-shape twice",
        "line-shape final",
        "line-red",
        "line-red gate",
        "line-one-way",
        "line-dot",
    ];
    let mut layers: [String; 7] = Default::default();
    for element in &level.elements {
        let layer = match element.kind {
            Kind::Shape { is_final: true, .. } => 2,
            Kind::Shape { is_twice, .. } => usize::from(is_twice),
            Kind::Red { .. } => 3 + usize::from(element.gate().is_some()),
            Kind::OneWay { .. } => 5,
            Kind::Dot { .. } => 6,
        };
        layers[layer] += &outline(element);
    }
    let mut marks = vec![("line-ground", board_path(&level))];
    marks.extend(LAYERS.into_iter().zip(layers).filter(|it| !it.1.is_empty()));
    view! {
        <svg
            class="line-art line-miniature"
            viewBox=view_box(&level)
            aria-hidden="true"
            style=("--unit", format!("{}px", 2.0 * level.unit()))
            style=("--aspect", (level.width / level.height).to_string())
        >
            <Paths marks />
        </svg>
    }
}

#[component]
pub fn DifficultyPips(difficulty: u8) -> impl IntoView {
    let pip = |place| view! { <i class=if place <= difficulty { "on" } else { "" }></i> };
    view! {
        <span class="line-pips" role="img" aria-label=t!(line_difficulty, difficulty = difficulty)>
            {(1..=5).map(pip).collect_view()}
        </span>
    }
}

pub fn board_path(level: &Puzzle) -> String {
    line_path(&level.board().corners()) + "z"
}
