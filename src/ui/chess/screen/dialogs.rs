//! The top bar's dialogs: the collection's puzzles, and the facts about this one.

use leptos::prelude::*;

use super::{Screen, panel::tag_list};
use crate::{
    chess::play::Session,
    ui::{
        chess::{
            documents::progress,
            library::{PuzzleList, SourceLink, queries},
            mode::{Mode, Request},
            settings,
            table::Table,
        },
        platform::Task,
        widgets::{Button, Dialog, Icon, Look, Problem, live},
    },
};

/// A trainer mode has no list, and leads to the dashboard instead.
pub fn list(screen: Screen) -> AnyView {
    let Screen { table, listing, .. } = screen;
    if !matches!(table.mode(), Mode::Collection(_)) {
        return view! { <Button look=Look::Icon icon=Icon::CHART label="Dashboard" href="#/chess/dashboard" /> }.into_any();
    }
    view! {
        <Button look=Look::Icon icon=Icon::LIST label="Puzzle list" on_press=move || listing.set(true) />
        <Dialog open=listing title="Puzzles">{puzzle_list(screen)}</Dialog>
    }
    .into_any()
}

fn puzzle_list(screen: Screen) -> AnyView {
    let table = screen.table;
    let Mode::Collection(id) = table.mode() else {
        return ().into_any();
    };
    let summary = RwSignal::new(Ok(None));
    Task::new().run(async move { summary.set(queries::collection(&id).await) });
    let on_pick = Callback::new(move |id| {
        screen.listing.set(false);
        table.load(Request::Puzzle(id));
    });
    let current = Signal::derive(move || table.read(|session| session.puzzle().id().to_owned()));
    let content = move || match summary.get() {
        Ok(Some(collection)) => {
            let saved = progress(&collection.id);
            let solved =
                Signal::derive(move || saved.with_or_default(|saved| saved.solved.clone()));
            view! { <PuzzleList collection filter=table.filter solved current on_pick /> }
                .into_any()
        }
        Ok(None) => ().into_any(),
        Err(error) => view! { <Problem message=crate::i18n::Words::words(&error) /> }.into_any(),
    };
    view! { <div class="chess-listing">{live(content)}</div> }.into_any()
}

pub fn about(screen: Screen) -> AnyView {
    let (table, open) = (screen.table, RwSignal::new(false));
    let undealt = Signal::derive(move || table.deals.get() == 0);
    view! {
        <Button look=Look::Icon icon=Icon::MORE label="Details and settings" disabled=undealt on_press=move || open.set(true) />
        <Dialog open title="This puzzle">
            {live(move || table.read(|session| Some(facts(table, session))))}
            {switches(table)}
        </Dialog>
    }
    .into_any()
}

fn facts(table: Table, session: &Session) -> AnyView {
    let definition = session.puzzle().definition();
    let text = |text: &str| (!text.is_empty()).then(|| text.to_owned().into_any());
    let tags = session.tags();
    let rows = [
        ("Title", text(&definition.title)),
        ("Task", definition.task.as_deref().and_then(text)),
        ("Collection", text(&table.place.read().collection_title)),
        (
            "Difficulty",
            text(&crate::i18n::Words::words(&definition.difficulty)),
        ),
        (
            "Rating",
            definition
                .rating
                .and_then(|rating| text(&rating.to_string())),
        ),
        ("Themes", (!tags.is_empty()).then(|| tag_list(tags))),
        ("Author", text(&definition.author)),
        (
            "Source",
            definition
                .source_pgn
                .clone()
                .map(|source| view! { <SourceLink source /> }.into_any()),
        ),
    ];
    let row = |(name, value): (&'static str, Option<AnyView>)| {
        Some(view! { <div><dt>{name}</dt><dd>{value?}</dd></div> })
    };
    view! { <dl class="facts chess-facts">{rows.into_iter().filter_map(row).collect_view()}</dl> }
        .into_any()
}

fn switches(table: Table) -> AnyView {
    let auto_advance = || {
        let checked = Signal::derive(move || table.mode().auto_advances());
        settings::auto_advance_switch(checked, (move |on| table.set_auto_advance(on)).into())
    };
    match table.mode() {
        Mode::Daily(_) => Vec::new(),
        Mode::Rated | Mode::Theme(_) => vec![auto_advance(), settings::imported_switch()],
        Mode::Collection(_) | Mode::Review { .. } => vec![auto_advance()],
    }
    .into_any()
}
