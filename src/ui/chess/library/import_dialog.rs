//! Importing by file, drop or paste.

use std::mem::discriminant;

use leptos::{either::EitherOf5, ev::DragEvent, prelude::*};
use web_sys::{Blob, Event, File};

use super::{
    import_form::ImportForm,
    import_outcome::{ImportPreview, ImportProgress, ImportReport, LanguageQuestion},
    queries::{bundled, plain},
    upkeep,
};
use crate::{
    app::library::{
        importing::{Form, Importing, Intent, Progress, Request, Stage},
        upkeep::Intent::Stop,
    },
    i18n::Words,
    jobs::{
        self,
        chess_library::{Import, Preview},
    },
    platform::listen,
    ui::{
        runner::Runner,
        widgets::{Dialog, Problem, on_opened_file},
    },
};

/// It also opens for a file dropped anywhere, which the browser would otherwise navigate to.
#[component]
pub fn ImportDialog(
    open: RwSignal<bool>,
    /// The library may have changed.
    #[prop(into)]
    on_change: Callback<()>,
) -> impl IntoView {
    let file = StoredValue::new_local(None::<Blob>);
    let import = Runner::new(Importing::default(), move |request, import| {
        answer(request, import, file.get_value(), on_change)
    });
    let (form, pasted) = (RwSignal::new(Form::default()), RwSignal::default());
    let on_choose = Callback::new(move |(chosen, file_name)| {
        file.set_value(Some(chosen));
        let form = form.get_untracked();
        import.send(Intent::Choose { file_name, form });
    });
    let open_for = move |file: File| {
        on_choose.run((file.clone().into(), file.name()));
        open.set(true);
    };
    on_opened_file(open_for);
    listen("dragover", |event: Event| event.prevent_default());
    listen("drop", move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            open_for(file);
        }
    });
    Effect::new(move || {
        if !open.get() {
            import.send(Intent::StartOver);
        }
    });

    let refusal = import.select(|import| match import.stage() {
        Stage::Refused(refusal) => Some(refusal.words()),
        _ => None,
    });
    // A preview stays in place as it is flipped, so that its switch keeps the focus.
    let kind = import.select(|import| discriminant(import.stage()));
    let content = move || {
        // A memo that is only tracked is never computed.
        kind.with(|_| ());
        match import.peek(|import| import.stage().clone()) {
            Stage::Choosing | Stage::Refused(_) => {
                EitherOf5::A(view! { <ImportForm form pasted on_choose /> })
            }
            Stage::Looking | Stage::Storing => EitherOf5::B(view! { <ImportProgress import /> }),
            Stage::Previewing(_) => EitherOf5::C(view! { <ImportPreview import /> }),
            Stage::Done(report) => EitherOf5::D(view! { <ImportReport import report /> }),
            Stage::Asking(languages) => {
                EitherOf5::E(view! { <LanguageQuestion import languages /> })
            }
        }
    };
    view! {
        <Dialog open title=t!(library_import_title)>
            {move || refusal.get().map(|message| view! { <Problem message /> })}
            {content}
        </Dialog>
    }
}

async fn answer(
    request: Request,
    runner: Runner<Importing>,
    file: Option<Blob>,
    on_change: Callback<()>,
) -> Intent {
    let on_progress = move |jobs::Progress { done, total, found }| {
        runner.send(Intent::Progress(Progress {
            fraction: done as f64 / total.max(1) as f64,
            found: found as u32,
        }));
    };
    match request {
        Request::Preview { file_name, options } => {
            let preview = jobs::run_with(Preview { file_name, options }, file, on_progress);
            Intent::Previewed(preview.await.map_err(plain))
        }
        Request::Store {
            file_name,
            options,
            import,
            foreign_keys,
            progress_keys,
        } => {
            upkeep::send(Stop);
            let store = async {
                let bundled_ids = bundled().await?.into_iter().map(|it| it.id);
                let job = Import {
                    file_name,
                    options,
                    import,
                    taken_ids: bundled_ids.chain(foreign_keys).collect(),
                    progress_keys,
                };
                jobs::run_with(job, file, on_progress).await.map_err(plain)
            };
            Intent::Stored(store.await)
        }
        Request::Refresh => {
            on_change.run(());
            Intent::Nothing
        }
    }
}
