//! The rating after each rated puzzle, as a line.

use leptos::prelude::*;

use crate::{
    chess::trainer::Rating,
    ui::{
        chess::library::parts::{element, text_element},
        platform::format_date,
    },
};

/// The scale runs between multiples of this.
const SCALE_STEP: u16 = 100;

pub fn chart(history: &[Rating]) -> Option<AnyView> {
    let [first, .., last] = history else {
        return None;
    };
    let values = || history.iter().map(|rating| rating.value);
    let low = values().min()? / SCALE_STEP * SCALE_STEP;
    let high = (values().max()? / SCALE_STEP + 1) * SCALE_STEP;
    // One unit a puzzle across and one a point down; the viewBox stretches them to fit.
    let points: Vec<_> = values()
        .enumerate()
        .map(|(x, value)| format!("{x},{}", high - value))
        .collect();
    let (width, height) = (history.len() - 1, high - low);
    let line = points.join(" ");
    let area = format!("0,{height} {line} {width},{height}");
    let label = format!(
        "Your rating went from {} to {} over {width} rated puzzles",
        first.value, last.value
    );
    let ends =
        |from: String, to: String| vec![text_element("span", &from), text_element("span", &to)];
    let chart = view! {
        <figure class="chess-chart">
            <div class="scale" aria-hidden="true">{ends(high.to_string(), low.to_string())}</div>
            <svg role="img" aria-label=label viewBox=format!("0 0 {width} {height}") preserveAspectRatio="none">
                <polygon points=area />
                <polyline points=line />
            </svg>
            {element("figcaption", ends(format_date(first.at), format_date(last.at)))}
        </figure>
    };
    Some(chart.into_any())
}
