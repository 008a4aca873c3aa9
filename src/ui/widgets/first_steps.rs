//! What to do next, on a first visit to a game.

use leptos::prelude::*;

/// Put it in a game screen's `status`, which it covers without moving the board.
#[component]
pub fn FirstSteps(
    #[prop(into)] message: Signal<String>,
    #[prop(into)] on_skip: Callback<()>,
) -> impl IntoView {
    view! {
        <section class="first-steps" aria-label=t!(first_steps_label)>
            <p aria-live="polite">{move || message.get()}</p>
            <button type="button" on:click=move |_| on_skip.run(())>{t!(first_steps_skip)}</button>
        </section>
    }
}
