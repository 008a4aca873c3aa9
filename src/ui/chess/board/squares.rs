//! The 64 squares: what they look like, what they are called, and where input comes in.

use leptos::{ev, prelude::*};
use shakmaty::{Position, Square};

use super::hand::Hand;
use crate::chess::play::{Scene, speech};

/// What stands out about a square: a class for the eye, and words for a screen reader.
fn traits(
    scene: &Scene,
    selected: Option<Square>,
    square: Square,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let last = scene.last_move;
    let reachable = selected.is_some_and(|from| scene.can_reach(from, square));
    let occupied = scene.position.board().occupied().contains(square);
    [
        (square.is_dark(), " dark", ""),
        (scene.can_pick_up(square), " movable", ""),
        (last.is_some_and(|last| last.from == square), " last", ""),
        (
            last.is_some_and(|last| last.to == square),
            " last",
            ", just moved",
        ),
        (scene.check() == Some(square), " check", ", in check"),
        (scene.hinted == Some(square), " hinted", ", hint"),
        (selected == Some(square), " selected", ", selected"),
        (reachable && !occupied, " reachable", ", legal move"),
        (reachable && occupied, " capturable", ", legal move"),
    ]
    .into_iter()
    .filter_map(|(applies, class, words)| applies.then_some((class, words)))
}

pub fn grid(hand: Hand) -> AnyView {
    let hovered = Memo::new(move |_| hand.layout.get().square_under(hand.dragged_to.get()?));
    let row = |row| {
        let cells: Vec<_> = (0..8)
            .map(|column| cell(hand, hovered, column, row))
            .collect();
        view! { <div role="row">{cells}</div> }
    };
    view! {
        <div
            class="chess-squares"
            role="grid"
            aria-label=move || format!("Chessboard, {} at the bottom", speech::side(hand.layout.get().0))
            node_ref=hand.grid
            on:pointerdown=move |event| hand.pointer_down(&event)
            on:pointermove=move |event| hand.pointer_move(&event)
            on:pointerup=move |event| hand.pointer_up(&event)
            on:pointercancel=move |event| hand.pointer_cancel(&event)
            on:keydown=move |event| hand.key_down(&event)
            // Focus stays where it is, so that the arrow keys still step through a finished line.
            on:mousedown=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
            // Else the tap that opens the promotion chooser would also click a piece in it.
            on:touchend=|event| if event.cancelable() { event.prevent_default() }
        >
            {(0..8).map(row).collect_view()}
        </div>
    }
    .into_any()
}

fn cell(hand: Hand, hovered: Memo<Option<Square>>, column: i32, row: i32) -> AnyView {
    let square = move || hand.layout.get().square(column, row).unwrap_or(Square::A1);
    let look = Memo::new(move |_| {
        let (scene, square) = (hand.scene.read(), square());
        let mut class = String::from("chess-square");
        let mut label = speech::square(square, scene.position.board().piece_at(square));
        for (name, words) in traits(&scene, hand.selected.get(), square) {
            class.push_str(name);
            label.push_str(words);
        }
        class.push_str(if hovered.get() == Some(square) {
            " hovered"
        } else {
            ""
        });
        (class, label)
    });
    // A click that no pointer made comes from assistive technology.
    let click = move |event: ev::MouseEvent| {
        if event.detail() == 0 {
            hand.activate(untrack(square));
        }
    };
    view! {
        <div
            role="gridcell"
            class=move || look.read().0.clone()
            aria-label=move || look.read().1.clone()
            data-square=move || square().to_string()
            data-file=move || (row == 7).then(|| square().file().to_string())
            data-rank=move || (column == 0).then(|| square().rank().to_string())
            tabindex=move || if hand.cursor.get() == square() { "0" } else { "-1" }
            on:focus=move |_| hand.cursor.set(untrack(square))
            on:click=click
        />
    }
    .into_any()
}
