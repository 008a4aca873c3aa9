//! What stands around the analysis board: the bar, the engine's lines and the moves.

use leptos::{
    ev::{KeyboardEvent, SubmitEvent},
    html,
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Flow;
use crate::{
    app::analysis::{Analysis, EngineState, Goal, Intent, LINES},
    chess::analysis::Entry,
    i18n::{Words, chess::typed},
    platform::Task,
    ui::{
        chess::{moves::with_figurines, stockfish::EngineDownload},
        widgets::{Button, Problem},
    },
};

#[component]
pub fn EvaluationBar(flow: Flow) -> impl IntoView {
    let (share, assessment) = (
        flow.select(Analysis::white_share),
        flow.select(Analysis::assessment),
    );
    let is_flipped = flow.select(|it| it.bottom().is_black());
    view! {
        <div
            class="analysis-bar"
            class:flipped=move || is_flipped.get()
            role="meter"
            aria-label=t!(analysis_bar)
            aria-valuenow=move || share.get().to_string()
            aria-valuetext=move || assessment.get().words()
        >
            <div style:height=move || format!("{}%", share.get()) />
        </div>
    }
}

#[component]
pub fn EngineLines(flow: Flow) -> impl IntoView {
    let (state, lines) = (
        flow.select(Analysis::engine_state),
        flow.select(Analysis::lines),
    );
    // The buttons stay while their words change, so that a press is never lost between two depths.
    let button = move |index: usize| {
        let line = move || lines.read().get(index).cloned();
        view! {
            <button
                type="button"
                aria-disabled=move || line().is_none().to_string()
                aria-label=move || line().is_none().then(|| t!(analysis_no_line))
                on:click=move |_| flow.send(Intent::PlayLine(index))
            >
                <strong>{move || line().map(|it| it.score.words())}</strong>
                " "
                <span>{move || line().map(|it| with_figurines(&it.moves))}</span>
            </button>
        }
    };
    let content = move || {
        match state.get() {
        EngineState::On => view! { <div class="lines">{(0..LINES).map(button).collect_view()}</div> }.into_any(),
        EngineState::Missing => view! { <EngineDownload /> }.into_any(),
        EngineState::Unable => view! { <p class="muted">{t!(analysis_impossible)}</p> }.into_any(),
        EngineState::Off => {
            view! { <Button label=t!(analysis_turn_on) on_press=move || flow.send(Intent::SetEngine(true)) /> }.into_any()
        }
        EngineState::Failed(failure) => {
            view! { <Problem message=failure.words() on_retry=move || flow.send(Intent::Retry) /> }.into_any()
        }
    }
    };
    view! { <div class="analysis-engine" role="group" aria-label=t!(analysis_lines)>{content}</div> }
}

#[component]
pub fn MoveList(flow: Flow) -> impl IntoView {
    let (tree, at) = (flow.select(|it| it.tree.clone()), flow.select(|it| it.at));
    let (list, scrolling) = (NodeRef::<html::Div>::new(), Task::new());
    Effect::new(move || {
        at.with(|_| ());
        scrolling.after(0, move || {
            list.get_untracked()
                .into_iter()
                .for_each(|it| show_current(&it))
        });
    });
    let button = move |Entry {
                           id,
                           text,
                           is_variation,
                       }| {
        view! {
            <button
                type="button"
                tabindex="-1"
                class:variation=is_variation
                aria-current=move || (at.get() == id).then_some("step")
                on:click=move |_| flow.send(Intent::Go(Goal::Node(id)))
            >
                {with_figurines(&text)}
            </button>
        }
    };
    let entries = Memo::new(move |_| tree.read().entries());
    view! {
        <div class="analysis-moves" role="group" aria-label=t!(analysis_moves) tabindex="0" node_ref=list>
            {move || entries.read().is_empty().then(|| view! { <small>{t!(analysis_no_moves)}</small> })}
            {move || entries.get().into_iter().map(button).collect_view()}
        </div>
    }
}

/// Scrolls the list, and nothing around it, if the move on the board is out of its sight.
fn show_current(list: &HtmlElement) {
    let current = list.query_selector("[aria-current]").ok().flatten();
    let Some(current) = current.map(JsCast::unchecked_into::<HtmlElement>) else {
        return list.scroll_to_with_x_and_y(0.0, 0.0);
    };
    let within = |scrolled: i32, start: i32, size: i32, room: i32| {
        f64::from(scrolled.max(start + size - room).min(start))
    };
    list.scroll_to_with_x_and_y(
        within(
            list.scroll_left(),
            current.offset_left(),
            current.offset_width(),
            list.client_width(),
        ),
        within(
            list.scroll_top(),
            current.offset_top(),
            current.offset_height(),
            list.client_height(),
        ),
    );
}

#[component]
pub fn MoveEntry(flow: Flow, entry: NodeRef<html::Input>) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = entry
            .get_untracked()
            .filter(|it| !it.value().trim().is_empty())
        {
            flow.send(Intent::Type(typed(input.value())));
            if flow.peek(|it| it.took_typed_move) {
                // The next letter brings the focus back, and meanwhile the other keys work.
                input.set_value("");
                drop(input.blur());
            } else {
                input.select();
            }
        }
    };
    let leave_on_escape = move |event: KeyboardEvent| {
        if let Some(input) = entry.get_untracked().filter(|_| event.key() == "Escape") {
            input.set_value("");
            drop(input.blur());
        }
    };
    view! {
        <form class="chess-entry" on:submit=submit>
            <input
                type="text"
                aria-label=t!(chess_entry_label)
                placeholder=t!(chess_entry_placeholder)
                maxlength="24"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                node_ref=entry
                on:keydown=leave_on_escape
            />
        </form>
    }
}
