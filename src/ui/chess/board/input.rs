//! Picking a piece up and putting it down. Taps, drags and keys all end in [`BoardInput::put_down`].

use leptos::{html, prelude::*};
use shakmaty::{Move, Square};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, PointerEvent};

use super::layout::{Layout, Point};
use crate::chess::{
    drawing::Drawing,
    play::{Action, Choice, Scene},
};

/// In squares. A finger that moves less than this is tapping.
const DRAG_THRESHOLD: f64 = 0.15;

#[derive(Clone, Copy)]
pub struct BoardInput {
    pub scene: Memo<Scene>,
    pub layout: Memo<Layout>,
    pub grid: NodeRef<html::Div>,
    pub selected: RwSignal<Option<Square>>,
    /// Where the selected piece is being dragged.
    pub dragged_to: RwSignal<Option<Point>>,
    /// The square that the keyboard is on.
    pub cursor: RwSignal<Square>,
    pub promotions: RwSignal<Option<Vec<Move>>>,
    pub drawing: RwSignal<Drawing>,
    press: StoredValue<Option<Press>>,
    /// The scene has changed only because the player reached for a piece, which stays selected.
    reaching: StoredValue<bool>,
    on_action: Callback<Action>,
}

/// The one pointer that is holding a piece.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    start: Point,
    was_selected: bool,
}

impl BoardInput {
    pub fn new(scene: Memo<Scene>, layout: Memo<Layout>, on_action: Callback<Action>) -> Self {
        let input = Self {
            scene,
            layout,
            grid: NodeRef::new(),
            selected: RwSignal::default(),
            dragged_to: RwSignal::default(),
            cursor: RwSignal::new(Square::E4),
            promotions: RwSignal::default(),
            drawing: RwSignal::default(),
            press: StoredValue::new(None),
            reaching: StoredValue::new(false),
            on_action,
        };
        Effect::new(move || {
            scene.track();
            if !input.reaching.get_value() {
                input.let_go();
            }
            input.reaching.set_value(false);
        });
        input
    }

    pub fn let_go(self) {
        self.selected.set(None);
        self.dragged_to.set(None);
        self.promotions.set(None);
        self.press.set_value(None);
    }

    pub fn play(self, m: Move) {
        self.let_go();
        self.on_action.run(Action::Play(m));
    }

    /// A player who is ready to try again does not have to wait for a wrong move to go back.
    fn reach(self) {
        if self.scene.read_untracked().astray {
            self.reaching.set_value(true);
            self.on_action.run(Action::Resume);
        }
    }

    /// Takes the selected piece to `to`, and says whether it can go there.
    fn put_down(self, to: Square) -> bool {
        let from = self.selected.get_untracked();
        match from.map_or(Choice::Illegal, |from| {
            self.scene.read_untracked().choose(from, to)
        }) {
            Choice::Illegal => return false,
            Choice::Move(m) => self.play(m),
            Choice::Promotion(moves) => self.promotions.set(Some(moves)),
        }
        true
    }

    /// A press of a key or by a screen reader, which has no drag to follow.
    pub fn activate(self, square: Square) {
        if self.draw_at(square) {
            return;
        }
        self.reach();
        if !self.put_down(square) {
            let again = self.selected.get_untracked() == Some(square);
            let picks_up = !again && self.scene.read_untracked().can_pick_up(square);
            self.selected.set(picks_up.then_some(square));
        }
    }

    pub fn pointer_down(self, event: &PointerEvent) {
        if self.begin_shape(event) || !event.is_primary() || event.button() != 0 {
            return;
        }
        let Some((start, Some(square))) = self.locate(event) else {
            return;
        };
        self.reach();
        if self.put_down(square) {
            return;
        }
        let was_selected = self.selected.get_untracked() == Some(square);
        self.let_go();
        if self.scene.read_untracked().can_pick_up(square) {
            self.selected.set(Some(square));
            self.press.set_value(Some(Press {
                pointer: event.pointer_id(),
                start,
                was_selected,
            }));
            self.grid
                .get_untracked()
                .map(|grid| grid.set_pointer_capture(event.pointer_id()));
        }
    }

    pub fn pointer_move(self, event: &PointerEvent) {
        self.extend_shape(event);
        if let Some((press, (point, _))) = self.press_of(event).zip(self.locate(event)) {
            let distance = (point.x - press.start.x).abs() + (point.y - press.start.y).abs();
            if distance > DRAG_THRESHOLD || self.dragged_to.read_untracked().is_some() {
                self.dragged_to.set(Some(point));
            }
        }
    }

    pub fn pointer_up(self, event: &PointerEvent) {
        self.finish_shape(event, false);
        let Some((press, (_, square))) = self.press_of(event).zip(self.locate(event)) else {
            return;
        };
        self.press.set_value(None);
        self.dragged_to.set(None);
        let stays_selected = match square {
            _ if square == self.selected.get_untracked() => !press.was_selected,
            Some(square) => self.put_down(square),
            None => false,
        };
        if !stays_selected {
            self.let_go();
        }
    }

    pub fn pointer_cancel(self, event: &PointerEvent) {
        self.finish_shape(event, true);
        if self.press_of(event).is_some() {
            self.let_go();
        }
    }

    pub fn key_down(self, event: &KeyboardEvent) {
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return;
        }
        let cursor = self.cursor.get_untracked();
        let (column, row) = self.layout.get_untracked().column_and_row(cursor);
        let go_to = |column, row| {
            self.focus(
                self.layout
                    .get_untracked()
                    .square(column, row)
                    .unwrap_or(cursor),
            )
        };
        match event.key().as_str() {
            "ArrowLeft" => go_to(column - 1, row),
            "ArrowRight" => go_to(column + 1, row),
            "ArrowUp" => go_to(column, row - 1),
            "ArrowDown" => go_to(column, row + 1),
            "Home" => go_to(0, row),
            "End" => go_to(7, row),
            "Enter" | " " => self.activate(cursor),
            "Escape" if self.selected.read_untracked().is_some() => self.let_go(),
            _ => return,
        }
        event.prevent_default();
    }

    pub fn focus(self, square: Square) {
        if let Some(grid) = self.grid.get_untracked()
            && let Ok(Some(cell)) = grid.query_selector(&format!("[data-square={square}]"))
        {
            drop(cell.unchecked_into::<HtmlElement>().focus());
        }
    }

    fn press_of(self, event: &PointerEvent) -> Option<Press> {
        self.press
            .get_value()
            .filter(|press| press.pointer == event.pointer_id())
    }

    pub fn locate(self, event: &PointerEvent) -> Option<(Point, Option<Square>)> {
        let bounds = self.grid.get_untracked()?.get_bounding_client_rect();
        let point = Point {
            x: (f64::from(event.client_x()) - bounds.left()) / bounds.width() * 8.0,
            y: (f64::from(event.client_y()) - bounds.top()) / bounds.height() * 8.0,
        };
        Some((point, self.layout.get_untracked().square_under(point)))
    }
}
