//! A collection's puzzles, with filters and solved marks. Only the rows near the view exist.

use std::collections::BTreeSet;

use leptos::{html, prelude::*};

use super::shelf;
use crate::{
    chess::{
        Difficulty, Theme,
        library::{
            query::{Filter, ListedPuzzle, Listing, Summary, Window},
            report::{counted, grouped},
            scroll::Scroll,
        },
    },
    ui::{
        platform::Task,
        widgets::{Icon, Problem},
    },
};

/// Until the real sizes have been measured.
const LIKELY_SIZES: Scroll = Scroll {
    top: 0.0,
    view_height: 384.0,
    row_height: 48.0,
};

#[component]
pub fn PuzzleList(
    collection: Summary,
    filter: RwSignal<Filter>,
    solved: Signal<BTreeSet<String>>,
    current: Signal<String>,
    on_pick: Callback<String>,
) -> AnyView {
    let (viewport, ruler) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let (listing, scroll) = (
        RwSignal::new(Listing::default()),
        RwSignal::new(LIKELY_SIZES),
    );
    let (status, failure) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let (id, task) = (StoredValue::new(collection.id), Task::new());
    // Read once for all the rows, since deriving it copies the whole set.
    let solved = Memo::new(move |_| solved.get());

    let measure = move || {
        if let Some((viewport, ruler)) = viewport.get_untracked().zip(ruler.get_untracked()) {
            scroll.set(Scroll {
                top: viewport.scroll_top().into(),
                view_height: viewport.client_height().into(),
                row_height: ruler.get_bounding_client_rect().height().max(1.0),
            });
        }
    };
    let load = move |window| {
        task.run(async move {
            let fresh = match shelf::list(id.get_value(), filter.get_untracked(), window).await {
                Ok(fresh) => fresh,
                Err(message) => return failure.set(Some(message)),
            };
            let (total, focus) = (fresh.total, fresh.focus);
            listing.set(fresh);
            if let Some((row, viewport)) = focus.zip(viewport.get_untracked()) {
                status.set(match total {
                    0 => "No puzzle matches. Try another difficulty or theme.".into(),
                    _ => counted(total, "puzzle"),
                });
                measure();
                // The content must have its new height before it can be scrolled.
                leptos::task::tick().await;
                viewport.set_scroll_top(scroll.get_untracked().top_for(row, total) as i32);
                measure();
            }
        });
    };
    Effect::new(move || {
        filter.track();
        failure.set(None);
        status.set("Looking…".into());
        load(Window::Around(current.get_untracked()));
    });
    // One request at a time, so that a long drag of the scroll bar still shows rows on the way.
    Effect::new(move || {
        let wanted = scroll.get().wanted_start(&listing.read());
        if let Some(start) = wanted.filter(|_| !task.is_running() && failure.read().is_none()) {
            load(Window::From(start));
        }
    });

    let row = move |puzzle: ListedPuzzle| row(puzzle, solved, current, on_pick);
    let pixels = |length: f64| format!("{}px", length.round() as i64);
    view! {
        <div class="library-list">
            {filters(collection.tags, filter)}
            <p class="muted" role="status">{move || status.get()}</p>
            {move || failure.get().map(|message| view! { <Problem message /> })}
            <div class="library-viewport" node_ref=viewport on:scroll=move |_| measure()>
                <div class="library-ruler" node_ref=ruler></div>
                <div class="library-content" style:height=move || pixels(scroll.get().content_height(listing.read().total))>
                    <ul aria-label="Puzzles" style:top=move || pixels(scroll.get().offset(&listing.read()))>
                        <For each=move || listing.get().rows key=|puzzle| puzzle.index children=row />
                    </ul>
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn row(
    puzzle: ListedPuzzle,
    solved: Memo<BTreeSet<String>>,
    current: Signal<String>,
    on_pick: Callback<String>,
) -> AnyView {
    let is_current = (current.get_untracked() == puzzle.id).then_some("true");
    let id = puzzle.id.clone();
    let mark = move || {
        let is_solved = solved.read().contains(&id);
        is_solved
            .then(|| view! { {Icon::CHECK.view()} <span class="visually-hidden">"Solved"</span> })
    };
    let level = match puzzle.rating {
        Some(rating) => format!("{} · {rating}", puzzle.difficulty.label()),
        None => puzzle.difficulty.label().into(),
    };
    view! {
        <li>
            <button type="button" aria-current=is_current on:click=move |_| on_pick.run(puzzle.id.clone())>
                <small>{grouped(puzzle.index + 1)}</small>
                <span><span>{puzzle.title}</span> <small>{level}</small></span>
                {mark}
            </button>
        </li>
    }
    .into_any()
}

fn filters(tags: Vec<String>, filter: RwSignal<Filter>) -> AnyView {
    let Filter { difficulty, tag } = filter.get_untracked();
    let levels = Difficulty::ALL.map(|level| (level.label().to_owned(), level.label().to_owned()));
    let themes = tags
        .into_iter()
        .map(|tag| (tag.clone(), Theme::label(&tag).to_string()));
    let by_level = select(
        "Difficulty",
        levels.into(),
        difficulty.map_or("", Difficulty::label),
        Callback::new(move |name: String| filter.write().difficulty = Difficulty::from_name(&name)),
    );
    let by_theme = select(
        "Theme",
        themes.collect(),
        &tag.unwrap_or_default(),
        Callback::new(move |tag: String| filter.write().tag = (!tag.is_empty()).then_some(tag)),
    );
    view! { <div class="library-fields">{by_level} {by_theme}</div> }.into_any()
}

/// Each option is a value and its label. The first, for any, has an empty value.
fn select(
    label: &'static str,
    options: Vec<(String, String)>,
    chosen: &str,
    on_change: Callback<String>,
) -> AnyView {
    let option = |(value, label): (String, String)| {
        let selected = value == chosen;
        view! { <option value=value selected=selected>{label}</option> }.into_any()
    };
    let any = (String::new(), "Any".to_owned());
    let options: Vec<AnyView> = [any].into_iter().chain(options).map(option).collect();
    view! {
        <label class="library-field">
            {label}
            <select on:change=move |event| on_change.run(event_target_value(&event))>{options}</select>
        </label>
    }
    .into_any()
}
