//! The line on screen, which is exactly the points that were judged.
//!
//! It is cut into short paths, and only the last one is rewritten as the line grows. So a move
//! costs the same however long the line is.

use leptos::{prelude::*, svg};

use crate::{one_line::Point, ui::one_line::art::line_path};

const SEGMENTS_PER_PATH: usize = 64;
const SVG: &str = "http://www.w3.org/2000/svg";

#[derive(Clone, Copy)]
pub struct Ink {
    group: NodeRef<svg::G>,
    points_drawn: StoredValue<usize>,
}

impl Ink {
    pub fn new() -> Self {
        Self {
            group: NodeRef::new(),
            points_drawn: StoredValue::new(0),
        }
    }

    pub fn view(self) -> AnyView {
        view! { <g class="line-ink" node_ref=self.group></g> }.into_any()
    }

    /// Catches up with `line`, which has only grown unless it was `erased`.
    pub fn draw(self, line: &[Point], erased: bool) {
        let Some(group) = self.group.get_untracked() else {
            return;
        };
        if erased {
            group.set_text_content(None);
            self.points_drawn.set_value(0);
        }
        let drawn = self.points_drawn.get_value();
        if drawn == line.len() {
            return;
        }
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
        self.points_drawn.set_value(line.len());
    }
}
