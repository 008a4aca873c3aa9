//! A paste or a file, and the list of its puzzles.

use leptos::prelude::*;
use web_sys::{Blob, File};

use crate::{
    app::sudoku_import::{Intent, List, SudokuImport},
    i18n::Words,
    platform::text_blob,
    sudoku::import::{Entry, SIZE_LIMIT},
    ui::{
        runner::Runner,
        widgets::{Button, FileDrop, Icon, Look},
    },
};

#[component]
pub fn TextOrFile(import: Runner<SudokuImport>, on_file: Callback<Option<Blob>>) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let has_list = import.select(|import| import.list().is_some());
    view! {
        <textarea
            class="sudoku-paste"
            rows="6"
            aria-label=t!(sudoku_import_text_label)
            spellcheck="false"
            placeholder=t!(sudoku_import_text_placeholder)
            on:input=move |event| text.set(event_target_value(&event))
        ></textarea>
        <Button
            look=Look::Primary
            label=t!(sudoku_import_read_text)
            disabled=Signal::derive(move || text.read().trim().is_empty())
            on_press=move || on_file.run(text_blob(&text.read_untracked()))
        />
        <FileDrop
            label=t!(sudoku_import_open_file)
            hint=t!(sudoku_import_file_hint, megabytes = SIZE_LIMIT >> 20)
            on_file=move |file: File| on_file.run(Some(file.into()))
        />
        <Show when=move || has_list.get()>
            <PuzzleList import />
        </Show>
    }
}

#[component]
fn PuzzleList(import: Runner<SudokuImport>) -> impl IntoView {
    let number = |read: fn(&List) -> usize| import.select(move |it| it.list().map_or(0, read));
    let (total, page, page_count) = (
        number(List::total),
        number(List::page),
        number(List::page_count),
    );
    let entries = import.select(|import| {
        let rows = import.list().into_iter().flat_map(List::rows);
        rows.map(|(index, entry)| (index, entry.clone()))
            .collect::<Vec<_>>()
    });
    let rows = move || {
        let row = |(index, entry)| view! { <PuzzleRow import index entry /> };
        entries.get().into_iter().map(row).collect_view()
    };
    let turn_to = move |page| import.send(Intent::TurnTo(page));
    let jump = move |event| {
        let typed: usize = event_target_value(&event).parse().unwrap_or(1);
        turn_to(typed.saturating_sub(1));
    };
    view! {
        <div class="field">
            <h2 aria-live="polite">{move || t!(sudoku_import_puzzle_count, count = total.get())}</h2>
            <div class="row" hidden=move || page_count.get() == 1>
                <Button
                    look=Look::Icon
                    icon=Icon::BACK
                    label=t!(sudoku_import_previous_page)
                    on_press=move || turn_to(page.get_untracked().saturating_sub(1))
                />
                <input
                    class="sudoku-number"
                    type="number"
                    min="1"
                    aria-label=t!(sudoku_import_page)
                    prop:value=move || (page.get() + 1).to_string()
                    on:change=jump
                />
                <Button
                    look=Look::Icon
                    icon=Icon::FORWARD
                    label=t!(sudoku_import_next_page)
                    on_press=move || turn_to(page.get_untracked() + 1)
                />
            </div>
        </div>
        <ul class="card sudoku-list">{rows}</ul>
    }
}

#[component]
fn PuzzleRow(import: Runner<SudokuImport>, index: usize, entry: Entry) -> impl IntoView {
    let name = match entry.title.is_empty() {
        true => t!(sudoku_import_untitled, number = (index + 1).to_string()),
        false => entry.title,
    };
    let line = entry.line.to_string();
    let detail = match entry.clues {
        _ if let Some(setting) = &entry.variant => t!(
            sudoku_import_row_variant,
            line = line,
            kind = setting.variant.kind().words()
        ),
        Ok(clues) => t!(sudoku_import_row, line = line, count = clues.filled().len()),
        Err(_) => t!(sudoku_import_row_unreadable, line = line),
    };
    view! {
        <li>
            <button type="button" class="button quiet" on:click=move |_| import.send(Intent::Pick(index))>
                <span>{name}</span>
                <small>{detail}</small>
            </button>
        </li>
    }
}
