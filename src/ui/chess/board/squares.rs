//! The 64 squares: what they look like, what they are called, and where input comes in.

use leptos::{ev, prelude::*};
use shakmaty::{Bitboard, Piece, Position, Square};
use web_sys::{Element, Event};

use super::{hand::Hand, layout::Layout};
use crate::{
    chess::play::{Scene, speech},
    ui::{
        platform::{claim_touch, dom},
        widgets::watch,
    },
};

/// What can stand out about a square: a class for the eye, and words for a screen reader.
const TRAITS: [(&str, &str); 9] = [
    (" dark", ""),
    (" last", ""),
    (" last", ", just moved"),
    (" check", ", in check"),
    (" hinted", ", hint"),
    (" selected", ", selected"),
    (" reachable", ", legal move"),
    (" capturable", ", legal move"),
    (" hovered", ""),
];

/// The squares that have each of the [`TRAITS`].
fn having(scene: &Scene, selected: Option<Square>, hovered: Option<Square>) -> [Bitboard; 9] {
    let only = |square: Option<Square>| square.map_or(Bitboard::EMPTY, Bitboard::from);
    let reachable = selected.map_or(Bitboard::EMPTY, |from| scene.destinations(from));
    let occupied = scene.position.board().occupied();
    [
        Bitboard::DARK_SQUARES,
        only(scene.last_move.map(|last| last.from)),
        only(scene.last_move.map(|last| last.to)),
        only(scene.check()),
        only(scene.hinted),
        only(selected),
        reachable & !occupied,
        reachable & occupied,
        only(hovered),
    ]
}

/// Small and comparable, so that only the squares that change are drawn again.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    square: Square,
    piece: Option<Piece>,
    /// A bit for each of the [`TRAITS`].
    traits: u16,
    takes_tab: bool,
}

impl Look {
    fn draw(self, cell: &Element, place: usize, drawn: Option<Self>) {
        let set = |name, value: &str| dom::set(cell, name, Some(value));
        if drawn.is_none_or(|old| old.square != self.square) {
            set("data-square", &self.square.to_string());
            if place >= 56 {
                set("data-file", &self.square.file().to_string());
            }
            if place.is_multiple_of(8) {
                set("data-rank", &self.square.rank().to_string());
            }
        }
        if drawn.is_none_or(|old| old.takes_tab != self.takes_tab) {
            set("tabindex", if self.takes_tab { "0" } else { "-1" });
        }
        let mut class = String::from("chess-square");
        let mut label = speech::square(self.square, self.piece);
        for (bit, (name, words)) in TRAITS.iter().enumerate() {
            if self.traits >> bit & 1 == 1 {
                class.push_str(name);
                label.push_str(words);
            }
        }
        set("class", &class);
        set("aria-label", &label);
    }
}

fn square_at(layout: Layout, place: usize) -> Option<Square> {
    layout.square(place as i32 % 8, place as i32 / 8)
}

fn keep_drawn(hand: Hand) {
    let hovered = Memo::new(move |_| hand.layout.get().square_under(hand.dragged_to.get()?));
    let mut cells: Vec<(Element, Option<Look>)> = Vec::new();
    watch(move || {
        if let Some(grid) = hand.grid.get().filter(|_| cells.is_empty()) {
            cells.extend(
                dom::fill_grid(&grid, 8, true)
                    .into_iter()
                    .map(|cell| (cell, None)),
            );
        }
        let (scene, layout, cursor) = (hand.scene.read(), hand.layout.get(), hand.cursor.get());
        let mut traits = [0; 64];
        for (bit, squares) in having(&scene, hand.selected.get(), hovered.get())
            .into_iter()
            .enumerate()
        {
            squares
                .into_iter()
                .for_each(|square| traits[square.to_usize()] |= 1 << bit);
        }
        for (place, (cell, drawn)) in cells.iter_mut().enumerate() {
            let look = square_at(layout, place).map(|square| Look {
                square,
                piece: scene.position.board().piece_at(square),
                traits: traits[square.to_usize()],
                takes_tab: square == cursor,
            });
            if let Some(look) = look.filter(|_| look != *drawn) {
                look.draw(cell, place, drawn.replace(look));
            }
        }
    });
}

pub fn grid(hand: Hand) -> AnyView {
    keep_drawn(hand);
    let square_of =
        move |event: &Event| square_at(hand.layout.get_untracked(), dom::cell_of(event, 8)?);
    // A click that no pointer made comes from assistive technology.
    let click = move |event: ev::MouseEvent| {
        if let Some(square) = square_of(&event).filter(|_| event.detail() == 0) {
            hand.activate(square);
        }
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
            on:focusin=move |event| square_of(&event).into_iter().for_each(|it| hand.cursor.set(it))
            on:click=click
            // Focus stays where it is, so that the arrow keys still step through a finished line.
            on:mousedown=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
            // Else the tap that opens the promotion chooser would also click a piece in it.
            on:touchend=|event| claim_touch(&event)
        />
    }
    .into_any()
}
