//! Levels as SVG, in the units of their own board.

mod elements;
mod signs;

use std::{fmt::Write, sync::Arc};

pub use elements::{Elements, Showing};
use leptos::prelude::*;
pub use signs::arrows;

use crate::one_line::{
    Element, Kind, Level, Point, Puzzle, drawing,
    geometry::{Segment, edges, segments},
};

/// In standard units, how far inside its edge a shape's tile ends, and the inlay on that tile.
const GROUT: f64 = 1.7;
const INLAY: f64 = 7.0;
/// In standard units, how far a rounded corner strays. On a shape, that and the grout are within a
/// little of what the judge forgives. On red it is far less than half the width of the ink.
const TILE_ROUNDING: f64 = 1.8;
const ROUNDING: f64 = 1.2;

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
        _ => polygon_path(element.vertices()),
    }
}

fn polygon_path(polygon: &[Point]) -> String {
    match polygon {
        [] => String::new(),
        _ => line_path(polygon) + "z",
    }
}

/// As it is drawn in play: a shape as a tile that stands clear of the next, and red rounded.
pub fn soft_outline(element: &Element, unit: f64) -> String {
    let polygon = element.vertices();
    match element.kind {
        Kind::Shape { .. } => {
            let tile = drawing::inset(polygon, GROUT * unit);
            rounded(tile.as_deref().unwrap_or(polygon), TILE_ROUNDING, unit)
        }
        Kind::Red { .. } => rounded(polygon, ROUNDING, unit),
        _ => outline(element),
    }
}

/// A line so many standard units inside a shape's edge. Empty if it has no room for one.
fn contour(shape: &Element, depth: f64, unit: f64) -> String {
    let inner = drawing::inset(shape.vertices(), depth * unit);
    inner.map_or(String::new(), |inner| rounded(&inner, ROUNDING, unit))
}

pub fn inlay(shape: &Element, unit: f64) -> String {
    contour(shape, INLAY, unit)
}

fn rounded(polygon: &[Point], stray: f64, unit: f64) -> String {
    let mut corners = edges(polygon).zip(edges(polygon).cycle().skip(1));
    fillets(&mut corners, stray, unit).replacen('L', "M", 1) + "z"
}

/// The path data of an open line, with its corners rounded.
pub fn smooth_line_path(line: &[Point], unit: f64) -> String {
    let Some(end) = line.last() else {
        return String::new();
    };
    let mut corners = segments(line).zip(segments(line).skip(1));
    let between = fillets(&mut corners, TILE_ROUNDING, unit);
    format!("{}{between}L{} {}", line_path(&line[..1]), end.x, end.y)
}

fn fillets(corners: &mut dyn Iterator<Item = (Segment, Segment)>, stray: f64, unit: f64) -> String {
    let (mut path, per_unit) = (String::new(), 20.0 * (1.0 / unit).ceil());
    for (side, next) in corners {
        let points = drawing::fillet(side, next, stray * unit);
        for (command, point) in ['L', 'Q', ' '].into_iter().zip(points) {
            let Point { x, y } = point.rounded(per_unit);
            _ = write!(path, "{command}{x} {y}");
        }
    }
    path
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
