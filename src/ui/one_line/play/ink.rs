//! The line on screen, which is exactly the points that were judged.
//!
//! It is cut into short paths, and only the last one is rewritten as the line grows or is pulled
//! back. So a move costs the same however long the line is.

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
    let (mut erasures, mut drawn) = (None::<u32>, Vec::new());
    Effect::new(move || {
        let Some(group) = group.get() else {
            return;
        };
        play.with(|play| {
            let (line, before) = (play.game().judge().line(), drawn.len());
            // The group may be the one that held the last level's line.
            let is_first = erasures.is_none();
            if erasures.replace(play.erasures()) != erasures {
                let alike = drawn.iter().zip(line).take_while(|(old, new)| old == new);
                drawn.truncate(alike.count());
            }
            if is_first || drawn.len() != before || drawn.len() != line.len() {
                redraw(&group, line, drawn.len());
                drawn.extend_from_slice(&line[drawn.len()..]);
            }
        });
    });
    view! { <g class="line-ink" node_ref=group></g> }
}

/// Makes `group` show `line`, of which it has so many points right.
fn redraw(group: &Element, line: &[Point], right: usize) {
    let whole_paths = right.saturating_sub(1) / SEGMENTS_PER_PATH;
    let paths = whole_paths + usize::from(right > 0);
    for _ in paths..group.child_element_count() as usize {
        group.last_element_child().inspect(Element::remove);
    }
    let mut unfinished = group.last_element_child();
    let resume = whole_paths * SEGMENTS_PER_PATH;
    for first in (resume..line.len()).step_by(SEGMENTS_PER_PATH) {
        let path = unfinished.take().or_else(|| {
            let path = document().create_element_ns(Some(SVG), "path").ok()?;
            group.append_child(&path).ok().and(Some(path))
        });
        let points = &line[first..line.len().min(first + SEGMENTS_PER_PATH + 1)];
        drop(path.map(|path| path.set_attribute("d", &line_path(points))));
    }
}
