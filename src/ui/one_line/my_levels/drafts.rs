//! Drafts that came in a backup, and are not yet fit to be levels.

use leptos::prelude::*;

use crate::{
    app::one_line::{
        editing::{self, Source},
        my_levels::{Intent, LevelList},
    },
    i18n::level_name,
    one_line::editor::{Draft, SavedDraft},
    ui::{
        one_line::editor::editing,
        runner::Runner,
        saved::Saved,
        widgets::{Button, Confirm, Icon, Look, Section},
    },
};

#[component]
pub fn OtherDrafts(list: Runner<LevelList>) -> impl IntoView {
    let drafts = Memo::new(|_| {
        let named = |draft: &Draft| (draft.puzzle.identity(), level_name(&draft.puzzle.name));
        let saved = Saved::<SavedDraft>::open(SavedDraft::KEY);
        saved.with_or_default(|it| it.others().iter().map(named).collect::<Vec<_>>())
    });
    let (chosen, is_deleting) = (RwSignal::new((0, String::new())), RwSignal::new(false));
    let row = move |(identity, name): (u64, String)| {
        let (edit, delete) = (
            t!(line_edit_named, name = &name),
            t!(line_delete_named, name = &name),
        );
        let shown = name.clone();
        let ask = move || {
            chosen.set((identity, name.clone()));
            is_deleting.set(true);
        };
        view! {
            <div class="line-draft">
                <strong>{shown}</strong>
                <Button look=Look::Icon icon=Icon::EDIT label=edit
                    on_press=move || editing().send(editing::Intent::Start(Source::Other(identity))) />
                <Button look=Look::Icon icon=Icon::TRASH label=delete on_press=ask />
            </div>
        }
    };
    view! {
        <Show when=move || !drafts.read().is_empty()>
            <Section title=t!(line_drafts)>{move || drafts.get().into_iter().map(row).collect_view()}</Section>
        </Show>
        <Confirm open=is_deleting title=t!(line_delete_draft_title) action=t!(line_delete)
            message=move || t!(line_delete_draft_warning, name = chosen.get().1)
            on_confirm=move || list.send(Intent::DeleteDraft(chosen.get_untracked().0)) />
    }
}
