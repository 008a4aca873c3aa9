//! Endless play: a choice of difficulty, and then one fresh level after another.

use leptos::{either::Either, prelude::*};

use super::{
    art::DifficultyPips,
    chapters::look_for,
    generate,
    picture::PictureButton,
    play::{NotReady, PlayScreen},
};
use crate::{
    app::one_line::{
        endless::{Intent, Run},
        routes,
    },
    i18n::Words,
    one_line::play::Endless,
    ui::{
        runner::Runner,
        saved::Saved,
        widgets::{Button, Look, Page},
    },
};

/// Reactive.
pub fn total_wins() -> u64 {
    let sum = |it: &Endless| (1..=5).fold(0, |sum: u64, tier| sum.saturating_add(it.wins(tier)));
    Saved::open(Endless::KEY).with_or_default(sum)
}

/// Reactive.
pub fn wins(difficulty: u8) -> String {
    let count = Saved::<Endless>::open(Endless::KEY).with_or_default(|it| it.wins(difficulty));
    t!(line_wins, count = count)
}

#[component]
pub fn DifficultyChoice() -> impl IntoView {
    let row = |difficulty: u8| {
        view! {
            <a class="line-tier card" href=routes::endless(difficulty)>
                <h2>{t!(line_endless_name, difficulty = difficulty)}</h2>
                <DifficultyPips difficulty />
                <span class="muted">{t!(line_endless_promise, difficulty = difficulty)}</span>
                <span class="muted">{move || wins(difficulty)}</span>
            </a>
        }
    };
    view! {
        <Page title=t!(line_endless) back=routes::LEVELS>
            <p>{t!(line_endless_intro)}</p>
            {(1..=5).map(row).collect_view()}
        </Page>
    }
}

#[component]
pub fn EndlessScreen(difficulty: u8) -> impl IntoView {
    let run = Runner::new(Run::new(difficulty), |job, _| async move {
        Intent::Generated(generate(job).await)
    });
    let next = move || run.send(Intent::Next);
    next();
    let wins = Memo::new(move |_| wins(difficulty));
    Effect::watch(
        move || wins.get(),
        move |_, _, _| run.send(Intent::Won),
        false,
    );
    let (shown, back) = (run.select(Run::shown), routes::ENDLESS);
    move || match shown.get() {
        Some(Ok(shown)) => {
            let (level, on_skip) = (shown.level.clone(), move || run.send(Intent::Skip));
            Either::Left(view! {
                <PlayScreen look=look_for(&level) level scoring=Box::new(shown) back on_skip>
                    <Button look=Look::Primary label=t!(line_next_level) on_press=next />
                    <Button label=move || wins.get() href=back />
                    <PictureButton />
                </PlayScreen>
            })
        }
        other => {
            let problem = other.and_then(Result::err).map(|failure| failure.words());
            Either::Right(view! { <NotReady title=t!(line_endless) back problem on_retry=next /> })
        }
    }
}
