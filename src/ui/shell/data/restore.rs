//! The dialog that restores a backup, and its report.

use leptos::{either::EitherOf4, prelude::*};
use web_sys::File;

use super::{access, ask, inventory::Inventory};
use crate::{
    app::backup::{
        BackupError, Failure, Mode,
        restore::{Gap, Intent, Message, Outcome, Preview, Request, Restore, Screen},
    },
    i18n::{Words, date},
    jobs::{
        self, Job, Progress,
        backup::{Commit, Discard, Inspect, Stage},
    },
    ui::{
        runner::Runner,
        widgets::{Button, Dialog, FileDrop, Look, Meter, Problem, Switch},
    },
};

type Restoring = Runner<Restore<File>>;

thread_local! {
    /// Once begun it must finish, even if the player leaves.
    static RESTORE: Restoring = Runner::for_the_visit(Restore::default(), answer);
}

fn restoring() -> Restoring {
    RESTORE.with(|it| *it)
}

#[component]
pub fn RestoreButton() -> impl IntoView {
    let (restore, open) = (restoring(), RwSignal::new(false));
    let (is_open, screen) = (
        restore.select(Restore::is_open),
        restore.select(Restore::screen),
    );
    restore.send(Intent::Close);
    Effect::new(move || open.set(is_open.get()));
    Effect::new(move || {
        if !open.get() && is_open.get_untracked() {
            untrack(|| restore.send(Intent::Close));
        }
    });
    on_cleanup(move || queue_microtask(move || restore.send(Intent::Close)));
    let fraction = restore.select(Restore::fraction);
    let content = move || match screen.get() {
        Screen::Choosing(problem) => EitherOf4::A(view! {
            {problem.map(|it| view! { <Problem message=Message::NotRestored(it).words() /> })}
            <FileDrop label=t!(restore_choose) hint=t!(restore_choose_hint) on_file=move |file| restore.send(Intent::Choose(file)) />
        }),
        Screen::Reading => EitherOf4::B(view! { <Meter label=t!(restore_reading) fraction /> }),
        Screen::Checked(preview) => EitherOf4::C(view! { <Confirmation preview /> }),
        Screen::Restoring => EitherOf4::D(view! { <Meter label=t!(restore_working) fraction /> }),
    };
    view! {
        <Button label=t!(restore_title) on_press=move || restore.send(Intent::Open) />
        <Dialog open title=t!(restore_title)>{content}</Dialog>
    }
}

#[component]
fn Confirmation(preview: Preview) -> impl IntoView {
    let replace = RwSignal::new(false);
    let can_replace = preview.can_replace();
    let heading = match preview.created_at {
        Some(time) => t!(restore_holds_from, date = date(time)),
        None => t!(restore_holds),
    };
    let label = move || match replace.get() {
        true => t!(restore_replace_action),
        false => t!(restore_merge_action),
    };
    let confirm = move || {
        restoring().send(Intent::Confirm(match replace.get_untracked() {
            true => Mode::Replace,
            false => Mode::Merge,
        }));
    };
    view! {
        <p>{heading}</p>
        <Inventory items=preview.holds if_empty=t!(restore_holds_nothing) />
        <Gaps gaps=preview.gaps />
        <Show when=move || can_replace fallback=|| view! { <p>{t!(restore_merge_only)}</p> }>
            <Switch label=t!(restore_replace) hint=t!(restore_replace_hint) checked=replace on_change=move |on| replace.set(on) />
        </Show>
        <Button look=Look::Primary label on_press=confirm />
    }
}

#[component]
pub fn RestoreReport() -> impl IntoView {
    let restore = restoring();
    let outcome = restore.select(|it| it.outcome().cloned());
    let report = move |Outcome { arrivals, gaps }| {
        view! {
            <section class="stack restore-report" role="status" aria-label=t!(restore_report)>
                <h3>{t!(restore_report)}</h3>
                <Inventory items=arrivals if_empty=t!(restore_nothing_new) />
                <Gaps gaps />
                <Button label=t!(restore_report_close) on_press=move || restore.send(Intent::DismissOutcome) />
            </section>
        }
    };
    move || outcome.get().map(report)
}

#[component]
fn Gaps(gaps: Vec<Gap>) -> impl IntoView {
    let problem = |gap: Gap| view! { <Problem message=gap.words() /> };
    gaps.into_iter().map(problem).collect_view()
}

async fn answer(request: Request<File>, restore: Restoring) -> Intent<File> {
    match request {
        Request::Inspect(file) => Intent::Inspected(read(Inspect, file, restore).await),
        Request::Lock => Intent::Locked(access().await),
        Request::Stage(file, plan) => Intent::Staged(read(Stage(plan), file, restore).await),
        Request::Commit(commit) => Intent::Written(ask(Commit(commit)).await),
        Request::Read(key) => Intent::Read(ask(jobs::backup::Read(key)).await),
        Request::Discard(chunks) => Intent::Written(ask(Discard(chunks)).await),
    }
}

async fn read<J>(job: J, file: File, restore: Restoring) -> Result<J::Reply, Failure>
where
    J: Job<Error = BackupError>,
{
    let report = move |Progress { done, total, .. }| {
        restore.send(Intent::Progressed(done as f64 / total as f64));
    };
    Ok(jobs::run_with(job, Some(file.into()), report).await?)
}
