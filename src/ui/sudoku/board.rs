//! Draws a [`Picture`]: the cells, and a hint's links over them.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::{cell::CellView, links::Links, look::CellLook, preference};
use crate::{app::sudoku::Picture, platform::dom, sudoku::Cell};

/// What a board that takes input reports.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Focus(Cell),
    Press(Cell),
}

/// Moves the keyboard's focus to a cell of the playable board.
pub fn focus(cell: Cell) {
    let cells = document().query_selector_all("[role=gridcell]");
    if let Some(element) = cells.ok().and_then(|cells| cells.get(cell.index() as u32)) {
        drop(element.unchecked_into::<HtmlElement>().focus());
    }
}

#[component]
pub fn Board(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(into)] label: String,
    /// Without it, the board is only looked at.
    #[prop(optional)]
    on_touch: Option<Callback<Touch>>,
) -> impl IntoView {
    let (grid, takes_input) = (NodeRef::<html::Div>::new(), on_touch.is_some());
    let mut cells: Vec<CellView> = Vec::new();
    Effect::new(move || {
        if let Some(grid) = grid.get().filter(|_| cells.is_empty()) {
            let elements = Cell::all().zip(dom::fill_grid(&grid, 9, takes_input));
            cells.extend(elements.map(|(cell, it)| CellView::new(cell, it, takes_input)));
        }
        let picture = picture.read();
        for (cell, view) in Cell::all().zip(&mut cells) {
            view.draw(CellLook::of(&picture, cell));
        }
    });
    let report = move |event: &Event, touch: fn(Cell) -> Touch| {
        if let Some((on_touch, cell)) = on_touch.zip(dom::cell_of(event, 9).and_then(Cell::new)) {
            on_touch.run(touch(cell));
        }
    };
    let links = Memo::new(move |_| Some(picture.read().marks.as_ref()?.links.clone()));
    view! {
        <div
            class="sudoku-board"
            style=("--highlight", || preference(|it| it.theme.highlight_color.as_str().to_owned()))
            style=("--error", || preference(|it| it.theme.error_color.as_str().to_owned()))
        >
            <div
                class="sudoku-grid"
                role=if takes_input { "grid" } else { "img" }
                aria-label=label
                node_ref=grid
                on:focusin=move |event| report(&event, Touch::Focus)
                on:click=move |event| report(&event, Touch::Press)
            />
            {move || links.get().map(|links| view! { <Links links /> })}
        </div>
    }
}
