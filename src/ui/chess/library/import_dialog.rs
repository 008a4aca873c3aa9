//! Importing by file, drop or paste: the form, the progress, and what came of it.

use leptos::{ev::DragEvent, html, prelude::*};
use web_sys::{Blob, Event, File};

use super::{
    catalogue::Catalogue,
    fields::{labelled, typing_into},
    import_options::OptionsForm,
    parts::text_element,
    shelf,
};
use crate::{
    chess::library::report::{Report, counted, grouped},
    i18n::Words,
    jobs::Progress,
    ui::{
        platform::{Task, download, listen, text_blob},
        widgets::{Button, Dialog, FileDrop, Icon, Look, Meter, Problem, live, notify, watch},
    },
};

/// The rest can be downloaded.
const PROBLEMS_SHOWN: usize = 50;

enum Stage {
    /// With the reason why the last attempt failed.
    Choosing(Option<String>),
    Reading,
    Done(Report),
}

#[derive(Clone, Copy)]
struct Import {
    stage: RwSignal<Stage>,
    percent_read: RwSignal<u32>,
    found: RwSignal<u32>,
    pasted: RwSignal<String>,
    form: OptionsForm,
    task: Task,
    catalogue: Catalogue,
}

/// It also opens for a file dropped anywhere, which the browser would otherwise navigate to.
pub fn import_dialog(open: RwSignal<bool>, catalogue: Catalogue) -> AnyView {
    let import = Import {
        stage: RwSignal::new(Stage::Choosing(None)),
        percent_read: RwSignal::default(),
        found: RwSignal::default(),
        pasted: RwSignal::default(),
        form: OptionsForm::default(),
        task: Task::new(),
        catalogue,
    };
    listen("dragover", |event: Event| event.prevent_default());
    listen("drop", move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            import.start_file(file);
            open.set(true);
        }
    });
    watch(move || {
        if !open.get() {
            import.start_over();
        }
    });
    let stage = move || match &*import.stage.read() {
        Stage::Choosing(failure) => import.choosing(failure.clone()),
        Stage::Reading => import.reading(),
        Stage::Done(report) => import.done(report),
    };
    view! { <Dialog open title="Import puzzles">{live(stage)}</Dialog> }.into_any()
}

impl Import {
    fn start_file(self, file: File) {
        self.start(file.name(), file.into());
    }

    fn start(self, file_name: String, file: Blob) {
        let options = match self.form.options() {
            Ok(options) => options,
            Err(message) => return self.stage.set(Stage::Choosing(Some(message))),
        };
        self.show(Progress::default());
        self.stage.set(Stage::Reading);
        self.task.run(async move {
            let on_progress = move |progress| self.show(progress);
            self.stage.set(
                match shelf::import(file, file_name, options, on_progress).await {
                    Ok(report) => Stage::Done(report),
                    Err(message) => Stage::Choosing(Some(message)),
                },
            );
            self.catalogue.reload();
        });
    }

    fn show(self, Progress { done, total, found }: Progress) {
        self.percent_read
            .try_set((done * 100 / total.max(1)) as u32);
        self.found.try_set(found as u32);
    }

    /// Cancels an import that is under way.
    fn start_over(self) {
        if untrack(|| self.task.is_running()) {
            self.task.cancel();
            notify("Import cancelled.");
            // It may have been too late, and the list should show the truth.
            self.catalogue.reload();
        }
        self.stage.set(Stage::Choosing(None));
    }

    fn choosing(self, failure: Option<String>) -> AnyView {
        let import_pasted = move || {
            if let Some(text) = text_blob(&self.pasted.get_untracked()) {
                self.start("Pasted puzzles".into(), text);
            }
        };
        let is_blank = Signal::derive(move || self.pasted.read().trim().is_empty());
        let paste = view! {
            <textarea rows="3" spellcheck="false" prop:value=self.pasted.get_untracked() on:input=typing_into(self.pasted) />
        };
        view! {
            {failure.map(|message| view! { <Problem message /> })}
            {self.form.view()}
            <FileDrop label="Choose a file, or drop it here" hint="PGN, EPD, JSON, or Lichess CSV and .zst" on_file=move |file| self.start_file(file) />
            {labelled("Or paste puzzles", paste.into_any())}
            <Button label="Import pasted text" disabled=is_blank on_press=import_pasted />
        }
        .into_any()
    }

    fn reading(self) -> AnyView {
        let fraction = Signal::derive(move || f64::from(self.percent_read.get()) / 100.0);
        let found =
            live(move || format!("{} so far", counted(self.found.get(), "puzzle")).into_any());
        view! {
            {headline("Reading…".into())}
            <Meter label="Import" fraction />
            <p class="muted">{found}</p>
            <Button label="Cancel" on_press=move || self.start_over() />
        }
        .into_any()
    }

    fn done(self, report: &Report) -> AnyView {
        let (title, note) = match (&report.collection_id, report.replaced) {
            (None, _) => ("No puzzles came in".into(), " Your library is as it was."),
            (Some(_), true) => (
                report.title.clone(),
                " It was here already, and your progress is kept.",
            ),
            (Some(_), false) => (report.title.clone(), ""),
        };
        let play = report.collection_id.as_ref().map(|id| {
            view! { <Button look=Look::Primary icon=Icon::PLAY label="Play" href=format!("#/chess/{id}") /> }
        });
        view! {
            {headline(title)}
            <p>{format!("{}.{note}", report.tally.words())}</p>
            <div class="actions">
                <Button label="Import more" on_press=move || self.start_over() />
                {play}
            </div>
            {problems(report)}
        }
        .into_any()
    }
}

/// Takes the focus, since the control that had it has just gone.
fn headline(text: String) -> AnyView {
    let heading = NodeRef::<html::H3>::new();
    watch(move || drop(heading.get().map(|heading| heading.focus())));
    view! { <h3 class="library-headline" tabindex="-1" node_ref=heading>{text}</h3> }.into_any()
}

fn problems(report: &Report) -> AnyView {
    let lines: Vec<String> = report.problems.iter().map(Words::words).collect();
    let item = |line: &String| text_element("li", line);
    let shown: Vec<AnyView> = lines.iter().take(PROBLEMS_SHOWN).map(item).collect();
    if shown.is_empty() {
        return ().into_any();
    }
    let rest = (lines.len() > PROBLEMS_SHOWN).then(|| {
        let which = if lines.len() < Report::MAX_PROBLEMS { "all" } else { "the first" };
        let label = format!("Download {which} {}", grouped(lines.len() as u32));
        view! { <Button icon=Icon::DOWNLOAD label on_press=move || download("skipped.txt", &lines.join("\n")) /> }
    });
    view! { <ul class="library-problems" aria-label="Left out">{shown}</ul> {rest} }.into_any()
}
