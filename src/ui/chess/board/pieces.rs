//! What is drawn over the squares: the pieces, and the verdict on a move.

use leptos::prelude::*;
use shakmaty::{Piece, Position};

use super::hand::Hand;
use crate::{
    chess::{
        LastMove,
        play::{Mark, PieceSet},
    },
    ui::widgets::Icon,
};

pub fn picture(piece: Piece) -> String {
    format!(
        "pieces/{}{}.svg",
        piece.color.char(),
        piece.role.upper_char()
    )
}

pub fn layer(hand: Hand) -> AnyView {
    let set = Memo::new(move |earlier: Option<&PieceSet>| {
        let mut set = earlier.cloned().unwrap_or_default();
        set.arrange(hand.scene.read().position.board());
        set
    });
    let count = Memo::new(move |_| set.read().tokens().len());
    let arrival = hand.scene.read_untracked().last_move;
    let pieces =
        move || Vec::from_iter((0..count.get()).map(|index| piece(hand, set, index, arrival)));
    view! { <div class="chess-pieces">{pieces}</div> }.into_any()
}

/// `arrival` is the move that led to the first position, which its piece acts out.
fn piece(hand: Hand, set: Memo<PieceSet>, index: usize, arrival: Option<LastMove>) -> AnyView {
    let token = Memo::new(move |_| set.read().tokens()[index]);
    let dragged_to = move || {
        let token = token.get();
        (!token.captured && hand.selected.get() == Some(token.square))
            .then(|| hand.dragged_to.get())?
    };
    let came_from = arrival
        .filter(|last| last.to == token.get_untracked().square)
        .map(|last| last.from);
    let origin = came_from.map(|square| hand.layout.get_untracked().translate(square));
    let class = move || match (token.get().captured, dragged_to()) {
        (true, _) => "chess-piece captured",
        (_, Some(_)) => "chess-piece dragged",
        _ => "chess-piece",
    };
    let transform = move || match dragged_to() {
        Some(point) => point.translate(),
        None => hand.layout.get().translate(token.get().square),
    };
    view! {
        <img
            alt=""
            src=move || picture(token.get().piece)
            class=class
            data-arriving=origin.is_some()
            style=("--origin", origin.unwrap_or_default())
            style:transform=transform
        />
    }
    .into_any()
}

pub fn verdict(hand: Hand) -> Option<AnyView> {
    let scene = hand.scene.read();
    let (class, icon) = match scene.mark? {
        Mark::Right => ("chess-verdict right", Icon::CHECK),
        Mark::Wrong => ("chess-verdict wrong", Icon::CLOSE),
    };
    let transform = hand.layout.get().translate(scene.last_move?.to);
    Some(view! { <div class=class style:transform=transform>{icon.view()}</div> }.into_any())
}
