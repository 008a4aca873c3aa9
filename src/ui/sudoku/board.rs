//! Draws a [`Picture`]: a backdrop, the cells, and a hint's links over them.

use std::sync::Arc;

use leptos::{html, prelude::*, svg};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{
    backdrop::Backdrop, cell::CellView, label::Phrases, links::Links, look::CellLook, pointer,
    preference, variant::load_drawing,
};
use crate::{
    app::sudoku::{Picture, board::Gesture},
    platform::dom,
    sudoku::{Candidate, Cell, CellSet, PerCell},
    ui::widgets::deferred,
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

/// How a board makes room for a variant's drawing.
#[derive(Clone, Default)]
pub struct Fit {
    pub sums: CellSet,
    pub insets_notes: bool,
    pub has_regions: bool,
    /// Something is drawn outside the grid.
    pub has_margin: bool,
    /// What a screen reader hears of each cell's rules.
    pub facts: Option<Arc<PerCell<Vec<String>>>>,
}

/// A board's elements, which one effect keeps level with its picture.
struct Drawing {
    grid: Element,
    cells: Vec<CellView>,
    backdrop: Backdrop,
    phrases: Phrases,
    centres_notes: bool,
    is_inset: bool,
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
            is_inset: false,
        }
    }

    fn draw(&mut self, picture: &Picture, fit: &Fit) {
        if std::mem::replace(&mut self.centres_notes, picture.centres_notes)
            != picture.centres_notes
        {
            dom::set(
                &self.grid,
                "data-centred",
                picture.centres_notes.then_some(""),
            );
        }
        // A hint's arrows aim at the usual places.
        let is_inset = fit.insets_notes && picture.marks.iter().all(|it| it.links.is_empty());
        if std::mem::replace(&mut self.is_inset, is_inset) != is_inset {
            dom::set(&self.grid, "data-inset", is_inset.then_some(""));
        }
        if self.phrases.rules != fit.facts {
            self.phrases.rules = fit.facts.clone();
            (self.cells.iter_mut()).for_each(|view| view.relabel(&mut self.phrases));
        }
        let looks = PerCell::from_fn(|cell| CellLook {
            has_sum: fit.sums.contains(cell),
            is_inset,
            ..CellLook::of(picture, cell)
        });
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
    let (variant, fit) = (
        Memo::new(move |_| picture.read().variant.clone()),
        RwSignal::new(Fit::default()),
    );
    let rules = move || match variant.get() {
        Some(variant) => {
            let load = Box::pin(load_drawing(variant, fit));
            Some(untrack(|| {
                deferred("sudoku-pause", load, Callback::new(drop))
            }))
        }
        None => {
            fit.maybe_update(|fit| std::mem::take(fit).facts.is_some());
            None
        }
    };
    let mut drawing: Option<Drawing> = None;
    Effect::new(move || {
        if let Some((grid, under)) = grid.get().zip(under.get()) {
            (drawing.get_or_insert_with(|| Drawing::new(&grid, &under, takes_input)))
                .draw(&picture.read(), &fit.read());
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
            class:irregular=move || fit.read().has_regions
            class:margined=move || fit.read().has_margin
            style=("--highlight", || preference(|it| it.theme.highlight_color.as_str().to_owned()))
            style=("--error", || preference(|it| it.theme.error_color.as_str().to_owned()))
        >
            <svg class="sudoku-backdrop" viewBox="0 0 900 900" aria-hidden="true" node_ref=under />
            {rules}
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
