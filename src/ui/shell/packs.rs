//! Downloads the packs for as long as the visit lasts, and lists them in Settings.

use js_sys::Reflect;
use leptos::prelude::*;
use web_sys::Event;

use crate::{
    app::packs::{Intent, Listed, PackError, Packs, Request, Status},
    i18n::Words,
    jobs::content::fetch_text,
    platform::{dom::root_attribute, listen, pack_cache, with_app_owner},
    ui::{
        runner::Runner,
        widgets::{Button, Icon, Section},
    },
};

thread_local! {
    static PACKS: Runner<Packs> = with_app_owner(|| untrack(run));
}

pub fn start() {
    PACKS.with(|_| ());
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

#[component]
pub fn PacksSection() -> impl IntoView {
    let packs = PACKS.with(|packs| *packs);
    packs.send(Intent::Check);
    let list = packs.select(Packs::list);
    view! {
        <Show when=move || !list.read().is_empty()>
            <Section title=t!(packs_title)>
                <For each=move || list.get() key=|pack| pack.id let:pack>
                    <PackRow packs pack />
                </For>
            </Section>
        </Show>
    }
}

#[component]
fn PackRow(packs: Runner<Packs>, pack: Listed) -> impl IntoView {
    let Listed { id, bytes, status } = pack;
    let status = packs.select(move |packs| {
        let now = packs.list().into_iter().find(|pack| pack.id == id);
        now.map_or(status, |pack| pack.status)
    });
    let size = match bytes {
        ..1_000_000 => t!(pack_kilobytes, size = bytes.div_ceil(1000)),
        _ => t!(pack_megabytes, size = f64::from(bytes / 100_000) / 10.0),
    };
    view! {
        <div class="field" role="group" aria-label=id.words()>
            <span>
                {id.words()}
                <small>{move || t!(pack_state, size = &size, status = status.get().words())}</small>
            </span>
            <Show when=move || matches!(status.get(), Status::NotYet | Status::Failed(_))>
                <Button icon=Icon::DOWNLOAD label=t!(pack_download) on_press=move || packs.send(Intent::Download(id)) />
            </Show>
        </div>
    }
}
