//! Choosing what a pawn becomes.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    html,
    prelude::*,
};
use shakmaty::{Move, Position, Role};

use super::{input::BoardInput, picture};
use crate::i18n::Words;

/// The four pieces stand in the pawn's file, from the square it reached.
#[component]
pub fn PromotionChooser(input: BoardInput, moves: Vec<Move>) -> impl IntoView {
    let color = input.scene.read_untracked().position.turn();
    let by_keyboard = input
        .grid
        .get_untracked()
        .is_some_and(|grid| grid.matches(":focus-within") == Ok(true));
    let close = move |chosen: Option<Move>| {
        if by_keyboard {
            input.focus(input.cursor.get_untracked());
        }
        match chosen {
            Some(m) => input.play(m),
            None => input.let_go(),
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
            Effect::new(move || drop(button.get().map(|button| button.focus())));
        }
        view! {
            <button type="button" node_ref=button style:transform=move || input.layout.get().translate(square) on:click=move |_| close(Some(m))>
                <img src=picture(role.of(color)) alt=role.words() />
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
        <div class="chess-promotion" role="dialog" aria-label=t!(chess_promote_to) on:keydown=key_down on:pointerdown=press_outside>
            {options}
        </div>
    }
}
