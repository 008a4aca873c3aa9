//! Levels as SVG, in the units of their own board.

use std::{
    fmt::Write,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use leptos::prelude::*;

use crate::one_line::{Element, Kind, Point, Puzzle};

const HATCH: Tile = Tile {
    class: "line-hatch",
    path: "M0 24L24 0V8L8 24zM0 0H8L0 8z",
    margin: 0,
    size: 6.0,
};
const CHEQUER: Tile = Tile {
    class: "line-chequer",
    path: "M0 0h12v24h12V12H0z",
    margin: 0,
    size: 14.0,
};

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

pub fn outline(element: &Element) -> String {
    match element.kind {
        Kind::Dot { radius } => disc_path(element.position, radius),
        _ if element.vertices().is_empty() => String::new(),
        _ => line_path(element.vertices()) + "z",
    }
}

/// A transform for a marker that is drawn in standard units about its centre.
pub fn placed(at: Point, unit: f64) -> String {
    facing(at, Point::new(unit, 0.0))
}

/// A transform to `at` that turns and scales one step along the x axis into `step`.
pub fn facing(at: Point, Point { x, y }: Point) -> String {
    format!("matrix({x} {y} {} {x} {} {})", -y, at.x, at.y)
}

/// The class of each kind of element, from the bottom layer to the top.
const LAYERS: [&str; 4] = ["line-shape", "line-shape final", "line-red", "line-dot"];

fn layer(element: &Element) -> usize {
    match element.kind {
        Kind::Shape { is_final, .. } => usize::from(is_final),
        Kind::Red { .. } => 2,
        Kind::Dot { .. } => 3,
    }
}

pub fn path(class: &'static str, data: String) -> AnyView {
    view! { <path class=class d=data /> }.into_any()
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

impl Tile {
    /// A pattern that a fill can name by `id`.
    pub fn pattern(self, id: String, unit: f64) -> AnyView {
        let (margin, size) = (self.margin, (self.size * unit).to_string());
        let window = format!("-{margin} -{margin} {0} {0}", 24 + 2 * margin);
        view! {
            <pattern id=id patternUnits="userSpaceOnUse" viewBox=window width=size.clone() height=size>
                {path(self.class, self.path.into())}
            </pattern>
        }
        .into_any()
    }

    /// Covers the path `area`.
    pub fn cover(self, area: String, unit: f64) -> AnyView {
        static PATTERNS: AtomicU32 = AtomicU32::new(0);
        let id = format!("pattern-{}", PATTERNS.fetch_add(1, Ordering::Relaxed));
        let fill = format!("url(#{id})");
        view! { {self.pattern(id, unit)} <path class="line-pattern" d=area fill=fill /> }.into_any()
    }
}

type StateOf = Arc<dyn Fn(usize) -> &'static str + Send + Sync>;

/// A level's elements, for an `<svg class="line-art">` with the board as its view box.
/// `state_of` gives the `data-state` of each by its place in the level, and is reactive.
pub fn elements(level: &Puzzle, state_of: Option<StateOf>) -> AnyView {
    let unit = level.unit();
    let mut layers: [Vec<AnyView>; 4] = Default::default();
    for (index, element) in level.elements.iter().enumerate() {
        let state_of = state_of.clone();
        let state = move || state_of.as_ref().map(|state_of| state_of(index));
        let (layer, data) = (layer(element), outline(element));
        let detail = match element.kind {
            Kind::Dot { radius } => {
                Some(path("line-pip", disc_path(element.position, radius * 0.3)))
            }
            Kind::Red { .. } => Some(HATCH.cover(data.clone(), unit)),
            Kind::Shape { is_final, .. } => is_final.then(|| CHEQUER.cover(data.clone(), unit)),
        };
        let drawn = view! { <g data-state=state>{path(LAYERS[layer], data)} {detail}</g> };
        layers[layer].push(drawn.into_any());
    }
    let layers: Vec<AnyView> = layers.into_iter().flatten().collect();
    view! { <g class="line-elements" style=("--unit", format!("{unit}px"))>{layers}</g> }.into_any()
}

/// The dashed ring at a level's suggested start.
pub fn start_ring(level: &Puzzle) -> Option<AnyView> {
    let ring = disc_path(level.start_hint?, 21.0 * level.unit());
    Some(path("line-start", ring))
}

/// A whole level, small. It is one path a layer, so that a page can hold a great many.
pub fn miniature(level: &Puzzle) -> AnyView {
    let mut layers: [String; 4] = Default::default();
    for element in &level.elements {
        layers[layer(element)] += &outline(element);
    }
    let mut paths = vec![path("line-ground", board_path(level))];
    paths.extend(
        LAYERS
            .into_iter()
            .zip(layers)
            .map(|(class, data)| path(class, data)),
    );
    view! {
        <svg
            class="line-art line-miniature"
            viewBox=view_box(level)
            aria-hidden="true"
            style=("--unit", format!("{}px", 2.0 * level.unit()))
            style=("--aspect", (level.width / level.height).to_string())
        >
            {paths}
        </svg>
    }
    .into_any()
}

pub fn board_path(level: &Puzzle) -> String {
    line_path(&level.board().corners()) + "z"
}
