//! A chart of solving times.

use leptos::prelude::*;

use crate::common::time::format_duration;

const MOST_GAMES: usize = 100;
/// How many games the trend line averages over.
const TREND_GAMES: usize = 5;

/// A dot for each of the latest `times`, oldest first, and a line for their trend.
#[component]
pub fn TimesChart(times: Vec<u64>) -> impl IntoView {
    let times = &times[times.len().saturating_sub(MOST_GAMES)..];
    let (quickest, slowest) = (*times.iter().min()?, *times.iter().max()?);
    let top = slowest.div_ceil(120_000).max(1) * 120_000;
    let point = |index: usize, time: u64| {
        format!(
            "{} {}",
            (index * 1000 + 500) / times.len(),
            1000 - time * 1000 / top
        )
    };
    let (mut dots, mut trend) = (String::new(), String::new());
    for (index, &time) in times.iter().enumerate() {
        let recent = &times[(index + 1).saturating_sub(TREND_GAMES)..=index];
        dots += &format!("M{}h0", point(index, time));
        trend += if index == 0 { "M" } else { "L" };
        trend += &point(index, recent.iter().sum::<u64>() / recent.len() as u64);
    }
    let summary = t!(
        sudoku_chart_label,
        quickest = format_duration(quickest),
        slowest = format_duration(slowest)
    );
    let scale = [top, top / 2, 0]
        .into_iter()
        .map(|time| view! { <span>{format_duration(time)}</span> });
    let caption = t!(sudoku_chart_caption, count = times.len());
    let chart = view! {
        <figure class="sudoku-chart">
            <div aria-hidden="true">{scale.collect_view()}</div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label=summary>
                <path class="rules" d="M0 0h1000M0 500h1000M0 1000h1000" />
                <path class="dots" d=dots />
                <path d=trend />
            </svg>
            <figcaption>{caption}</figcaption>
        </figure>
    };
    Some(chart)
}
