//! What the import dialog shows once it has a file: the progress, the first puzzles, the report.

use leptos::{html, prelude::*};
use shakmaty::{Color, Position};

use crate::{
    app::library::importing::{Importing, Intent, Stage},
    chess::{
        PuzzleDefinition, fen,
        library::report::{Language, Problem, Report},
    },
    i18n::{Words, chess::stored},
    ui::{
        chess::board::Diagram,
        runner::Runner,
        widgets::{Button, Icon, Look, Meter, Switch, download},
    },
};

/// The rest can be downloaded.
const PROBLEMS_SHOWN: usize = 50;

#[component]
pub fn ImportProgress(import: Runner<Importing>) -> impl IntoView {
    let progress = import.select(Importing::progress);
    view! {
        <Headline text=t!(library_reading) />
        <Meter label=t!(library_import) fraction=Signal::derive(move || progress.get().fraction) />
        <p class="muted">{move || t!(library_found_so_far, count = progress.get().found)}</p>
        <Button label=t!(cancel) on_press=move || import.send(Intent::StartOver) />
    }
}

#[component]
pub fn LanguageQuestion(import: Runner<Importing>, languages: Vec<Language>) -> impl IntoView {
    let choice = |language: Language| {
        view! { <Button label=language.words() on_press=move || import.send(Intent::Answer(language)) /> }
    };
    view! {
        <Headline text=t!(library_language_question) />
        <p>{t!(library_language_reason)}</p>
        {languages.into_iter().map(choice).collect_view()}
        <Button look=Look::Quiet label=t!(library_back) on_press=move || import.send(Intent::StartOver) />
    }
}

#[component]
pub fn ImportPreview(import: Runner<Importing>) -> impl IntoView {
    let preview = import.select(|import| match import.stage() {
        Stage::Previewing(preview) => preview.clone(),
        _ => Default::default(),
    });
    let boards = move || {
        let board = |puzzle: PuzzleDefinition| view! { <PreviewedPuzzle puzzle /> };
        preview.get().puzzles.into_iter().map(board).collect_view()
    };
    view! {
        <Headline text=stored(&preview.read_untracked().report.title) />
        <ul class="library-preview" aria-label=t!(library_preview)>{boards}</ul>
        <Show when=move || preview.read().puzzles.is_empty()>
            <p role="status">{t!(library_preview_empty)}</p>
        </Show>
        <div class="library-decision">
            <Switch
                label=t!(library_flip_all)
                hint=t!(library_flip_all_hint)
                checked=import.select(Importing::is_flipped)
                on_change=move |_: bool| import.send(Intent::Flip)
            />
            <div class="actions">
                <Button label=t!(library_back) on_press=move || import.send(Intent::StartOver) />
                <Button
                    look=Look::Primary
                    label=t!(library_confirm_import)
                    disabled=import.select(|import| !import.can_confirm())
                    on_press=move || import.send(Intent::Confirm)
                />
            </div>
        </div>
    }
}

#[component]
fn PreviewedPuzzle(puzzle: PuzzleDefinition) -> impl IntoView {
    let position = fen::parse(&puzzle.fen).unwrap_or_default();
    let side = match position.turn() {
        Color::White => t!(library_you_play_white),
        Color::Black => t!(library_you_play_black),
    };
    view! {
        <li>
            <div class="library-diagram"><Diagram position /></div>
            <strong>{side}</strong>
            <small>{stored(&puzzle.title)}</small>
        </li>
    }
}

#[component]
pub fn ImportReport(import: Runner<Importing>, report: Report) -> impl IntoView {
    let tally = report.tally.words();
    let (text, outcome) = match (&report.collection_id, report.replaced) {
        (None, _) => (
            t!(library_none_came_in),
            t!(library_tally_none, tally = tally),
        ),
        (Some(_), true) => (
            stored(&report.title),
            t!(library_tally_replaced, tally = tally),
        ),
        (Some(_), false) => (stored(&report.title), t!(library_tally_new, tally = tally)),
    };
    let play = report.collection_id.map(|id| {
        view! { <Button look=Look::Primary icon=Icon::PLAY label=t!(library_play) href=format!("#/chess/{id}") /> }
    });
    let problems = report.problems;
    view! {
        <Headline text />
        <p>{outcome}</p>
        <div class="actions">
            <Button label=t!(library_import_more) on_press=move || import.send(Intent::StartOver) />
            {play}
        </div>
        {(!problems.is_empty()).then(|| view! { <Problems problems /> })}
    }
}

#[component]
fn Problems(problems: Vec<Problem>) -> impl IntoView {
    let item = |problem: &Problem| view! { <li>{problem.words()}</li> };
    let shown = problems
        .iter()
        .take(PROBLEMS_SHOWN)
        .map(item)
        .collect_view();
    let rest = (problems.len() > PROBLEMS_SHOWN).then(|| {
        let label = match problems.len() {
            count @ ..Report::MAX_PROBLEMS => t!(library_download_all, count = count),
            count => t!(library_download_first, count = count),
        };
        let on_press = move || {
            let lines: Vec<String> = problems.iter().map(Words::words).collect();
            download("skipped.txt", &lines.join("\n"));
        };
        view! { <Button icon=Icon::DOWNLOAD label on_press /> }
    });
    view! {
        <ul class="library-problems" aria-label=t!(library_left_out)>{shown}</ul>
        {rest}
    }
}

/// Takes the focus, since the control that had it has just gone.
#[component]
fn Headline(text: String) -> impl IntoView {
    let heading = NodeRef::<html::H3>::new();
    Effect::new(move || drop(heading.get().map(|heading| heading.focus())));
    view! { <h3 class="library-headline" tabindex="-1" node_ref=heading>{text}</h3> }
}
