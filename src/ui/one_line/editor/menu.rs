//! The editor's menu: the level as a whole, saving it, and starting another.

use std::sync::Arc;

use leptos::prelude::*;

use super::{act, editing};
use crate::{
    app::one_line::{
        editing::{Editing, Intent, Source},
        routes,
    },
    i18n::{Words, level_name},
    one_line::{
        Level,
        campaign::{CHAPTERS, LAST_LEVEL},
        editor::Action,
    },
    ui::{
        one_line::{
            art::Miniature,
            chapters::{self, progress},
            field::TextField,
            my_levels::saved_levels,
            sharing::ShareButtons,
        },
        widgets::{Button, Dialog, Icon, Look},
    },
};

/// Any older one can be copied from the options of its own play screen.
const RECENT_LEVELS: usize = 24;

#[component]
pub fn Menu() -> impl IntoView {
    let (is_open, is_choosing) = (RwSignal::new(false), RwSignal::new(false));
    let choose = move || {
        is_open.set(false);
        is_choosing.set(true);
    };
    view! {
        <Button look=Look::Icon icon=Icon::MORE label=t!(line_menu) on_press=move || is_open.set(true) />
        <Dialog open=is_open title=t!(line_menu_title)>
            <Details />
            <SaveButtons />
            <ShareButtons level=editing().select(|it| it.level_to_share().map(Arc::new)) />
            <div class="actions">
                <Button icon=Icon::PLUS label=t!(line_new_level) on_press=choose />
                <Button icon=Icon::LIST label=t!(line_my_levels) href=routes::MY_LEVELS />
            </div>
        </Dialog>
        <Dialog open=is_choosing title=t!(line_new_level)><StartingPoints is_open=is_choosing /></Dialog>
    }
}

#[component]
fn Details() -> impl IntoView {
    let editing = editing();
    let size = move || editing.peek(|it| it.editor().puzzle().board().max);
    // What is no number is refused like any other size that a board cannot have.
    let side = |typed: String| typed.trim().replace(',', ".").parse().unwrap_or(f64::NAN);
    let resize = |width, height| act(Action::ResizeBoard { width, height });
    view! {
        <TextField label=t!(line_name) value=editing.select(|it| level_name(&it.editor().puzzle().name))
            on_change=|name| act(Action::Rename(name)) />
        <div class="row">
            <TextField label=t!(line_board_width) input_mode="numeric"
                value=editing.select(|it| it.editor().puzzle().width.to_string())
                on_change=move |typed| resize(side(typed), size().y) />
            <TextField label=t!(line_board_height) input_mode="numeric"
                value=editing.select(|it| it.editor().puzzle().height.to_string())
                on_change=move |typed| resize(size().x, side(typed)) />
        </div>
    }
}

#[component]
fn SaveButtons() -> impl IntoView {
    let editing = editing();
    let obstacle = editing.select(|it| it.level().err());
    let is_saving = editing.select(Editing::is_saving);
    let saved_as = editing.select(|it| {
        saved_levels().with(|levels| {
            Some(level_name(
                &it.editor().draft().saved_in(levels?)?.level.name,
            ))
        })
    });
    let is_saved = Memo::new(move |_| saved_as.read().is_some());
    let note = move || match (obstacle.get(), saved_as.get()) {
        (Some(cause), _) => Some(t!(line_cannot_save_yet, cause = cause.words())),
        _ if is_saving.get() => Some(t!(line_saving)),
        (None, name) => name.map(|name| t!(line_save_choice, name = name)),
    };
    let label = move || match is_saved.get() {
        true => t!(line_save),
        false => t!(line_save_first_time),
    };
    let disabled = Signal::derive(move || obstacle.read().is_some() || is_saving.get());
    view! {
        <div class="actions">
            <Button look=Look::Primary icon=Icon::CHECK label disabled on_press=move || editing.send(Intent::Save) />
            <Show when=move || is_saved.get()>
                <Button icon=Icon::PLUS label=t!(line_save_as_new) disabled on_press=move || editing.send(Intent::SaveAsNew) />
            </Show>
        </div>
        {move || note().map(|note| view! { <small>{note}</small> })}
    }
}

#[component]
fn StartingPoints(is_open: RwSignal<bool>) -> impl IntoView {
    let start = move |source| {
        is_open.set(false);
        editing().send(Intent::Start(source));
    };
    let card = move |level: Arc<Level>| {
        let (name, copied) = (level_name(&level.name), level.clone());
        view! {
            <button type="button" class="editor-source" on:click=move |_| start(Source::Copy(copied.clone()))>
                <div class="line-cover"><Miniature level /></div>
                <span>{name}</span>
            </button>
        }
    };
    let (saved, progress) = (
        saved_levels().peek_or_default(),
        progress().peek_or_default(),
    );
    (CHAPTERS
        .iter()
        .filter(|it| progress.is_unlocked(*it.levels().start())))
    .for_each(chapters::fetch);
    let cards = move || {
        let mine = saved
            .levels()
            .iter()
            .take(RECENT_LEVELS)
            .map(|it| it.level.clone());
        let unlocked = (1..=LAST_LEVEL).filter(|&id| progress.is_unlocked(id));
        let bundled = unlocked.filter_map(|id| chapters::level(id)?.ok());
        mine.chain(bundled).map(card).collect_view()
    };
    view! {
        <Button look=Look::Primary icon=Icon::PLUS label=t!(line_blank_board) on_press=move || start(Source::Blank) />
        <h3>{t!(line_from_copy)}</h3>
        <div class="editor-sources">{cards}</div>
    }
}
