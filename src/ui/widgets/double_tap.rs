//! Keeps the second half of a double tap from a control that was not there for the first.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::platform::intercept;

const CONTROLS: &str = "button, a, label, summary, dialog, [role=gridcell]";
/// From lifting to touching again.
const MILLIS: f64 = 400.0;
/// How far apart, in pixels, the two halves may be.
const FINGER_SLOP: i32 = 24;
const MOUSE_SLOP: i32 = 4;

#[derive(Clone)]
struct Tap {
    control: Element,
    x: i32,
    y: i32,
    lifted: f64,
}

impl Tap {
    fn of(event: &PointerEvent) -> Option<Self> {
        let target: Element = event.target()?.dyn_into().ok()?;
        Some(Self {
            control: target.closest(CONTROLS).ok()??,
            x: event.client_x(),
            y: event.client_y(),
            lifted: event.time_stamp(),
        })
    }

    /// Whether `event` repeats this tap, whose control has since gone or been covered.
    fn is_missed_by(&self, event: &PointerEvent, slop: i32) -> bool {
        let is_still_there = || {
            let found = document().element_from_point(self.x as f32, self.y as f32);
            self.control.contains(found.as_deref())
        };
        let target = event.target().and_then(|it| it.dyn_into().ok());
        event.time_stamp() - self.lifted < MILLIS
            && (event.client_x() - self.x).abs() <= slop
            && (event.client_y() - self.y).abs() <= slop
            && !self.control.contains(target.as_ref())
            && !is_still_there()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Dropping {
    Nothing,
    Touch,
    /// The system knows whether it was a double click, but says so only in the mouse events.
    Mouse,
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// Call it once, for the whole page.
pub fn guard_double_taps() {
    let (first, dropping) = (
        StoredValue::new_local(None::<Tap>),
        StoredValue::new(Dropping::Nothing),
    );
    intercept("pointerdown", move |event: PointerEvent| {
        let (slop, kind) = match event.pointer_type().as_str() {
            "mouse" => (MOUSE_SLOP, Dropping::Mouse),
            _ => (FINGER_SLOP, Dropping::Touch),
        };
        let is_stray = first
            .get_value()
            .is_some_and(|it| it.is_missed_by(&event, slop));
        dropping.set_value(if is_stray { kind } else { Dropping::Nothing });
        first.set_value(Tap::of(&event).filter(|_| !is_stray));
        if is_stray {
            event.stop_propagation();
        }
    });
    intercept("pointerup", move |event: PointerEvent| {
        first.update_value(|tap| tap.iter_mut().for_each(|it| it.lifted = event.time_stamp()));
    });
    for name in ["mousedown", "click", "dblclick"] {
        // `detail` counts the clicks, and is 0 for a key.
        intercept(name, move |event: MouseEvent| match dropping.get_value() {
            Dropping::Touch if event.detail() > 0 => stop(&event),
            Dropping::Mouse if event.detail() > 1 => stop(&event),
            _ => {}
        });
    }
}
