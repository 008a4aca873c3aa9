//! The level of the day.

use leptos::prelude::*;

use super::{
    chapters::look_for,
    generate,
    picture::PictureButton,
    play::{NotReady, PlayScreen},
};
use crate::{
    app::{
        daily::Game,
        one_line::{
            daily::{Daily, DailyLevel, Intent},
            routes,
        },
    },
    common::daily::Day,
    i18n::Words,
    jobs,
    ui::{
        runner::Runner,
        today::{DailyResult, ShareDaily, long_date},
        widgets::{Button, Empty, Icon, Look, Page},
    },
};

#[component]
pub fn DailyScreen(day: Day) -> impl IntoView {
    let daily = Runner::new(Daily::Making, |day, _| async move {
        Intent::Made(generate(jobs::one_line::Daily(day)).await)
    });
    let open = move || daily.send(Intent::Open(day));
    open();
    let state = daily.select(Daily::clone);
    move || {
        let (title, back) = (long_date(day), routes::LEVELS);
        let problem = match state.get() {
            Daily::Making => None,
            Daily::Failed(failure) => Some(failure.words()),
            Daily::TooEarly => return view! { <TooEarly title /> }.into_any(),
            Daily::Ready(level) => {
                let result = move || view! { <DailyResult game=Game::OneLine day brief=true /> };
                return view! {
                    <PlayScreen title look=look_for(&level) level scoring=Box::new(DailyLevel(day)) back result>
                        <ShareDaily game=Game::OneLine day />
                        <Button label=t!(line_endless) href=routes::ENDLESS />
                        <PictureButton />
                    </PlayScreen>
                }
                .into_any();
            }
        };
        view! { <NotReady title back problem on_retry=open /> }.into_any()
    }
}

#[component]
fn TooEarly(title: String) -> impl IntoView {
    view! {
        <Page title back=routes::LEVELS>
            <Empty icon=Icon::CALENDAR message=t!(line_daily_too_early)>
                <Button look=Look::Primary label=t!(line_daily_today) href=routes::DAILY />
            </Empty>
        </Page>
    }
}
