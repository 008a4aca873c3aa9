//! The 64 squares: what they look like, what they are called, and where input comes in.

use leptos::{ev, prelude::*};
use shakmaty::{Bitboard, ByColor, ByRole, Piece, Position, Square};
use web_sys::{Element, Event};

use super::{input::BoardInput, layout::Layout};
use crate::{
    chess::play::Scene,
    i18n::Words,
    platform::{claim_touch, dom},
};

/// What can stand out about a square: a class for the eye, and any words for a screen reader.
type Trait = (&'static str, Option<fn() -> String>);

const TRAITS: [Trait; 9] = [
    (" dark", None),
    (" last", None),
    (" last", Some(|| t!(chess_square_just_moved))),
    (" check", Some(|| t!(chess_square_in_check))),
    (" hinted", Some(|| t!(chess_square_hint))),
    (" selected", Some(|| t!(chess_square_selected))),
    (" reachable", Some(|| t!(chess_square_legal))),
    (" capturable", Some(|| t!(chess_square_legal))),
    (" hovered", None),
];

/// The words for squares, looked up once: picking up a queen renames two dozen.
struct Labels {
    pieces: ByColor<ByRole<String>>,
    empty: String,
    comma: String,
    traits: [Option<String>; 9],
}

impl Labels {
    fn new() -> Self {
        Self {
            pieces: ByColor::new_with(|side| ByRole::new_with(|role| role.of(side).words())),
            empty: t!(chess_square_empty),
            comma: t!(comma),
            traits: TRAITS.map(|(_, words)| words.map(|words| words())),
        }
    }
}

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
    fn draw(self, cell: &Element, place: usize, drawn: Option<Self>, labels: &Labels) {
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
        let piece =
            (self.piece).map_or(&labels.empty, |it| labels.pieces.get(it.color).get(it.role));
        let mut label = format!("{}{}{piece}", self.square, labels.comma);
        for bit in (0..TRAITS.len()).filter(|bit| self.traits >> bit & 1 == 1) {
            class.push_str(TRAITS[bit].0);
            label.extend(
                labels.traits[bit]
                    .iter()
                    .flat_map(|words| [labels.comma.as_str(), words]),
            );
        }
        set("class", &class);
        set("aria-label", &label);
    }
}

fn square_at(layout: Layout, place: usize) -> Option<Square> {
    layout.square(place as i32 % 8, place as i32 / 8)
}

fn keep_drawn(input: BoardInput) {
    let hovered = Memo::new(move |_| input.layout.get().square_under(input.dragged_to.get()?));
    let labels = Labels::new();
    let mut cells: Vec<(Element, Option<Look>)> = Vec::new();
    Effect::new(move || {
        if let Some(grid) = input.grid.get().filter(|_| cells.is_empty()) {
            cells.extend(
                dom::fill_grid(&grid, 8, true)
                    .into_iter()
                    .map(|cell| (cell, None)),
            );
        }
        let (scene, layout, cursor) = (input.scene.read(), input.layout.get(), input.cursor.get());
        let mut traits = [0; 64];
        for (bit, squares) in having(&scene, input.selected.get(), hovered.get())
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
                look.draw(cell, place, drawn.replace(look), &labels);
            }
        }
    });
}

#[component]
pub fn Squares(input: BoardInput) -> impl IntoView {
    keep_drawn(input);
    let square_of =
        move |event: &Event| square_at(input.layout.get_untracked(), dom::cell_of(event, 8)?);
    // A click that no pointer made comes from assistive technology.
    let click = move |event: ev::MouseEvent| {
        if let Some(square) = square_of(&event).filter(|_| event.detail() == 0) {
            input.activate(square);
        }
    };
    view! {
        <div
            class="chess-squares"
            role="grid"
            aria-label=move || t!(chess_board_label, side = input.layout.get().0.words())
            node_ref=input.grid
            on:pointerdown=move |event| input.pointer_down(&event)
            on:pointermove=move |event| input.pointer_move(&event)
            on:pointerup=move |event| input.pointer_up(&event)
            on:pointercancel=move |event| input.pointer_cancel(&event)
            on:keydown=move |event| input.key_down(&event)
            on:focusin=move |event| square_of(&event).into_iter().for_each(|it| input.cursor.set(it))
            on:click=click
            // Focus stays where it is, so that the arrow keys still step through a finished line.
            on:mousedown=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
            // Else the tap that opens the promotion chooser would also click a piece in it.
            on:touchend=|event| claim_touch(&event)
        />
    }
}
