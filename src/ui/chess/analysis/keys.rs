//! The analysis board's shortcuts.

use leptos::{html, prelude::*};

use super::Flow;
use crate::{
    app::analysis::{Goal, Intent},
    platform::on_key,
    ui::chess::screen::keys::{name, shortcut_key},
};

pub fn listen(flow: Flow, entry: NodeRef<html::Input>) {
    on_key(move |event| {
        if event.meta_key() || event.ctrl_key() || event.alt_key() {
            return false;
        }
        let Some(key) = shortcut_key(event, entry) else {
            return false;
        };
        let intent = match key.as_str() {
            "ArrowLeft" => Intent::Go(Goal::Back),
            "ArrowRight" => Intent::Go(Goal::Forward),
            "ArrowUp" => Intent::Go(Goal::PreviousAlternative),
            "ArrowDown" => Intent::Go(Goal::NextAlternative),
            "Home" => Intent::Go(Goal::Start),
            "End" => Intent::Go(Goal::End),
            "1" => Intent::PlayLine(0),
            "2" => Intent::PlayLine(1),
            "3" => Intent::PlayLine(2),
            "v" | "V" => Intent::Flip,
            "p" | "P" => Intent::ReadPosition,
            "l" | "L" => Intent::SetEngine(flow.peek(|it| it.is_engine_off)),
            _ => return false,
        };
        flow.send(intent);
        true
    });
}

pub fn descriptions() -> Vec<(String, String)> {
    vec![
        (t!(chess_keys_typing), t!(chess_key_type)),
        (t!(analysis_keys_across), t!(analysis_key_step)),
        (t!(analysis_keys_up_down), t!(analysis_key_alternatives)),
        (t!(analysis_keys_ends), t!(analysis_key_ends)),
        ("1, 2, 3".into(), t!(analysis_key_lines)),
        (name("L"), t!(analysis_key_engine)),
        (name("V"), t!(chess_key_flip)),
        (name("P"), t!(analysis_key_read)),
        (t!(chess_keys_arrows), t!(chess_key_move_around)),
        (t!(chess_keys_enter), t!(chess_key_pick_up)),
    ]
}
