//! Turns a finger, a pen or a mouse on the board into actions.

use std::mem;

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::PointerEvent;

use super::session::Session;
use crate::{
    one_line::{
        Point,
        play::{Action, Hand, Phase},
    },
    ui::{one_line::settings::preferences, platform::try_call},
};

/// A touch that is wider than this, in CSS pixels, is a palm.
const PALM: i32 = 100;

/// How far above a finger the tip is raised, in CSS pixels. The style sheet extends the surface
/// below the board by as much.
const RAISE: f64 = 44.0;

#[wasm_bindgen]
extern "C" {
    /// A pointer event, whose position web-sys would round to whole pixels.
    type Sample;

    #[wasm_bindgen(method, getter, js_name = clientX)]
    fn x(this: &Sample) -> f64;

    #[wasm_bindgen(method, getter, js_name = clientY)]
    fn y(this: &Sample) -> f64;
}

pub fn down(session: Session, event: &PointerEvent) {
    let is_palm = event.pointer_type() == "touch" && event.width().max(event.height()) > PALM;
    if event.button() != 0 || is_palm {
        return;
    }
    let pointer = event.pointer_id();
    if let Some(board) = session.board.get_untracked() {
        drop(board.set_pointer_capture(pointer));
    }
    for at in places(session, event, &Array::of1(event)) {
        session.act(Action::Press(pointer, at));
    }
}

pub fn moved(session: Session, event: &PointerEvent) {
    let pointer = event.pointer_id();
    if session.phase.try_get_untracked() != Some(Phase::Drawing(Hand::Pointer(pointer))) {
        return;
    }
    // A browser sends one move a frame, and may have kept the ones in between.
    let samples = try_call(event, "getCoalescedEvents", &[])
        .ok()
        .map(Array::unchecked_from_js);
    let samples = samples.filter(|samples| samples.length() > 0);
    let frame = session.frame.get_value();
    let places = places(
        session,
        event,
        &samples.unwrap_or_else(|| Array::of1(event)),
    );
    let mut has_shifted = session.frame.get_value() != frame;
    let drag = |at| match mem::take(&mut has_shifted) {
        true => Action::Regrip(pointer, at),
        false => Action::Drag(pointer, at),
    };
    let drags: Vec<Action> = places.into_iter().map(drag).collect();
    session.act_all(&drags);
}

pub fn up(session: Session, event: &PointerEvent) {
    moved(session, event);
    session.act(Action::Lift(event.pointer_id()));
}

pub fn lost(session: Session, event: &PointerEvent) {
    session.act(Action::Cancel(event.pointer_id()));
}

/// Where `samples` are on the board as it stands now, which is noted in the session.
fn places(session: Session, event: &PointerEvent, samples: &Array) -> Vec<Point> {
    let Some(board) = session.board.get_untracked() else {
        return Vec::new();
    };
    let (frame, level) = (board.get_bounding_client_rect(), session.level());
    let is_raised = event.pointer_type() == "touch" && preferences().peek_or_default().raised_tip;
    let origin = Point::new(
        frame.left(),
        frame.top() + if is_raised { RAISE } else { 0.0 },
    );
    session.frame.set_value((origin, frame.width()));
    let scale = Point::new(level.width / frame.width(), level.height / frame.height());
    let place = |sample: JsValue| {
        let sample: Sample = sample.unchecked_into();
        Point::new(
            (sample.x() - origin.x) * scale.x,
            (sample.y() - origin.y) * scale.y,
        )
    };
    samples.iter().map(place).collect()
}
