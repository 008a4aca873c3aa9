//! The level of the day. It is made afresh from its date, so it replaces no game in progress.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    DAILY, ENDLESS, LEVELS,
    chapters::look_for,
    play::{NO_LEVEL, Play, on_arrival},
};
use crate::{
    common::{
        daily::Day,
        streak::{Game, Stage},
    },
    jobs::{self, one_line::Daily},
    one_line::Level,
    ui::{
        platform::{Task, today},
        today::{ShareDaily, long_date, record},
        widgets::{Button, Empty, Icon, Look, Page, live},
    },
};

pub fn screen(path: &[&str]) -> Option<AnyView> {
    let day = match path {
        [] => today(),
        [date] => date.parse().ok()?,
        _ => return None,
    };
    let title = long_date(day);
    if day > today() {
        return Some(too_early(title));
    }
    let (made, task) = (RwSignal::new(None), Task::new());
    let make = Callback::new(move |()| {
        made.set(None);
        task.run(async move {
            let reply = jobs::run(Daily { day })
                .await
                .map_err(|error| error.to_string());
            made.set(Some(
                reply.and_then(|level| level.map(Arc::new).ok_or(NO_LEVEL.into())),
            ));
        });
    });
    make.run(());
    Some(live(move || {
        let play = |level| playing(title.clone(), day, level);
        on_arrival(made.get(), title.clone(), LEVELS, make, &play)
    }))
}

fn playing(title: String, day: Day, level: Arc<Level>) -> AnyView {
    record(Game::OneLine, day, Stage::Started);
    let tally = RwSignal::new(String::new());
    let actions = move || {
        view! {
            <ShareDaily game=Game::OneLine day detail=tally.get() />
            <Button label="Endless" href=ENDLESS />
        }
    };
    let on_won = move || record(Game::OneLine, day, Stage::Won);
    view! { <Play title look=look_for(&level) level back=LEVELS on_won actions tally /> }.into_any()
}

fn too_early(title: String) -> AnyView {
    view! {
        <Page title back=LEVELS>
            <Empty icon=Icon::CALENDAR message="That day has not come yet.">
                <Button look=Look::Primary label="Play today’s level" href=DAILY />
            </Empty>
        </Page>
    }
    .into_any()
}
