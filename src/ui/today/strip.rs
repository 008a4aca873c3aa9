//! Home's Today strip, and the row of one day's three puzzles.

use leptos::prelude::*;

use super::{dates::long_date, follow_today, stage, streak};
use crate::{
    common::{
        daily::Day,
        streak::{Game, Stage},
    },
    ui::widgets::{Button, Icon, Look, live},
};

const FLAME: Icon = Icon(
    "M12 3c.5 4.5 6 6.5 6 12a6 6 0 0 1-12 0c0-2 1-3.6 2.2-4.8C8.8 11.5 9.5 12 10.3 12 10 9 10.5 5.5 12 3z",
);

pub fn strip() -> AnyView {
    let today = follow_today();
    let standing = move || {
        today.track();
        let streak = streak();
        match (streak.current, streak.kept_today) {
            (0, _) => "Solve any one to start a streak.".into(),
            (days, true) => format!("{days}-day streak, safe for today."),
            (days, false) => format!("{days}-day streak. Solve any one to keep it."),
        }
    };
    view! {
        <section class="today card" aria-label="Today">
            <header>
                <h2>"Today " <small>{live(move || long_date(today.get()))}</small></h2>
                <Button look=Look::Icon icon=Icon::CALENDAR label="Calendar" href="#/calendar" />
            </header>
            {live(move || dailies(today.get()))}
            <p class="today-streak">{FLAME.view()} {live(standing)}</p>
        </section>
    }
    .into_any()
}

/// A link to each game's puzzle for `day`, with how far the player has come.
pub(super) fn dailies(day: Day) -> AnyView {
    let link = |game: Game| {
        let (state, icon) = match stage(game, day) {
            None => ("Play", Icon::PLAY),
            Some(Stage::Started) => ("Continue", Icon::PAUSE),
            Some(Stage::Won) => ("Solved", Icon::CHECK),
        };
        view! {
            <a class="today-daily" href=game.href(day) data-game=game.slug() data-stage=stage_name(game, day)>
                <strong>{game.title()}</strong>
                <span class="visually-hidden">" daily: "</span>
                <span class="today-state">{icon.view()} {state}</span>
            </a>
        }
    };
    view! { <div class="today-dailies">{Vec::from(Game::ALL.map(link))}</div> }.into_any()
}

pub(super) fn stage_name(game: Game, day: Day) -> &'static str {
    match stage(game, day) {
        None => "unplayed",
        Some(Stage::Started) => "started",
        Some(Stage::Won) => "solved",
    }
}
