//! Erasing one game's data.

use leptos::prelude::*;

use super::catalog;
use crate::{
    jobs::{
        self, JobError,
        backup::{Erase, Survey},
    },
    ui::{
        platform::storage,
        shell::Game,
        widgets::{Button, Confirm, Icon, notify, warn},
    },
};

#[component]
pub fn Reset(game: &'static Game, on_done: Callback<()>) -> AnyView {
    let asking = RwSignal::new(false);
    let reset = move || {
        wasm_bindgen_futures::spawn_local(async move {
            match erase(game.slug).await {
                Ok(()) => notify(format!("{} was reset.", (game.name)())),
                Err(error) => warn(format!("{} was not reset. {error}", (game.name)())),
            }
            on_done.try_run(());
        });
    };
    view! {
        <Button icon=Icon::TRASH label=format!("Reset {}", (game.name)()) on_press=move || asking.set(true) />
        <Confirm
            open=asking
            title=format!("Reset {}?", (game.name)())
            message="This erases its progress, records and settings, and anything you imported or made for it. The other games and your daily streak are kept. It cannot be undone."
            action="Reset"
            on_confirm=reset
        />
    }
    .into_any()
}

async fn erase(slug: &str) -> Result<(), JobError> {
    let holdings = jobs::run(Survey).await?;
    jobs::run(Erase {
        game_slug: slug.into(),
    })
    .await?;
    for (key, kind) in catalog::stored(&holdings.collection_ids) {
        if kind.game == slug {
            storage::remove(&key);
        }
    }
    Ok(())
}
