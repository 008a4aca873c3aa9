//! The number pad.

use leptos::prelude::*;

use super::paint;
use crate::{
    i18n::sudoku::colour_name,
    sudoku::Digit,
    ui::widgets::{Button, Icon, Look},
};

const ERASE: Icon = Icon("M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5");

#[component]
pub fn Pad(
    /// How many of each digit are still to be placed, if that is worth showing.
    #[prop(optional)]
    remaining: Option<Memo<Vec<usize>>>,
    /// The digit that is switched on, if the keys are toggles.
    #[prop(optional)]
    held: Option<Memo<Option<Option<Digit>>>>,
    /// Whether the keys stand for colours.
    #[prop(optional)]
    is_palette: Option<Memo<bool>>,
    /// No digit is Erase.
    on_press: Callback<Option<Digit>>,
) -> impl IntoView {
    // A digit changes one or two counts, and need not wake the other keys.
    let counts = [(); 9].map(|()| RwSignal::new(None));
    Effect::new(move || {
        for (count, left) in counts
            .iter()
            .zip(remaining.map(|it| it.get()).unwrap_or_default())
        {
            if count.get_untracked() != Some(left) {
                count.set(Some(left));
            }
        }
    });
    let is_palette = move || is_palette.is_some_and(|it| it.get());
    let key = |digit: Digit| {
        let count = counts[digit.index()];
        let left = move || count.get().map(|left| left.to_string());
        let label = move || match is_palette() {
            true => t!(
                sudoku_colour_key,
                digit = digit.to_string(),
                colour = colour_name(digit)
            ),
            false => digit.to_string(),
        };
        view! {
            <button
                type="button"
                class="button sudoku-key"
                aria-label=label
                aria-description=move || count.get().filter(|_| !is_palette()).map(|count| t!(sudoku_digits_left, count = count))
                class:spent=move || count.get() == Some(0)
                aria-pressed=move || Some((held?.get()? == Some(digit)).to_string())
                on:click=move |_| on_press.run(Some(digit))
            >
                <svg class="key-colour" viewBox="0 0 140 140" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
                    <path d="M0 0h140v140H0z" fill=paint::fill(digit) />
                </svg>
                <span class="key-digit">{digit.to_string()}</span>
                <small class="key-count" aria-hidden="true">{left}</small>
            </button>
        }
    };
    view! {
        <div class="sudoku-pad" role="group" aria-label=t!(sudoku_pad)>
            {Digit::all().map(key).collect_view()}
            <Button look=Look::Tool icon=ERASE label=t!(sudoku_erase) on_press=move || on_press.run(None) />
        </div>
    }
}
