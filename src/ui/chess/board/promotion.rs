//! Choosing what a pawn becomes.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    html,
    prelude::*,
};
use shakmaty::{Move, Position, Role};

use super::{hand::Hand, picture};
use crate::chess::play::speech;
use crate::ui::widgets::watch;

/// The four pieces stand in the pawn's file, from the square it reached.
pub fn chooser(hand: Hand, moves: Vec<Move>) -> AnyView {
    let color = hand.scene.read_untracked().position.turn();
    let by_keyboard = hand
        .grid
        .get_untracked()
        .is_some_and(|grid| grid.matches(":focus-within") == Ok(true));
    let close = move |chosen: Option<Move>| {
        if by_keyboard {
            hand.focus(hand.cursor.get_untracked());
        }
        match chosen {
            Some(m) => hand.play(m),
            None => hand.let_go(),
        }
    };
    let option = |(place, &m): (i32, &Move)| {
        let role = m.promotion().unwrap_or(Role::Queen);
        let square = m
            .to()
            .offset(place * color.fold_wb(-8, 8))
            .unwrap_or(m.to());
        let button = NodeRef::<html::Button>::new();
        if place == 0 {
            watch(move || drop(button.get().map(|button| button.focus())));
        }
        view! {
            <button type="button" node_ref=button style:transform=move || hand.layout.get().translate(square) on:click=move |_| close(Some(m))>
                <img src=picture(role.of(color)) alt=speech::role(role) />
            </button>
        }
    };
    let options = (0..).zip(&moves).map(option).collect_view();
    let key_down = move |event: KeyboardEvent| {
        let key = event.key();
        let names = |m: &&Move| {
            m.promotion()
                .is_some_and(|role| key.eq_ignore_ascii_case(&role.char().to_string()))
        };
        let chosen = moves.iter().find(names).copied();
        if chosen.is_some() || key == "Escape" {
            event.prevent_default();
            close(chosen);
        }
    };
    let press_outside = move |event: PointerEvent| {
        if event.target() == event.current_target() {
            close(None);
        }
    };
    view! {
        <div class="chess-promotion" role="dialog" aria-label="Promote to" on:keydown=key_down on:pointerdown=press_outside>
            {options}
        </div>
    }
    .into_any()
}
