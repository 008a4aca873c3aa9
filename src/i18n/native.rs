//! English messages for `forge` and the tests.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::{Argument, DayStyle};
use crate::common::daily::Day;

thread_local! {
    static ENGLISH: FluentBundle<FluentResource> = english();
}

fn english() -> FluentBundle<FluentResource> {
    let text = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    let resource = FluentResource::try_new(text.into()).expect("the build has parsed it");
    let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("the bundle is empty");
    bundle.add_resource_overriding(resource);
    bundle
}

/// Use `t!`, which checks the id and the arguments.
pub fn format(id: &str, arguments: &[(&str, Argument)]) -> String {
    let mut named = FluentArgs::new();
    for (name, argument) in arguments {
        match argument {
            Argument::Text(text) => named.set(*name, text),
            Argument::Number(number) => named.set(*name, number),
        }
    }
    ENGLISH.with(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&named), &mut Vec::new()));
        text.unwrap_or(id.into()).into()
    })
}

/// Such as "1, 2 and 3".
pub fn list(items: Vec<String>) -> String {
    match items.split_last() {
        Some((last, first @ [_, ..])) => t!(list_end, first = first.join(", "), last = last),
        _ => items.concat(),
    }
}

/// Such as "1, 2 or 3".
pub fn alternatives(items: Vec<String>) -> String {
    match items.split_last() {
        Some((last, first @ [_, ..])) => {
            t!(alternatives_end, first = first.join(", "), last = last)
        }
        _ => items.concat(),
    }
}

/// Such as "2026-12-25", in any style.
pub fn day(day: Day, _style: DayStyle) -> String {
    day.to_string()
}
