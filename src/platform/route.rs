//! The address bar. An `href` is a hash route such as `#/sudoku/history`.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The decoded segments of the current route.
pub fn current_path() -> Vec<String> {
    let hash = window().location().hash().unwrap_or_default();
    let decode =
        |segment| js_sys::decode_uri_component(segment).map_or(segment.into(), String::from);
    hash.trim_start_matches('#')
        .split('/')
        .filter(|segment| !segment.is_empty())
        .map(decode)
        .collect()
}

/// Opens a screen, which Back returns from.
pub fn navigate(href: &str) {
    drop(window().location().set_hash(href));
}

/// Opens a screen in place of this one.
pub fn redirect(href: &str) {
    drop(window().location().replace(href));
}

/// Changes the address and keeps the screen as it is.
pub fn rewrite(href: &str) {
    if let Ok(history) = window().history() {
        drop(history.replace_state_with_url(&JsValue::NULL, "", Some(href)));
    }
}

/// The full address of a route, to share.
pub fn absolute_link(href: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!(
        "{}{href}",
        address.split(['#', '?']).next().unwrap_or_default()
    )
}
