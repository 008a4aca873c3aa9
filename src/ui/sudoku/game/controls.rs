//! The toolbars and the number pad.

use leptos::prelude::*;

use super::table::Table;
use crate::{
    sudoku::{
        Digit,
        play::{Command, Session},
    },
    ui::{
        sudoku::{
            documents::{game_is, prefer, preference, session},
            pad::Pad,
        },
        widgets::{Button, Icon, Look},
    },
};

const FILL: Icon = Icon(
    "M4 4h16v16H4zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1M16 16h.1",
);
const AUTO: Icon = Icon("M10 6q1 7 7.5 7.5Q11 14 10 21q-1-7-7.5-7.5Q9 13 10 6zM18 3v5M15.5 5.5h5");
const DIGIT_FIRST: Icon = Icon("M4 4h16v16H4zM10 10l2.5-2v8");

/// Whether the board takes input. Reactive.
fn is_open() -> bool {
    game_is(Session::takes_input)
}

fn tool(table: Table, command: Command, icon: Icon, label: &'static str) -> AnyView {
    let available = move || match command {
        Command::Undo => game_is(Session::can_undo),
        Command::Redo => game_is(Session::can_redo),
        Command::ToggleNotes | Command::ToggleCandidates | Command::FillNotes => {
            table.takes_notes()
        }
        _ => true,
    };
    let disabled = Signal::derive(move || !(is_open() && available()));
    let on_press = Callback::new(move |()| table.run(command));
    let pressed = match command {
        Command::ToggleNotes => table.noting.into(),
        Command::ToggleCandidates => Signal::derive(|| game_is(Session::shows_auto_candidates)),
        _ => return view! { <Button look=Look::Tool icon label disabled on_press /> }.into_any(),
    };
    view! { <Button look=Look::Tool icon label disabled on_press pressed /> }.into_any()
}

/// The tools that a short screen has room for only in the menu.
pub fn more_tools(table: Table) -> AnyView {
    let digit_first = Signal::derive(|| preference(|it| it.digit_first));
    view! {
        {tool(table, Command::FillNotes, FILL, "Fill notes")}
        {tool(table, Command::ToggleCandidates, AUTO, "Auto notes")}
        <Button
            look=Look::Tool
            icon=DIGIT_FIRST
            label="Digit first"
            pressed=digit_first
            on_press=|| prefer(|it| it.digit_first = !it.digit_first)
        />
        <Button
            look=Look::Tool
            icon=Icon::RETRY
            label="Restart"
            disabled=Signal::derive(|| !(is_open() && game_is(Session::is_in_progress)))
            on_press=move || table.confirming_restart.set(true)
        />
    }
    .into_any()
}

pub fn view(table: Table) -> AnyView {
    let remaining = Memo::new(|_| {
        session().with(|game| {
            game.map_or(Vec::new(), |game| {
                Digit::all().map(|it| game.remaining(it)).collect()
            })
        })
    });
    let tools = [
        (Command::Undo, Icon::UNDO, "Undo"),
        (Command::Redo, Icon::REDO, "Redo"),
        (Command::ToggleNotes, Icon::EDIT, "Notes"),
        (Command::Hint, Icon::HINT, "Hint"),
        (Command::Check, Icon::CHECK, "Check"),
    ];
    let tools = tools
        .into_iter()
        .map(|(command, icon, label)| tool(table, command, icon, label));
    view! {
        <div class="sudoku-controls" class:noting=move || table.noting.get()>
            <div class="toolbar sudoku-more">{more_tools(table)}</div>
            <div class="toolbar">{tools.collect_view()}</div>
            <Pad remaining held=Memo::new(move |_| table.hand()) on_press=Callback::new(move |key| table.press_pad(key)) />
        </div>
    }
    .into_any()
}
