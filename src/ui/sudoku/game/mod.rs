//! The game screen.

mod attention;
mod controls;
mod dialogs;
mod panel;
mod result;
mod table;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use self::table::Table;
use super::{
    board::{self, Touch},
    counted,
    documents::{self, game_is, preference, preferences, session},
    keys, level_title, supply,
};
use crate::{
    common::time::format_duration,
    jobs::{self, sudoku::FindHint},
    sudoku::play::{Action, Command, Pause, Preferences, Session},
    ui::{
        platform::{Task, every, now, on_key, sleep},
        widgets::{Button, GameScreen, Icon, Loading, Look, Problem, live, watch},
    },
};

const TIMER_REDRAW_MILLIS: u32 = 200;
/// Starting the workers would hold up the first paint of the board.
const SETTLE_MILLIS: u32 = 200;

pub fn screen() -> AnyView {
    let table = Table::new();
    documents::write_missing();
    keep_a_game_on(table);
    on_key(move |event| press_key(table, event));
    attention::follow(table);
    let finished = Memo::new(|_| game_is(Session::is_completed));
    view! {
        <GameScreen title="Sudoku" actions=move || dialogs::top_bar(table) status=status board=move || stage(table)>
            {controls::view(table)}
            {panel::view(table)}
            {live(move || finished.get().then(|| untrack(|| result::card(table))))}
        </GameScreen>
    }
    .into_any()
}

/// Starts a game if there is none, and gets ready for whatever each game will need next.
fn keep_a_game_on(table: Table) {
    let id = Memo::new(|_| session().with(|game| game.map(|game| game.id().to_owned())));
    let (restocking, warming) = (Task::new(), Task::new());
    watch(move || {
        id.track();
        let Some(position) = session().peek(|game| game.map(|game| game.position(false))) else {
            return table.deal(untrack(|| preference(|it| it.default_level)));
        };
        let level = position.puzzle.level;
        restocking.run(async move {
            sleep(SETTLE_MILLIS).await;
            supply::restock(level).await;
        });
        // The first hint then finds its worker already running.
        warming.run(async move {
            sleep(SETTLE_MILLIS).await;
            drop(jobs::run(FindHint { position }).await);
        });
    });
}

fn press_key(table: Table, event: &KeyboardEvent) -> bool {
    let action = keys::board_action(event);
    let shortcut = |it: &Preferences| it.shortcuts.command(&keys::chord(event));
    let command = action
        .is_none()
        .then(|| preferences().with_or_default(shortcut))
        .flatten();
    match session().peek(|game| game?.pause()) {
        Some(Pause::Manual) if matches!(command, Some(Command::Pause | Command::NewGame)) => {}
        // The key that lifts a veil must not write on a board that could not be seen.
        Some(_) => return false,
        None => {}
    }
    match (action, command) {
        (Some(Action::Enter(digit)), _) => table.write(digit),
        (Some(Action::Note(_)), _) if !table.takes_notes() => {}
        (Some(action @ Action::Move { .. }), _) => {
            table.act(action);
            table.focus_board();
        }
        (Some(action), _) => table.act(action),
        (None, Some(command)) => table.run(command),
        (None, None) if event.key() == "Escape" => table.dismiss(),
        (None, None) => return false,
    }
    true
}

fn status() -> AnyView {
    let time = RwSignal::new(String::new());
    let redraw = move || {
        let text =
            session().peek(|game| format_duration(game.map_or(0, |game| game.elapsed(now()))));
        if *time.read_untracked() != text {
            time.set(text);
        }
    };
    watch(move || session().with(|_| redraw()));
    every(TIMER_REDRAW_MILLIS, redraw);
    let stuck = Memo::new(|_| game_is(Session::is_full_but_wrong));
    let title = |game: &Session| match (game.origin().daily, game.puzzle().level) {
        (Some(_), level) => format!("Daily · Level {level}"),
        (None, level) => level_title(level),
    };
    let errors = |game: &Session| counted(game.error_count() as usize, "error");
    let standing = move || {
        match stuck.get() {
        true => view! { <strong class="sudoku-stuck" role="alert">"The board is full, but not right"</strong> }.into_any(),
        false => view! {
            <span>{live(move || session().with(|game| game.map(title)))}</span>
            <span class="sudoku-errors">{live(move || session().with(|game| game.map(errors)))}</span>
        }
        .into_any(),
    }
    };
    view! {
        {live(standing)}
        <span class="sudoku-timer" role="timer" aria-label="Time" hidden=|| !preference(|it| it.show_timer)>
            {live(move || time.get())}
        </span>
    }
    .into_any()
}

fn stage(table: Table) -> AnyView {
    let picture = Memo::new(move |_| table.picture());
    let on_touch = Callback::new(move |touch| match touch {
        // The click that lifts a veil must not write on a board that could not be seen.
        _ if game_is(|game| game.pause().is_some()) => {}
        Touch::Focus(cell) => table.select(cell),
        Touch::Press(cell) => table.press_cell(cell),
    });
    let dealt = Memo::new(|_| game_is(|_| true));
    let pause = Memo::new(|_| session().with(|game| game?.pause()));
    let content = move || match (dealt.get(), table.failure.get()) {
        (true, _) => untrack(|| board::playable(picture.into(), "Sudoku board", on_touch)),
        (false, None) => view! { <Loading label="Making a puzzle…" /> }.into_any(),
        (false, Some(message)) => {
            let retry = move || table.deal(preference(|it| it.default_level));
            view! { <Problem message on_retry=retry /> }.into_any()
        }
    };
    view! {
        <div class="sudoku-stage" class:veiled=move || pause.read().is_some()>
            {live(content)}
            {live(move || pause.get().map(|pause| veil(table, pause)))}
        </div>
    }
    .into_any()
}

fn veil(table: Table, pause: Pause) -> AnyView {
    let resume = move || {
        table.act(Action::Resume);
        table.focus_board();
    };
    let words = match pause {
        Pause::Manual => "The timer is stopped.",
        Pause::Idle | Pause::Away => "Tap or press any key to go on.",
    };
    // Any other pause would end as the mouse came near the button.
    let button = (pause == Pause::Manual).then(
        || view! { <Button look=Look::Primary icon=Icon::PLAY label="Resume" on_press=resume /> },
    );
    view! {
        <div class="sudoku-veil" role="status">
            <h2>"Paused"</h2>
            <p class="muted">{words}</p>
            {button}
        </div>
    }
    .into_any()
}
