//! How to Play: each rule beside a small picture of it.

use leptos::prelude::*;

use super::keys::shortcuts;
use crate::{
    one_line::{Element, Point, geometry::Bounds},
    ui::{
        one_line::art::{Elements, Paths},
        widgets::Help,
    },
};

#[component]
pub fn HowToPlay() -> impl IntoView {
    let dot = |x, y| Element::dot(0, Point::new(x, y), 9.0);
    let block = |left, top, right, bottom| {
        let (min, max) = (Point::new(left, top), Point::new(right, bottom));
        Bounds { min, max }.corners().to_vec()
    };
    let square = move |is_final| Element::shape(0, block(20., 8., 52., 40.), is_final);
    let rules = move || {
        let numbers = [(13., 34., 1), (59., 34., 2), (36., 13., 3)];
        let one_way = Element::new_one_way(0, Point::new(36., 44.), Point::new(36., 4.));
        let gate = Element::red(0, block(44., 0., 52., 48.)).gated("a");
        [
            (
                t!(line_rule_dots),
                vec![dot(13., 34.), dot(59., 14.)],
                "M13 34C40 40 30 10 59 14",
            ),
            (
                t!(line_rule_shapes),
                vec![square(false)],
                "M6 34C30 36 42 12 66 14",
            ),
            (
                t!(line_rule_red),
                vec![Element::red(0, block(28., 22., 44., 48.))],
                "M8 40C16 0 56 0 64 40",
            ),
            (
                t!(line_rule_final),
                vec![square(true)],
                "M6 40C10 20 22 24 36 24",
            ),
            (
                t!(line_rule_order),
                numbers.map(|(x, y, n)| dot(x, y).numbered(n)).to_vec(),
                "M22 36q14 4 28 0M56 25q-3-8-11-10",
            ),
            (
                t!(line_rule_gate),
                vec![dot(16., 16.).with_key("a"), gate],
                "M18 26q6 16 48 14",
            ),
            (t!(line_rule_one_way), vec![one_way], "M6 28q30-8 60 0"),
            (
                t!(line_rule_twice),
                vec![square(false).twice()],
                "M6 12h50c12 0 12 24 0 24H6",
            ),
        ]
        .map(|(text, elements, line)| view! { <Rule text elements line /> })
    };
    view! {
        <Help shortcuts=shortcuts()>
            {rules()}
            <p class="muted">{t!(line_rule_more)}</p>
        </Help>
    }
}

/// Its picture is 72 by 48.
#[component]
fn Rule(text: String, elements: Vec<Element>, line: &'static str) -> impl IntoView {
    view! {
        <div class="line-rule">
            <svg class="line-art" viewBox="0 0 72 48" aria-hidden="true">
                <Elements elements unit=0.75 soft=true />
                <Paths marks=vec![("line-ink", line.into())] />
            </svg>
            <p>{text}</p>
        </div>
    }
}
