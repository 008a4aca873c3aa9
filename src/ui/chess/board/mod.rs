//! The chessboard. It is told what is legal, and reports the move that was chosen.

mod hand;
mod layout;
mod pieces;
mod promotion;
mod squares;

use leptos::prelude::*;
pub use pieces::picture;
use shakmaty::{Chess, Color, Position};

use self::{hand::Hand, layout::Layout};
use crate::chess::play::{Action, Scene};
use crate::ui::widgets::live;

#[component]
pub fn Board(
    scene: Memo<Scene>,
    /// The side at the bottom.
    bottom: Memo<Color>,
    /// Changes with each new puzzle, whose pieces are set out and not moved there.
    #[prop(into)]
    deal: Signal<u32>,
    on_action: Callback<Action>,
) -> AnyView {
    let hand = Hand::new(scene, Memo::new(move |_| Layout(bottom.get())), on_action);
    view! {
        <div class="chess-board">
            {squares::grid(hand)}
            <For each=move || [deal.get()] key=|deal| *deal children=move |_| pieces::layer(hand) />
            {live(move || pieces::verdict(hand))}
            {live(move || hand.promotions.get().map(|moves| promotion::chooser(hand, moves)))}
        </div>
    }
    .into_any()
}

/// A position to look at, from the side to move.
pub fn diagram(position: &Chess) -> AnyView {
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
    view! { <div class="chess-board diagram">{pieces}</div> }.into_any()
}
