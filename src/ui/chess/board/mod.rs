//! The chessboard. It is told what is legal, and reports the move that was chosen.

mod input;
mod layout;
mod look;
mod pieces;
mod promotion;
mod shapes;
mod squares;

use leptos::prelude::*;
pub use look::picture;
use shakmaty::{Chess, Color, Move, Position};
pub use shapes::DrawButton;

use self::{
    input::BoardInput,
    layout::Layout,
    pieces::{Pieces, Verdict},
    promotion::PromotionChooser,
    shapes::Shapes,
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
    /// Shown as an arrow.
    #[prop(optional)]
    best_move: Option<Memo<Option<Move>>>,
) -> impl IntoView {
    let input = BoardInput::new(scene, Memo::new(move |_| Layout(bottom.get())), on_action);
    let chosen = Memo::new(|_| look::look());
    let style = Memo::new(move |_| chosen.get().pieces);
    view! {
        <div class="chess-board" class:bare=move || chosen.get().hides_coordinates data-colours=move || look::colours(chosen.get())>
            <Squares input />
            <For each=move || [deal.get()] key=|deal| *deal children=move |_| view! { <Pieces input style /> } />
            <Shapes input best_move />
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
    view! { <div class="chess-board diagram" data-colours=look::colours(look::look())>{pieces}</div> }
}
