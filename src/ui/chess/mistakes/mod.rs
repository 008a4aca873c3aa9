//! My mistakes: puzzles from the player's own games.

mod adding;
mod summary;
mod work;

use leptos::prelude::*;
pub use work::{lend_engine, resume_mistakes};

use self::{adding::AddGames, summary::Summary, work::work};
use super::stockfish::EngineDownload;
use crate::{
    app::mistakes::examining::{Activity, Examining, Intent},
    chess::{library::own::MISTAKES, mistakes::Queue},
    i18n::Words,
    ui::widgets::{Button, Confirm, Icon, Look, Meter, Page, Problem, Section, Stat},
};

#[component]
pub fn MistakesPage() -> impl IntoView {
    let work = work();
    work.send(Intent::Refresh);
    let queue = work.select(|work| work.queue().cloned().unwrap_or_default());
    let activity = work.select(Examining::activity);
    let has_begun =
        Memo::new(move |_| queue.get() != Queue::default() || activity.get() != Activity::Idle);
    let puzzles = Memo::new(move |_| queue.read().puzzles);
    view! {
        <Page title=t!(mistakes_title) back="#/chess">
            <Show when=move || has_begun.get() fallback=|| view! { <p>{t!(mistakes_introduction)}</p> }>
                <Progress queue activity />
            </Show>
            <AddGames />
            <Summary puzzles />
        </Page>
    }
}

#[component]
fn Progress(queue: Memo<Queue>, activity: Memo<Activity>) -> impl IntoView {
    let figure =
        move |read: fn(&Queue) -> u32| move || crate::i18n::number(read(&queue.read()).into());
    let fraction = Signal::derive(move || {
        let Queue {
            examined, waiting, ..
        } = queue.get();
        f64::from(examined) / f64::from((examined + waiting).max(1))
    });
    let is_running = Memo::new(move |_| matches!(activity.get(), Activity::Running { .. }));
    let failure = Memo::new(move |_| match activity.get() {
        Activity::Failed(failure) => Some(failure.words()),
        _ => None,
    });
    let state = move || match activity.get() {
        Activity::Idle => t!(mistakes_all_examined),
        Activity::Paused | Activity::Failed(_) => t!(mistakes_paused),
        Activity::NeedsEngine => t!(mistakes_needs_engine),
        Activity::Running { seconds_left: ..60 } => t!(mistakes_left_moments),
        Activity::Running {
            seconds_left: seconds @ ..5400,
        } => t!(mistakes_left_minutes, count = (seconds + 30) / 60),
        Activity::Running { seconds_left } => {
            t!(mistakes_left_hours, count = (seconds_left + 1800) / 3600)
        }
    };
    let pause_label = move || match activity.get() {
        Activity::Paused | Activity::Failed(_) => t!(mistakes_resume),
        _ => t!(mistakes_pause),
    };
    let pause = move || {
        work().send(match activity.get_untracked() {
            Activity::Paused | Activity::Failed(_) => Intent::Start,
            _ => Intent::Pause,
        });
    };
    let (is_waiting, dropping) = (
        Memo::new(move |_| queue.read().waiting > 0),
        RwSignal::new(false),
    );
    let solve = || crate::platform::navigate(&format!("#/chess/{MISTAKES}"));
    view! {
        <Section title=t!(mistakes_your_games)>
            <dl class="stats">
                <Stat label=t!(mistakes_stat_puzzles) value=figure(|it| it.puzzles) />
                <Stat label=t!(mistakes_stat_examined) value=figure(|it| it.examined) />
                <Stat label=t!(mistakes_stat_waiting) value=figure(|it| it.waiting) />
            </dl>
            <Meter label=t!(mistakes_stat_examined) fraction />
            <p class="muted mistakes-state" aria-busy=move || is_running.get().to_string()>{state}</p>
            {move || failure.get().map(|message| view! { <Problem message on_retry=|| work().send(Intent::Start) /> })}
            <Show when=move || activity.get() == Activity::NeedsEngine><EngineDownload /></Show>
            <div class="actions">
                <Button look=Look::Primary icon=Icon::PLAY label=t!(mistakes_solve) disabled=Signal::derive(move || queue.read().puzzles == 0) on_press=solve />
                <Show when=move || is_waiting.get()>
                    <Button label=pause_label on_press=pause />
                    <Button look=Look::Icon icon=Icon::TRASH label=t!(mistakes_drop) on_press=move || dropping.set(true) />
                </Show>
            </div>
            <Confirm open=dropping title=t!(mistakes_drop) message=t!(mistakes_drop_message) action=t!(mistakes_drop_action) on_confirm=|| work().send(Intent::DropWaiting) />
        </Section>
    }
}
