//! “Make this a puzzle”.

use leptos::prelude::*;

use super::Flow;
use crate::{
    app::{
        analysis::{Analysis, Composing, Intent, MOST_PLAYERS_MOVES},
        packs::Access,
    },
    chess::{PuzzleDefinition, library::own::COMPOSED},
    i18n::{
        Words,
        chess::{in_letters, spoken},
    },
    ui::{
        chess::stockfish::{self, EngineDownload},
        widgets::{Button, Dialog, Look, Problem},
    },
};

#[component]
pub fn PuzzleDialog(flow: Flow, open: RwSignal<bool>) -> impl IntoView {
    Effect::new(move || {
        if !open.get() {
            untrack(|| flow.send(Intent::StopComposing));
        }
    });
    let added = flow.select(|it| match &it.composing {
        Composing::Added(id) => Some(format!("#/chess/{COMPOSED}/{id}")),
        _ => None,
    });
    let content = move || match added.get() {
        Some(href) => view! {
            <p role="status">{t!(analysis_added)}</p>
            <Button look=Look::Primary label=t!(analysis_play_it) href />
        }
        .into_any(),
        None if flow.peek(|it| it.puzzle_moves().0.is_empty()) => {
            view! { <p>{t!(analysis_play_first)}</p> }.into_any()
        }
        None => view! { <Form flow /> }.into_any(),
    };
    view! { <Dialog open title=t!(analysis_puzzle_title)>{content}</Dialog> }
}

#[component]
fn Form(flow: Flow) -> impl IntoView {
    let (moves, likeliest) = flow.peek(Analysis::puzzle_moves);
    let (count, moves) = (moves.len(), StoredValue::new(moves));
    // A solution ends on the player's move.
    let ends = move |first: usize| (first..count).step_by(2).take(MOST_PLAYERS_MOVES);
    let furthest = move |first| ends(first).next_back().unwrap_or(first);
    let (first, last) = (RwSignal::new(likeliest), RwSignal::new(furthest(likeliest)));
    let title = RwSignal::new(String::new());
    let options = move |places: Vec<usize>, chosen: RwSignal<usize>| {
        let option = |place: usize| {
            let text = moves.with_value(|moves| moves[place].1.clone());
            view! { <option value=place.to_string() prop:selected=move || chosen.get() == place aria-label=spoken(&text)>{in_letters(&text)}</option> }
        };
        places.into_iter().map(option).collect_view()
    };
    let choose_first = move |event| {
        let place = event_target_value(&event).parse().unwrap_or(likeliest);
        first.set(place);
        last.set(furthest(place));
    };
    let choose_last =
        move |event| last.set(event_target_value(&event).parse().unwrap_or(likeliest));
    let compose = move || {
        let [first, last] =
            [first, last].map(|place| moves.with_value(|it| it[place.get_untracked()].0));
        let title = title.get_untracked();
        flow.send(Intent::Compose { first, last, title });
    };
    let (stage, access) = (flow.select(|it| it.composing.clone()), stockfish::access());
    let is_checking = move || stage.get() == Composing::Checking;
    let problem = move || match stage.get() {
        Composing::Unsound(flaw) => Some(t!(analysis_unsound, flaw = flaw.words())),
        Composing::Impossible => Some(t!(analysis_impossible)),
        Composing::EngineFailed(failure) => Some(failure.words()),
        Composing::NotKept(error) => Some(error.words()),
        Composing::Choosing | Composing::Checking | Composing::Added(_) => None,
    };
    let label = move || match is_checking() {
        true => t!(analysis_checking),
        false => t!(analysis_check_and_add),
    };
    view! {
        <p class="muted">{t!(analysis_sound)}</p>
        <label class="field">
            {t!(analysis_first_move)}
            <select disabled=is_checking on:change=choose_first>{options((0..count).collect(), first)}</select>
        </label>
        <label class="field">
            {t!(analysis_last_move)}
            <select disabled=is_checking on:change=choose_last>{move || options(ends(first.get()).collect(), last)}</select>
        </label>
        <label class="library-field">
            {t!(analysis_own_title)}
            <input type="text" maxlength=PuzzleDefinition::MAX_TITLE_CHARS.to_string() on:input=move |event| title.set(event_target_value(&event)) />
        </label>
        {move || problem().map(|message| view! { <Problem message /> })}
        <Show when=move || access.get() == Access::Ready fallback=|| view! { <EngineDownload /> }>
            <Button look=Look::Primary label disabled=Signal::derive(is_checking) on_press=compose />
        </Show>
    }
}
