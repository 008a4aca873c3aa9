//! A small picture of a pattern: its houses, cells and links, with a dot for each marked digit.

use std::sync::Arc;

use leptos::prelude::*;

use super::variant::RulesDrawing;
use crate::sudoku::{Candidate, Cell, CellSet, Marks, Role, Rules};

/// A cell is 10 units across. Nothing but the grid shows until there is a `picture`.
#[component]
pub fn Sketch(picture: RwSignal<Option<(Marks, Rules)>>) -> impl IntoView {
    let lines = |step| {
        (0..=90)
            .step_by(step)
            .map(|at| format!("M0 {at}h90M{at} 0v90"))
            .collect::<String>()
    };
    let drawn =
        move |draw: fn(&Marks) -> String| move || picture.read().as_ref().map(|it| draw(&it.0));
    let rules = move || Some(picture.read().as_ref()?.1.clone()).filter(|it| !it.is_classic());
    let boxes = move || {
        rules()
            .is_none_or(|it| it.regions().is_none())
            .then(|| lines(30))
    };
    view! {
        <div class="sudoku-sketch-frame">
            <svg class="sudoku-sketch" viewBox="-0.5 -0.5 91 91" aria-hidden="true">
                <path class="shaded" d=drawn(|it| squares(it.houses.iter().flat_map(|house| house.cells()).collect())) />
                <path class="picked" d=drawn(|it| squares(it.cells)) />
                <path class="thin" d=lines(10) />
                <path class="heavy" d=boxes />
                <path class="strong" d=drawn(|it| links(it, true)) />
                <path class="weak" d=drawn(|it| links(it, false)) />
                <path class="secondary" d=drawn(|it| symbols(it, Role::Secondary, "m-2.2-2.2h4.4v4.4h-4.4z")) />
                <path class="primary" d=drawn(|it| symbols(it, Role::Primary, "h0")) />
                <path class="removed" d=drawn(|it| symbols(it, Role::Removed, "m-2.8-2.8l5.6 5.6m0-5.6l-5.6 5.6")) />
                <path class="placed" d=drawn(|it| symbols(it, Role::Placed, "m-3.2 0l2.4 2.8 4.2-5.8")) />
            </svg>
            {move || rules().map(|it| view! { <RulesDrawing variant=Arc::new(it.into()) /> })}
        </div>
    }
}

fn squares(cells: CellSet) -> String {
    let square = |cell: Cell| format!("M{} {}h10v10h-10z", cell.column() * 10, cell.row() * 10);
    cells.iter().map(square).collect()
}

fn middle(cell: Cell) -> String {
    format!("{} {}", cell.column() * 10 + 5, cell.row() * 10 + 5)
}

/// One to a cell, for the role that matters most there.
fn symbols(marks: &Marks, role: Role, symbol: &str) -> String {
    let cells_of = |role: Role| -> CellSet {
        let marked = marks.candidates.iter().filter(|it| it.1 == role);
        marked.map(|(Candidate { cell, .. }, _)| *cell).collect()
    };
    let before = [Role::Placed, Role::Removed, Role::Primary]
        .into_iter()
        .take_while(|&it| it != role);
    let cells = before.fold(cells_of(role), |cells, it| cells - cells_of(it));
    cells
        .iter()
        .map(|cell| format!("M{}{symbol}", middle(cell)))
        .collect()
}

fn links(marks: &Marks, strong: bool) -> String {
    let drawn = marks
        .links
        .iter()
        .filter(|it| it.strong == strong && it.from.cell != it.to.cell);
    drawn
        .map(|it| format!("M{}L{}", middle(it.from.cell), middle(it.to.cell)))
        .collect()
}
