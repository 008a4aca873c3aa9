//! The line on screen, which is exactly the points that were judged.
//!
//! It is cut into short paths, and only the last one is rewritten as the line grows. So a move
//! costs the same however long the line is.

use leptos::{prelude::*, svg};
use web_sys::Element;

use crate::{
    app::one_line::play::Play,
    one_line::Point,
    ui::{one_line::art::line_path, runner::Runner},
};

const SEGMENTS_PER_PATH: usize = 64;
const SVG: &str = "http://www.w3.org/2000/svg";

#[component]
pub fn Ink(play: Runner<Play>) -> impl IntoView {
    let group = NodeRef::<svg::G>::new();
    let (mut erasures, mut drawn) = (None, 0);
    Effect::new(move || {
        let Some(group) = group.get() else {
            return;
        };
        play.with(|play| {
            if erasures.replace(play.erasures()) != erasures {
                group.set_text_content(None);
                drawn = 0;
            }
            let line = play.game().judge().line();
            if drawn != line.len() {
                extend(&group, line, drawn);
                drawn = line.len();
            }
        });
    });
    view! { <g class="line-ink" node_ref=group></g> }
}

/// Draws the rest of `line`, of which `group` has so many points.
fn extend(group: &Element, line: &[Point], drawn: usize) {
    let mut unfinished = group.last_element_child();
    let resume = drawn.saturating_sub(1) / SEGMENTS_PER_PATH * SEGMENTS_PER_PATH;
    for first in (resume..line.len()).step_by(SEGMENTS_PER_PATH) {
        let path = unfinished.take().or_else(|| {
            let path = document().create_element_ns(Some(SVG), "path").ok()?;
            group.append_child(&path).ok().and(Some(path))
        });
        let points = &line[first..line.len().min(first + SEGMENTS_PER_PATH + 1)];
        drop(path.map(|path| path.set_attribute("d", &line_path(points))));
    }
}
