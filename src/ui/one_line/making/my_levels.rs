//! The page of saved levels.

use leptos::prelude::*;

use super::{
    EDITOR, LEVELS, MY_LEVELS,
    bench::{bench, blank},
    field::text_field,
    import::importer,
    ratings::Ratings,
    sharing::share_buttons,
    shelf,
};
use crate::{
    one_line::{
        Level,
        level::write_levels,
        making::{LevelKey, Shelved},
    },
    ui::{
        one_line::art::miniature,
        platform::{download, now},
        shell::focus_heading,
        widgets::{Button, Confirm, Dialog, Empty, Icon, Look, Page, live, watch},
    },
};

const PAGE: usize = 48;

pub fn screen() -> AnyView {
    let (chosen, is_open) = (RwSignal::new(LevelKey(0)), RwSignal::new(false));
    let choose = Callback::new(move |key| {
        chosen.set(key);
        is_open.set(true);
    });
    let shown = RwSignal::new(PAGE);
    let count = Memo::new(|_| shelf().with_or_default(|shelf| shelf.levels().len()));
    let on_show = move || -> Vec<Shelved> {
        shelf().with_or_default(|shelf| shelf.levels().iter().take(shown.get()).cloned().collect())
    };
    let ratings = Ratings::new();
    watch(move || ratings.ask(on_show()));
    // Keyed, so that a card keeps its place and its focus when another changes.
    let keys = move || on_show().iter().map(|each| each.key).collect::<Vec<_>>();
    let rest = move || match count.get() {
        0 => Some(no_levels()),
        count => (count > shown.get()).then(|| {
            view! { <Button label="Show more" on_press=move || *shown.write() += PAGE /> }
                .into_any()
        }),
    };
    let actions = move || {
        view! {
            <Button look=Look::Icon icon=Icon::DOWNLOAD label="Export all" on_press=export_all
                disabled=Signal::derive(move || count.get() == 0) />
            <Button look=Look::Icon icon=Icon::PLUS label="New level" on_press=|| bench().offer(blank()) />
        }
    };
    view! {
        <Page title="My levels" back=LEVELS wide=true actions>
            {importer()}
            <ul class="my-levels">
                <For each=keys key=|key| *key children=move |key| card(key, ratings, choose) />
            </ul>
            {live(rest)}
            {options(chosen, is_open)}
        </Page>
    }
    .into_any()
}

fn no_levels() -> AnyView {
    view! {
        <Empty icon=Icon::EDIT message="No levels yet. Make one in the editor, or import a file.">
            <Button look=Look::Primary label="Open the editor" href=EDITOR />
        </Empty>
    }
    .into_any()
}

fn export_all() {
    let shelf = shelf().peek_or_default();
    let levels: Vec<Level> = shelf
        .levels()
        .iter()
        .map(|each| Level::clone(&each.level))
        .collect();
    download("one-line-levels.json", &write_levels(&levels));
}

/// Reactive.
fn find(key: LevelKey) -> Option<Shelved> {
    shelf().with(|shelf| shelf?.get(key).cloned())
}

fn name_of(key: LevelKey) -> String {
    find(key)
        .map(|each| each.level.name.clone())
        .unwrap_or_default()
}

fn card(key: LevelKey, ratings: Ratings, choose: Callback<LevelKey>) -> AnyView {
    let face = move || {
        let entry = find(key)?;
        let is_solved = shelf().with_or_default(|shelf| shelf.is_solved(&entry.level));
        let (name, picture) = (entry.level.name.clone(), miniature(&entry.level));
        let face = view! {
            <div class="line-cover">{picture}</div>
            {is_solved.then(|| view! { <span class="badge">{Icon::CHECK.view()} "Solved"</span> })}
            <strong>{name}</strong>
            <small>{live(move || ratings.label(&entry))}</small>
        };
        Some(face.into_any())
    };
    view! {
        <li>
            <a href=format!("{MY_LEVELS}/{}", key.0)>{live(face)}</a>
            <Button look=Look::Icon icon=Icon::MORE label=move || format!("Options for {}", name_of(key))
                on_press=move || choose.run(key) />
        </li>
    }
    .into_any()
}

fn options(chosen: RwSignal<LevelKey>, is_open: RwSignal<bool>) -> AnyView {
    let name = Signal::derive(move || name_of(chosen.get()));
    let level = Signal::derive(move || Some(Level::clone(&find(chosen.get())?.level)));
    let is_deleting = RwSignal::new(false);
    let rename = Callback::new(move |name: String| {
        shelf().update(|shelf| shelf.rename(chosen.get_untracked(), &name, now().wall));
    });
    let edit = move || {
        if let Some(entry) = untrack(|| find(chosen.get())) {
            bench().offer(entry.draft());
        }
    };
    let delete = move || {
        is_open.set(false);
        shelf().update(|shelf| shelf.delete(chosen.get_untracked(), now().wall));
        // The button that the dialogs would give focus back to has gone with its card.
        request_animation_frame(focus_heading);
    };
    view! {
        <Dialog open=is_open title="Saved level">
            {text_field("Name", "text", name, rename)}
            <div class="actions">{share_buttons(level)}</div>
            <div class="actions">
                <Button icon=Icon::EDIT label="Edit" on_press=edit />
                <Button icon=Icon::TRASH label="Delete" on_press=move || is_deleting.set(true) />
            </div>
        </Dialog>
        <Confirm open=is_deleting title="Delete this level?" action="Delete" on_confirm=delete
            message=move || format!("“{}” will be gone from My levels. Links you have shared keep working.", name.get()) />
    }
    .into_any()
}
