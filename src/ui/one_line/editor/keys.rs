//! The editor by keyboard.

use leptos::prelude::document;
use web_sys::KeyboardEvent;

use super::{controls::TOOLS, editing};
use crate::{
    app::one_line::editing::Intent,
    one_line::{
        Point,
        editor::{Action, RuleTool, Tool},
    },
    platform::on_key,
};

pub fn shortcuts() -> Vec<(String, String)> {
    vec![
        (t!(line_keys_tools), t!(line_pick_tool)),
        (t!(line_keys_rule_tools), t!(line_pick_rule_tool)),
        (t!(line_keys_arrows), t!(line_move_selection)),
        (t!(line_keys_space), t!(line_use_tool)),
        (t!(line_keys_shift_arrows), t!(line_resize)),
        (t!(line_keys_cycle), t!(line_cycle)),
        ("C".into(), t!(line_corners)),
        ("D".into(), t!(line_duplicate)),
        ("T".into(), t!(line_turn)),
        ("F".into(), t!(line_final)),
        ("R".into(), t!(line_change_rule)),
        ("K".into(), t!(line_toggle_key)),
        ("G".into(), t!(line_snap)),
        (t!(line_keys_delete), t!(line_delete)),
        (t!(line_keys_escape), t!(line_let_go)),
        (t!(line_keys_undo), t!(line_undo_redo)),
        ("P".into(), t!(line_try_it)),
    ]
}

pub fn listen() {
    on_key(|event| {
        let is_command = event.ctrl_key() || event.meta_key();
        let intent = match event.key().to_ascii_lowercase().as_str() {
            _ if event.alt_key() => None,
            "p" if !is_command => Some(Intent::PlayTest),
            key => action_for(key, is_command, event).map(Intent::Key),
        };
        intent.map(|intent| editing().send(intent)).is_some()
    });
}

fn action_for(key: &str, is_command: bool, event: &KeyboardEvent) -> Option<Action> {
    let shift = event.shift_key();
    let arrow = |x, y| match shift {
        true => Action::Grow(Point::new(x, y)),
        false => Action::Nudge(Point::new(x, y)),
    };
    let is_on_a_control = || {
        matches!(
            document().query_selector("button:focus, a:focus"),
            Ok(Some(_))
        )
    };
    Some(match key {
        "z" if is_command && !shift => Action::Undo,
        "z" | "y" if is_command => Action::Redo,
        _ if is_command => return None,
        "arrowleft" => arrow(-1.0, 0.0),
        "arrowright" => arrow(1.0, 0.0),
        "arrowup" => arrow(0.0, -1.0),
        "arrowdown" => arrow(0.0, 1.0),
        " " | "enter" if !is_on_a_control() => Action::Enter,
        "n" => Action::Cycle(if shift { -1 } else { 1 }),
        "c" => Action::ToggleReshaping,
        "d" => Action::Duplicate,
        "t" => Action::Turn,
        "f" => Action::ToggleFinal,
        "r" => Action::ChangeRule(editing().peek(|it| {
            let selection = it.editor().selection()?;
            RuleTool::ALL.into_iter().find(|tool| tool.suits(selection))
        })?),
        "k" => Action::ChangeRule(RuleTool::Key),
        "g" => Action::ToggleSnapping,
        "delete" | "backspace" => Action::Delete,
        "escape" => Action::Escape,
        digit => {
            let place = "1234567890".find(digit.parse::<char>().ok()?)?;
            let tools = TOOLS.into_iter().map(|(tool, _)| tool);
            Action::PickTool(tools.chain(RuleTool::ALL.map(Tool::Rule)).nth(place)?)
        }
    })
}
