//! A daily's result, as its one record has it, and sharing that.

use leptos::prelude::*;

use super::{result, streak};
use crate::{
    app::daily::{Game, Stage},
    common::daily::Day,
    i18n::{self, DayStyle, Words},
    platform::absolute_link,
    ui::widgets::{Button, Icon, share},
};

/// Reactive, and nothing until the daily is solved.
fn how_it_went(game: Game, day: Day) -> Option<String> {
    let record = result(game, day).filter(|record| record.stage == Stage::Won)?;
    Some((game, record).words())
}

/// Text such as "Solved · 2 tries, no hints".
#[component]
pub fn DailyResult(
    game: Game,
    day: Day,
    /// Leaves out "Solved", to stand beside a heading that says so.
    #[prop(optional)]
    brief: bool,
) -> impl IntoView {
    move || match brief {
        true => i18n::daily_details(game, result(game, day)?),
        false => how_it_went(game, day),
    }
}

/// The Share button of a daily's result card.
#[component]
pub fn ShareDaily(game: Game, day: Day) -> impl IntoView {
    let send = move || {
        let date = i18n::day(day, DayStyle::WithYear);
        let title = t!(daily_share_title, game = game.words(), date = date);
        let text = match (untrack(|| how_it_went(game, day)), untrack(streak).current) {
            (None, _) => title,
            (Some(result), ..2) => format!("{title}\n{result}"),
            (Some(result), days) => {
                let result = t!(daily_share_with_streak, result = result, days = days);
                format!("{title}\n{result}")
            }
        };
        share(&text, &absolute_link(&game.href(day)));
    };
    view! { <Button icon=Icon::SHARE label=t!(daily_share) on_press=send /> }
}
