//! The signs that tell the rules without words. Each is in standard units about its centre.

use leptos::prelude::*;

use super::{Marks, Paths, line_path, placed};
use crate::one_line::{Point, drawing::heading, geometry::Segment};

/// What a key's bow and its gate's lock have in common.
const SYMBOLS: [&str; 4] = [
    "m-3.6 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0z",
    "m0-4.2 4.4 7.6h-8.8z",
    "m-3.3-3.3h6.6v6.6h-6.6z",
    "m0-4.6 4.6 4.6-4.6 4.6-4.6-4.6z",
];
const KEY: &str = "M-1 0h10v4M5.2 0v3.2";
const SHACKLE: &str = "M-4.6-4v-2.4a4.6 4.6 0 0 1 9.2 0V-4";
const LOCK: &str = "M-6-4.5H6q2 0 2 2v9q0 2-2 2H-6q-2 0-2-2v-9q0-2 2-2z";
const FIRST_RING: &str = "M-10.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0z";
const SECOND_RING: &str = "M-2.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0z";
/// In standard units, from one arrow of a one-way to the next.
const ARROW_PITCH: f64 = 34.0;
const MOST_ARROWS: f64 = 60.0;

pub struct Sign {
    at: Point,
    scale: f64,
    marks: Marks,
    text: Option<String>,
}

impl Sign {
    fn new(at: Point, scale: f64, marks: Marks) -> Self {
        let text = None;
        Self {
            at,
            scale,
            marks,
            text,
        }
    }

    pub fn number(at: Point, scale: f64, number: usize) -> Self {
        let text = number.to_string();
        let fit = if text.len() > 2 { 0.6 } else { 1.0 };
        Self {
            text: Some(text),
            ..Self::new(at, scale * fit, Marks::new())
        }
    }

    /// `key` is its place among the level's keys.
    pub fn key(at: Point, scale: f64, key: usize) -> Vec<Self> {
        let bow = ["M-4.8 0", SYMBOLS[key % SYMBOLS.len()]].concat();
        let marks = vec![("line-key", KEY.into()), ("line-symbol", bow)];
        Self::new(at, scale, marks).told_apart(key)
    }

    pub fn lock(at: Point, scale: f64, key: usize) -> Vec<Self> {
        let marks = vec![
            ("line-shackle", SHACKLE.into()),
            ("line-lock", LOCK.into()),
            (
                "line-symbol",
                ["M0 2", SYMBOLS[key % SYMBOLS.len()]].concat(),
            ),
        ];
        Self::new(at, scale, marks).told_apart(key)
    }

    /// Two linked rings, of which each visit fills one.
    pub fn visits(at: Point, scale: f64) -> Self {
        let marks = vec![
            ("line-visit first", FIRST_RING.into()),
            ("line-visit second", SECOND_RING.into()),
            ("line-rings", [FIRST_RING, SECOND_RING].concat()),
        ];
        Self::new(at, scale, marks)
    }

    /// Once the symbols have run out, a number stands beside them.
    fn told_apart(self, key: usize) -> Vec<Self> {
        let beside = self.at + Point::new(10.0, 10.0) * self.scale;
        let number =
            (key >= SYMBOLS.len()).then(|| Self::number(beside, self.scale * 0.6, key + 1));
        [self].into_iter().chain(number).collect()
    }

    pub fn view(self) -> impl IntoView {
        view! {
            <g class="line-sign" transform=placed(self.at, self.scale)>
                <Paths marks=self.marks />
                {self.text.map(|text| view! { <text>{text}</text> })}
            </g>
        }
    }
}

/// A row of arrowheads along a one-way, which point the way that it may be crossed.
pub fn arrows(one_way: Segment, unit: f64) -> String {
    let along = heading(one_way) * unit;
    let across = Point::new(-along.y, along.x);
    let count = (one_way.length() / (ARROW_PITCH * unit))
        .round()
        .clamp(1.0, MOST_ARROWS);
    let arrow = |index: u32| {
        let at = one_way.at((f64::from(index) + 0.5) / count);
        let corners = [(-8.0, -7.5), (0.0, 10.0), (8.0, -7.5), (0.0, -3.5)];
        line_path(&corners.map(|(x, y)| at + along * x + across * y)) + "z"
    };
    (0..count as u32).map(arrow).collect()
}
