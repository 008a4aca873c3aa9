//! What every tab shows in place of its screen while the saves are being replaced.

use leptos::prelude::*;

use super::ask;
use crate::{
    app::backup::recovery::{Intent, Recovery, Request},
    i18n::Words,
    jobs::backup,
    store::lock,
    ui::{
        runner::Runner,
        widgets::{Button, Loading, Page, Problem},
    },
};

#[component]
pub fn HeldScreen() -> impl IntoView {
    let recovery = Runner::new(Recovery::default(), |request, _| answer(request));
    let start = move || recovery.send(Intent::Start);
    Effect::new(move || untrack(start));
    let problem = recovery.select(|it| it.problem().map(Words::words));
    let waiting =
        || view! { <div class="screen waiting"><Loading label=t!(restore_working) /></div> };
    view! {
        <Show when=move || problem.read().is_some() fallback=waiting>
            <Page title=t!(restore_interrupted_title)>
                <p>{t!(restore_interrupted)}</p>
                {move || problem.get().map(|message| view! { <Problem message on_retry=start /> })}
                <p class="muted">{t!(restore_give_up_hint)}</p>
                <Button label=t!(restore_give_up) on_press=move || recovery.send(Intent::GiveUp) />
            </Page>
        </Show>
    }
}

async fn answer(request: Request) -> Intent {
    match request {
        Request::Lock => Intent::Locked(lock::take().await.map(|lock| {
            let is_exclusive = lock.excludes_other_tabs();
            (Box::new(lock) as _, is_exclusive)
        })),
        Request::Read(key) => Intent::Read(ask(backup::Read(key)).await),
        Request::Forget(removal) => {
            _ = ask(backup::Commit(vec![removal].into())).await;
            Intent::Undone
        }
    }
}
