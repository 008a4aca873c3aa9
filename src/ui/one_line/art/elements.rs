//! A level's dots, shapes, walls and arrows at full size, as they change under the line.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

use super::{
    Marks, Paths, Pattern, Tile, contour, disc_path, inlay, outline,
    signs::{Sign, arrows},
    soft_outline,
};
use crate::one_line::{
    Element, Kind, Point,
    drawing::{self, Pane},
    geometry::Bounds,
};

const CHEQUER: Tile = Tile {
    class: "line-chequer",
    path: "M0 0h12v24h12V12H0z",
    margin: 0,
    size: 14.0,
};
const THORNS: Tile = Tile {
    class: "line-thorns",
    path: "M4 4l4 4M8 4l-4 4M16 16l4 4M20 16l-4 4",
    margin: 0,
    size: 25.0,
};
/// In standard units, the thickness from which red has room for a pattern.
const ROCK: f64 = 14.0;
/// In standard units, the width of the border that the first of two visits colours in.
const CORE: f64 = 11.0;
/// The radius of dot that a sign fits at full size.
const SIGN_RADIUS: f64 = 13.0;

/// How one element stands in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Showing {
    pub state: &'static str,
    /// How many visits it has had.
    pub visits: u8,
    /// How far along the line it came, from 0 to 1, which picks its colour.
    pub step: f64,
}

struct Drawing {
    class: &'static str,
    tone: Option<usize>,
    marks: Marks,
    pattern: Option<&'static str>,
    signs: Vec<Sign>,
}

/// For an `<svg class="line-art">` with the board as its view box.
#[component]
pub fn Elements(
    elements: Vec<Element>,
    unit: f64,
    /// Keeps signs in sight on what reaches past it.
    #[prop(optional)]
    board: Option<Bounds>,
    /// Draws shapes as tiles and rounds corners. An editor needs the edges that are judged.
    #[prop(optional)]
    soft: bool,
    /// By each one's place in the level.
    #[prop(optional)]
    states: Option<Memo<Vec<Showing>>>,
    /// Drawn over the shapes, and under the walls and dots.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    static DRAWINGS: AtomicU32 = AtomicU32::new(0);
    let serial = DRAWINGS.fetch_add(1, Ordering::Relaxed);
    let artist = Artist::new(&elements, unit, board, soft);
    let draw = |index: usize, pane: Option<Pane>| {
        let drawing = artist.draw(index, pane);
        let showing = move || states.map(|states| states.read()[index]);
        let pattern = drawing.pattern.map(|name| {
            let (area, fill) = (
                artist.outlines[index].clone(),
                format!("url(#{name}-{serial})"),
            );
            view! { <path class="line-pattern" d=area fill=fill /> }
        });
        view! {
            <g
                class=drawing.class
                data-tone=drawing.tone.map(|tone| tone.to_string())
                data-state=move || showing().map(|it| it.state)
                data-visits=move || showing().map(|it| ["0", "1", "2"][usize::from(it.visits)])
                style=("--step", move || showing().map_or(0.0, |it| it.step).to_string())
            >
                <Paths marks=drawing.marks />
                {pattern}
                {drawing.signs.into_iter().map(Sign::view).collect_view()}
            </g>
        }
    };
    let panes = drawing::panes(&elements, unit);
    // Drawn again over all the fills, an edge shows even where it runs under another shape.
    let seams = panes.iter().map(|it| &*artist.outlines[it.element]);
    let seams = vec![("line-seams", seams.collect())];
    let shapes = panes.iter().map(|&pane| draw(pane.element, Some(pane)));
    let mut above = Vec::new();
    for height in 1..=3 {
        let indices = (0..elements.len()).filter(|&at| layer(&elements[at]) == height);
        above.extend(indices.map(|index| draw(index, None)));
    }
    let pattern =
        |tile: Tile| view! { <Pattern tile id=format!("{}-{serial}", tile.class) unit /> };
    view! {
        <g class="line-elements" style=("--unit", format!("{unit}px"))>
            {[CHEQUER, THORNS].map(pattern)}
            {shapes.collect_view()}
            <Paths marks=seams />
            {children.map(|children| children())}
            {above}
        </g>
    }
}

fn layer(element: &Element) -> usize {
    match element.kind {
        Kind::Shape { .. } => 0,
        Kind::Red { .. } => 1,
        Kind::OneWay { .. } => 2,
        Kind::Dot { .. } => 3,
    }
}

struct Artist<'a> {
    elements: &'a [Element],
    unit: f64,
    board: Option<Bounds>,
    outlines: Vec<String>,
    /// The name of each key once, in the order of their symbols.
    keys: Vec<&'a str>,
}

impl<'a> Artist<'a> {
    fn new(elements: &'a [Element], unit: f64, board: Option<Bounds>, soft: bool) -> Self {
        let mut keys: Vec<&str> = Vec::new();
        for name in elements.iter().filter_map(|it| it.key().or(it.gate())) {
            if let Err(place) = keys.binary_search(&name) {
                keys.insert(place, name);
            }
        }
        let draw = |element| match soft {
            true => soft_outline(element, unit),
            false => outline(element),
        };
        Self {
            outlines: elements.iter().map(draw).collect(),
            elements,
            unit,
            board,
            keys,
        }
    }

    fn draw(&self, index: usize, pane: Option<Pane>) -> Drawing {
        let (element, outline) = (&self.elements[index], self.outlines[index].clone());
        let mut drawing = Drawing {
            class: "",
            tone: pane.map(|pane| pane.tone),
            marks: Marks::new(),
            pattern: None,
            signs: Vec::new(),
        };
        match element.kind {
            Kind::Dot { radius, .. } => self.dot(element, radius, outline, &mut drawing),
            Kind::Shape { .. } => {
                if pane.is_some_and(|pane| pane.is_nested) {
                    drawing.class = "nested";
                    drawing.marks.push(("line-halo", outline.clone()));
                }
                self.shape(element, outline, &mut drawing);
            }
            Kind::Red { .. } => self.red(element, outline, &mut drawing),
            Kind::OneWay { .. } => {
                let heads = element.one_way().map(|it| arrows(it, self.unit));
                drawing.marks.push(("line-one-way", outline));
                drawing.marks.extend(heads.map(|it| ("line-arrows", it)));
            }
        }
        drawing
    }

    fn dot(&self, dot: &Element, radius: f64, outline: String, drawing: &mut Drawing) {
        let (at, scale) = (dot.position, (radius / SIGN_RADIUS).max(0.7 * self.unit));
        let (order, key) = (dot.order(), self.key(dot.key()));
        let class = key.map_or("line-dot", |_| "line-dot key");
        drawing.marks.push((class, outline));
        (drawing.signs).extend(order.map(|it| Sign::number(at, scale, it.into())));
        match (order, key) {
            (None, None) => drawing
                .marks
                .push(("line-pip", disc_path(at, radius * 0.3))),
            (None, Some(key)) => drawing.signs.extend(Sign::key(at, scale, key)),
            (Some(_), Some(key)) => {
                let beside = at + Point::new(radius, -radius) * 0.95;
                drawing
                    .marks
                    .push(("line-tag", disc_path(beside, 9.5 * scale)));
                drawing.signs.extend(Sign::key(beside, scale * 0.75, key));
            }
            (Some(_), None) => {}
        }
    }

    fn shape(&self, shape: &Element, outline: String, drawing: &mut Drawing) {
        let class = match shape.is_final() {
            true => "line-shape final",
            false => "line-shape",
        };
        drawing.marks.push((class, outline));
        if shape.is_twice() {
            let (at, room) = self.heart(shape);
            (drawing.marks).push(("line-core", contour(shape, CORE, self.unit)));
            let scale = (room / 14.0).min(self.unit).max(0.7 * self.unit);
            drawing.signs.push(Sign::visits(at, scale));
        } else if !shape.is_final() {
            drawing.marks.push(("line-inlay", inlay(shape, self.unit)));
        }
        drawing.pattern = shape.is_final().then_some(CHEQUER.class);
    }

    fn red(&self, red: &Element, outline: String, drawing: &mut Drawing) {
        let key = self.key(red.gate());
        let class = key.map_or("line-red", |_| "line-red gate");
        drawing.marks.push((class, outline));
        let thickness = drawing::thickness(red.vertices());
        drawing.pattern = (thickness > ROCK * self.unit).then_some(THORNS.class);
        if let Some(key) = key {
            drawing.signs = Sign::lock(self.heart(red).0, 1.1 * self.unit, key);
        }
    }

    fn key(&self, name: Option<&str>) -> Option<usize> {
        self.keys.binary_search(&name?).ok()
    }

    fn heart(&self, area: &Element) -> (Point, f64) {
        let board = self.board.unwrap_or(Bounds::of(area.vertices()));
        let others = if area.is_twice() { self.elements } else { &[] };
        drawing::heart(area.vertices(), others, board)
    }
}
