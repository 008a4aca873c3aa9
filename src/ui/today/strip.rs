//! Home's Today strip, and the row of one day's three puzzles.

use leptos::{either::Either, prelude::*};

use super::{follow_streak, follow_today, long_date, stage};
use crate::{
    app::daily::{Game, Stage},
    common::daily::Day,
    i18n::Words,
    ui::widgets::{Button, Icon, Look},
};

const FLAME: Icon = Icon(
    "M12 3c.5 4.5 6 6.5 6 12a6 6 0 0 1-12 0c0-2 1-3.6 2.2-4.8C8.8 11.5 9.5 12 10.3 12 10 9 10.5 5.5 12 3z",
);

#[component]
pub fn TodayStrip() -> impl IntoView {
    let today = follow_today();
    let streak = follow_streak(today);
    let standing = move || {
        let words = streak.get().words();
        match streak.get().rescue {
            Some(it) => Either::Left(view! { <a href=it.game.href(it.day)>{words}</a> }),
            None => Either::Right(words),
        }
    };
    view! {
        <section class="today card" aria-label=t!(today_title)>
            <header>
                <h2>{t!(today_title)} " " <small>{move || long_date(today.get())}</small></h2>
                <Button look=Look::Icon icon=Icon::CALENDAR label=t!(calendar_link) href="#/calendar" />
            </header>
            <Dailies day=today />
            <p class="today-streak">{FLAME.view()} {standing}</p>
        </section>
    }
}

/// A link to each game's puzzle for `day`, with how far the player has come.
#[component]
pub(super) fn Dailies(#[prop(into)] day: Signal<Day>) -> impl IntoView {
    let link = |game: Game, day: Day| {
        let (state, icon) = state_of(stage(game, day));
        let label = t!(today_daily_label, game = game.words(), state = &state);
        view! {
            <a class="today-daily" href=game.href(day) aria-label=label data-game=game.slug() data-stage=stage_class(game, day)>
                <strong>{game.words()}</strong>
                <span class="today-state">{icon.view()} {state}</span>
            </a>
        }
    };
    view! {
        <div class="today-dailies">
            {move || Vec::from(Game::ALL.map(|game| link(game, day.get())))}
            {move || super::killer::link(day.get())}
        </div>
    }
}

pub(super) fn state_of(stage: Option<Stage>) -> (String, Icon) {
    match stage {
        None => (t!(today_play), Icon::PLAY),
        Some(Stage::Started) => (t!(today_continue), Icon::PAUSE),
        Some(Stage::Won) => (t!(today_solved), Icon::CHECK),
    }
}

pub(super) fn stage_class(game: Game, day: Day) -> &'static str {
    class_of(stage(game, day))
}

pub(super) fn class_of(stage: Option<Stage>) -> &'static str {
    match stage {
        None => "unplayed",
        Some(Stage::Started) => "started",
        Some(Stage::Won) => "solved",
    }
}
