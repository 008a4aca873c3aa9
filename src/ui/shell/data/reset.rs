//! Erasing one game's data.

use leptos::prelude::*;

use super::{access, ask};
use crate::{
    app::{
        backup::reset::{Intent, Request, Reset},
        daily::Game,
    },
    i18n::game_name,
    jobs::backup::Commit,
    ui::{
        runner::Runner,
        widgets::{Button, Confirm, Icon},
    },
};

thread_local! {
    /// Once begun it must finish, even if the player leaves.
    static RESET: Runner<Reset> =
        Runner::for_the_visit(Reset::default(), |request, _| answer(request));
}

#[component]
pub fn ResetButton(game: Game) -> impl IntoView {
    let (reset, asking) = (RESET.with(|it| *it), RwSignal::new(false));
    view! {
        <Button
            icon=Icon::TRASH
            label=t!(reset_game, game = game_name(game))
            disabled=reset.select(Reset::is_busy)
            on_press=move || asking.set(true)
        />
        <Confirm
            open=asking
            title=t!(reset_title, game = game_name(game))
            message=t!(reset_warning)
            action=t!(reset_action)
            on_confirm=move || reset.send(Intent::Confirm(game))
        />
    }
}

async fn answer(request: Request) -> Intent {
    match request {
        Request::Lock => Intent::Locked(access().await),
        Request::Erase(removal) => Intent::Erased(ask(Commit(vec![removal].into())).await),
    }
}
