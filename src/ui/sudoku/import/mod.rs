//! Bringing a puzzle in: pasted, from a file, or typed.

mod text;
mod typing;
mod verdict;

use leptos::prelude::*;
use web_sys::Blob;

use self::{text::TextOrFile, typing::TypedClues, verdict::VerdictDialog};
use crate::{
    app::{
        failure::JobError,
        sudoku::BOARD_HREF,
        sudoku_import::{Intent, Request, Source, SudokuImport},
    },
    jobs::{
        self,
        sudoku_import::{Admit, ReadEntries},
        sudoku_variants::AdmitVariant,
    },
    sudoku::import::Refusal,
    ui::{
        runner::Runner,
        widgets::{Button, Choice, Loading, Page, on_opened_file},
    },
};

const SOURCES: [Source; 2] = [Source::TextOrFile, Source::Typing];

#[component]
pub fn ImportPage() -> impl IntoView {
    let file = StoredValue::new_local(None::<Blob>);
    let import = Runner::new(SudokuImport::default(), move |request, _| {
        answer(request, file.get_value())
    });
    let on_file = Callback::new(move |given| {
        file.set_value(given);
        import.send(Intent::Read);
    });
    on_opened_file(move |file| on_file.run(Some(file.into())));
    let is_typing = import.select(|import| import.source() == Source::Typing);
    let is_busy = import.select(SudokuImport::is_busy);
    view! {
        <Page title=t!(sudoku_import_title) back=BOARD_HREF>
            <Choice
                label=t!(sudoku_import_from)
                options=[t!(sudoku_import_from_text), t!(sudoku_import_from_typing)]
                selected=Signal::derive(move || usize::from(is_typing.get()))
                on_change=move |index: usize| import.send(Intent::Choose(SOURCES[index]))
            />
            <Show when=move || is_typing.get() fallback=move || view! { <TextOrFile import on_file /> }>
                <TypedClues import />
            </Show>
            <Show when=move || is_busy.get()>
                <div class="row sudoku-busy">
                    <Loading label=t!(sudoku_import_reading) />
                    <Button label=t!(cancel) on_press=move || import.send(Intent::Cancel) />
                </div>
            </Show>
            <VerdictDialog import />
        </Page>
    }
}

async fn answer(request: Request, file: Option<Blob>) -> Intent {
    match request {
        Request::Read { skip, take } => {
            Intent::WasRead(jobs::run_with(ReadEntries { skip, take }, file, |_| ()).await)
        }
        Request::Check(clues) => Intent::WasChecked(jobs::run(Admit { clues }).await),
        Request::CheckVariant(setting) => {
            Intent::VariantWasChecked(match jobs::run(AdmitVariant(setting)).await {
                Ok(admitted) => {
                    admitted.map_err(|fault| JobError::Refused(Refusal::Variant(fault)))
                }
                Err(JobError::Stopped(failure)) => Err(JobError::Stopped(failure)),
            })
        }
    }
}
