//! The editor's board. One finger edits, and two zoom and pan.

use leptos::{
    ev::{PointerEvent, WheelEvent},
    html,
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, MouseEvent};

use super::{
    bench::{act, bench},
    overlay,
};
use crate::{
    one_line::{
        Point,
        geometry::Bounds,
        making::{Action, Camera},
    },
    ui::{
        one_line::art::{elements, start_ring},
        platform::{listen, listen_on},
        widgets::{live, watch},
    },
};

#[derive(Clone, Copy)]
pub struct Surface {
    pub board: Memo<Bounds>,
    pub shows_line: RwSignal<bool>,
    camera: RwSignal<Camera>,
    element: NodeRef<html::Div>,
    /// Each pointer that is down, and where on the stage it was last seen.
    fingers: StoredValue<Vec<(i32, Point)>>,
}

type Handler = fn(Surface, &Event);

#[rustfmt::skip]
const HANDLERS: [(&str, Handler); 6] = [
    ("pointerdown", |surface, event| surface.down(event.unchecked_ref())),
    ("pointermove", |surface, event| surface.slide(event.unchecked_ref())),
    ("pointerup", |surface, event| surface.lift(event.unchecked_ref(), Action::Release)),
    ("pointercancel", |surface, event| surface.lift(event.unchecked_ref(), Action::CancelPress)),
    ("wheel", |surface, event| surface.wheel(event.unchecked_ref())),
    ("contextmenu", |_, event| event.prevent_default()),
];

impl Surface {
    pub fn new() -> Self {
        let board = Memo::new(|_| bench().editor.read().puzzle().board());
        Self {
            board,
            shows_line: RwSignal::new(false),
            camera: RwSignal::new(Camera::new(board.get_untracked(), Point::new(320.0, 400.0))),
            element: NodeRef::new(),
            fingers: StoredValue::default(),
        }
    }

    pub fn is_zoomed(self) -> bool {
        self.camera.read().is_zoomed()
    }

    pub fn toggle_zoom(self) {
        let subject = bench()
            .editor
            .read_untracked()
            .selection()
            .map(|each| each.position);
        self.camera.write().toggle_zoom(subject);
    }

    /// Fits the camera to the stage as it is now, and returns the stage's corner on the screen.
    fn measure(self) -> Point {
        let Some(stage) = self.element.get_untracked() else {
            return Point::default();
        };
        let rect = stage.get_bounding_client_rect();
        let (board, size) = (
            self.board.get_untracked(),
            Point::new(rect.width(), rect.height()),
        );
        self.camera.maybe_update(|camera| camera.fit(board, size));
        Point::new(rect.left(), rect.top())
    }

    fn locate(self, event: &MouseEvent) -> Point {
        Point::new(event.client_x().into(), event.client_y().into()) - self.measure()
    }

    fn down(self, event: &PointerEvent) {
        // A primary pointer is the first one down, so any other that we know of was lost.
        if event.is_primary() {
            self.fingers.write_value().clear();
        }
        let count = self.fingers.read_value().len();
        if event.button() != 0 || count >= 2 {
            return;
        }
        if let Some(stage) = self.element.get_untracked() {
            drop(stage.set_pointer_capture(event.pointer_id()));
        }
        let place = self.locate(event);
        self.fingers.write_value().push((event.pointer_id(), place));
        let camera = self.camera.get_untracked();
        act(match count {
            0 => Action::Press {
                at: camera.to_board(place),
                pixel: camera.pixel(),
            },
            _ => Action::CancelPress,
        });
    }

    fn slide(self, event: &PointerEvent) {
        let fingers = self.fingers.get_value();
        let Some(index) = fingers.iter().position(|each| each.0 == event.pointer_id()) else {
            return;
        };
        let (from, to) = (fingers[index].1, self.locate(event));
        self.fingers.write_value()[index].1 = to;
        if let Some(&(_, other)) = fingers.get(1 - index) {
            let spread = to.distance(other) / from.distance(other);
            self.camera
                .write()
                .pinch(from.lerp(other, 0.5), to.lerp(other, 0.5), spread);
        } else if bench().editor.read_untracked().is_holding() {
            act(Action::Drag(self.camera.get_untracked().to_board(to)));
        } else {
            self.camera.write().pinch(from, to, 1.0);
        }
    }

    fn lift(self, event: &PointerEvent, action: Action) {
        let mut fingers = self.fingers.get_value();
        if let Some(index) = fingers.iter().position(|each| each.0 == event.pointer_id()) {
            fingers.remove(index);
            self.fingers.set_value(fingers);
            act(action);
        }
    }

    fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let place = self.locate(event);
        let factor = 1.0 - event.delta_y().clamp(-50.0, 50.0) / 300.0;
        self.camera.write().pinch(place, place, factor);
    }

    fn listen(self, stage: &EventTarget) {
        for (name, handle) in HANDLERS {
            listen_on(stage, name, move |event: Event| handle(self, &event));
        }
    }

    pub fn view(self) -> AnyView {
        let bench = bench();
        watch(move || {
            if let Some(stage) = self.element.get() {
                self.listen(&stage);
            }
        });
        watch(move || {
            self.element.track();
            self.board.track();
            self.measure();
        });
        listen("resize", move |_: Event| _ = self.measure());
        on_cleanup(|| act(Action::CancelPress));

        let puzzle = Memo::new(move |_| bench.editor.read().puzzle().clone());
        let is_snapping = Memo::new(move |_| bench.editor.read().is_snapping());
        let pixel = move || self.camera.read().pixel();
        let view_box = move || {
            let Bounds { min, max } = self.camera.read().view();
            format!("{} {} {} {}", min.x, min.y, max.x - min.x, max.y - min.y)
        };
        let paper = move || {
            let size = self.board.get().max;
            view! { <rect class="editor-paper" data-board="" width=size.x.to_string() height=size.y.to_string() /> }
        };
        let grid = move || {
            self.board.track();
            let is_snapping = is_snapping.get();
            overlay::draw(overlay::grid(&puzzle.read_untracked(), is_snapping))
        };
        let marks = move || {
            let editor = bench.editor.read();
            let mut marks = overlay::Marks::new();
            if !bench.is_judging.get() && editor.puzzle() == &editor.draft().puzzle {
                let shows_line = self.shows_line.get();
                marks =
                    overlay::verdict(&bench.status.read(), editor.puzzle(), shows_line, pixel());
            }
            marks.extend(overlay::selection(&editor, pixel()));
            overlay::draw(marks)
        };
        view! {
            <div class="editor-surface" node_ref=self.element tabindex="0" role="application"
                aria-label="Board. Press question mark for the keys.">
                <svg class="line-art" viewBox=view_box aria-hidden="true"
                    style=("--unit", move || format!("{}px", puzzle.read().unit()))>
                    {live(paper)}
                    <g>{live(grid)}</g>
                    {live(move || elements(&puzzle.read(), None))}
                    {live(move || start_ring(&puzzle.read()))}
                    <g class="editor-marks">{live(marks)}</g>
                </svg>
            </div>
        }
        .into_any()
    }
}
