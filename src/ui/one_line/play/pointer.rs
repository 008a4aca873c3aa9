//! Turns a finger, a pen or a mouse on the board into actions.

use std::{cell::Cell, mem, rc::Rc};

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

use super::session::Session;
use crate::{
    one_line::{
        Point,
        play::{Action, Hand, Phase},
    },
    ui::{
        one_line::settings::preferences,
        platform::{claim_touch, listen_on, try_call},
        widgets::watch,
    },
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

#[derive(Clone)]
struct Surface {
    session: Session,
    board: Element,
    /// The board's top left corner on screen, and its width, at the last pointer event.
    frame: Rc<Cell<(Point, f64)>>,
}

type Handler = fn(&Surface, &PointerEvent);

const HANDLERS: [(&str, Handler); 5] = [
    ("pointerdown", Surface::down),
    ("pointermove", Surface::moved),
    ("pointerup", Surface::up),
    ("pointercancel", Surface::lost),
    ("lostpointercapture", Surface::lost),
];

pub fn listen(session: Session) {
    watch(move || {
        let Some(board) = session.board.get() else {
            return;
        };
        let surface = Surface {
            session,
            board: board.clone().into(),
            frame: Rc::default(),
        };
        for (name, handle) in HANDLERS {
            let surface = surface.clone();
            listen_on(&board, name, move |event| handle(&surface, &event));
        }
        // Left alone, a quick stroke ends in a fling, and the tap that follows only stops it.
        for name in ["touchstart", "contextmenu"] {
            listen_on(&board, name, |event: Event| claim_touch(&event));
        }
    });
}

impl Surface {
    fn down(&self, event: &PointerEvent) {
        let is_palm = event.pointer_type() == "touch" && event.width().max(event.height()) > PALM;
        if event.button() != 0 || is_palm {
            return;
        }
        let pointer = event.pointer_id();
        drop(self.board.set_pointer_capture(pointer));
        for at in self.places(event, &Array::of1(event)) {
            self.session.act(Action::Press(pointer, at));
        }
    }

    fn moved(&self, event: &PointerEvent) {
        let pointer = event.pointer_id();
        let outlook = self.session.outlook.try_read_untracked();
        if outlook.is_none_or(|now| now.phase != Phase::Drawing(Hand::Pointer(pointer))) {
            return;
        }
        // A browser sends one move a frame, and may have kept the ones in between.
        let samples = try_call(event, "getCoalescedEvents", &[])
            .ok()
            .map(Array::unchecked_from_js);
        let samples = samples.filter(|samples| samples.length() > 0);
        let frame = self.frame.get();
        let places = self.places(event, &samples.unwrap_or_else(|| Array::of1(event)));
        let mut has_shifted = self.frame.get() != frame;
        let drag = |at| match mem::take(&mut has_shifted) {
            true => Action::Regrip(pointer, at),
            false => Action::Drag(pointer, at),
        };
        let drags: Vec<Action> = places.into_iter().map(drag).collect();
        self.session.act_all(&drags);
    }

    fn up(&self, event: &PointerEvent) {
        self.moved(event);
        self.session.act(Action::Lift(event.pointer_id()));
    }

    fn lost(&self, event: &PointerEvent) {
        self.session.act(Action::Cancel(event.pointer_id()));
    }

    /// Where `samples` are on the board as it stands now, which is noted in `frame`.
    fn places(&self, event: &PointerEvent, samples: &Array) -> Vec<Point> {
        let (frame, level) = (self.board.get_bounding_client_rect(), self.session.level());
        let is_raised =
            event.pointer_type() == "touch" && preferences().with_or_default(|now| now.raised_tip);
        let origin = Point::new(
            frame.left(),
            frame.top() + if is_raised { RAISE } else { 0.0 },
        );
        self.frame.set((origin, frame.width()));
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
}
