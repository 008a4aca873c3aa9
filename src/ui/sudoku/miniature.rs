//! A small, still picture of a game. It is five elements, so a list can hold many.

use leptos::prelude::*;

use crate::sudoku::{CellSet, Grid};

#[component]
pub fn Miniature(clues: Grid, digits: Grid) -> impl IntoView {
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
    view! {
        <svg class="sudoku-miniature" viewBox="-0.5 -0.5 91 91" aria-hidden="true">
            <path d=lines(10) />
            <path class="heavy" d=lines(30) />
            {numerals("clues", clues.filled())}
            {numerals("entries", CellSet::ALL - clues.filled())}
        </svg>
    }
}
