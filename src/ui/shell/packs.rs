//! The list of packs in Settings.

use leptos::prelude::*;

use crate::{
    app::packs::{Intent, Listed, Packs, Status},
    i18n::Words,
    ui::{
        packs::{packs, size_in_words},
        runner::Runner,
        widgets::{Button, Icon, Section},
    },
};

#[component]
pub fn PacksSection() -> impl IntoView {
    let packs = packs();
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
    let size = size_in_words(bytes);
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
