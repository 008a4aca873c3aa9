//! The editor's dialogs: the level as a whole, starting another, and what to do with unsaved work.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{
    MY_LEVELS,
    bench::{act, bench, blank},
    field::text_field,
    sharing::share_buttons,
    shelf,
};
use crate::{
    one_line::{
        Level,
        making::{Action, Draft},
    },
    ui::{
        one_line::{
            art::miniature,
            campaign::{fetch_unlocked, unlocked_levels},
        },
        platform::now,
        widgets::{Button, Dialog, Icon, Look, live, watch},
    },
};

/// Any older one can be copied from the options of its own play screen.
const RECENT_LEVELS: usize = 24;

pub fn menu() -> AnyView {
    let (is_open, is_choosing) = (RwSignal::new(false), RwSignal::new(false));
    let choose = move || {
        is_open.set(false);
        is_choosing.set(true);
    };
    view! {
        <Button look=Look::Icon icon=Icon::MORE label="Name, save and share" on_press=move || is_open.set(true) />
        <Dialog open=is_open title="This level">
            {details()}
            <div class="actions">
                <Button icon=Icon::PLUS label="New level" on_press=choose />
                <Button icon=Icon::LIST label="My levels" href=MY_LEVELS />
            </div>
        </Dialog>
        <Dialog open=is_choosing title="New level">{starting_points(is_choosing)}</Dialog>
        {unsaved_work()}
    }
    .into_any()
}

fn details() -> AnyView {
    let bench = bench();
    let editor = bench.editor;
    let name = Signal::derive(move || editor.read().puzzle().name.clone());
    let side = |label, is_width: bool| {
        let value = Signal::derive(move || {
            let size = editor.read().puzzle().board().max;
            if is_width { size.x } else { size.y }.to_string()
        });
        let resize = move |typed: String| {
            // JavaScript reads the number, since Rust's reader is a large download.
            let side = JsValue::from(typed.replace(',', ".")).unchecked_into_f64();
            let size = editor.read_untracked().puzzle().board().max;
            let (width, height) = if is_width {
                (side, size.y)
            } else {
                (size.x, side)
            };
            act(Action::ResizeBoard { width, height });
        };
        text_field(label, "numeric", value, Callback::new(resize))
    };
    let obstacle = move || {
        let cause = bench.level().err()?;
        Some(view! { <small>"It cannot be saved or shared yet. " {cause}</small> }.into_any())
    };
    view! {
        {text_field("Name", "text", name, Callback::new(|name| act(Action::Rename(name))))}
        <div class="row">{side("Board width", true)} {side("Board height", false)}</div>
        {live(obstacle)}
        <Button look=Look::Primary icon=Icon::CHECK label="Save in My levels" on_press=move || _ = bench.save()
            disabled=Signal::derive(move || bench.level().is_err()) />
        <div class="actions">{share_buttons(Signal::derive(move || bench.level().ok()))}</div>
    }
    .into_any()
}

fn starting_points(is_open: RwSignal<bool>) -> AnyView {
    let start = move |draft| {
        is_open.set(false);
        bench().offer(draft);
    };
    let card = move |level: Arc<Level>| {
        let (name, picture) = (level.name.clone(), miniature(&level));
        view! {
            <button type="button" class="making-source" on:click=move |_| start(Draft::copy_of(&level, now().wall))>
                <div class="line-cover">{picture}</div>
                <span>{name}</span>
            </button>
        }.into_any()
    };
    let mine: Vec<_> = shelf()
        .peek_or_default()
        .levels()
        .iter()
        .take(RECENT_LEVELS)
        .map(|each| each.level.clone())
        .collect();
    fetch_unlocked();
    let cards = move || -> Vec<AnyView> {
        let levels = mine.iter().cloned().chain(unlocked_levels());
        levels.map(card).collect()
    };
    view! {
        <Button look=Look::Primary icon=Icon::PLUS label="Blank board" on_press=move || start(blank()) />
        <h3>"Or start from a copy"</h3>
        <div class="making-sources">{live(cards)}</div>
    }
    .into_any()
}

fn unsaved_work() -> AnyView {
    let bench = bench();
    let is_open = RwSignal::new(false);
    let waiting = StoredValue::new(None);
    watch(move || {
        if let Some(draft) = bench.offered.get() {
            bench.offered.set(None);
            waiting.set_value(Some(draft));
            is_open.set(true);
        }
    });
    let replace = move || {
        is_open.set(false);
        if let Some(draft) = waiting.get_value() {
            act(Action::Open(draft));
        }
    };
    let name = move || bench.editor.read_untracked().puzzle().name.clone();
    view! {
        <Dialog open=is_open title="Replace your draft?">
            <p>"“" {name()} "” has changes that are not in My levels."</p>
            <div class="actions">
                <Button label="Keep editing" on_press=move || is_open.set(false) />
                <Button look=Look::Danger label="Replace" on_press=replace />
                <Button look=Look::Primary label="Save it first" on_press=move || if bench.save() { replace() } />
            </div>
        </Dialog>
    }
    .into_any()
}
