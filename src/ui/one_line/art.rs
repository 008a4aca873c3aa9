//! Levels as SVG, in the units of their own board.

use std::{
    fmt::Write,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use leptos::prelude::*;

use crate::one_line::{Element, Kind, Level, Point, Puzzle};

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
        Kind::Dot { radius, .. } => disc_path(element.position, radius),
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
        Kind::Red { .. } | Kind::OneWay { .. } => 2,
        Kind::Dot { .. } => 3,
    }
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

/// The path `area`, filled with a pattern.
#[component]
pub fn Tiled(tile: Tile, area: String, unit: f64) -> impl IntoView {
    static PATTERNS: AtomicU32 = AtomicU32::new(0);
    let id = format!("pattern-{}", PATTERNS.fetch_add(1, Ordering::Relaxed));
    let fill = format!("url(#{id})");
    view! { <Pattern tile id unit /> <path class="line-pattern" d=area fill=fill /> }
}

/// A level's elements, for an `<svg class="line-art">` with the board as its view box.
#[component]
pub fn Elements(
    elements: Vec<Element>,
    unit: f64,
    /// The `data-state` of each, by its place in the level.
    #[prop(optional)]
    states: Option<Memo<Vec<&'static str>>>,
) -> impl IntoView {
    let draw = |(index, element): (usize, &Element)| {
        let state = move || states.map(|states| states.read()[index]);
        let mut marks = vec![(LAYERS[layer(element)], outline(element))];
        let tile = match element.kind {
            Kind::Dot { radius, .. } => {
                marks.push(("line-pip", disc_path(element.position, radius * 0.3)));
                None
            }
            Kind::Red { .. } => Some(HATCH),
            Kind::OneWay { .. } => None,
            Kind::Shape { is_final, .. } => is_final.then_some(CHEQUER),
        };
        let pattern = tile.map(|tile| view! { <Tiled tile area=marks[0].1.clone() unit /> });
        view! { <g data-state=state><Paths marks /> {pattern}</g> }
    };
    let mut drawn = Vec::new();
    for height in 0..LAYERS.len() {
        let numbered = elements.iter().enumerate();
        drawn.extend(numbered.filter(|(_, each)| layer(each) == height).map(draw));
    }
    view! { <g class="line-elements" style=("--unit", format!("{unit}px"))>{drawn}</g> }
}

/// The dashed ring at a level's suggested start, if it has one.
pub fn start_ring(level: &Puzzle) -> Marks {
    let ring = |at| ("line-start", disc_path(at, 21.0 * level.unit()));
    level.start_hint.map(ring).into_iter().collect()
}

/// A whole level, small. It is one path a layer, so that a page can hold a great many.
#[component]
pub fn Miniature(level: Arc<Level>) -> impl IntoView {
    let mut layers: [String; 4] = Default::default();
    for element in &level.elements {
        layers[layer(element)] += &outline(element);
    }
    let mut marks = vec![("line-ground", board_path(&level))];
    marks.extend(LAYERS.into_iter().zip(layers));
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
