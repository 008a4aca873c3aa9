//! The number pad.

use leptos::prelude::*;

use crate::{
    sudoku::Digit,
    ui::widgets::{Button, Icon, Look, live, watch},
};

const ERASE: Icon = Icon("M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5");

#[component]
pub fn Pad(
    /// How many of each digit are still to be placed, if that is worth showing.
    #[prop(optional)]
    remaining: Option<Memo<Vec<usize>>>,
    /// In digit-first entry, the digit in hand.
    #[prop(optional)]
    held: Option<Memo<Option<Option<Digit>>>>,
    /// No digit is Erase.
    on_press: Callback<Option<Digit>>,
) -> AnyView {
    // A digit changes one or two counts, and need not wake the other keys.
    let counts = [(); 9].map(|()| RwSignal::new(None));
    watch(move || {
        for (count, left) in counts
            .iter()
            .zip(remaining.map(|it| it.get()).unwrap_or_default())
        {
            if count.get_untracked() != Some(left) {
                count.set(Some(left));
            }
        }
    });
    let key = |digit: Digit| {
        let count = counts[digit.index()];
        let left = move || count.get();
        let pressed = move || {
            Some(if held?.get()? == Some(digit) {
                "true"
            } else {
                "false"
            })
        };
        view! {
            <button
                type="button"
                class="button sudoku-key"
                aria-label=digit.to_string()
                title=move || left().map(|left| format!("{left} left"))
                data-left=move || left().map(|left| left.to_string())
                aria-pressed=pressed
                on:click=move |_| on_press.run(Some(digit))
            >
                <span>{digit.to_string()}</span>
                <small aria-hidden="true">{live(move || left().map(|left| left.to_string()))}</small>
            </button>
        }
    };
    view! {
        <div class="sudoku-pad" role="group" aria-label="Number pad">
            {Digit::all().map(key).collect_view()}
            <Button look=Look::Tool icon=ERASE label="Erase" on_press=move || on_press.run(None) />
        </div>
    }
    .into_any()
}
