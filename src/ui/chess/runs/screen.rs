//! The board of a run, its buttons and its keys.

use leptos::{either::Either, html, prelude::*};
use shakmaty::Color;
use web_sys::Event;

use super::{
    SETS_ADDRESS,
    aside::Aside,
    panel::{EndCard, PromptPanel, StatusLine, Tally},
    parent_address, results_address,
};
use crate::{
    app::chess::{
        play::Request,
        runs::{Intent, RunPlay, Stop},
    },
    chess::{play::Action, runs::RunKind},
    i18n::{
        Words,
        chess::{collection_title, run_rules, typed},
    },
    platform::{listen, on_key, sleep},
    ui::{
        chess::{
            board::{Board, DrawButton},
            requests,
            screen::{FLIP, MoveEntry, NEXT, keys, screen_classes},
            settings::{ImportedSwitch, SettingsLink, preferences},
        },
        runner::Runner,
        widgets::{Button, Confirm, Empty, GameScreen, Help, Icon, Look, Page, Problem},
    },
};

const FLAG: Icon = Icon("M6 21V4M6 5h12l-2.5 4 2.5 4H6");
/// Reading a later puzzle would hold up the painting of the one that has just been dealt.
const FETCH_AHEAD_MILLIS: u32 = 100;

#[component]
pub fn RunScreen(kind: RunKind) -> impl IntoView {
    let run = Runner::new(RunPlay::new(kind), |request, run| async move {
        if matches!(request, Request::LookUp(_)) && run.peek(RunPlay::is_in_play) {
            sleep(FETCH_AHEAD_MILLIS).await;
        }
        Intent::from(requests::answer(request).await)
    });
    let note_visibility = move || run.send(Intent::Hidden(document().hidden()));
    note_visibility();
    listen("visibilitychange", move |_: Event| note_visibility());
    on_cleanup(move || run.send(Intent::Hidden(true)));
    run.send(Intent::Open);

    let saved = preferences();
    Effect::new(move |before: Option<bool>| {
        let imported = saved.with_or_default(|now| now.train_on_imported);
        if before.is_some_and(|before| before != imported) {
            untrack(|| run.send(Intent::SourcesChanged));
        }
        imported
    });
    let stop = run.select(|run| run.stop);
    move || match stop.get() {
        None => Either::Left(view! { <Game run kind /> }),
        Some(stop) => Either::Right(view! { <Stopped run kind stop /> }),
    }
}

#[component]
fn Stopped(run: Runner<RunPlay>, kind: RunKind, stop: Stop) -> impl IntoView {
    let message = stop.words();
    let (label, href) = match kind {
        RunKind::Cycle(_) => (t!(chess_your_sets), SETS_ADDRESS),
        _ => (t!(chess_open_library), "#/chess"),
    };
    let content = match stop {
        Stop::Unreadable(_) => {
            Either::Left(view! { <Problem message on_retry=move || run.send(Intent::Open) /> })
        }
        _ => Either::Right(
            view! { <Empty icon=Icon::LIST message><Button look=Look::Primary label href /></Empty> },
        ),
    };
    let end = (run.peek(RunPlay::may_end)).then(|| view! { <Button icon=FLAG label=t!(chess_end_run) on_press=move || run.send(Intent::End) /> });
    view! { <Page title=kind.words() back=parent_address(kind)>{content} {end}</Page> }
}

#[component]
fn Game(run: Runner<RunPlay>, kind: RunKind) -> impl IntoView {
    let (flipped, entry) = (RwSignal::new(false), NodeRef::<html::Input>::new());
    listen_to_keys(run, flipped, entry);
    let title = run.peek(|run| {
        run.set.as_ref().map_or_else(
            || kind.words(),
            |set| collection_title(&set.collection, &set.title),
        )
    });
    let pace = if kind == RunKind::Storm {
        "chess-storm"
    } else {
        ""
    };
    let classes = format!("{} {pace}", screen_classes(&title));
    let won = run.select(RunPlay::celebrates);
    let state =
        Signal::derive(move || [classes.as_str(), if won.get() { " won" } else { "" }].concat());
    let type_move = Callback::new(move |text| {
        run.send(Intent::Type(typed(text)));
        run.peek(|run| run.took_typed_move)
    });
    let actions = move || {
        view! {
            <Button look=Look::Icon icon=Icon::CHART label=t!(chess_results) href=results_address(kind) />
            <Help shortcuts=shortcuts(kind)>
                <p>{run_rules(kind)}</p>
                <p>{t!(chess_help_moving)}</p>
                <p>{t!(chess_run_help_kept)}</p>
                {(!kind.is_cycle()).then(|| view! { <ImportedSwitch /> })}
                <SettingsLink />
            </Help>
        }
    };
    view! {
        <GameScreen
            title
            back=parent_address(kind)
            state
            actions
            status=move || view! { <StatusLine run kind /> }
            board=move || view! { <RunBoard run flipped /> }
            aside=move || view! { <Aside run kind /> }
        >
            <div class="chess-controls">
                <PromptPanel run kind />
                <Tally run kind />
                <MoveEntry entry type_move />
                <Toolbar run kind flipped />
            </div>
            <EndCard run kind />
        </GameScreen>
    }
}

#[component]
fn RunBoard(run: Runner<RunPlay>, flipped: RwSignal<bool>) -> impl IntoView {
    let (scene, deal) = (run.select(RunPlay::scene), run.select(|run| run.deals));
    let dealt = run.select(|run| run.session().is_some());
    let black_plays = run.select(|run| {
        run.session()
            .is_some_and(|it| it.puzzle().player().is_black())
    });
    let bottom = Signal::derive(move || Color::from_black(black_plays.get() != flipped.get()));
    let on_action = Callback::new(move |action| run.send(Intent::Act(action)));
    move || match dealt.get() {
        true => Either::Left(view! { <Board scene bottom deal on_action /> }),
        false => Either::Right(view! { <div class="chess-board diagram" aria-busy="true" /> }),
    }
}

#[component]
fn Toolbar(run: Runner<RunPlay>, kind: RunKind, flipped: RwSignal<bool>) -> impl IntoView {
    let confirming = RwSignal::new(false);
    let tool =
        move |icon: Icon, label: String, enabled: fn(&RunPlay) -> bool, on_press: Callback<()>| {
            let disabled = run.select(move |run| !enabled(run));
            view! { <Button look=Look::Tool icon label disabled on_press /> }
        };
    let sending = move |intent: Intent| Callback::new(move |()| run.send(intent.clone()));
    let flip = Callback::new(move |()| flipped.update(|it| *it = !*it));
    let mut tools = vec![tool(FLIP, t!(chess_flip), |_| true, flip)];
    if kind == RunKind::Streak {
        tools.push(tool(
            NEXT,
            t!(chess_skip),
            RunPlay::may_skip,
            sending(Intent::Skip),
        ));
    }
    if kind.is_cycle() {
        let show = sending(Intent::Act(Action::ShowSolution));
        tools.push(tool(
            Icon::EYE,
            t!(chess_solution),
            RunPlay::is_in_play,
            show,
        ));
        tools.push(tool(
            NEXT,
            t!(chess_next),
            RunPlay::has_next,
            sending(Intent::Next),
        ));
    } else {
        let ask = Callback::new(move |()| confirming.set(true));
        tools.push(tool(FLAG, t!(chess_end_run), RunPlay::may_end, ask));
    }
    let (onward, is_over) = (
        run.select(RunPlay::has_next),
        run.select(|run| run.ending.is_some()),
    );
    Effect::new(move || {
        if is_over.get() {
            confirming.set(false);
        }
    });
    view! {
        <div class="toolbar chess-tools" class:onward=move || kind.is_cycle() && onward.get()><DrawButton />{tools}</div>
        <Confirm
            open=confirming
            title=t!(chess_end_run_question)
            message=t!(chess_end_run_warning)
            action=t!(chess_end_run)
            on_confirm=move || run.send(Intent::End)
        />
    }
}

fn listen_to_keys(run: Runner<RunPlay>, flipped: RwSignal<bool>, entry: NodeRef<html::Input>) {
    on_key(move |event| {
        let key = keys::shortcut_key(event, entry).unwrap_or_default();
        match key.to_ascii_uppercase().as_str() {
            "V" => flipped.update(|it| *it = !*it),
            "M" => keys::focus(entry),
            "P" => run.send(Intent::ReadPieces),
            "S" => run.send(Intent::Act(Action::ShowSolution)),
            "X" => run.send(Intent::Skip),
            "]" => run.send(Intent::Next),
            _ => return false,
        }
        true
    });
}

fn shortcuts(kind: RunKind) -> Vec<(String, String)> {
    let own = match kind {
        RunKind::Storm => Vec::new(),
        RunKind::Streak => vec![("X", t!(chess_skip))],
        RunKind::Cycle(_) => vec![("S", t!(chess_key_solution)), ("]", t!(chess_key_next))],
    };
    let shared = [
        ("V", t!(chess_key_flip)),
        ("M", t!(chess_key_entry)),
        ("P", t!(chess_key_read)),
    ];
    let named = own
        .into_iter()
        .chain(shared)
        .map(|(key, purpose)| (keys::name(key), purpose));
    keys::for_moving().into_iter().chain(named).collect()
}
