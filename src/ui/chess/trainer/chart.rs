//! The rating after each rated puzzle, as a line.

use leptos::prelude::*;

use crate::{app::chess::overview::Chart, i18n::date};

/// The scale runs between multiples of this.
const SCALE_STEP: u16 = 100;

#[component]
pub fn RatingChart(chart: Chart) -> impl IntoView {
    let [(_, first), .., (width, last)] = chart.points[..] else {
        return None;
    };
    let values = || chart.points.iter().map(|&(_, rating)| rating);
    let low = values().min()? / SCALE_STEP * SCALE_STEP;
    let high = (values().max()? / SCALE_STEP + 1) * SCALE_STEP;
    // One unit a puzzle across and one a point down; the viewBox stretches them to fit.
    let points = chart
        .points
        .iter()
        .map(|(x, rating)| format!("{x},{}", high - rating));
    let (line, height) = (Vec::from_iter(points).join(" "), high - low);
    let area = format!("0,{height} {line} {width},{height}");
    let label = t!(
        chess_chart_label,
        from = first.to_string(),
        to = last.to_string(),
        count = width
    );
    Some(view! {
        <figure class="chess-chart">
            <div class="scale" aria-hidden="true"><span>{high.to_string()}</span><span>{low.to_string()}</span></div>
            <svg role="img" aria-label=label viewBox=format!("0 0 {width} {height}") preserveAspectRatio="none">
                <polygon points=area />
                <polyline points=line />
            </svg>
            <figcaption><span>{date(chart.from)}</span><span>{date(chart.to)}</span></figcaption>
        </figure>
    })
}
