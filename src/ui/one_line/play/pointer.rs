//! Turns a finger, a pen or a mouse on the board into reports for the game.

use std::{cell::Cell, mem, rc::Rc};

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

use crate::{
    app::one_line::play::{Intent, Play},
    one_line::{
        Point,
        play::{Report, Tool},
    },
    platform::{claim_touch, listen_on, try_call},
    ui::{one_line::settings::preferences, runner::Runner},
};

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
    play: Runner<Play>,
    /// The size of the board in its own units.
    size: Point,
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

pub fn listen(play: Runner<Play>, board: &Element) {
    let surface = Surface {
        play,
        size: play.peek(|play| play.game().level().board().max),
        board: board.clone(),
        frame: Rc::default(),
    };
    for (name, handle) in HANDLERS {
        let surface = surface.clone();
        listen_on(board, name, move |event| handle(&surface, &event));
    }
    // Left alone, a quick stroke ends in a fling, and the tap that follows only stops it.
    for name in ["touchstart", "contextmenu"] {
        listen_on(board, name, |event: Event| claim_touch(&event));
    }
}

impl Surface {
    fn report(&self, event: &PointerEvent, reports: Vec<Report>) {
        self.play.send(Intent::Pointer(event.pointer_id(), reports));
    }

    fn down(&self, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        let tool = match event.pointer_type().as_str() {
            "touch" => Tool::Touch(event.width().max(event.height())),
            "pen" => Tool::Pen,
            _ => Tool::Mouse,
        };
        drop(self.board.set_pointer_capture(event.pointer_id()));
        let places = self.places(event, &Array::of1(event)).into_iter();
        self.report(event, places.map(|at| Report::Down(tool, at)).collect());
    }

    fn moved(&self, event: &PointerEvent) {
        if !self.play.peek(|play| play.is_down(event.pointer_id())) {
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
        let report = |at| match mem::take(&mut has_shifted) {
            true => Report::Shifted(at),
            false => Report::Moved(at),
        };
        self.report(event, places.into_iter().map(report).collect());
    }

    fn up(&self, event: &PointerEvent) {
        self.moved(event);
        self.report(event, vec![Report::Up]);
    }

    fn lost(&self, event: &PointerEvent) {
        self.report(event, vec![Report::Lost]);
    }

    /// Where `samples` are on the board as it stands now, which is noted in `frame`.
    fn places(&self, event: &PointerEvent, samples: &Array) -> Vec<Point> {
        let frame = self.board.get_bounding_client_rect();
        let is_raised =
            event.pointer_type() == "touch" && preferences().with_or_default(|now| now.raised_tip);
        let origin = Point::new(
            frame.left(),
            frame.top() + if is_raised { RAISE } else { 0.0 },
        );
        let corner = Point::new(frame.left(), frame.top());
        self.frame.set((corner, frame.width()));
        let scale = Point::new(self.size.x / frame.width(), self.size.y / frame.height());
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
