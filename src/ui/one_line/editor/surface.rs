//! The editor's board. One finger edits, and two zoom and pan.

use leptos::{
    ev::{PointerEvent, WheelEvent},
    html,
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, MouseEvent};

use super::{act, editing, overlay};
use crate::{
    one_line::{
        Point,
        editor::{Action, Camera},
        geometry::Bounds,
    },
    platform::{claim_touch, listen, listen_on},
    ui::one_line::art::{Elements, Marks, Paths, start_ring},
};

/// What part of the board is in view, and the fingers that move it.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub board: Memo<Bounds>,
    camera: RwSignal<Camera>,
    element: NodeRef<html::Div>,
    /// Each pointer that is down, and where on the stage it was last seen.
    fingers: StoredValue<Vec<(i32, Point)>>,
}

type Handler = fn(Viewport, &Event);

#[rustfmt::skip]
const HANDLERS: [(&str, Handler); 7] = [
    ("pointerdown", |view, event| view.down(event.unchecked_ref())),
    ("pointermove", |view, event| view.slide(event.unchecked_ref())),
    ("pointerup", |view, event| view.lift(event.unchecked_ref(), Action::Release)),
    ("pointercancel", |view, event| view.lift(event.unchecked_ref(), Action::CancelPress)),
    ("wheel", |view, event| view.wheel(event.unchecked_ref())),
    // A browser takes a quick drag for a fling, and the next tap for a wish to stop that.
    ("touchstart", |_, event| claim_touch(event)),
    ("contextmenu", |_, event| event.prevent_default()),
];

impl Viewport {
    pub fn new() -> Self {
        let board = editing().select(|it| it.editor().puzzle().board());
        Self {
            board,
            camera: RwSignal::new(Camera::new(board.get_untracked(), Point::new(320.0, 400.0))),
            element: NodeRef::new(),
            fingers: StoredValue::default(),
        }
    }

    pub fn is_zoomed(self) -> bool {
        self.camera.read().is_zoomed()
    }

    pub fn toggle_zoom(self) {
        let subject = editing().peek(|it| it.editor().selection().map(|each| each.position));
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
        } else if editing().peek(|it| it.editor().is_holding()) {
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
}

#[component]
pub fn Surface(viewport: Viewport, shows_line: RwSignal<bool>) -> impl IntoView {
    let Viewport {
        board,
        camera,
        element,
        ..
    } = viewport;
    Effect::new(move || {
        if let Some(stage) = element.get() {
            viewport.listen(&stage);
        }
    });
    Effect::new(move || {
        element.track();
        board.track();
        viewport.measure();
    });
    listen("resize", move |_: Event| _ = viewport.measure());

    let editing = editing();
    let puzzle = editing.select(|it| it.editor().puzzle().clone());
    let is_snapping = editing.select(|it| it.editor().is_snapping());
    let view_box = move || {
        let Bounds { min, max } = camera.read().view();
        format!("{} {} {} {}", min.x, min.y, max.x - min.x, max.y - min.y)
    };
    let grid = move || {
        board.track();
        let is_snapping = is_snapping.get();
        view! { <Paths marks=overlay::grid(&puzzle.read_untracked(), is_snapping) /> }
    };
    let level = move || {
        let puzzle = puzzle.get();
        let (unit, marks) = (puzzle.unit(), start_ring(&puzzle));
        view! { <Elements elements=puzzle.elements unit /> <Paths marks /> }
    };
    let marks = move || {
        let pixel = camera.read().pixel();
        let marks = editing.with(|it| {
            let (editor, mut marks) = (it.editor(), Marks::new());
            if !it.is_judging() && editor.puzzle() == &editor.draft().puzzle {
                marks = overlay::verdict(it.status(), editor.puzzle(), shows_line.get(), pixel);
            }
            marks.extend(overlay::selection(editor, pixel));
            marks
        });
        view! { <Paths marks /> }
    };
    view! {
        <div class="editor-surface" node_ref=element tabindex="0" role="application" aria-label=t!(line_editor_board)>
            <svg class="line-art" viewBox=view_box aria-hidden="true"
                style=("--unit", move || format!("{}px", puzzle.read().unit()))>
                <rect class="editor-paper" data-board=""
                    width=move || board.get().max.x.to_string() height=move || board.get().max.y.to_string() />
                <g>{grid}</g>
                {level}
                <g class="editor-marks">{marks}</g>
            </svg>
        </div>
    }
}
