//! Turns presses, drags and double clicks on a board into what they select.

use leptos::prelude::*;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::board::Touch;
use crate::{
    app::sudoku::board::Gesture,
    platform::{Task, claim_touch, dom, listen_on},
    sudoku::{Candidate, Cell, CellSet, Digit},
};

const LONG_PRESS_MILLIS: u32 = 500;
/// Lengths are in cells. A press that wanders less than this is no drag.
const SLOP: f64 = 0.3;
/// A drag takes a cell only this near its centre, so that a diagonal leaves the cells beside it.
const REACH: f64 = 0.48;

type Point = (f64, f64);

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    /// The grid's left, top and cell size, in pixels. Asking at each move would force a layout.
    frame: (f64, f64, f64),
    /// Where it began or, once it is a drag, where it was last seen.
    point: Point,
    first: Cell,
    last: Cell,
    is_mouse: bool,
    is_down: bool,
    is_drag: bool,
}

fn cell_of(event: &Event) -> Option<Cell> {
    dom::cell_of(event, 9).and_then(Cell::new)
}

fn frame_of(grid: &Element) -> (f64, f64, f64) {
    let area = grid.get_bounding_client_rect();
    (area.left(), area.top(), area.width() / 9.0)
}

fn point_of(event: &MouseEvent, (left, top, size): (f64, f64, f64)) -> Point {
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    ((x - left) / size, (y - top) / size)
}

fn adds(event: &MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

fn distance(from: Point, to: Point) -> f64 {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    (x * x + y * y).sqrt()
}

/// The cells on the way from one point to the next, however fast the pointer went.
fn crossed(from: Point, to: Point) -> Vec<Cell> {
    let steps = (distance(from, to) * 5.0).clamp(1.0, 100.0) as u8;
    let cell = |step: u8| {
        let part = f64::from(step) / f64::from(steps);
        let point = (
            from.0 + (to.0 - from.0) * part,
            from.1 + (to.1 - from.1) * part,
        );
        let cell = Cell::at(point.1 as usize, point.0 as usize)?;
        let centre = (cell.column() as f64 + 0.5, cell.row() as f64 + 0.5);
        (distance(point, centre) < REACH).then_some(cell)
    };
    (1..=steps).filter_map(cell).collect()
}

/// For a board on which one cell is chosen at a time, and that a page may scroll under.
pub fn follow_clicks(
    grid: &Element,
    on_touch: Callback<Touch>,
    on_candidate: Option<Callback<Candidate>>,
) {
    listen_on(grid, "focusin", move |event: Event| {
        cell_of(&event).inspect(|&cell| on_touch.run(Touch::Focus(cell)));
    });
    listen_on(grid, "click", move |event: Event| {
        cell_of(&event).inspect(|&cell| on_touch.run(Touch::Press(cell)));
    });
    let (is_mouse, element) = (StoredValue::new(false), grid.clone());
    listen_on(grid, "pointerdown", move |event: PointerEvent| {
        is_mouse.set_value(event.pointer_type() == "mouse")
    });
    listen_on(grid, "dblclick", move |event: MouseEvent| {
        // A finger is wider than a note.
        let aimed = on_candidate.filter(|_| is_mouse.get_value());
        let Some((on_candidate, cell)) = aimed.zip(cell_of(&event)) else {
            return;
        };
        let (x, y) = point_of(&event, frame_of(&element));
        let third = |along: f64, start: usize| (((along - start as f64) * 3.0) as u8).min(2);
        let digit = Digit::new(third(y, cell.row()) * 3 + third(x, cell.column()) + 1);
        digit.inspect(|&digit| on_candidate.run(Candidate { cell, digit }));
    });
}

/// For a board on which many cells can be selected. A press counts as soon as it is down.
pub fn follow_gestures(grid: &Element, on_touch: Callback<Touch>, on_gesture: Callback<Gesture>) {
    let (latest, long_press) = (StoredValue::new(None::<Press>), Task::new());
    // The focus and the click that follow a press are no news.
    let is_handled = StoredValue::new(false);
    let element = grid.clone();
    listen_on(grid, "pointerdown", move |event: PointerEvent| {
        let Some(cell) = cell_of(&event).filter(|_| event.is_primary() && event.button() == 0)
        else {
            return;
        };
        let (frame, adds) = (frame_of(&element), adds(&event));
        is_handled.set_value(true);
        latest.set_value(Some(Press {
            pointer: event.pointer_id(),
            frame,
            point: point_of(&event, frame),
            first: cell,
            last: cell,
            is_mouse: event.pointer_type() == "mouse",
            is_down: true,
            is_drag: false,
        }));
        long_press.after(LONG_PRESS_MILLIS, move || {
            if latest
                .get_value()
                .is_some_and(|it| it.is_down && !it.is_drag)
            {
                on_gesture.run(Gesture::Match { cell, adds });
            }
        });
        match adds {
            true => on_gesture.run(Gesture::Toggle(cell)),
            false => on_touch.run(Touch::Press(cell)),
        }
    });
    let held = move |event: &PointerEvent| {
        (latest.get_value()).filter(|it| it.is_down && it.pointer == event.pointer_id())
    };
    listen_on(grid, "pointermove", move |event: PointerEvent| {
        let Some(mut press) = held(&event) else {
            return;
        };
        let point = point_of(&event, press.frame);
        if !press.is_drag && distance(press.point, point) < SLOP {
            return;
        }
        let mut cells = crossed(press.point, point);
        cells.retain(|&cell| cell != press.last);
        (press.point, press.is_drag) = (point, true);
        press.last = cells.last().copied().unwrap_or(press.last);
        latest.set_value(Some(press));
        if !cells.is_empty() {
            on_gesture.run(Gesture::Drag(CellSet::from_iter(cells), press.last));
        }
    });
    // Otherwise a quick drag ends as a fling, and Chromium drops the next tap as the one that stops it.
    listen_on(grid, "touchmove", |event: Event| claim_touch(&event));
    // On the window, since a mouse may be let go anywhere.
    for name in ["pointerup", "pointercancel"] {
        listen_on(&window(), name, move |event: PointerEvent| {
            if let Some(press) = held(&event) {
                let is_down = false;
                latest.set_value(Some(Press { is_down, ..press }));
            }
        });
    }
    listen_on(grid, "focusin", move |event: Event| {
        let pressed = latest.get_value().filter(|_| is_handled.get_value());
        if let Some(cell) =
            cell_of(&event).filter(|&cell| pressed.is_none_or(|it| it.first != cell))
        {
            on_touch.run(Touch::Focus(cell));
        }
    });
    // A screen reader may click with no pointer.
    listen_on(grid, "click", move |event: MouseEvent| {
        let is_news = !is_handled.get_value();
        is_handled.set_value(false);
        if let Some(cell) = cell_of(&event).filter(|_| is_news) {
            on_touch.run(Touch::Press(cell));
        }
    });
    // Two taps of a finger are more often a slip than a wish.
    listen_on(grid, "dblclick", move |event: MouseEvent| {
        let by_mouse = latest.get_value().is_some_and(|it| it.is_mouse);
        if let Some(cell) = cell_of(&event).filter(|_| by_mouse) {
            let adds = adds(&event);
            on_gesture.run(Gesture::Match { cell, adds });
        }
    });
    // A long press would open it, and so would Ctrl with a click on a Mac.
    listen_on(grid, "contextmenu", |event: Event| event.prevent_default());
}
