//! The toolbars and the number pad.

use leptos::prelude::*;

use super::{
    Game,
    tool::{Tool, Toolbox},
};
use crate::{
    app::sudoku::board::{FirstStep, GameBoard, Intent, Mode},
    sudoku::{
        Digit,
        play::{Action, Highlight},
    },
    ui::{
        sudoku::{look::numeral, pad::Pad},
        widgets::Confirm,
    },
};

/// From the top, with the most used nearest the pad. A short screen has room for the last alone.
type Rows = [&'static [Tool]; 3];

const BASIC: Rows = [
    &[Tool::Fill, Tool::Auto, Tool::DigitFirst, Tool::Restart],
    &[],
    &[Tool::Undo, Tool::Redo, Tool::Notes, Tool::Hint, Tool::Check],
];
const MARKING: Rows = [
    &[
        Tool::Fill,
        Tool::Auto,
        Tool::Strike,
        Tool::Pairs,
        Tool::DigitFirst,
    ],
    &[
        Tool::Redo,
        Tool::SelectMany,
        Tool::Highlight,
        Tool::Tint,
        Tool::Hint,
        Tool::Check,
    ],
    &[
        Tool::Undo,
        Tool::Layer(Mode::Digit),
        Tool::Layer(Mode::Corner),
        Tool::Layer(Mode::Notes),
        Tool::Layer(Mode::Colour),
    ],
];

fn toolbox(game: Game, confirming_restart: RwSignal<bool>) -> Toolbox {
    let tools = game.select(GameBoard::tools);
    Toolbox {
        game,
        tools,
        confirming_restart,
    }
}

#[component]
pub fn Controls(game: Game, confirming_restart: RwSignal<bool>) -> impl IntoView {
    let toolbox = toolbox(game, confirming_restart);
    let is_marking = game.select(|it| it.preferences().show_marking_tools);
    let row = move |index: usize| {
        move || toolbox.buttons(if is_marking.get() { MARKING } else { BASIC }[index])
    };
    let class = game.select(|it| {
        let (mode, colour) = match it.mode() {
            Mode::Corner => (" cornering", ""),
            Mode::Notes => (" noting", ""),
            Mode::Colour | Mode::ChoosingTint => (" painting", ""),
            Mode::Tint(colour) => (" tinting paint-", numeral(colour)),
            Mode::Strike => (" striking", ""),
            Mode::Digit | Mode::Highlight => ("", ""),
        };
        let is_marking = it.preferences().show_marking_tools;
        [
            "sudoku-controls",
            if is_marking { " marking" } else { "" },
            mode,
            colour,
        ]
        .concat()
    });
    let remaining = game.select(|it| {
        it.game().map_or(Vec::new(), |game| {
            Digit::all().map(|it| game.remaining(it)).collect()
        })
    });
    let held = game.select(|it| match it.mode() {
        Mode::Highlight => Some(it.game()?.highlight().and_then(Highlight::digit)),
        _ => it.held(),
    });
    let is_palette = game.select(|it| matches!(it.mode(), Mode::Colour | Mode::ChoosingTint));
    let pointed = game.select(|it| match (it.first_step()?, it.mode()) {
        (FirstStep::Enter(digit), _) => Some(numeral(digit)),
        (FirstStep::Note(..), Mode::Digit) | (FirstStep::LeaveNotes, _) => Some("notes"),
        (FirstStep::Note(cell, [digit, _]), _) => {
            (it.game()?.selected() == Some(cell)).then(|| numeral(digit))
        }
        (FirstStep::Choose(_), _) => None,
    });
    view! {
        <div class=class data-pointed=move || pointed.get()>
            <div class="toolbar sudoku-more">{row(0)}</div>
            <div class="toolbar sudoku-aids">{row(1)}</div>
            <div class="toolbar sudoku-main">{row(2)} {toolbox.buttons(&[Tool::Marking])}</div>
            <Pad remaining held is_palette on_press=Callback::new(move |key| game.send(Intent::PressPad(key))) />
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

/// The menu's copies of the tools that a screen may have no room for.
#[component]
pub fn MoreTools(game: Game, confirming_restart: RwSignal<bool>) -> impl IntoView {
    let toolbox = toolbox(game, confirming_restart);
    let row =
        move |class: &'static str, tools| view! { <div class=class>{toolbox.buttons(tools)}</div> };
    match game.peek(|it| it.preferences().show_marking_tools) {
        true => vec![
            row("toolbar spare-aids", MARKING[1]),
            row("toolbar spare-more", MARKING[0]),
            row("toolbar", &[Tool::Restart]),
        ],
        false => vec![row("toolbar spare-more", BASIC[0])],
    }
}
