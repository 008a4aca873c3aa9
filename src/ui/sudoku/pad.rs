//! The number pad.

use leptos::prelude::*;

use crate::{
    sudoku::Digit,
    ui::widgets::{Button, Icon, Look, live},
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
    let key = |digit: Digit| {
        let left =
            move || remaining.and_then(|remaining| remaining.read().get(digit.index()).copied());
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
