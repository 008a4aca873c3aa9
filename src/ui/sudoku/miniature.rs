//! A small, still picture of a game. It is a few elements, so a list can hold many.

use std::sync::Arc;

use leptos::prelude::*;

use super::{board::Fit, variant::load_drawing};
use crate::{
    sudoku::{CellSet, Grid, variant::Variant},
    ui::widgets::deferred,
};

#[component]
pub fn Miniature(clues: Grid, digits: Grid, variant: Option<Arc<Variant>>) -> impl IntoView {
    let numerals = |class, cells: CellSet| {
        let (mut x, mut y, mut text) = (String::new(), String::new(), String::new());
        for (cell, digit) in digits.digits().filter(|&(cell, _)| cells.contains(cell)) {
            x += &format!("{} ", cell.column() * 10 + 5);
            y += &format!("{}.4 ", cell.row() * 10 + 7);
            text.push(digit.to_char());
        }
        view! { <text class=class x=x y=y>{text}</text> }
    };
    let lines = |step| {
        (0..=90)
            .step_by(step)
            .map(|at| format!("M0 {at}h90M{at} 0v90"))
            .collect::<String>()
    };
    let fit = RwSignal::new(Fit::default());
    let rules = variant.map(|it| {
        deferred(
            "visually-hidden",
            Box::pin(load_drawing(it, fit)),
            Callback::new(drop),
        )
    });
    view! {
        <div class="sudoku-thumbnail" class:irregular=move || fit.read().has_regions>
            <svg class="sudoku-miniature" viewBox="-0.5 -0.5 91 91" aria-hidden="true">
                <path d=lines(10) />
                <path class="heavy" d=lines(30) />
                {numerals("clues", clues.filled())}
                {numerals("entries", CellSet::ALL - clues.filled())}
            </svg>
            {rules}
        </div>
    }
}
