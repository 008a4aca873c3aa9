//! Playing a draft, a saved level or a shared one. None of them touches the campaign's progress.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    EDITOR, LEVELS, MY_LEVELS,
    bench::{bench, judge},
    edit_copy,
    import::keep,
    shelf,
};
use crate::{
    jobs::{self, one_line_sharing::OpenLink},
    one_line::{
        Level,
        making::{LevelKey, Tone},
    },
    ui::{
        one_line::play::Play,
        platform::Task,
        widgets::{Button, Icon, Loading, Look, Page, Problem, live},
    },
};

pub fn play_test() -> AnyView {
    let bench = bench();
    bench.attend();
    let level = match untrack(|| bench.level()) {
        Ok(level) => level,
        Err(cause) => {
            return dead_end(
                format!("There is nothing to play yet. {cause}"),
                "Open the editor",
                EDITOR,
            );
        }
    };
    let actions = move || {
        view! {
            <Button look=Look::Primary label="Edit" href=EDITOR />
            <Button label="Save" on_press=move || _ = bench.save() />
        }
    };
    play(Arc::new(level), EDITOR, actions.into(), ViewFn::default())
}

pub fn saved_level(key: LevelKey) -> AnyView {
    let Some(entry) = shelf().peek(|shelf| shelf?.get(key).cloned()) else {
        let message = "This level is not in My levels here. To pass one on, use its Share link.";
        return dead_end(message.into(), "My levels", MY_LEVELS);
    };
    let level = entry.level.clone();
    let edit = Callback::new(move |()| bench().offer(entry.draft()));
    let tools =
        move || view! { <Button look=Look::Icon icon=Icon::EDIT label="Edit" on_press=edit /> };
    let actions = || view! { <Button look=Look::Primary label="My levels" href=MY_LEVELS /> };
    play(level, MY_LEVELS, actions.into(), tools.into())
}

pub fn shared_level(code: String) -> AnyView {
    let opened = RwSignal::new(None);
    Task::new().run(async move {
        opened.set(Some(match jobs::run(OpenLink(code)).await {
            Ok(reply) => reply.map(Arc::new).map_err(|error| error.to_string()),
            Err(error) => Err(error.to_string()),
        }));
    });
    live(move || match opened.get() {
        Some(Ok(level)) => untrack(|| play_shared(level)),
        Some(Err(cause)) => dead_end(cause, "Play One Line", LEVELS),
        None => view! {
            <Page title="Shared level" back=LEVELS><Loading label="Opening the level…" /></Page>
        }
        .into_any(),
    })
}

fn play_shared(level: Arc<Level>) -> AnyView {
    let (saved, copied) = (level.clone(), level.clone());
    let save = Callback::new(move |()| keep(vec![Level::clone(&saved)]));
    let edit = Callback::new(move |()| edit_copy(&copied));
    let actions = move || {
        view! {
            <Button look=Look::Primary label="Save" on_press=save />
            <Button label="Edit a copy" on_press=edit />
        }
    };
    let tools = move || view! { <Button look=Look::Icon icon=Icon::DOWNLOAD label="Save in My levels" on_press=save /> };
    play(level, LEVELS, actions.into(), tools.into())
}

/// Plays `level` at once, and warns as soon as the solver finds that it cannot be won.
fn play(level: Arc<Level>, back: &str, actions: ViewFn, tools: ViewFn) -> AnyView {
    let notice = RwSignal::new(None);
    let puzzle = Level::clone(&level).into_puzzle();
    Task::new().run(async move {
        let status = judge(puzzle).await;
        if status.tone == Tone::Bad {
            notice.set(Some("This level cannot be solved.".to_owned()));
        } else if status.pinch.is_some() {
            notice.set(Some("This level may be too tight for a finger.".to_owned()));
        }
    });
    let won = level.clone();
    let on_won = move || shelf().update_or_default(|shelf| shelf.mark_solved(&won));
    view! { <Play level back on_won actions tools notice /> }.into_any()
}

fn dead_end(message: String, label: &'static str, href: &'static str) -> AnyView {
    view! {
        <Page title="One Line Too Many" back=href>
            <Problem message />
            <Button look=Look::Primary label href />
        </Page>
    }
    .into_any()
}
