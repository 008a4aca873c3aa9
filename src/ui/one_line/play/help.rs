//! How to Play: each rule beside a small picture of it.

use std::{mem::discriminant, sync::Arc};

use leptos::prelude::*;

use super::keys::shortcuts;
use crate::{
    one_line::{Element, Level, Point, geometry::Bounds},
    ui::{
        one_line::art::{Elements, Paths},
        widgets::Help,
    },
};

#[component]
pub fn HowToPlay() -> impl IntoView {
    view! {
        <Help shortcuts=shortcuts()>
            <Rules level=None />
            <p class="muted">{t!(line_rule_more)}</p>
        </Help>
    }
}

/// All the rules, or those that `level` uses.
#[component]
pub fn Rules(level: Option<Arc<Level>>) -> impl IntoView {
    let dot = |x, y| Element::dot(0, Point::new(x, y), 9.0);
    let block = |left, top, right, bottom| {
        let (min, max) = (Point::new(left, top), Point::new(right, bottom));
        Bounds { min, max }.corners().to_vec()
    };
    let square = move |is_final| Element::shape(0, block(20., 8., 52., 40.), is_final);
    let numbers = [(13., 34., 1), (59., 34., 2), (36., 13., 3)];
    let one_way = Element::new_one_way(0, Point::new(36., 44.), Point::new(36., 4.));
    let gate = Element::red(0, block(44., 0., 52., 48.)).gated("a");
    // The first element of each picture is the one that its rule is about.
    let rules = [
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
            "M24 36q12 4 24 0M55 23q-3-6-8-8",
        ),
        (
            t!(line_rule_gate),
            vec![gate, dot(16., 14.).with_key("a")],
            "M18 25q6 17 48 16",
        ),
        (t!(line_rule_one_way), vec![one_way], "M6 40q30-8 60 0"),
        (
            t!(line_rule_twice),
            vec![square(false).twice()],
            "M6 12h50c12 0 12 24 0 24H6",
        ),
    ];
    let is_used = |sample: &Element| {
        let uses = |level: &Arc<Level>| level.elements.iter().any(|it| is_like(it, sample));
        level.as_ref().is_none_or(uses)
    };
    let rules = rules.into_iter().filter(|rule| is_used(&rule.1[0]));
    (rules.map(|(text, elements, line)| view! { <Rule text elements line /> })).collect_view()
}

/// Whether `element` is of the same kind as `sample`, and has every rule that it has.
fn is_like(element: &Element, sample: &Element) -> bool {
    let rules = |it: &Element| {
        [
            it.is_final(),
            it.is_twice(),
            it.order().is_some(),
            it.gate().is_some(),
        ]
    };
    let mut pairs = rules(element).into_iter().zip(rules(sample));
    discriminant(&element.kind) == discriminant(&sample.kind)
        && pairs.all(|(has, wanted)| has || !wanted)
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
