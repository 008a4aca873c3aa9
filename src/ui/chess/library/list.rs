//! A collection's puzzles, with filters and solved marks. Only the rows near the view exist.

use std::collections::BTreeSet;

use leptos::{html, prelude::*};

use super::{fields::FilterField, queries};
use crate::{
    app::library::{
        Scroll,
        puzzle_list::{Intent, PuzzleRows, Request, Status},
    },
    chess::{
        Difficulty,
        library::query::{Filter, ListedPuzzle, Summary},
    },
    i18n::{self, Words},
    ui::{
        chess::moves::shown_text,
        runner::Runner,
        widgets::{Icon, Problem},
    },
};

#[component]
pub fn PuzzleList(
    collection: Summary,
    filter: RwSignal<Filter>,
    solved: Signal<BTreeSet<String>>,
    current: Signal<String>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let (viewport, ruler) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let measure = move || {
        let (viewport, ruler) = viewport.get_untracked().zip(ruler.get_untracked())?;
        Some(Scroll {
            top: viewport.scroll_top().into(),
            view_height: viewport.client_height().into(),
            row_height: ruler.get_bounding_client_rect().height().max(1.0),
        })
    };
    let id = StoredValue::new(collection.id);
    let list = Runner::new(PuzzleRows::default(), move |request, list| async move {
        match request {
            Request::List(filter, window) => {
                Intent::Listed(queries::list(&id.get_value(), filter, window).await)
            }
            Request::Centre { row, total } => {
                let measure = || measure().unwrap_or(list.peek(|list| list.scroll));
                list.send(Intent::Scrolled(measure()));
                // The content must have its new height before it can be scrolled.
                leptos::task::tick().await;
                if let Some(viewport) = viewport.get_untracked() {
                    viewport.set_scroll_top(measure().top_for(row, total) as i32);
                }
                Intent::Centred(measure())
            }
        }
    });
    let show = move || {
        list.send(Intent::Show(
            filter.get_untracked(),
            current.get_untracked(),
        ))
    };
    Effect::new(move || {
        filter.track();
        show();
    });
    let on_scroll = move |_| {
        if let Some(scroll) = measure() {
            list.send(Intent::Scrolled(scroll));
        }
    };

    let status = list.select(|list| list.status);
    let count = move || match status.get() {
        Status::Looking => t!(library_looking),
        Status::Found(count) => t!(library_matches, count = count),
        Status::Failed(_) => String::new(),
    };
    let problem = move || match status.get() {
        Status::Failed(error) => Some(view! { <Problem message=error.words() on_retry=show /> }),
        _ => None,
    };
    let listed = list.select(|list| list.listing.rows.clone());
    let rows = move || {
        let solved = solved.read();
        let mark = |puzzle: ListedPuzzle| (solved.contains(&puzzle.id), puzzle);
        listed.get().into_iter().map(mark).collect::<Vec<_>>()
    };
    let pixels =
        |length: fn(&PuzzleRows) -> f64| move || format!("{}px", list.with(length).round() as i64);
    view! {
        <div class="library-list">
            <Filters tags=collection.tags filter />
            <p class="muted" role="status">{count}</p>
            {problem}
            <div class="library-viewport" node_ref=viewport on:scroll=on_scroll>
                <div class="library-ruler" node_ref=ruler></div>
                <div class="library-content" style:height=pixels(|it| it.scroll.content_height(it.listing.total))>
                    <ul aria-label=t!(library_puzzles) style:top=pixels(|it| it.scroll.offset(&it.listing))>
                        <For
                            each=rows
                            key=|(is_solved, puzzle)| (puzzle.index, *is_solved)
                            children=move |(is_solved, puzzle)| view! { <Row puzzle collection=id is_solved current on_pick /> }
                        />
                    </ul>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Row(
    puzzle: ListedPuzzle,
    collection: StoredValue<String>,
    is_solved: bool,
    current: Signal<String>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let is_current = (current.get_untracked() == puzzle.id).then_some("true");
    let title = shown_text(i18n::chess::listed_title(&puzzle, &collection.read_value()));
    let level = match puzzle.rating {
        Some(rating) => format!("{} · {rating}", puzzle.difficulty.words()),
        None => puzzle.difficulty.words(),
    };
    let solved = is_solved.then(|| {
        view! { {Icon::CHECK.view()} <span class="visually-hidden">{t!(library_solved)}</span> }
    });
    view! {
        <li>
            <button type="button" aria-current=is_current on:click=move |_| on_pick.run(puzzle.id.clone())>
                <small>{i18n::number((puzzle.index + 1).into())}</small>
                <span><span>{title}</span> <small>{level}</small></span>
                {solved}
            </button>
        </li>
    }
}

#[component]
pub fn Filters(tags: Vec<String>, filter: RwSignal<Filter>) -> impl IntoView {
    let Filter { difficulty, tag } = filter.get_untracked();
    let levels = Difficulty::ALL.map(|level| (level.name().to_owned(), level.words()));
    let themes = tags.iter().map(|tag| (tag.clone(), i18n::chess::tag(tag)));
    let choose_level = move |name: Option<String>| {
        filter.write().difficulty = name.as_deref().and_then(Difficulty::from_name);
    };
    view! {
        <div class="library-fields">
            <FilterField
                label=t!(library_difficulty)
                options=levels.into()
                value=difficulty.map(|level| level.name().into())
                on_change=choose_level
            />
            <FilterField label=t!(library_theme) options=themes.collect() value=tag on_change=move |tag| filter.write().tag = tag />
        </div>
    }
}
