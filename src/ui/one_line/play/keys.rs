//! Drawing by keyboard, and what a screen reader hears of it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{
    hints::Hinter,
    session::{Outlook, Session},
};
use crate::{
    one_line::{
        Point,
        play::{Action, Outcome, Phase, Stride, words},
    },
    ui::{platform::on_key, widgets::announce},
};

pub const SHORTCUTS: [(&str, &str); 8] = [
    ("Arrows", "Move the pen"),
    ("Shift + arrows", "Move it a little"),
    ("Home, End, Page Up, Page Down", "Move it diagonally"),
    ("Space or Enter", "Put the pen down, or lift it"),
    ("Backspace", "Step back"),
    ("R", "Restart"),
    ("H", "Hint"),
    ("L", "Look around"),
];

pub fn listen(session: Session, hinter: Hinter) {
    let last_said = StoredValue::new(String::new());
    on_key(move |event| {
        let is_won = session.outlook.read_untracked().is_won();
        if event.ctrl_key() || event.meta_key() || event.alt_key() || is_won {
            return false;
        }
        match (event.key().as_str(), action(event)) {
            (_, Some(action)) => {
                session.focus_board();
                act_and_tell(session, action, last_said);
            }
            ("h" | "H", _) => hinter.ask(),
            ("l" | "L", _) => {
                session.remark.set(Some(session.read(words::at_a_glance)));
                announce(session.read(words::all_around));
            }
            _ => return false,
        }
        true
    });
}

fn action(event: &KeyboardEvent) -> Option<Action> {
    let (x, y) = match event.key().as_str() {
        "ArrowUp" => (0.0, -1.0),
        "ArrowDown" => (0.0, 1.0),
        "ArrowLeft" => (-1.0, 0.0),
        "ArrowRight" => (1.0, 0.0),
        "Home" => (-1.0, -1.0),
        "PageUp" => (1.0, -1.0),
        "End" => (-1.0, 1.0),
        "PageDown" => (1.0, 1.0),
        " " | "Enter" if !event.repeat() && !is_on_a_control(event) => {
            return Some(Action::TogglePen);
        }
        "Backspace" => return Some(Action::StepBack),
        "r" | "R" => return Some(Action::Restart),
        _ => return None,
    };
    let stride = if event.shift_key() {
        Stride::Fine
    } else {
        Stride::Full
    };
    Some(Action::Step(Point::new(x, y), stride))
}

fn is_on_a_control(event: &KeyboardEvent) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches("a, button").unwrap_or(false))
}

/// Speaks only when something has changed, so that holding an arrow key is quiet.
fn act_and_tell(session: Session, action: Action, last_said: StoredValue<String>) {
    let before = session.outlook.get_untracked();
    session.act(action);
    let Outlook {
        phase, remaining, ..
    } = session.outlook.get_untracked();
    let mut news = match phase {
        Phase::Over(Outcome::Won) => return,
        Phase::Over(outcome) => {
            let verdict = words::verdict(&outcome, remaining);
            session
                .remark
                .set(Some(format!("{verdict}\n{AFTER_A_FAILURE}")));
            return announce(format!("{verdict} {AFTER_A_FAILURE}"));
        }
        _ if phase == before.phase => String::new(),
        Phase::Drawing(_) => "Pen down. ".into(),
        Phase::Ready | Phase::Resting => "Pen up. ".into(),
    };
    if remaining != before.remaining {
        news += &format!("{}. ", words::left(remaining));
    }
    let place = session.read(words::close_by);
    if !news.is_empty() || *last_said.read_value() != place {
        announce(news + &place);
        last_said.set_value(place);
    }
}

const AFTER_A_FAILURE: &str = "Backspace steps back, and Space starts again.";
