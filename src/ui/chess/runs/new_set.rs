//! The form that fixes a set for Cycles.

use leptos::prelude::*;

use super::SETS_ADDRESS;
use crate::{
    app::chess::runs::sets::{Intent, Request, SetEditor},
    chess::library::query::{Summary, Window},
    i18n::{Words, chess::collection_title, number},
    ui::{
        chess::library::{Filters, queries},
        runner::Runner,
        widgets::{Button, Loading, Look, Page, Problem},
    },
};

pub fn editor() -> Runner<SetEditor> {
    Runner::new(SetEditor::default(), |request, _| answer(request))
}

async fn answer(request: Request) -> Intent {
    match request {
        Request::Collections => {
            let (bundled, imports) = (queries::bundled().await, queries::imports().await);
            let failure = bundled.as_ref().err().copied().or(imports.failure);
            Intent::Loaded(
                [imports.summaries, bundled.unwrap_or_default()].concat(),
                failure,
            )
        }
        Request::Summary(id) => Intent::Chosen(queries::collection(&id).await),
        Request::List(id, filter, start) => {
            Intent::Listed(queries::list(&id, filter, Window::From(start)).await)
        }
    }
}

#[component]
pub fn NewSetPage(collection: Option<String>) -> impl IntoView {
    let editor = editor();
    editor.send(Intent::Load(collection));
    let (is_ready, failure) = (
        editor.select(|it| it.chosen.is_some()),
        editor.select(|it| it.failure),
    );
    let waiting = move || {
        failure
            .get()
            .is_none()
            .then(|| view! { <Loading label=t!(library_opening) /> })
    };
    view! {
        <Page title=t!(chess_new_set) back=SETS_ADDRESS>
            {move || failure.get().map(|it| view! { <Problem message=it.words() on_retry=move || editor.send(Intent::Retry) /> })}
            <Show when=move || is_ready.get() fallback=waiting><Form editor /></Show>
        </Page>
    }
}

#[component]
fn Form(editor: Runner<SetEditor>) -> impl IntoView {
    let collections = editor.select(|it| it.collections.clone().unwrap_or_default());
    let chosen = editor.select(|it| it.chosen.clone().unwrap_or_default());
    let options = move || {
        let option = |it: Summary| view! { <option selected={it.id == chosen.read_untracked().id} value=it.id.clone()>{collection_title(&it.id, &it.title)}</option> };
        collections.get().into_iter().map(option).collect_view()
    };
    let filters = move || {
        let tags = chosen.get().tags;
        let filter = RwSignal::new(editor.peek(|it| it.filter.clone()));
        Effect::new(move |before: Option<()>| {
            let filter = filter.get();
            if before.is_some() {
                untrack(|| editor.send(Intent::SetFilter(filter)));
            }
        });
        view! { <Filters tags filter /> }
    };
    let size = |size: u32| {
        let is_chosen = editor.peek(|it| it.size == size);
        view! { <option value=size.to_string() selected=is_chosen>{number(size.into())}</option> }
    };
    let sizes = SetEditor::SIZES.into_iter().map(size).collect_view();
    let choose_size = move |event| {
        if let Ok(size) = event_target_value(&event).parse() {
            editor.send(Intent::SetSize(size));
        }
    };
    let choose_start = move |event| {
        let start: f64 = event_target_value(&event).parse().unwrap_or(1.0);
        editor.send(Intent::SetOffset((start as u32).saturating_sub(1)));
    };
    let summary = editor.select(|it| match it.matches.zip(it.count()) {
        None if it.failure.is_some() => String::new(),
        None => t!(library_looking),
        Some((0, _)) => t!(library_matches, count = 0),
        Some((matches, 0)) => t!(chess_set_past_end, matches = matches),
        Some((matches, count)) => t!(
            chess_set_summary,
            count = count,
            first = it.offset + 1,
            last = it.offset + count,
            matches = matches
        ),
    });
    let disabled = editor.select(|it| !it.may_create());
    view! {
        <div class="card stack">
            <label class="library-field">
                {t!(chess_fact_collection)}
                <select on:change=move |event| editor.send(Intent::Choose(event_target_value(&event)))>{options}</select>
            </label>
            {filters}
            <div class="library-fields">
                <label class="library-field">{t!(chess_set_size)} <select on:change=choose_size>{sizes}</select></label>
                <label class="library-field">
                    {t!(chess_set_start)}
                    <input type="number" inputmode="numeric" min="1" value="1" on:input=choose_start />
                </label>
            </div>
            <p class="muted" role="status">{move || summary.get()}</p>
            <Button look=Look::Primary label=t!(chess_make_set) disabled on_press=move || editor.send(Intent::Create) />
        </div>
    }
}
