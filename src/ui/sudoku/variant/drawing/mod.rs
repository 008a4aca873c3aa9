//! Draws a variant's regions, constraints and decorations, at 100 units a cell.

mod cage;
mod canvas;
mod decoration;
mod lines;
mod outline;
mod regions;
mod symbols;

use std::sync::Arc;

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use self::canvas::{Canvas, Layer};
use crate::{
    i18n::sudoku::variant_play::cell_facts,
    sudoku::{PerCell, rules::Constraint, variant::Variant},
    ui::{sudoku::board::Fit, widgets::Loaded},
};

fn draw(variant: &Variant) -> Canvas {
    let mut canvas = Canvas::default();
    if let Some(regions) = variant.rules.regions() {
        regions::borders(regions, &mut canvas);
    }
    for constraint in variant.rules.constraints() {
        match constraint {
            Constraint::Cage(it) => cage::cage(it, &mut canvas),
            Constraint::Diagonal(it) => lines::diagonal(*it, &mut canvas),
            Constraint::ExtraRegion(it) => regions::extra(it, &mut canvas),
            Constraint::Thermometer(it) => lines::thermometer(it, &mut canvas),
            Constraint::Arrow(it) => lines::arrow(it, &mut canvas),
            Constraint::Pair(it) => symbols::pair(it, &mut canvas),
            Constraint::Parity(it) => symbols::parity(it, &mut canvas),
            // These hold everywhere, so only the list of rules shows them.
            Constraint::Negative(_) | Constraint::ChessMove(_) => {}
        }
    }
    for decoration in &variant.decorations {
        decoration::decoration(decoration, &mut canvas);
    }
    canvas
}

fn view_of(canvas: &Canvas) -> AnyView {
    let layers = Vec::from(Layer::ALL.map(|layer| canvas.view(layer)));
    view! { <svg class="sudoku-rules" viewBox="0 0 900 900" aria-hidden="true">{layers}</svg> }
        .into_any()
}

/// It fills its positioned parent, which draws the grid.
#[component]
pub fn RulesDrawing(variant: Arc<Variant>) -> impl IntoView {
    view_of(&draw(&variant))
}

/// The drawing for a board, which learns from `fit` how to make room for it.
#[wasm_split(pages, fallible)]
pub fn load_drawing(variant: Arc<Variant>, fit: RwSignal<Fit>) -> Loaded {
    Ok(Box::new(move || {
        let canvas = draw(&variant);
        fit.set(Fit {
            sums: canvas.labelled.iter().copied().collect(),
            insets_notes: canvas.uses_edges,
            has_regions: variant.rules.regions().is_some(),
            has_margin: canvas.uses_margin,
            facts: Some(Arc::new(PerCell::from_fn(|cell| {
                cell_facts(&variant, cell)
            }))),
        });
        view_of(&canvas)
    }))
}
