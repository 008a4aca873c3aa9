//! The toolbars and the number pad.

use leptos::prelude::*;

use super::Game;
use crate::{
    app::sudoku::board::{GameBoard, Intent, Tools},
    i18n::Words,
    sudoku::{
        Digit,
        play::{Action, Command},
    },
    ui::{
        sudoku::pad::Pad,
        widgets::{Button, Confirm, Icon, Look},
    },
};

const FILL: Icon = Icon(
    "M4 4h16v16H4zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1M16 16h.1",
);
const AUTO: Icon = Icon("M10 6q1 7 7.5 7.5Q11 14 10 21q-1-7-7.5-7.5Q9 13 10 6zM18 3v5M15.5 5.5h5");
const DIGIT_FIRST: Icon = Icon("M4 4h16v16H4zM10 10l2.5-2v8");

fn flag(tools: Memo<Tools>, read: fn(Tools) -> bool) -> Signal<bool> {
    Signal::derive(move || read(tools.get()))
}

fn run(game: Game, command: Command) -> Callback<()> {
    Callback::new(move |()| game.send(Intent::Command(command)))
}

#[component]
pub fn Controls(game: Game, confirming_restart: RwSignal<bool>) -> impl IntoView {
    let tools = game.select(GameBoard::tools);
    let remaining = game.select(|it| {
        it.game().map_or(Vec::new(), |game| {
            Digit::all().map(|it| game.remaining(it)).collect()
        })
    });
    let tool = move |command: Command, icon, disabled| {
        view! {
            <Button look=Look::Tool icon label=command.words() disabled=flag(tools, disabled) on_press=run(game, command) />
        }
    };
    view! {
        <div class="sudoku-controls" class:noting=move || tools.get().is_noting>
            <div class="toolbar sudoku-more"><MoreTools game confirming_restart /></div>
            <div class="toolbar">
                {tool(Command::Undo, Icon::UNDO, |it| !it.can_undo)}
                {tool(Command::Redo, Icon::REDO, |it| !it.can_redo)}
                <Button look=Look::Tool icon=Icon::EDIT label=t!(sudoku_notes) on_press=run(game, Command::ToggleNotes)
                    disabled=flag(tools, |it| !it.takes_notes) pressed=flag(tools, |it| it.is_noting) />
                {tool(Command::Hint, Icon::HINT, |it| !it.takes_input)}
                {tool(Command::Check, Icon::CHECK, |it| !it.takes_input)}
            </div>
            <Pad remaining held=game.select(GameBoard::held) on_press=Callback::new(move |key| game.send(Intent::PressPad(key))) />
        </div>
        <Confirm
            open=confirming_restart
            title=t!(sudoku_restart_title)
            message=t!(sudoku_restart_message)
            action=t!(sudoku_restart)
            on_confirm=move || game.send(Intent::Act(Action::Restart))
        />
    }
}

/// The tools that a short screen has room for only in the menu.
#[component]
pub fn MoreTools(game: Game, confirming_restart: RwSignal<bool>) -> impl IntoView {
    let tools = game.select(GameBoard::tools);
    let no_notes = flag(tools, |it| !it.takes_notes);
    view! {
        <Button look=Look::Tool icon=FILL label=t!(sudoku_fill_notes) disabled=no_notes on_press=run(game, Command::FillNotes) />
        <Button look=Look::Tool icon=AUTO label=t!(sudoku_auto_notes) disabled=no_notes
            pressed=flag(tools, |it| it.shows_auto_candidates) on_press=run(game, Command::ToggleCandidates) />
        <Button look=Look::Tool icon=DIGIT_FIRST label=t!(sudoku_digit_first)
            pressed=flag(tools, |it| it.is_digit_first) on_press=move || game.send(Intent::ToggleDigitFirst) />
        <Button look=Look::Tool icon=Icon::RETRY label=t!(sudoku_restart)
            disabled=flag(tools, |it| !it.can_restart) on_press=move || confirming_restart.set(true) />
    }
}
