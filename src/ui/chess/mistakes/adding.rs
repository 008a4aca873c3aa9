//! Adding games by file, drop or paste.

use leptos::{ev::DragEvent, prelude::*};
use web_sys::{Blob, Event, File};

use super::work::{download_packs, work};
use crate::{
    app::{
        mistakes::{
            adding::{Adding, Intent, Request, Stage},
            examining,
        },
        packs::Access,
    },
    chess::mistakes::{GamesError, Intake, Players, Who},
    i18n::Words,
    jobs::{
        self,
        chess_library::own::{AddGames as Add, FindPlayers},
    },
    platform::{listen, text_blob, transfer::joined},
    ui::{
        chess::{library::queries::plain, stockfish},
        packs::size_in_words,
        runner::Runner,
        widgets::{Button, Choice, FileDrop, Loading, Look, Problem, Section},
    },
};

#[component]
pub fn AddGames() -> impl IntoView {
    let file = StoredValue::new_local(None::<Blob>);
    let adding = Runner::new(Adding::default(), move |request, _| {
        answer(request, file.get_value())
    });
    let on_choose = Callback::new(move |chosen: Blob| {
        file.set_value(Some(chosen));
        adding.send(Intent::Choose);
    });
    // The browser would otherwise navigate to a file that is dropped beside the target.
    listen("dragover", |event: Event| event.prevent_default());
    listen("drop", move |event: DragEvent| {
        if let Some(file) = event
            .data_transfer()
            .and_then(|data| joined(&data.files()?))
        {
            event.prevent_default();
            on_choose.run(file.into());
        }
    });
    let (stage, pasted) = (adding.select(|it| it.stage.clone()), RwSignal::default());
    let form = move || view! { <Form pasted on_choose /> };
    let content = move || match stage.get() {
        Stage::Choosing => form().into_any(),
        Stage::Refused(error) => {
            let message = match error {
                GamesError::Library(cause) => cause.words(),
                cause => t!(mistakes_refused, cause = cause.words()),
            };
            view! { <Problem message /> {form()} }.into_any()
        }
        Stage::Reading => view! {
            <Loading label=t!(mistakes_reading) />
            <Button label=t!(cancel) on_press=move || adding.send(Intent::StartOver) />
        }
        .into_any(),
        Stage::Confirming(players) => view! { <WhoPlays adding players /> }.into_any(),
        Stage::Done(intake) => {
            pasted.set(String::new());
            view! { <Report adding intake /> }.into_any()
        }
    };
    view! { <Section title=t!(mistakes_add_games)>{content}</Section> }
}

async fn answer(request: Request, file: Option<Blob>) -> Intent {
    match request {
        Request::FindPlayers => Intent::Surveyed(
            jobs::run_with(FindPlayers, file, |_| ())
                .await
                .map_err(plain),
        ),
        Request::Add(who) => {
            let intake = jobs::run_with(Add(who), file, |_| ()).await.map_err(plain);
            if intake.as_ref().is_ok_and(|intake| intake.added > 0) {
                download_packs();
                work().send(examining::Intent::Start);
            }
            Intent::Added(intake)
        }
    }
}

#[component]
fn Form(pasted: RwSignal<String>, on_choose: Callback<Blob>) -> impl IntoView {
    let add_pasted = move || {
        text_blob(&pasted.read_untracked())
            .into_iter()
            .for_each(|it| on_choose.run(it))
    };
    let is_blank = Signal::derive(move || pasted.read().trim().is_empty());
    let exports = [
        ("Lichess", t!(mistakes_export_lichess)),
        ("Chess.com", t!(mistakes_export_chess_com)),
        ("ChessBase", t!(mistakes_export_chessbase)),
    ];
    let export = |(site, steps)| view! { <div><dt>{site}</dt><dd>{steps}</dd></div> };
    view! {
        <FileDrop multiple=true label=t!(mistakes_choose_file) hint=t!(mistakes_formats) on_file=move |file: File| on_choose.run(file.into()) />
        <label class="library-field">
            {t!(mistakes_paste)}
            <textarea
                rows="2"
                spellcheck="false"
                prop:value=pasted.get_untracked()
                on:input=move |event| pasted.set(event_target_value(&event))
            />
        </label>
        <Button label=t!(mistakes_add_pasted) disabled=is_blank on_press=add_pasted />
        <h3>{t!(mistakes_exports)}</h3>
        <dl class="facts chess-facts">{exports.map(export).into_iter().collect_view()}</dl>
    }
}

#[component]
fn WhoPlays(adding: Runner<Adding>, players: Players) -> impl IntoView {
    let who = adding.select(|it| it.who.clone());
    let games = players.games;
    let picker = match players.go_by_side() {
        true => view! { <SidePicker adding who names=players.first /> }.into_any(),
        false => view! { <NamePicker adding who names=players.names /> }.into_any(),
    };
    let access = stockfish::access();
    let download = move || match access.get() {
        Access::NotAskedFor(bytes) => Some(
            view! { <p class="muted">{t!(mistakes_will_download, size = size_in_words(bytes))}</p> },
        ),
        _ => None,
    };
    let is_open = Signal::derive(move || who.read().is_none());
    view! {
        <p role="status">{t!(mistakes_file_holds, count = games)}</p>
        {picker}
        {download}
        <div class="actions">
            <Button label=t!(cancel) on_press=move || adding.send(Intent::StartOver) />
            <Button look=Look::Primary label=t!(mistakes_find) disabled=is_open on_press=move || adding.send(Intent::Confirm) />
        </div>
    }
}

#[component]
fn SidePicker(adding: Runner<Adding>, who: Memo<Option<Who>>, names: [String; 2]) -> impl IntoView {
    const SIDES: [Who; 2] = [Who::White, Who::Black];
    let option = |(side, name): (String, String)| match name.is_empty() {
        true => side,
        false => t!(mistakes_side_and_name, side = side, name = name),
    };
    let sides = [t!(chess_white), t!(chess_black)];
    let options = Vec::from_iter(sides.into_iter().zip(names).map(option));
    let selected = Signal::derive(move || {
        let chosen = SIDES.into_iter().position(|side| who.get() == Some(side));
        chosen.unwrap_or(SIDES.len())
    });
    let on_change = move |index: usize| adding.send(Intent::Pick(SIDES[index].clone()));
    view! { <div class="mistakes-side"><Choice label=t!(mistakes_your_side) options selected on_change /></div> }
}

#[component]
fn NamePicker(
    adding: Runner<Adding>,
    who: Memo<Option<Who>>,
    names: Vec<(String, u32)>,
) -> impl IntoView {
    let first = who.get_untracked();
    let option = |(name, count): (String, u32)| {
        let selected = first == Some(Who::Name(name.clone()));
        let text = t!(mistakes_name_and_games, name = &name, count = count);
        view! { <option value=name selected=selected>{text}</option> }
    };
    let options = names.into_iter().map(option).collect_view();
    view! {
        <label class="field">
            {t!(mistakes_player)}
            <select on:change=move |event| adding.send(Intent::Pick(Who::Name(event_target_value(&event))))>
                {first.is_none().then(|| view! { <option selected disabled>{t!(mistakes_choose_name)}</option> })}
                {options}
            </select>
        </label>
    }
}

#[component]
fn Report(adding: Runner<Adding>, intake: Intake) -> impl IntoView {
    let problems = (!intake.problems.is_empty()).then(|| {
        let items = intake.problems.iter().map(|it| view! { <li>{it.words()}</li> });
        view! { <ul class="mistakes-problems" tabindex="0" aria-label=t!(mistakes_problems)>{items.collect_view()}</ul> }
    });
    view! {
        <p role="status">{intake.words()}</p>
        {problems}
        <Button label=t!(mistakes_add_more) on_press=move || adding.send(Intent::StartOver) />
    }
}
