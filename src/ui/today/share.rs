//! Sharing the result of a daily.

use leptos::prelude::*;

use super::{dates::month_and_year, streak};
use crate::{
    common::{daily::Day, streak::Game},
    ui::{
        platform::{absolute_link, share},
        widgets::{Button, Icon},
    },
};

/// The Share button of a daily's result card.
#[component]
pub fn ShareDaily(
    game: Game,
    day: Day,
    /// How it went, with no spoiler, such as "4:07, no hints". It may be empty.
    #[prop(optional, into)]
    detail: String,
) -> AnyView {
    let send = move || {
        let (title, date, month) = (game.title(), day.day_of_month(), month_and_year(day));
        let mut text = format!("Triptych daily: {title}, {date} {month}\nSolved");
        if !detail.is_empty() {
            text += &format!(" · {detail}");
        }
        if let days @ 2.. = untrack(streak).current {
            text += &format!(" · {days}-day streak");
        }
        share(&text, &absolute_link(&game.href(day)));
    };
    view! { <Button icon=Icon::SHARE label="Share" on_press=send /> }.into_any()
}
