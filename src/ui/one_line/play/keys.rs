//! Drawing by keyboard.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::{
    app::one_line::play::{Intent, Play},
    one_line::{
        Point,
        play::{Action, Stride},
    },
    platform::on_key,
    ui::runner::Runner,
};

pub fn shortcuts() -> Vec<(String, String)> {
    vec![
        (t!(line_keys_arrows), t!(line_move_pen)),
        (t!(line_keys_shift_arrows), t!(line_move_pen_a_little)),
        (t!(line_keys_diagonal), t!(line_move_pen_diagonally)),
        (t!(line_keys_pen), t!(line_toggle_pen)),
        (t!(line_keys_backspace), t!(line_step_back)),
        ("R".into(), t!(line_restart)),
        ("H".into(), t!(line_hint)),
        ("L".into(), t!(line_look_around)),
    ]
}

pub fn listen(play: Runner<Play>, focus_board: impl Fn() + 'static) {
    on_key(move |event| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() || play.peek(Play::shows_result)
        {
            return false;
        }
        play.send(match (event.key().as_str(), action(event)) {
            (_, Some(action)) => {
                focus_board();
                Intent::Key(action)
            }
            ("h" | "H", _) => Intent::AskForHint,
            ("l" | "L", _) => Intent::LookAround,
            _ => return false,
        });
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
