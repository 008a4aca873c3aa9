//! The page that lists every collection with its progress.

use js_sys::Array;
use leptos::{either::Either, prelude::*};
use web_sys::Blob;

use super::{
    import_dialog::ImportDialog,
    manage::ManageDialog,
    prose::Prose,
    queries::{self, ask},
    site, upkeep,
};
use crate::{
    app::library::{
        collections::{Card, CollectionList, Intent, Request},
        upkeep::Intent::Start,
    },
    chess::library::{
        LibraryError,
        query::{ExportFormat, Origin},
    },
    i18n::{Words, chess::translated},
    jobs::chess_library::{Delete, Export, ExportWhole, Rename},
    platform::text_blob,
    ui::{
        chess::{TrainerLinks, settings::SETTINGS_ADDRESS},
        runner::Runner,
        widgets::{Button, Icon, Loading, Look, Meter, Page, Problem, download_blob},
    },
};

#[component]
pub fn LibraryPage() -> impl IntoView {
    let list = Runner::new(CollectionList::default(), answer);
    list.send(Intent::Load);
    let (importing, managing) = (RwSignal::new(false), RwSignal::new(false));
    let chosen = RwSignal::new(String::new());
    let on_options = Callback::new(move |id| {
        chosen.set(id);
        managing.set(true);
    });
    let is_ready = list.select(CollectionList::is_ready);
    let is_busy = move || list.with(CollectionList::is_listing_imports).to_string();
    let import = move || {
        view! {
            <div class="chess-import">
                <Button icon=Icon::UPLOAD label=t!(library_import) look=Look::Quiet on_press=move || importing.set(true) />
            </div>
            <Button icon=Icon::SETTINGS label=t!(settings_title) look=Look::Icon href=SETTINGS_ADDRESS />
        }
    };
    view! {
        <Page title=t!(library_title) wide=true actions=import>
            <TrainerLinks />
            <Show when=move || is_ready.get() fallback=|| view! { <Loading label=t!(library_opening) /> }>
                <div class="library-sections stack" aria-busy=is_busy>
                    <Cards list imported=true on_options />
                    <Cards list imported=false on_options />
                </div>
            </Show>
            <p class="muted library-invitation">{t!(library_invitation)}</p>
            <ImportDialog open=importing on_change=move || list.send(Intent::Refresh) />
            <ManageDialog list open=managing chosen />
        </Page>
    }
}

#[component]
fn Cards(
    list: Runner<CollectionList>,
    imported: bool,
    on_options: Callback<String>,
) -> impl IntoView {
    let cards = list.select(move |list| list.cards(imported));
    let failure = list.select(move |list| list.failure(imported));
    let problem = move |cause: LibraryError| {
        let message = match imported {
            true => t!(library_imports_unread, cause = cause.words()),
            false => cause.words(),
        };
        view! { <Problem message on_retry=move || list.send(Intent::Load) /> }
    };
    let key = |Card { summary, solved }: &Card| {
        (
            summary.id.clone(),
            summary.title.clone(),
            summary.count,
            *solved,
            summary.description.clone(),
        )
    };
    view! {
        <Show when=move || !cards.read().is_empty() || failure.get().is_some()>
            <section class="section">
                <h2>{if imported { t!(library_imports) } else { t!(library_bundled) }}</h2>
                {move || failure.get().map(problem)}
                <ul class="library-cards">
                    <For each=move || cards.get() key let:card>
                        <CollectionCard card on_options />
                    </For>
                </ul>
            </section>
        </Show>
    }
}

#[component]
fn CollectionCard(card: Card, on_options: Callback<String>) -> impl IntoView {
    let (summary, solved) = (translated(card.summary), card.solved);
    let (id, count) = (summary.id, summary.count);
    let (href, options) = (
        format!("#/chess/{id}"),
        t!(library_options_for, title = &summary.title),
    );
    let about = match summary.origin {
        Origin::Unreadable(cause) => Either::Left(view! { <p class="muted">{cause.words()}</p> }),
        _ => Either::Right(view! {
            <Prose blocks=summary.description />
            <small class="row">
                {(solved > 0 && solved == count).then(|| Icon::CHECK.view())}
                {t!(library_solved_of, solved = solved, count = count)}
            </small>
            <Meter label=t!(library_solved) fraction=f64::from(solved) / f64::from(count.max(1)) />
        }),
    };
    view! {
        <li class="card library-card">
            <h3><a href=href>{summary.title}</a></h3>
            <Button look=Look::Icon icon=Icon::MORE label=options on_press=move || on_options.run(id.clone()) />
            {about}
        </li>
    }
}

async fn answer(request: Request, _: Runner<CollectionList>) -> Intent {
    match request {
        Request::Bundled => Intent::BundledLoaded(queries::bundled().await),
        Request::Imports => {
            let imports = queries::imports().await;
            upkeep::send(Start);
            Intent::ImportsLoaded(imports)
        }
        Request::Export {
            id,
            format,
            file_name,
        } => Intent::Exported(export(id, format).await.map(|file| {
            download_blob(&file_name, file);
        })),
        Request::Rename { id, title } => {
            let collection = id;
            Intent::Renamed(ask(Rename { collection, title }).await)
        }
        Request::Delete(id) => Intent::Deleted(id.clone(), ask(Delete(id)).await),
    }
}

/// Each piece goes straight into a blob, which the browser keeps outside the page's memory.
async fn export(id: String, format: ExportFormat) -> Result<Option<Blob>, LibraryError> {
    if let Some(collection) = site::bundled().await?.collection(&id) {
        let whole = ExportWhole(collection.whole().await?, format);
        return Ok(text_blob(&ask(whole).await?));
    }
    let pieces = Array::new();
    loop {
        let job = Export {
            collection: id.clone(),
            format,
            piece: pieces.length(),
        };
        match ask(job).await?.map(|text| text_blob(&text)) {
            Some(Some(piece)) => drop(pieces.push(&piece)),
            Some(None) => return Ok(None),
            None => return Ok(Blob::new_with_blob_sequence(&pieces).ok()),
        }
    }
}
