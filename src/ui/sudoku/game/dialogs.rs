//! The top bar's buttons, and the dialogs that they open.

use leptos::prelude::*;

use super::{controls::more_tools, table::Table};
use crate::{
    sudoku::{
        Cell, Level,
        play::{Action, Command, Named, Session},
    },
    ui::{
        platform::{absolute_link, share},
        sudoku::{
            SAMPLE, board,
            documents::{game_is, preference, session},
            offer,
            picture::Picture,
            preferences::LevelSlider,
        },
        widgets::{Button, Confirm, Dialog, Help, Icon, Look},
    },
};

const PRINT: Icon = Icon("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z");

const DAILY_HREF: &str = "#/sudoku/daily";

const PLACES: [(Icon, &str, &str); 5] = [
    (Icon::CALENDAR, "Daily puzzle", DAILY_HREF),
    (Icon::CHART, "History", "#/sudoku/history"),
    (Icon::HINT, "Techniques", "#/sudoku/techniques"),
    (Icon::UPLOAD, "Import", "#/sudoku/import"),
    (Icon::SETTINGS, "Preferences", "#/sudoku/preferences"),
];

pub fn top_bar(table: Table) -> AnyView {
    view! {
        <Button
            look=Look::Icon
            icon=Icon::PAUSE
            label="Pause"
            pressed=Signal::derive(|| game_is(|game| game.pause().is_some()))
            disabled=Signal::derive(|| game_is(Session::is_completed))
            on_press=move || table.run(Command::Pause)
        />
        <Button look=Look::Icon icon=Icon::PLUS label="New game" on_press=move || table.run(Command::NewGame) />
        {help()}
        {menu(table)}
        {new_game(table)}
        <Confirm
            open=table.confirming_restart
            title="Restart this puzzle?"
            message="Your digits and notes will be cleared. The timer and the error count go on."
            action="Restart"
            on_confirm=move || table.act(Action::Restart)
        />
    }
    .into_any()
}

fn new_game(table: Table) -> AnyView {
    let level = RwSignal::new(preference(|it| it.default_level));
    let confirming = RwSignal::new(false);
    let deal = move || table.deal(level.get());
    let start = move || {
        if game_is(Session::is_in_progress) {
            confirming.set(true)
        } else {
            deal()
        }
    };
    view! {
        <Dialog open=table.choosing_level title="New game">
            <LevelSlider label="Difficulty" level=level.into() on_change=Callback::new(move |chosen: Level| level.set(chosen)) />
            <div class="actions">
                <Button look=Look::Primary label="Start" on_press=start />
                <Button icon=Icon::CALENDAR label="Daily puzzle" href=DAILY_HREF />
            </div>
        </Dialog>
        <Confirm
            open=confirming
            title="Give up this game?"
            message="The game in progress will be lost. Your history and bests are safe."
            action="Start new game"
            on_confirm=deal
        />
    }
    .into_any()
}

fn menu(table: Table) -> AnyView {
    let open = RwSignal::new(false);
    let share_puzzle = || {
        if let Some(clues) = session().peek(|game| game.map(|game| game.puzzle().clues)) {
            share("", &absolute_link(&offer::href(&clues)));
        }
    };
    let place = |&(icon, label, href): &(Icon, &'static str, &'static str)| view! { <Button look=Look::Quiet icon label href /> };
    view! {
        <Button look=Look::Icon icon=Icon::MORE label="Menu" on_press=move || open.set(true) />
        <Dialog open title="Menu">
            <div class="toolbar sudoku-spare" on:click=move |_| open.set(false)>{more_tools(table)}</div>
            <div class="sudoku-menu" on:click=move |_| open.set(false)>
                {PLACES.iter().map(place).collect_view()}
                <Button look=Look::Quiet icon=Icon::SHARE label="Share puzzle" on_press=share_puzzle />
                <Button look=Look::Quiet icon=PRINT label="Print" on_press=|| drop(window().print()) />
            </div>
        </Dialog>
    }
    .into_any()
}

fn help() -> AnyView {
    let shortcuts = Signal::derive(|| {
        let fixed = [
            ("Arrows", "Move"),
            ("1–9", "Enter a digit"),
            ("Shift+1–9", "Make a note"),
            ("Delete", "Erase"),
        ];
        let bound = preference(|it| it.shortcuts.clone());
        let commands = Command::ALL
            .iter()
            .filter_map(|&(command, _, label)| Some((bound.chord(command)?.to_string(), label)));
        fixed
            .into_iter()
            .map(|(keys, effect)| (keys.to_owned(), effect))
            .chain(commands)
            .collect()
    });
    let example = Signal::derive(|| Picture {
        selected: Cell::at(4, 4),
        ..Picture::of(SAMPLE.parse().unwrap_or_default())
    });
    view! {
        <Help shortcuts>
            <div class="sudoku-figure small">{board::still(example, "A cell with its row, column and box shaded")}</div>
            <p>"Fill the grid so that every row, column and box holds each digit from 1 to 9 once. You never have to guess."</p>
            <p>"Choose a cell, then a digit. With Digit first, choose the digit and tap each cell it goes in. Notes pencils in small digits."</p>
            <p>"A digit that breaks a rule is marked, and counts as an error if you leave it there. Hint teaches the next step, and Check finds mistakes; a game that uses either sets no best."</p>
        </Help>
    }
    .into_any()
}
