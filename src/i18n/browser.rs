//! Messages, dates and numbers in the page, through `web/words.js`.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::{Argument, DayStyle};
use crate::common::{daily::Day, time::Timestamp};

#[wasm_bindgen(raw_module = "triptych-words")]
extern "C" {
    #[wasm_bindgen(js_name = formatMessage)]
    fn format_message(id: &str, arguments: Option<Object>) -> String;

    #[wasm_bindgen(js_name = formatDate)]
    fn format_date(millis: f64, style: &str) -> String;

    /// Grouped as the locale has it.
    #[wasm_bindgen(js_name = formatNumber)]
    pub fn number(value: f64) -> String;

    /// Such as "1, 2 and 3".
    #[wasm_bindgen(js_name = formatList)]
    pub fn list(items: Vec<String>) -> String;

    /// Such as "1, 2 or 3".
    #[wasm_bindgen(js_name = formatAlternatives)]
    pub fn alternatives(items: Vec<String>) -> String;
}

/// A language goes by the name of its folder in `locales`, and `None` is the browser's.
pub mod language {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "triptych-words")]
    extern "C" {
        #[wasm_bindgen(js_name = languageCodes)]
        pub fn codes() -> Vec<String>;

        /// In the language itself.
        #[wasm_bindgen(js_name = languageName)]
        pub fn name(code: Option<&str>) -> String;

        #[wasm_bindgen(js_name = downloadLanguage, catch)]
        pub async fn download(code: Option<&str>) -> Result<(), JsValue>;

        /// Once it is downloaded. Says whether that is a change.
        #[wasm_bindgen(js_name = useLanguage)]
        pub fn apply(code: Option<&str>) -> bool;
    }
}

/// Use `t!`, which checks the id and the arguments.
pub fn format(id: &str, arguments: &[(&str, Argument)]) -> String {
    let named = (!arguments.is_empty()).then(Object::new);
    for ((name, argument), named) in arguments.iter().zip(named.iter().cycle()) {
        let value = match argument {
            Argument::Text(text) => JsValue::from(text),
            Argument::Number(number) => JsValue::from(*number),
        };
        drop(Reflect::set(named, &JsValue::from(*name), &value));
    }
    format_message(id, named)
}

/// The local date of an instant, such as "25 Dec 2026".
pub fn date(instant: Timestamp) -> String {
    format_date(instant.0 as f64, "instant")
}

pub fn day(day: Day, style: DayStyle) -> String {
    let style = match style {
        DayStyle::WithWeekday => "withWeekday",
        DayStyle::WithYear => "withYear",
        DayStyle::Month => "month",
        DayStyle::Weekday => "weekday",
    };
    format_date(day.bounds(0).0.0 as f64, style)
}
