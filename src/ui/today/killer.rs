//! The daily Killer, which stands beside the three dailies and has no part in their streak.

use leptos::prelude::*;

use super::strip::{class_of, state_of};
use crate::{
    app::daily::{DailyLog, Game, Record, Stage, killer_href},
    common::daily::Day,
    i18n::{self, DayStyle, Words},
    platform::absolute_link,
    ui::{
        saved::Saved,
        widgets::{Button, Icon, share},
    },
};

/// Reactive.
fn record(day: Day) -> Option<Record> {
    Saved::<DailyLog>::open(DailyLog::KILLER_KEY).with(|log| log?.record(Game::Sudoku, day))
}

/// Reactive, and nothing until it is solved.
fn how_it_went(day: Day) -> Option<String> {
    let record = record(day).filter(|record| record.stage == Stage::Won)?;
    Some((Game::Sudoku, record).words())
}

/// Reactive, and nothing for a day before the first.
pub(super) fn link(day: Day) -> Option<impl IntoView> {
    let href = killer_href(day)?;
    let stage = record(day).map(|record| record.stage);
    let (state, icon) = state_of(stage);
    Some(view! {
        <a class="today-daily today-killer" href=href data-game="sudoku" data-stage=class_of(stage)>
            <strong>{t!(daily_killer)}</strong> " "
            <span class="today-state">{icon.view()} {state}</span>
        </a>
    })
}

#[component]
pub fn KillerResult(day: Day) -> impl IntoView {
    move || how_it_went(day)
}

#[component]
pub fn ShareKiller(day: Day) -> impl IntoView {
    let send = move || {
        let title = t!(
            daily_killer_share_title,
            date = i18n::day(day, DayStyle::WithYear)
        );
        let text = [Some(title), untrack(|| how_it_went(day))];
        let text: Vec<String> = text.into_iter().flatten().collect();
        if let Some(href) = killer_href(day) {
            share(&text.join("\n"), &absolute_link(&href));
        }
    };
    view! { <Button icon=Icon::SHARE label=t!(daily_share) on_press=send /> }
}
