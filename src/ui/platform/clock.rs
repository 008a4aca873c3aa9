//! The time and the randomness that get passed in to the games.

use js_sys::{Date, JSON, Math};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::try_call;
use crate::common::{
    daily::Day,
    time::{Now, Timestamp},
};

pub fn now() -> Now {
    let wall = Date::now();
    let monotonic = window()
        .performance()
        .map_or(wall, |performance| performance.now());
    Now {
        wall: Timestamp(wall as i64),
        monotonic: monotonic as u64,
    }
}

/// The player's local date.
pub fn today() -> Day {
    Day::at(now().wall, -Date::new_0().get_timezone_offset() as i32)
}

pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| Math::random().to_bits())
}

/// A local date in the player's own format, such as "25 Dec 2026".
pub fn format_date(instant: Timestamp) -> String {
    let date = Date::new(&JsValue::from_f64(instant.0 as f64));
    let options = JSON::parse(r#"{"dateStyle":"medium"}"#).unwrap_or_default();
    let text = try_call(&date, "toLocaleDateString", &[JsValue::UNDEFINED, options]);
    text.ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}
