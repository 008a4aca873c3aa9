//! What the top bar's dialogs hold: the collection's puzzles, and the facts about this one.

use leptos::{either::Either, prelude::*};

use super::{Screen, panel::Tags};
use crate::{
    app::chess::{
        Mode,
        play::{Intent, Play},
    },
    chess::{
        play::{Progress, Session},
        trainer::daily,
    },
    i18n::{self, DayStyle, Words},
    platform::Task,
    ui::{
        chess::{
            library::{PuzzleList, SourceLink, queries},
            moves::shown_text,
            settings::{AutoAdvanceSwitch, ImportedSwitch, RatedLevelChoice, SettingsLink},
        },
        saved::Saved,
        widgets::{Button, Problem},
    },
};

#[component]
pub(super) fn Listing(screen: Screen) -> impl IntoView {
    let id = screen.mode().route();
    let filter = RwSignal::new(screen.play.peek(|play| play.filter().clone()));
    Effect::new(move || {
        let filter = filter.get();
        untrack(|| screen.play.send(Intent::SetFilter(filter)));
    });
    let summary = RwSignal::new(Ok(None));
    Task::new().run(async move { summary.set(queries::collection(&id).await) });
    let on_pick = Callback::new(move |id| {
        screen.listing.set(false);
        screen.play.send(Intent::Pick(id));
    });
    let current = Signal::from(screen.session(|session| session.puzzle().id().to_owned()));
    move || match summary.get() {
        Ok(collection) => collection.map(|collection| {
            let saved = Saved::<Progress>::open(&collection.id);
            let solved = Signal::derive(move || saved.with_or_default(|it| it.solved.clone()));
            Either::Left(view! { <PuzzleList collection filter solved current on_pick /> })
        }),
        Err(error) => Some(Either::Right(view! { <Problem message=error.words() /> })),
    }
}

#[component]
pub(super) fn FactsAndSettings(screen: Screen) -> impl IntoView {
    let (play, mode) = (screen.play, screen.mode());
    let checked = play.select(Play::auto_advances);
    let on_change = move |on| play.send(Intent::SetAutoAdvance(on));
    let set_address = match &mode {
        Mode::Collection(id) if !daily::is_reserved(id) => {
            Some(format!("#/chess/play/cycles/new/{id}"))
        }
        _ => None,
    };
    view! {
        <Facts screen />
        {(mode == Mode::Rated).then(|| view! { <RatedLevelChoice /> })}
        {mode.may_auto_advance().then(|| view! { <AutoAdvanceSwitch checked on_change /> })}
        {set_address.map(|href| view! { <Button label=t!(chess_set_from_collection) href /> })}
        {mode.draws().then(|| view! { <ImportedSwitch /> })}
        <SettingsLink />
    }
}

#[component]
fn Facts(screen: Screen) -> impl IntoView {
    let (play, tags) = (screen.play, screen.session(Session::tags));
    let (deal, shows_origin) = (
        play.select(|play| play.deals),
        play.select(Play::shows_origin),
    );
    move || {
        // A memo that is only tracked is never computed.
        deal.with(|_| ());
        let (puzzle, collection) = play.peek(|play| {
            let current = play.current.as_ref()?;
            Some((
                current.session.puzzle().definition().clone(),
                i18n::chess::collection_title(
                    &current.puzzle.collection,
                    &current.collection_title,
                ),
            ))
        })?;
        let shown = shows_origin.get();
        let title = i18n::chess::puzzle_title(&puzzle);
        let game = puzzle.mistake.unwrap_or_default();
        let day = game
            .date
            .parse()
            .map(|day| i18n::day(day, DayStyle::WithYear));
        let texts = [
            (
                t!(chess_fact_task),
                puzzle
                    .task
                    .filter(|_| game.played.is_empty())
                    .map(|it| i18n::chess::stored(&it)),
            ),
            (t!(mistakes_fact_opponent), Some(game.opponent)),
            (t!(mistakes_fact_date), Some(day.unwrap_or(game.date))),
            (t!(chess_fact_collection), shown.then_some(collection)),
            (
                t!(chess_fact_difficulty),
                shown.then(|| puzzle.difficulty.words()),
            ),
            (
                t!(chess_fact_rating),
                puzzle.rating.filter(|_| shown).map(|it| it.to_string()),
            ),
            (t!(chess_fact_author), shown.then_some(puzzle.author)),
        ];
        let row = |(name, text): (String, Option<String>)| {
            (text.filter(|text| !text.is_empty())).map(|text| view! { <Fact name>{text}</Fact> })
        };
        let tags = Some(tags.get()).filter(|tags| !tags.is_empty());
        Some(view! {
            <dl class="facts chess-facts">
                {(!title.text.is_empty()).then(|| view! { <Fact name=t!(chess_fact_title)>{shown_text(title)}</Fact> })}
                {texts.into_iter().filter_map(row).collect_view()}
                {tags.map(|tags| view! { <Fact name=t!(chess_fact_themes)><Tags tags /></Fact> })}
                {puzzle.source_pgn.filter(|_| shown).map(|source| view! { <Fact name=t!(chess_fact_source)><SourceLink source /></Fact> })}
            </dl>
            {(!shown).then(|| view! { <small>{t!(chess_facts_later)}</small> })}
        })
    }
}

#[component]
fn Fact(name: String, children: Children) -> impl IntoView {
    view! { <div><dt>{name}</dt><dd>{children()}</dd></div> }
}
