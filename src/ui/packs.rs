//! Downloads the packs for as long as the visit lasts.

use js_sys::Reflect;
use leptos::prelude::*;
use web_sys::Event;

use super::runner::Runner;
use crate::{
    app::packs::{Intent, PackError, Packs, Request},
    jobs::content::fetch_text,
    platform::{dom::root_attribute, listen, pack_cache, with_app_owner},
};

thread_local! {
    static PACKS: Runner<Packs> = with_app_owner(|| untrack(run));
}

/// The first call starts it.
pub fn packs() -> Runner<Packs> {
    PACKS.with(|packs| *packs)
}

pub fn size_in_words(bytes: u32) -> String {
    match bytes {
        ..1_000_000 => t!(pack_kilobytes, size = bytes.div_ceil(1000)),
        _ => t!(pack_megabytes, size = f64::from(bytes / 100_000) / 10.0),
    }
}

fn run() -> Runner<Packs> {
    let packs = Runner::for_the_visit(Packs::default(), |request, _| async {
        answer(request).await.unwrap_or_else(Intent::Failed)
    });
    let follow_core = move || {
        if root_attribute("data-offline") == "ready" {
            let saves_data = saves_data();
            packs.send(Intent::CoreIsOffline { saves_data });
        }
    };
    follow_core();
    listen("triptych:platform", move |_: Event| follow_core());
    listen("online", move |_: Event| packs.send(Intent::Check));
    packs
}

fn saves_data() -> bool {
    let connection = Reflect::get(&window().navigator(), &"connection".into());
    let choice = connection.and_then(|it| Reflect::get(&it, &"saveData".into()));
    choice.is_ok_and(|choice| choice.is_truthy())
}

async fn answer(request: Request) -> Result<Intent, PackError> {
    Ok(match request {
        Request::Survey => {
            let list = fetch_text(&root_attribute("data-packs")).await.ok();
            let packs = list.and_then(|list| serde_json::from_str(&list).ok());
            Intent::Surveyed(packs.ok_or(PackError::Download)?, pack_cache::paths().await)
        }
        Request::Keep(file) => {
            pack_cache::keep(&file).await?;
            Intent::Kept(file.path)
        }
        Request::Remove(paths) => {
            for path in paths {
                pack_cache::remove(&path).await?;
            }
            Intent::Pruned
        }
    })
}
