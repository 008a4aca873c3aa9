//! Draws a [`Picture`]: a backdrop, the cells, and a hint's links over them.

use leptos::{html, prelude::*, svg};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{
    backdrop::Backdrop, cell::CellView, label::Phrases, links::Links, look::CellLook, pointer,
    preference,
};
use crate::{
    app::sudoku::{Picture, board::Gesture},
    platform::dom,
    sudoku::{Candidate, Cell, PerCell},
};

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

/// A board's elements, which one effect keeps level with its picture.
struct Drawing {
    grid: Element,
    cells: Vec<CellView>,
    backdrop: Backdrop,
    phrases: Phrases,
    centres_notes: bool,
}

impl Drawing {
    fn new(grid: &Element, under: &Element, takes_input: bool) -> Self {
        let elements = Cell::all().zip(dom::fill_grid(grid, 9, takes_input));
        Self {
            grid: grid.clone(),
            cells: (elements.map(|(cell, it)| CellView::new(cell, it, takes_input))).collect(),
            backdrop: Backdrop::new(under),
            phrases: Phrases::new(),
            centres_notes: false,
        }
    }

    fn draw(&mut self, picture: &Picture) {
        if std::mem::replace(&mut self.centres_notes, picture.centres_notes)
            != picture.centres_notes
        {
            dom::set(
                &self.grid,
                "data-centred",
                picture.centres_notes.then_some(""),
            );
        }
        let looks = PerCell::from_fn(|cell| CellLook::of(picture, cell));
        for (cell, view) in Cell::all().zip(&mut self.cells) {
            view.draw(&looks[cell], &mut self.phrases);
        }
        self.backdrop.draw(picture, &looks);
    }
}

#[component]
pub fn Board(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(into)] label: String,
    /// Without it, the board is only looked at.
    #[prop(optional)]
    on_touch: Option<Callback<Touch>>,
    /// Hears of a double click with the mouse, with the candidate whose place that was on.
    #[prop(optional)]
    on_candidate: Option<Callback<Candidate>>,
    /// With it, many cells can be selected, and a finger on the board does not scroll the page.
    #[prop(optional)]
    on_gesture: Option<Callback<Gesture>>,
) -> impl IntoView {
    let (grid, takes_input) = (NodeRef::<html::Div>::new(), on_touch.is_some());
    let under = NodeRef::<svg::Svg>::new();
    let mut drawing: Option<Drawing> = None;
    Effect::new(move || {
        if let Some((grid, under)) = grid.get().zip(under.get()) {
            (drawing.get_or_insert_with(|| Drawing::new(&grid, &under, takes_input)))
                .draw(&picture.read());
        }
    });
    Effect::new(move || match (grid.get().zip(on_touch), on_gesture) {
        (Some((grid, on_touch)), Some(on_gesture)) => {
            pointer::follow_gestures(&grid, on_touch, on_gesture)
        }
        (Some((grid, on_touch)), None) => pointer::follow_clicks(&grid, on_touch, on_candidate),
        (None, _) => {}
    });
    let has_marks = Memo::new(move |_| picture.read().marks.is_some());
    view! {
        <div
            class="sudoku-board"
            style=("--highlight", || preference(|it| it.theme.highlight_color.as_str().to_owned()))
            style=("--error", || preference(|it| it.theme.error_color.as_str().to_owned()))
        >
            <svg class="sudoku-backdrop" viewBox="0 0 900 900" aria-hidden="true" node_ref=under />
            <div
                class="sudoku-grid"
                aria-multiselectable=on_gesture.map(|_| "true")
                role=if takes_input { "grid" } else { "img" }
                aria-label=label
                node_ref=grid
            />
            {move || has_marks.get().then(|| view! { <Links picture /> })}
        </div>
    }
}
