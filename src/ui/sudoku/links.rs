//! A hint's links, drawn over the board.

use leptos::prelude::*;

use crate::sudoku::{Candidate, Link};

/// A hint's links, and the row and column numbers that its words refer to.
#[component]
pub fn Links(links: Vec<Link>) -> impl IntoView {
    let curves = |strong| {
        links
            .iter()
            .filter(|link| link.strong == strong)
            .map(|link| arrow(link).0)
            .collect::<String>()
    };
    let heads: String = links.iter().map(|link| arrow(link).1).collect();
    let ruler = |class| {
        let numbers = (1..=9u8).map(|number| view! { <span>{number.to_string()}</span> });
        view! { <div class=class aria-hidden="true">{numbers.collect_view()}</div> }
    };
    view! {
        <svg class="sudoku-links" viewBox="0 0 2700 2700" aria-hidden="true">
            <path class="strong" d=curves(true) />
            <path class="weak" d=curves(false) />
            <path d=heads />
        </svg>
        {ruler("sudoku-ruler columns")}
        {ruler("sudoku-ruler rows")}
    }
}

/// The paths of a link's curve and of its arrowhead, where a note is 100 units across. The curve
/// bows, so that it does not run through the notes in line with its ends.
fn arrow(link: &Link) -> (String, String) {
    type Point = (f32, f32);
    let centre = |Candidate { cell, digit }| {
        let along = |house: usize, place: usize| (house * 300 + place * 100 + 50) as f32;
        (
            along(cell.column(), digit.index() % 3),
            along(cell.row(), digit.index() / 3),
        )
    };
    let length = |(x, y): Point| (x * x + y * y).sqrt().max(1.0);
    let towards = |from: Point, to: Point, distance: f32| {
        let (x, y) = (to.0 - from.0, to.1 - from.1);
        let part = distance / length((x, y));
        (from.0 + x * part, from.1 + y * part)
    };
    let (from, to) = (centre(link.from), centre(link.to));
    let span = (to.0 - from.0, to.1 - from.1);
    let bow = (70.0 + length(span) * 0.06) / length(span);
    let control = (
        (from.0 + to.0) / 2.0 - span.1 * bow,
        (from.1 + to.1) / 2.0 + span.0 * bow,
    );
    let (start, end) = (towards(from, control, 48.0), towards(to, control, 52.0));
    let base = towards(to, control, 84.0);
    let side = ((base.1 - end.1) * 0.55, (end.0 - base.0) * 0.55);
    let at = |(x, y): Point| format!("{} {}", x as i32, y as i32);
    let (left, right) = (
        (base.0 + side.0, base.1 + side.1),
        (base.0 - side.0, base.1 - side.1),
    );
    (
        format!("M{}Q{} {}", at(start), at(control), at(end)),
        format!("M{}L{}L{}", at(left), at(end), at(right)),
    )
}
