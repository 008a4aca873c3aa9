//! A hint, or the finding of a check, shown over the controls so that the board stays in view.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{Game, send_and_refocus};
use crate::{
    app::sudoku::board::{Bookmark, GameBoard, Intent, Panel},
    sudoku::{Technique, play::Command},
    ui::{
        sudoku::advice::{Advice, AdvicePanel, Press},
        widgets::{Loaded, deferred},
    },
};

thread_local! {
    /// The hint that is open, or that was when the player went to another screen.
    static OPEN_HINT: RefCell<Option<Bookmark>> = RefCell::default();
}

/// The technique of the hint that the board will come back to.
pub fn open_hint() -> Option<Technique> {
    OPEN_HINT.with_borrow(|bookmark| bookmark.as_ref()?.technique())
}

fn advice_of(panel: &Panel) -> Advice {
    match panel {
        Panel::Hint(hint, page) => Advice::of_hint(hint, *page),
        Panel::Mistakes(count) => Advice {
            title: t!(sudoku_wrong_digits, count = *count),
            body: t!(sudoku_wrong_digits_advice),
            next: t!(sudoku_go_back),
            ..Advice::default()
        },
    }
}

#[component]
pub fn HelpPanel(game: Game) -> impl IntoView {
    if let Some(bookmark) = OPEN_HINT.take() {
        game.send(Intent::ReopenHint(bookmark));
    }
    let bookmark = game.select(GameBoard::bookmark);
    Effect::new(move || OPEN_HINT.set(bookmark.get()));
    let is_open = game.select(|it| it.panel().is_some());
    let close = Callback::new(move |()| game.send(Intent::Dismiss));
    let panel = move || deferred("sudoku-panel", Box::pin(load_panel(game)), close);
    move || is_open.get().then(|| untrack(panel))
}

#[wasm_split(pages, fallible)]
fn load_panel(game: Game) -> Loaded {
    Ok(Box::new(move || view! { <OpenPanel game /> }.into_any()))
}

#[component]
fn OpenPanel(game: Game) -> impl IntoView {
    let panel = game.select(|it| it.panel().cloned());
    let advice = Memo::new(move |_| panel.read().as_ref().map(advice_of).unwrap_or_default());
    let on_press = Callback::new(move |press| {
        let intent = match press {
            Press::Next => Intent::GoOn,
            Press::Back => Intent::TurnBack,
            Press::Answer => Intent::Command(Command::Hint),
            Press::Close => Intent::Dismiss,
        };
        send_and_refocus(game, intent);
    });
    view! { <AdvicePanel advice label=t!(sudoku_panel) on_press /> }
}
