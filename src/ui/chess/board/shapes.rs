//! Arrows and circles: drawn with the right button, or with anything while Draw is on.

use leptos::prelude::*;
use shakmaty::{Move, Square};
use web_sys::PointerEvent;

use super::{input::BoardInput, layout::Layout};
use crate::{
    chess::{
        drawing::{Drawing, Ink, Shape},
        notation,
    },
    platform::app_signal,
    ui::widgets::{Button, Icon, Look},
};

const RIGHT_BUTTON: i16 = 2;
const ARROW: Icon = Icon("M5 19L18.5 5.5M10 5h9v9");
/// In hundredths of a square.
const SHAFT: f64 = 8.0;
const HEAD_WIDTH: f64 = 24.0;
const HEAD_LENGTH: f64 = 38.0;
const TAIL_GAP: f64 = 26.0;

thread_local! {
    static DRAW_MODE: RwSignal<bool> = app_signal(false);
}

fn draw_mode() -> RwSignal<bool> {
    DRAW_MODE.with(|mode| *mode)
}

/// While it is on, the screen's board draws in place of moving pieces.
#[component]
pub fn DrawButton() -> impl IntoView {
    let mode = draw_mode();
    on_cleanup(move || mode.set(false));
    view! { <Button look=Look::Tool icon=ARROW label=t!(board_draw) pressed=mode on_press=move || mode.update(|on| *on ^= true) /> }
}

/// Those that give a `bool` say whether the input was for drawing.
impl BoardInput {
    pub(super) fn begin_shape(self, event: &PointerEvent) -> bool {
        let draws =
            event.button() == RIGHT_BUTTON || event.button() == 0 && draw_mode().get_untracked();
        let square = self.locate(event).and_then(|(_, square)| square);
        let Some(square) = square.filter(|_| draws && event.is_primary()) else {
            if event.is_primary() {
                self.wipe();
            }
            return false;
        };
        let ink = match (event.shift_key(), event.alt_key()) {
            (true, _) => Ink::Red,
            (_, true) => Ink::Blue,
            _ => Ink::Green,
        };
        self.let_go();
        self.drawing.write().begin(square, ink);
        (self.grid.get_untracked()).map(|grid| grid.set_pointer_capture(event.pointer_id()));
        true
    }

    pub(super) fn extend_shape(self, event: &PointerEvent) {
        if self.is_drawing(event)
            && let Some((_, Some(square))) = self.locate(event)
        {
            self.drawing.write().extend(square);
        }
    }

    pub(super) fn finish_shape(self, event: &PointerEvent, is_cancelled: bool) {
        if self.is_drawing(event) {
            let square = self.locate(event).and_then(|(_, square)| square);
            self.drawing
                .write()
                .finish(square.filter(|_| !is_cancelled));
        }
    }

    /// By keyboard, one press begins a shape and the next ends it.
    pub(super) fn draw_at(self, square: Square) -> bool {
        let is_on = draw_mode().get_untracked();
        if is_on {
            self.drawing.update(|drawing| match drawing.is_drawing() {
                true => drawing.finish(Some(square)),
                false => drawing.begin(square, Ink::Green),
            });
        }
        is_on
    }

    fn is_drawing(self, event: &PointerEvent) -> bool {
        event.is_primary() && self.drawing.read_untracked().is_drawing()
    }

    fn wipe(self) {
        if self.drawing.read_untracked().shapes().next().is_some() {
            self.drawing.set(Drawing::default());
        }
    }
}

#[component]
pub fn Shapes(input: BoardInput, best_move: Option<Memo<Option<Move>>>) -> impl IntoView {
    let pieces =
        Memo::new(move |_| shakmaty::Position::board(&input.scene.read().position).clone());
    Effect::new(move || {
        pieces.with(|_| ());
        input.wipe();
    });
    // One path for each ink, so that drawing makes no elements.
    let drawn = move |ink: Ink| {
        move || {
            let (layout, drawing) = (input.layout.get(), input.drawing.read());
            let shapes = drawing.shapes().filter(|shape| shape.ink == ink);
            shapes
                .map(|Shape { from, to, .. }| outline(layout, from, to))
                .collect::<String>()
        }
    };
    let best = move || {
        let m = best_move?.get()?;
        Some(outline(
            input.layout.get(),
            m.from()?,
            notation::destination(m),
        ))
    };
    view! {
        <svg class="chess-shapes" viewBox="0 0 800 800" aria-hidden="true">
            <path class="best" d=best />
            <path class="green" d=drawn(Ink::Green) />
            <path class="red" d=drawn(Ink::Red) />
            <path class="blue" d=drawn(Ink::Blue) />
        </svg>
    }
}

fn outline(layout: Layout, from: Square, to: Square) -> String {
    let centre = |square| {
        let (column, row) = layout.column_and_row(square);
        (column * 100 + 50, row * 100 + 50)
    };
    let ((x, y), (end_x, end_y)) = (centre(from), centre(to));
    if from == to {
        // A ring: the inner circle runs the other way.
        return format!(
            "M{x} {y}m-48 0a48 48 0 0 0 96 0a48 48 0 0 0-96 0m8 0a40 40 0 0 1 80 0a40 40 0 0 1-80 0"
        );
    }
    let (across, down) = (f64::from(end_x - x), f64::from(end_y - y));
    let length = (across * across + down * down).sqrt();
    let neck = length - HEAD_LENGTH;
    let corners = [
        (TAIL_GAP, SHAFT),
        (neck, SHAFT),
        (neck, HEAD_WIDTH),
        (length, 0.0),
        (neck, -HEAD_WIDTH),
        (neck, -SHAFT),
        (TAIL_GAP, -SHAFT),
    ];
    let mut path = String::from("M");
    for (along, aside) in corners {
        let right = ((along * across - aside * down) / length).round() as i32;
        let below = ((along * down + aside * across) / length).round() as i32;
        path += &format!("{} {} ", x + right, y + below);
    }
    path + "z"
}
