//! Listening to the window and the document for as long as a component lives.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Element, Event, EventTarget, KeyboardEvent};

/// A field with `data-shortcuts` leaves them to the screen while it is empty.
const TEXT_ENTRY: &str = "textarea, select, input:not([type=checkbox], [type=radio], [data-shortcuts]:placeholder-shown)";

struct Listener {
    target: EventTarget,
    name: &'static str,
    captures: bool,
    handler: Closure<dyn Fn(Event)>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        drop(self.target.remove_event_listener_with_callback_and_bool(
            self.name,
            handler,
            self.captures,
        ));
    }
}

/// Listens to the window, which events of the document such as `visibilitychange` also reach.
pub fn listen<E: JsCast>(name: &'static str, handler: impl Fn(E) + 'static) {
    listen_on(&window(), name, handler);
}

pub fn listen_on<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    handler: impl Fn(E) + 'static,
) {
    attach(
        target,
        name,
        false,
        Box::new(move |event| handler(event.unchecked_into())),
    );
}

/// Hears an event before any element does.
pub fn intercept<E: JsCast>(name: &'static str, handler: impl Fn(E) + 'static) {
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    attach(&window(), name, true, handler);
}

fn attach(target: &EventTarget, name: &'static str, captures: bool, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::<dyn Fn(Event)>::new(move |event: Event| untrack(|| handler(event)));
    let callback = handler.as_ref().unchecked_ref();
    drop(target.add_event_listener_with_callback_and_bool(name, callback, captures));
    StoredValue::new_local(Listener {
        target: target.clone(),
        name,
        captures,
        handler,
    });
}

/// Handles a screen's shortcuts, except in a text field or behind a dialog. A handler that returns
/// true has used the key, which the browser then leaves alone.
pub fn on_key(handler: impl Fn(&KeyboardEvent) -> bool + 'static) {
    listen("keydown", move |event: KeyboardEvent| {
        if is_for_the_screen(&event) && handler(&event) {
            event.prevent_default();
        }
    });
}

/// Keeps the browser from acting on a touch. While a page scrolls it may not be kept from that,
/// and it logs the attempt as an error.
pub fn claim_touch(event: &Event) {
    if event.cancelable() {
        event.prevent_default();
    }
}

fn is_for_the_screen(event: &KeyboardEvent) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let typing = target.is_some_and(|target| target.matches(TEXT_ENTRY).unwrap_or(false));
    let covered = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
    !(typing || covered || event.default_prevented())
}

/// Sends a `CustomEvent` to the window, with `detail` parsed from JSON into a plain object.
pub fn dispatch(name: &str, detail_json: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&js_sys::JSON::parse(detail_json).unwrap_or(JsValue::NULL));
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        drop(window().dispatch_event(&event));
    }
}

pub fn matches_media(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|media| media.matches())
}
