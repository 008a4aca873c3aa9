//! Choosing between classic Sudoku and the variants, by their pictures.

use leptos::prelude::*;

use crate::{
    i18n::sudoku::variant_play::{kind_name, kind_rule},
    sudoku::variant::Kind,
};

const BOXES: &str = "M0 0h60v60H0zM30 0v60M0 30h60";

/// On a grid of four by four: its heavy lines, its own lines, and some digits with their places.
fn picture(kind: Option<Kind>) -> AnyView {
    let (heavy, class, own, (x, y, numbers)) = match kind {
        None | Some(Kind::Other) => (
            BOXES,
            "",
            "",
            ("7.5 37.5 22.5 52.5", "11.5 26.5 41.5 56.5", "3142"),
        ),
        Some(Kind::Killer) => (
            BOXES,
            "cage",
            "M10 2H28V13H13V28H2V11M40 2H58V28H47V13H32V11M25 17H43V43H32V28H17V26\
             M10 32H28V43H2V41M55 32H58V58H47V41M10 47H43V58H2V56",
            ("5.5 35.5 20.5 5.5 50.5 5.5", "9 9 24 39 39 54", "687539"),
        ),
        Some(Kind::X) => (
            BOXES,
            "cross",
            "M0 0l60 60M0 60L60 0",
            ("22.5 37.5", "11.5 56.5", "24"),
        ),
        Some(Kind::Jigsaw) => (
            "M0 0h60v60H0zM45 0v15H15v15H0M30 15v15h30M15 30v15h15V30M30 45h15v15",
            "",
            "",
            ("7.5 52.5 22.5", "11.5 26.5 56.5", "132"),
        ),
    };
    view! {
        <svg viewBox="-1 -1 62 62" aria-hidden="true">
            <path class="thin" d="M15 0v60M30 0v60M45 0v60M0 15h60M0 30h60M0 45h60" />
            <path class=class d=own />
            <path class="heavy" d=heavy />
            <text class=class x=x y=y>{numbers}</text>
        </svg>
    }
    .into_any()
}

/// No kind is classic.
#[component]
pub fn KindPicker(kind: RwSignal<Option<Kind>>) -> impl IntoView {
    let option = move |each: Option<Kind>| {
        view! {
            <label>
                <input type="radio" name="sudoku-kind" prop:checked=move || kind.get() == each on:change=move |_| kind.set(each) />
                <span>{picture(each)} {kind_name(each)}</span>
            </label>
        }
    };
    let kinds = [None].into_iter().chain(Kind::GENERATED.map(Some));
    view! {
        <div class="sudoku-kinds" role="radiogroup" aria-label=t!(sudoku_kind)>
            <div>{kinds.map(option).collect_view()}</div>
            <p class="muted" aria-live="polite">{move || kind_rule(kind.get())}</p>
        </div>
    }
}
