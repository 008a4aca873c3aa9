//! How to play.

use leptos::prelude::*;

use super::keys;
use crate::{
    chess::fen,
    ui::{chess::board::diagram, widgets::Help},
};

const EXAMPLE: &str = "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w";

const STEPS: [&str; 4] = [
    "You play the side at the bottom. Tap a piece and then a square, or drag it there.",
    "Find the one move that wins. Your opponent replies, and you go on until the gain is plain. Any checkmate counts.",
    "A wrong move is taken back. Ask “Why not?” to see how it would be punished.",
    "Your rating and your reviews go by the first try. A wrong move, a hint or the solution makes it a miss.",
];

pub fn help() -> AnyView {
    view! {
        <Help shortcuts=keys::descriptions()>
            <figure class="chess-example">
                <div>{fen::parse(EXAMPLE).ok().map(|position| diagram(&position))}</div>
                <figcaption>
                    "White wins by moving the knight to c7. It attacks king and rook at once, and takes the rook once the king has moved."
                </figcaption>
            </figure>
            {STEPS.into_iter().map(|step| view! { <p>{step}</p> }).collect_view()}
        </Help>
    }
    .into_any()
}
