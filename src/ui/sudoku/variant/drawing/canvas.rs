//! What a drawing is made of: paths and texts, in layers.

use leptos::prelude::*;

use crate::sudoku::{Cell, CellSet};

pub type Point = (i32, i32);

/// From the bottom up. Each of the first three is translucent as a whole, so that shapes which
/// overlap do not darken, and the board's highlights show through.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Shades,
    Bands,
    Lines,
    Marks,
}

impl Layer {
    pub const ALL: [Self; 4] = [Self::Shades, Self::Bands, Self::Lines, Self::Marks];

    fn class(self) -> &'static str {
        ["shades", "bands", "lines", "marks"][self as usize]
    }
}

#[derive(Clone, Default)]
pub struct Shape {
    class: &'static str,
    /// A path's data, or a text's words.
    content: String,
    /// Where a text stands.
    at: Option<Point>,
    pub fill: Option<String>,
    pub stroke: Option<String>,
    /// A line's width, or a text's size.
    pub size: Option<u16>,
    pub transform: Option<String>,
}

#[derive(Default)]
pub struct Canvas {
    shapes: [Vec<Shape>; 4],
    /// The cages so far, and the cell of each one's sum.
    pub outlined: Vec<CellSet>,
    pub labelled: Vec<Cell>,
    pub shaded_regions: usize,
    /// Whether anything stands at the edge of a cell, where notes otherwise do.
    pub uses_edges: bool,
    /// Whether anything stands outside the grid.
    pub uses_margin: bool,
}

impl Canvas {
    pub fn path(&mut self, layer: Layer, class: &'static str, content: String) -> &mut Shape {
        self.shapes[layer as usize].push_mut(Shape {
            class,
            content,
            ..Shape::default()
        })
    }

    pub fn text(&mut self, class: &'static str, at: Point, words: String) -> &mut Shape {
        let shape = self.path(Layer::Marks, class, words);
        shape.at = Some(at);
        shape
    }

    pub fn view(&self, layer: Layer) -> AnyView {
        let shapes: Vec<AnyView> = (self.shapes[layer as usize].iter().cloned())
            .map(Shape::view)
            .collect();
        view! { <g class=layer.class()>{shapes}</g> }.into_any()
    }
}

impl Shape {
    fn view(self) -> AnyView {
        let (class, transform) = (self.class, self.transform);
        let size = self.size.map(|it| it.to_string());
        match self.at {
            Some((x, y)) => view! {
                <text class=class x=x.to_string() y=y.to_string() font-size=size transform=transform style:fill=self.fill>
                    {self.content}
                </text>
            }
            .into_any(),
            None => view! {
                <path class=class d=self.content stroke-width=size transform=transform style:fill=self.fill style:stroke=self.stroke />
            }
            .into_any(),
        }
    }
}

pub fn corner(cell: Cell) -> Point {
    (cell.column() as i32 * 100, cell.row() as i32 * 100)
}

pub fn centre(cell: Cell) -> Point {
    let (x, y) = corner(cell);
    (x + 50, y + 50)
}

/// The point so far from `from` on the way to `to`.
pub fn towards(from: Point, to: Point, distance: f64) -> Point {
    let (x, y) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    let scale = distance / (x * x + y * y).sqrt().max(1.0);
    (from.0 + (x * scale) as i32, from.1 + (y * scale) as i32)
}

pub fn through(points: impl IntoIterator<Item = Point>) -> String {
    let points = points.into_iter().map(|(x, y)| format!("{x} {y} "));
    format!("M{}", points.collect::<String>())
}

pub fn ellipse((x, y): Point, across: i32, down: i32) -> String {
    let half = |by: i32| format!("a{across} {down} 0 1 0 {by} 0");
    format!(
        "M{} {y}{}{}z",
        x - across,
        half(2 * across),
        half(-2 * across)
    )
}

pub fn circle(centre: Point, radius: i32) -> String {
    ellipse(centre, radius, radius)
}

pub fn rectangle((x, y): Point, width: i32, height: i32) -> String {
    format!(
        "M{} {}h{width}v{height}h-{width}z",
        x - width / 2,
        y - height / 2
    )
}
