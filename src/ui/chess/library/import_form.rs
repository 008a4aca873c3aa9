//! Choosing what to import, and how.

use leptos::prelude::*;
use web_sys::{Blob, File};

use super::fields::TextField;
use crate::{
    app::library::importing::Form,
    chess::library::default_text::DefaultText,
    platform::text_blob,
    ui::widgets::{Button, FileDrop, Switch},
};

#[component]
pub fn ImportForm(
    form: RwSignal<Form>,
    pasted: RwSignal<String>,
    /// Takes a file and its name.
    on_choose: Callback<(Blob, String)>,
) -> impl IntoView {
    let import_pasted = move || {
        if let Some(text) = text_blob(&pasted.read_untracked()) {
            on_choose.run((text, DefaultText::Pasted.to_string()));
        }
    };
    let on_file = move |file: File| on_choose.run((file.clone().into(), file.name()));
    let is_blank = Signal::derive(move || pasted.read().trim().is_empty());
    view! {
        <OptionFields form />
        <FileDrop label=t!(library_choose_file) hint=t!(library_formats) on_file />
        <label class="library-field">
            {t!(library_paste)}
            <textarea
                rows="3"
                spellcheck="false"
                prop:value=pasted.get_untracked()
                on:input=move |event| pasted.set(event_target_value(&event))
            />
        </label>
        <Button label=t!(library_import_pasted) disabled=is_blank on_press=import_pasted />
    }
}

/// They start open if anything is set, so that no choice acts unseen.
#[component]
fn OptionFields(form: RwSignal<Form>) -> impl IntoView {
    let typed = form.get_untracked();
    let is_set = typed != Form::default();
    view! {
        <details class="library-details" open=is_set>
            <summary>{t!(library_options)}</summary>
            <div class="stack">
                <Switch
                    label=t!(library_opponent_first)
                    hint=t!(library_opponent_first_hint)
                    checked=Signal::derive(move || form.read().opponent_first)
                    on_change=move |on| form.write().opponent_first = on
                />
                <Switch
                    label=t!(library_whole_games)
                    hint=t!(library_whole_games_hint)
                    checked=Signal::derive(move || form.read().whole_games)
                    on_change=move |on| form.write().whole_games = on
                />
                <div class="library-fields">
                    <TextField label=t!(library_min_rating) numeric=true placeholder=t!(library_any) value=typed.min_rating on_input=move |text| form.write().min_rating = text />
                    <TextField label=t!(library_max_rating) numeric=true placeholder=t!(library_any) value=typed.max_rating on_input=move |text| form.write().max_rating = text />
                    <TextField label=t!(library_themes) placeholder="fork, mateIn2" value=typed.themes on_input=move |text| form.write().themes = text />
                    <TextField label=t!(library_limit) numeric=true placeholder=t!(library_no_limit) value=typed.limit on_input=move |text| form.write().limit = text />
                </div>
            </div>
        </details>
    }
}
