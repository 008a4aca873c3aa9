//! The editor by keyboard, with a word for a screen reader on where things now are.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{
    bench::{act, bench},
    controls::{TOOLS, play_test},
};
use crate::{
    one_line::{
        Kind, Point,
        making::{Action, Editor},
    },
    ui::{platform::on_key, widgets::announce},
};

pub fn shortcuts() -> Vec<(String, &'static str)> {
    let rows = [
        ("1 to 5", "Pick a tool"),
        ("Arrows", "Move the selection or the cursor"),
        ("Space", "Use the tool, or add a corner"),
        ("Shift + arrows", "Resize"),
        ("N, Shift + N", "Next or previous element or corner"),
        ("C", "Corners"),
        ("D", "Duplicate"),
        ("T", "Turn"),
        ("F", "Final"),
        ("G", "Snap"),
        ("Delete", "Delete"),
        ("Escape", "Let go"),
        ("Ctrl + Z, Ctrl + Y", "Undo, redo"),
        ("P", "Play-test"),
    ];
    rows.map(|(keys, effect)| (keys.into(), effect)).into()
}

pub fn listen() {
    on_key(|event| {
        let is_command = event.ctrl_key() || event.meta_key();
        let key = event.key().to_ascii_lowercase();
        if event.alt_key() {
            return false;
        }
        if key == "p" && !is_command {
            play_test();
            return true;
        }
        let Some(action) = action_for(&key, is_command, event) else {
            return false;
        };
        act(action);
        announce(describe(&bench().editor.read_untracked()));
        true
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
        "g" => Action::ToggleSnapping,
        "delete" | "backspace" => Action::Delete,
        "escape" => Action::Escape,
        digit => Action::PickTool(TOOLS.get(digit.parse::<usize>().ok()?.checked_sub(1)?)?.0),
    })
}

fn describe(editor: &Editor) -> String {
    let (what, at) = match (editor.cursor(), editor.selection()) {
        (Some(cursor), _) => ("Cursor", cursor),
        (None, Some(element)) => match (editor.corner(), &element.kind) {
            (Some(index), _) => ("Corner", element.vertices()[index]),
            (None, Kind::Dot { .. }) => ("Dot", element.position),
            (None, Kind::Red { .. }) => ("Red area", element.position),
            (None, _) if element.is_final() => ("Final shape", element.position),
            (None, _) => ("Shape", element.position),
        },
        (None, None) => {
            let tool = TOOLS.iter().find(|tool| tool.0 == editor.tool());
            return format!("{} tool", tool.map_or("", |tool| tool.1));
        }
    };
    let at = at.rounded(1.0);
    format!("{what}, {} across, {} down", at.x, at.y)
}
