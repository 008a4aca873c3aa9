//! The page of saved levels.

mod drafts;

use leptos::prelude::*;
use web_sys::File;

use self::drafts::OtherDrafts;
use super::{art::Miniature, ask, editor::editing, field::TextField, sharing::ShareButtons};
use crate::{
    app::one_line::{
        editing::{self, Source},
        my_levels::{Intent, LevelList, Request},
        routes,
    },
    i18n::{Words, level_name},
    jobs::{
        self,
        one_line::{Rate, ReadLevels},
    },
    one_line::{
        level::write_levels,
        my_levels::{LevelKey, MyLevels, SavedLevel},
    },
    ui::{
        runner::Runner,
        saved::Saved,
        widgets::{
            Button, Confirm, Dialog, Empty, FileDrop, Icon, Loading, Look, Page, Problem, download,
            focus_heading,
        },
    },
};

const PAGE: usize = 48;

pub fn saved_levels() -> Saved<MyLevels> {
    Saved::open(MyLevels::KEY)
}

/// Reactive.
fn find(key: LevelKey) -> Option<SavedLevel> {
    saved_levels().with(|levels| levels?.get(key).cloned())
}

/// Reactive.
fn name_of(key: LevelKey) -> String {
    find(key)
        .map(|it| level_name(&it.level.name))
        .unwrap_or_default()
}

fn edit(source: Source) {
    editing().send(editing::Intent::Start(source));
}

#[component]
pub fn MyLevelsPage() -> impl IntoView {
    let file = StoredValue::new_local(None::<File>);
    let list = Runner::new(LevelList::default(), move |request, _| async move {
        match request {
            Request::Rate(levels) => Intent::Rated(ask(Rate(levels)).await),
            Request::ReadChosenFile => {
                let file = file.get_value().map(Into::into);
                Intent::FileRead(jobs::run_with(ReadLevels, file, |_| ()).await)
            }
        }
    });
    list.send(Intent::Refresh);
    let read = move |chosen: File| {
        file.set_value(Some(chosen));
        list.send(Intent::FileChosen);
    };
    let (chosen, is_open) = (RwSignal::new(LevelKey::default()), RwSignal::new(false));
    let choose = Callback::new(move |key| {
        chosen.set(key);
        is_open.set(true);
    });
    let shown = RwSignal::new(PAGE);
    let count = Memo::new(|_| saved_levels().with_or_default(|it| it.levels().len()));
    let keys = move || -> Vec<LevelKey> {
        saved_levels().with_or_default(|it| {
            it.levels()
                .iter()
                .take(shown.get())
                .map(|it| it.key)
                .collect()
        })
    };
    let has_more = move || count.get() > shown.get();
    let actions = move || {
        view! {
            <Button look=Look::Icon icon=Icon::DOWNLOAD label=t!(line_export_all) on_press=export_all
                disabled=list.select(move |list| count.get() == 0 || list.is_rating()) />
            <Button look=Look::Icon icon=Icon::PLUS label=t!(line_new_level) on_press=|| edit(Source::Blank) />
        }
    };
    view! {
        <Page title=t!(line_my_levels) back=routes::LEVELS wide=true actions>
            <FileDrop label=t!(line_import) hint=t!(line_import_hint) on_file=read />
            <Problems list />
            <OtherDrafts list />
            <ul class="my-levels">
                <For each=keys key=|key| *key children=move |key| view! { <Card key choose /> } />
            </ul>
            <Show when=move || count.get() == 0>
                <Empty icon=Icon::EDIT message=t!(line_no_levels)>
                    <Button look=Look::Primary label=t!(line_open_editor) href=routes::EDITOR />
                </Empty>
            </Show>
            <Show when=has_more>
                <Button label=t!(line_show_more) on_press=move || *shown.write() += PAGE />
            </Show>
            <LevelOptions list chosen is_open />
        </Page>
    }
}

fn export_all() {
    let saved = saved_levels().peek_or_default();
    let levels = saved.levels().iter().map(|each| &*each.level);
    download("one-line-levels.json", &write_levels(levels));
}

#[component]
fn Problems(list: Runner<LevelList>) -> impl IntoView {
    let is_reading = list.select(LevelList::is_reading);
    let problems = list.select(|it| it.problems().iter().map(Words::words).collect::<Vec<_>>());
    let failure = list.select(LevelList::rating_failure);
    let on_retry = move || list.send(Intent::Refresh);
    view! {
        <Show when=move || is_reading.get()><Loading label=t!(line_reading) /></Show>
        {move || problems.get().into_iter().map(|message| view! { <Problem message /> }).collect_view()}
        {move || failure.get().map(|failure| view! { <Problem message=failure.words() on_retry /> })}
    }
}

#[component]
fn Card(key: LevelKey, choose: Callback<LevelKey>) -> impl IntoView {
    let face = move || {
        let entry = find(key)?;
        let is_solved = saved_levels().with_or_default(|it| it.is_solved(&entry.level));
        let rating = entry
            .rating()
            .map_or_else(|| t!(line_checking), |it| it.words());
        let name = level_name(&entry.level.name);
        Some(view! {
            <div class="line-cover"><Miniature level=entry.level /></div>
            {is_solved.then(|| view! { <span class="badge">{Icon::CHECK.view()} {t!(line_solved)}</span> })}
            <strong>{name}</strong>
            <small>{rating}</small>
        })
    };
    view! {
        <li>
            <a href=routes::saved_level(key)>{face}</a>
            <Button look=Look::Icon icon=Icon::MORE label=move || t!(line_options_for, name = name_of(key))
                on_press=move || choose.run(key) />
        </li>
    }
}

#[component]
fn LevelOptions(
    list: Runner<LevelList>,
    chosen: RwSignal<LevelKey>,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let name = Memo::new(move |_| name_of(chosen.get()));
    let level = list.select(move |list| {
        let entry = find(chosen.get())?;
        (entry.rating().is_some() || !list.is_rating()).then_some(entry.level)
    });
    let is_deleting = RwSignal::new(false);
    let delete = move || {
        is_open.set(false);
        list.send(Intent::Delete(chosen.get_untracked()));
        // The button that the dialogs would give focus back to has gone with its card.
        request_animation_frame(focus_heading);
    };
    view! {
        <Dialog open=is_open title=t!(line_saved_level)>
            <TextField label=t!(line_name) value=name
                on_change=move |name| list.send(Intent::Rename(chosen.get_untracked(), name)) />
            <ShareButtons level />
            <div class="actions">
                <Button icon=Icon::EDIT label=t!(line_edit) on_press=move || edit(Source::Saved(chosen.get_untracked())) />
                <Button icon=Icon::TRASH label=t!(line_delete) on_press=move || is_deleting.set(true) />
            </div>
        </Dialog>
        <Confirm open=is_deleting title=t!(line_delete_title) action=t!(line_delete) on_confirm=delete
            message=move || t!(line_delete_warning, name = name.get()) />
    }
}
