//! Draws a [`Picture`]: the cells, and a hint's links over them.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::{cell::CellView, documents::preference, links::overlay, picture::Picture};
use crate::{
    sudoku::Cell,
    ui::{
        platform::dom,
        widgets::{live, watch},
    },
};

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
    let grid = NodeRef::<html::Div>::new();
    let mut cells: Vec<CellView> = Vec::new();
    watch(move || {
        if let Some(grid) = grid.get().filter(|_| cells.is_empty()) {
            let elements = Cell::all().zip(dom::fill_grid(&grid, 9, on_touch.is_some()));
            cells.extend(elements.map(|(cell, it)| CellView::new(cell, it, on_touch.is_some())));
        }
        let picture = picture.read();
        for (cell, view) in Cell::all().zip(&mut cells) {
            view.draw(picture.look(cell));
        }
    });
    let report = move |event: &Event, touch: fn(Cell) -> Touch| {
        let cell = dom::cell_of(event, 9).and_then(|index| Cell::all().nth(index));
        if let Some((on_touch, cell)) = on_touch.zip(cell) {
            on_touch.run(touch(cell));
        }
    };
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
            <div
                class="sudoku-grid"
                role=if on_touch.is_some() { "grid" } else { "img" }
                aria-label=label
                node_ref=grid
                on:focusin=move |event| report(&event, Touch::Focus)
                on:click=move |event| report(&event, Touch::Press)
            />
            {live(move || links.read().as_deref().map(overlay))}
        </div>
    }
    .into_any()
}
