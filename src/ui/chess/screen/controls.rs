//! The controls under the board: its buttons, the field for a move, and a finished collection's card.

use leptos::{
    ev::{KeyboardEvent, SubmitEvent},
    html,
    prelude::*,
};

use super::Screen;
use crate::{
    app::chess::{
        Mode,
        play::{Completion, Intent, Play},
    },
    chess::{
        library::{own::MISTAKES, query::Filter},
        play::{Action, Session},
    },
    i18n::{Words, chess::collection_title},
    ui::widgets::{Button, Icon, Look, ResultCard},
};

const PREVIOUS: Icon = Icon("M6 5.5v13M18.5 5.5L9.5 12l9 6.5z");
pub const NEXT: Icon = Icon("M18 5.5v13M5.5 5.5l9 6.5-9 6.5z");
pub const FLIP: Icon = Icon("M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5");

#[component]
fn Tool(
    screen: Screen,
    icon: Icon,
    label: String,
    enabled: Memo<bool>,
    press: fn(Screen),
) -> impl IntoView {
    let disabled = Signal::derive(move || !enabled.get());
    view! { <Button look=Look::Tool icon label disabled on_press=move || press(screen) /> }
}

/// Both pairs of middle buttons are always there, so that the move that ends a puzzle builds none.
#[component]
pub(super) fn Toolbar(screen: Screen) -> impl IntoView {
    let (mode, dealt, finished) = (
        screen.mode(),
        screen.session(|_| true),
        screen.settled(Session::is_finished),
    );
    let (has_previous, has_next) = (
        screen.play.select(Play::has_previous),
        screen.after_board(Play::has_next),
    );
    let (can_rewind, can_go_on) = (
        screen.settled(Session::can_step_back),
        screen.settled(Session::can_step_forward),
    );
    view! {
        <div class="toolbar chess-tools" class:onward=move || finished.get() && has_next.get()>
            {mode.is_ordered().then(|| view! {
                <Tool screen icon=PREVIOUS label=t!(chess_previous) enabled=has_previous press=|it| it.play.send(Intent::Previous) />
            })}
            <Tool screen icon=FLIP label=t!(chess_flip) enabled=dealt press=Screen::flip />
            <div class="pair" hidden=move || finished.get()>
                <Tool screen icon=Icon::HINT label=t!(chess_hint) enabled=dealt press=|it| it.act(Action::Hint) />
                <Tool screen icon=Icon::EYE label=t!(chess_solution) enabled=dealt press=|it| it.act(Action::ShowSolution) />
            </div>
            <div class="pair" hidden=move || !finished.get()>
                <Tool screen icon=Icon::BACK label=t!(chess_rewind) enabled=can_rewind press=|it| it.act(Action::StepBack) />
                <Tool screen icon=Icon::FORWARD label=t!(chess_forward) enabled=can_go_on press=|it| it.act(Action::StepForward) />
            </div>
            <Tool screen icon=Icon::RETRY label=t!(chess_retry) enabled=dealt press=|it| it.play.send(Intent::Retry) />
            {mode.has_many_puzzles().then(|| view! {
                <Tool screen icon=NEXT label=t!(chess_next) enabled=has_next press=|it| it.play.send(Intent::Next) />
            })}
        </div>
    }
}

#[component]
pub fn MoveEntry(
    entry: NodeRef<html::Input>,
    /// Says whether the move was played.
    type_move: Callback<String, bool>,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = entry
            .get_untracked()
            .filter(|it| !it.value().trim().is_empty())
        {
            match type_move.run(input.value()) {
                true => input.set_value(""),
                false => input.select(),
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
                data-shortcuts=""
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                node_ref=entry
                on:keydown=leave_on_escape
            />
        </form>
    }
}

#[component]
pub(super) fn CompletionCard(screen: Screen) -> impl IntoView {
    let play = screen.play;
    let completion = play.select(|play| play.completion);
    move || {
        let completion = completion.get()?;
        // It grows while games are examined, and with each new export.
        let is_growing = screen.mode() == Mode::Collection(MISTAKES.into());
        let (title, text) = match completion {
            Completion::Collection if is_growing => (t!(mistakes_title), t!(mistakes_all_solved)),
            Completion::NoMatch => {
                let filter = play.peek(|play| play.filter().words());
                (t!(chess_no_match), t!(chess_no_match_text, filter = filter))
            }
            Completion::Filter => (t!(chess_filter_finished), t!(chess_filter_finished_text)),
            Completion::Collection => {
                let title = play.peek(|play| {
                    play.current
                        .as_ref()
                        .map(|it| collection_title(&it.puzzle.collection, &it.collection_title))
                })?;
                (
                    t!(chess_collection_finished),
                    t!(chess_collection_finished_text, title = title),
                )
            }
        };
        let clear = move || {
            play.send(Intent::SetFilter(Filter::default()));
            play.send(Intent::Next);
        };
        let is_filtered = completion != Completion::Collection;
        Some(view! {
            <ResultCard title>
                <p class:chess-unfinished=completion == Completion::NoMatch>{text}</p>
                {play.peek(Play::form).map(|form| view! { <p class="comparison">{form.words()}</p> })}
                <div class="actions">
                    {match is_filtered {
                        true => view! { <Button look=Look::Primary label=t!(chess_clear_filter) on_press=clear /> }.into_any(),
                        false if is_growing => view! { <Button look=Look::Primary label=t!(mistakes_your_games) href="#/chess/play/mistakes" /> }.into_any(),
                        false => view! { <Button look=Look::Primary label=t!(chess_more_puzzles) href="#/chess" /> }.into_any(),
                    }}
                    <Button label=t!(chess_stay) on_press=move || play.send(Intent::CloseCompletion) />
                </div>
            </ResultCard>
        })
    }
}
