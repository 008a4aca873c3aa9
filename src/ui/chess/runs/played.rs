//! The puzzles of a run, each as a link to its board.

use leptos::prelude::*;

use crate::{
    app::chess::runs::played::Played,
    chess::{
        fen,
        library::query::{Filter, Pick},
        runs::Verdict,
    },
    common::time::format_duration,
    i18n::{Words, number},
    platform::Task,
    ui::{
        chess::{board::Diagram, library::queries, screen::NEXT},
        widgets::Icon,
    },
};

/// Each is a look-up in the library, so a long cycle gets tiles for the rest.
const MOST_DIAGRAMS: usize = 12;

pub fn verdict_icon(verdict: Verdict) -> impl IntoView {
    let (class, icon) = match verdict {
        Verdict::Solved => ("chess-mark solved", Icon::CHECK),
        Verdict::Missed => ("chess-mark missed", Icon::CLOSE),
        Verdict::Skipped | Verdict::Gone => ("chess-mark", NEXT),
    };
    view! { <span class=class>{icon.view()}</span> }
}

#[component]
pub fn PuzzleTiles(
    played: Vec<Played>,
    /// What follows `#/chess/`, before a puzzle's number.
    route: String,
    #[prop(optional)] with_diagrams: bool,
) -> impl IntoView {
    let tile = |(index, played): (usize, Played)| {
        let diagram = (with_diagrams && index < MOST_DIAGRAMS).then(|| diagram(&played));
        let href = format!("#/chess/{route}/{}", index + 1);
        view! { <li><a href=href>{diagram} {summary(index, &played)}</a></li> }
    };
    view! {
        <ol class="chess-tiles" class:diagrams=with_diagrams>
            {played.into_iter().enumerate().map(tile).collect_view()}
        </ol>
    }
}

/// How it went, its rating or else its number, and its time.
pub fn summary(index: usize, played: &Played) -> impl IntoView + use<> {
    let name = (played.rating).map_or_else(|| number((index + 1) as f64), |it| it.to_string());
    view! {
        {verdict_icon(played.verdict)}
        <span class="visually-hidden">{played.verdict.words()} " "</span>
        <strong>{name}</strong>
        " "
        <small>{played.millis.map(format_duration)}</small>
    }
}

/// The board stays empty if the puzzle cannot be read. Its link then says why.
fn diagram(played: &Played) -> impl IntoView + use<> {
    let (position, puzzle) = (RwSignal::new(None), played.puzzle.clone());
    Task::new().run(async move {
        let found = queries::find(&puzzle.collection, Pick::Id(puzzle.id), Filter::default()).await;
        position.set(
            found
                .ok()
                .flatten()
                .and_then(|it| fen::parse(&it.definition.fen).ok()),
        );
    });
    view! {
        <div class="library-diagram">
            <div class="chess-board diagram" />
            {move || position.get().map(|position| view! { <Diagram position /> })}
        </div>
    }
}
