//! How to play.

use leptos::prelude::*;

use super::keys;
use crate::{
    chess::fen,
    ui::{chess::board::Diagram, widgets::Help},
};

const EXAMPLE: &str = "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w";

#[component]
pub fn HowToPlay() -> impl IntoView {
    view! {
        <Help shortcuts=Signal::derive(keys::descriptions)>
            <figure class="chess-example">
                <div><Diagram position=fen::parse(EXAMPLE).unwrap_or_default() /></div>
                <figcaption>{t!(chess_help_example)}</figcaption>
            </figure>
            <p>{t!(chess_help_moving)}</p>
            <p>{t!(chess_help_goal)}</p>
            <p>{t!(chess_help_wrong)}</p>
            <p>{t!(chess_help_rating)}</p>
            <p>{t!(board_help_drawing)}</p>
        </Help>
    }
}
