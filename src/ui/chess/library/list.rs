//! A collection's puzzles, with filters and solved marks. Only the rows near the view exist.

use std::collections::BTreeSet;

use leptos::{html, prelude::*};

use super::{
    fields::labelled,
    parts::{element, text_element},
    shelf,
};
use crate::{
    chess::{
        Difficulty,
        library::{
            query::{Filter, ListedPuzzle, Listing, Summary, Window},
            report::{counted, grouped},
            scroll::Scroll,
        },
    },
    i18n::{self, Words},
    ui::{
        platform::Task,
        widgets::{Icon, Problem, live, watch},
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
    // Each is empty while it has nothing to say.
    let (status, failure) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (id, task) = (RwSignal::new(collection.id), Task::new());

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
            let fresh = match shelf::list(id.get_untracked(), filter.get_untracked(), window).await
            {
                Ok(fresh) => fresh,
                Err(message) => return failure.set(message),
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
    watch(move || {
        filter.track();
        failure.set(String::new());
        status.set("Looking…".into());
        load(Window::Around(current.get_untracked()));
    });
    // One request at a time, so that a long drag of the scroll bar still shows rows on the way.
    watch(move || {
        let wanted = scroll.get().wanted_start(&listing.read());
        if let Some(start) = wanted.filter(|_| !task.is_running() && failure.read().is_empty()) {
            load(Window::From(start));
        }
    });

    let rows = move || {
        let solved = solved.read();
        let mark = |puzzle: &ListedPuzzle| (puzzle.clone(), solved.contains(&puzzle.id));
        listing.read().rows.iter().map(mark).collect::<Vec<_>>()
    };
    let row = move |(puzzle, is_solved)| row(puzzle, is_solved, current, on_pick);
    let pixels = |length: fn(Scroll, &Listing) -> f64| {
        move || format!("{}px", length(scroll.get(), &listing.read()).round() as i64)
    };
    let problem = move || match failure.get() {
        message if message.is_empty() => ().into_any(),
        message => view! { <Problem message /> }.into_any(),
    };
    view! {
        <div class="library-list">
            {filters(collection.tags, filter)}
            <p class="muted" role="status">{live(move || status.get().into_any())}</p>
            {live(problem)}
            <div class="library-viewport" node_ref=viewport on:scroll=move |_| measure()>
                <div class="library-ruler" node_ref=ruler></div>
                <div class="library-content" style:height=pixels(|scroll, listing| scroll.content_height(listing.total))>
                    <ul aria-label="Puzzles" style:top=pixels(Scroll::offset)>
                        <For each=rows key=|(puzzle, is_solved)| (puzzle.index, *is_solved) children=row />
                    </ul>
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn row(
    puzzle: ListedPuzzle,
    is_solved: bool,
    current: Signal<String>,
    on_pick: Callback<String>,
) -> AnyView {
    let is_current = (current.get_untracked() == puzzle.id).then_some("true");
    let level = match puzzle.rating {
        Some(rating) => format!("{} · {rating}", puzzle.difficulty.words()),
        None => puzzle.difficulty.words(),
    };
    let words = vec![
        text_element("span", &puzzle.title),
        text_element("small", &level),
    ];
    let mut content = vec![
        text_element("small", &grouped(puzzle.index + 1)),
        element("span", words),
    ];
    if is_solved {
        content.push(Icon::CHECK.view().into_any());
        content.push(view! { <span class="visually-hidden">"Solved"</span> }.into_any());
    }
    let button = view! {
        <button type="button" aria-current=is_current on:click=move |_| on_pick.run(puzzle.id.clone())>{content}</button>
    };
    element("li", vec![button.into_any()])
}

fn filters(tags: Vec<String>, filter: RwSignal<Filter>) -> AnyView {
    let Filter {
        difficulty,
        tag: theme,
    } = filter.get_untracked();
    let mut levels = vec![option("", "Any", difficulty.is_none())];
    for level in Difficulty::ALL {
        levels.push(option(
            &level.words(),
            &level.words(),
            difficulty == Some(level),
        ));
    }
    let mut themes = vec![option("", "Any", theme.is_none())];
    for tag in &tags {
        themes.push(option(
            tag,
            &i18n::chess::tag(tag),
            theme.as_ref() == Some(tag),
        ));
    }
    let select = |label, options: Vec<AnyView>, choose: fn(&mut Filter, String)| {
        let on_change = move |event| choose(&mut filter.write(), event_target_value(&event));
        labelled(
            label,
            view! { <select on:change=on_change>{options}</select> }.into_any(),
        )
    };
    let by_level = select("Difficulty", levels, |filter, name| {
        filter.difficulty = Difficulty::from_name(&name)
    });
    let by_theme = select("Theme", themes, |filter, tag| {
        filter.tag = (!tag.is_empty()).then_some(tag)
    });
    view! { <div class="library-fields">{by_level} {by_theme}</div> }.into_any()
}

fn option(value: &str, label: &str, selected: bool) -> AnyView {
    view! { <option value=value.to_owned() selected=selected>{label.to_owned()}</option> }
        .into_any()
}
