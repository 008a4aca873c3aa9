//! The chessboard. It is told what is legal, and reports the move that was chosen.

mod input;
mod layout;
mod pieces;
mod promotion;
mod squares;

use leptos::prelude::*;
pub use pieces::picture;
use shakmaty::{Chess, Color, Position};

use self::{
    input::BoardInput,
    layout::Layout,
    pieces::{Pieces, Verdict},
    promotion::PromotionChooser,
    squares::Squares,
};
use crate::chess::play::{Action, Scene};

#[component]
pub fn Board(
    scene: Memo<Scene>,
    /// The side at the bottom.
    bottom: Signal<Color>,
    /// Changes with each new puzzle, whose pieces are set out and not moved there.
    deal: Memo<u32>,
    on_action: Callback<Action>,
) -> impl IntoView {
    let input = BoardInput::new(scene, Memo::new(move |_| Layout(bottom.get())), on_action);
    view! {
        <div class="chess-board">
            <Squares input />
            <For each=move || [deal.get()] key=|deal| *deal children=move |_| view! { <Pieces input /> } />
            <Verdict input />
            {move || input.promotions.get().map(|moves| view! { <PromotionChooser input moves /> })}
        </div>
    }
}

/// A position to look at, from the side to move.
#[component]
pub fn Diagram(position: Chess) -> impl IntoView {
    let layout = Layout(position.turn());
    let piece = |(square, piece)| {
        view! { <img class="chess-piece" alt="" src=picture(piece) style:transform=layout.translate(square) /> }
    };
    let pieces = position
        .board()
        .clone()
        .into_iter()
        .map(piece)
        .collect_view();
    view! { <div class="chess-board diagram">{pieces}</div> }
}
