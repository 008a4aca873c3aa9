//! Draws a [`Picture`]: the cells, and a hint's links over them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{documents::preference, picture::Picture};
use crate::sudoku::{Candidate, Cell, Link, PerCell};

/// What a board that takes input reports.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Focus(Cell),
    Press(Cell),
}

pub fn playable(
    picture: Signal<Picture>,
    label: &'static str,
    on_touch: Callback<Touch>,
) -> AnyView {
    board(picture, label, Some(on_touch))
}

/// A board that is only looked at.
pub fn still(picture: Signal<Picture>, label: &'static str) -> AnyView {
    board(picture, label, None)
}

/// Moves the keyboard's focus to a cell of the playable board.
pub fn focus(cell: Cell) {
    let cells = document().query_selector_all("[role=gridcell]");
    if let Some(element) = cells.ok().and_then(|cells| cells.get(cell.index() as u32)) {
        drop(element.unchecked_into::<HtmlElement>().focus());
    }
}

fn board(
    picture: Signal<Picture>,
    label: &'static str,
    on_touch: Option<Callback<Touch>>,
) -> AnyView {
    let row = |cells: &[Cell; 9]| {
        let cells = cells
            .iter()
            .map(|&at| cell(picture, at, on_touch))
            .collect_view();
        view! { <div class="sudoku-row" role=on_touch.map(|_| "row")>{cells}</div> }
    };
    let rows = PerCell::from_fn(|cell| cell)
        .rows()
        .iter()
        .map(row)
        .collect_view();
    let links = Memo::new(move |_| {
        picture
            .read()
            .marks
            .as_ref()
            .map(|marks| marks.links.clone())
    });
    view! {
        <div
            class="sudoku-board"
            style=("--highlight", || preference(|it| it.highlight_colour.as_str().to_owned()))
            style=("--error", || preference(|it| it.error_colour.as_str().to_owned()))
        >
            <div class="sudoku-grid" role=if on_touch.is_some() { "grid" } else { "img" } aria-label=label>
                {rows}
            </div>
            {move || links.read().as_deref().map(overlay)}
        </div>
    }
    .into_any()
}

fn cell(picture: Signal<Picture>, cell: Cell, on_touch: Option<Callback<Touch>>) -> AnyView {
    let look = Memo::new(move |_| picture.read().look(cell));
    let written = Memo::new(move |_| look.with(|look| (look.digit, look.notes.clone())));
    let content = move || {
        let (digit, notes) = written.get();
        let digit = digit.map(|digit| (digit, String::from("digit")));
        let notes = notes
            .into_iter()
            .map(|(note, class)| (note, format!("note n{note} {class}")));
        let spans = digit.into_iter().chain(notes);
        spans
            .map(|(digit, class)| view! { <span class=class>{digit.to_string()}</span> })
            .collect_view()
    };
    let class = move || look.read().class.clone();
    let in_error = move || look.read().in_error.then_some("true");
    let Some(on_touch) = on_touch else {
        return view! { <div class=class data-error=in_error>{content}</div> }.into_any();
    };
    view! {
        <div
            class=class
            role="gridcell"
            tabindex=move || if look.read().takes_tab { "0" } else { "-1" }
            aria-label=move || look.read().label.clone()
            aria-selected=move || if look.read().selected { "true" } else { "false" }
            aria-invalid=in_error
            on:focus=move |_| on_touch.run(Touch::Focus(cell))
            on:click=move |_| on_touch.run(Touch::Press(cell))
        >
            {content}
        </div>
    }
    .into_any()
}

/// A hint's links, and the row and column numbers that its words refer to.
fn overlay(links: &[Link]) -> AnyView {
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
    .into_any()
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
