//! Level select: the other ways to play, and every chapter with its levels.

use leptos::prelude::*;

use super::chapters::{self, Picture, progress};
use crate::{
    app::one_line::routes,
    i18n::Words,
    one_line::{
        LevelId,
        campaign::{CHAPTERS, Chapter, LAST_LEVEL, LEVELS_PER_CHAPTER, Tip},
        play::Progress,
    },
    ui::widgets::{Button, Icon, Look, Meter, Page, Problem},
};

const INFINITY: Icon = Icon("M12 12c-5-7.5-9.5-4-9.5 0s4.5 7.5 9.5 0 9.5-4 9.5 0-4.5 7.5-9.5 0z");

#[component]
pub fn LevelSelect() -> impl IntoView {
    let solved = || progress().with_or_default(|now| now.completed_among(1..=LAST_LEVEL));
    let carry_on = || {
        let (label, href) = match progress().with_or_default(Progress::next_level) {
            Some(level) => (t!(line_play_level, level = level), routes::level(level)),
            None => (t!(line_ending), routes::ENDING.into()),
        };
        view! { <Button look=Look::Primary label href /> }
    };
    Effect::new(show_current_chapter);
    view! {
        <Page title=t!(game_one_line) wide=true>
            <div class="line-overview card">
                <div>
                    <p>{move || t!(line_solved_count, solved = solved(), count = LAST_LEVEL)}</p>
                    <Meter label=t!(line_solved_meter) fraction=Signal::derive(move || solved() as f64 / LAST_LEVEL as f64) />
                </div>
                {carry_on}
                <nav class="toolbar" aria-label=t!(line_other_ways)>
                    <Button look=Look::Tool icon=Icon::CALENDAR label=t!(line_daily) href=routes::DAILY />
                    <Button look=Look::Tool icon=INFINITY label=t!(line_endless) href=routes::ENDLESS />
                    <Button look=Look::Tool icon=Icon::EDIT label=t!(line_editor) href=routes::EDITOR />
                    <Button look=Look::Tool icon=Icon::LIST label=t!(line_my_levels) href=routes::MY_LEVELS />
                </nav>
            </div>
            {CHAPTERS.iter().map(|chapter| view! { <ChapterSection chapter /> }).collect_view()}
        </Page>
    }
}

fn show_current_chapter() {
    let later = ".line-chapter ~ .line-chapter:has([aria-current])";
    if let Ok(Some(chapter)) = document().query_selector(later) {
        chapter.scroll_into_view();
    }
}

#[component]
fn ChapterSection(chapter: &'static Chapter) -> impl IntoView {
    chapters::fetch(chapter);
    let score = move || {
        let solved = progress().with_or_default(|now| now.completed_among(chapter.levels()));
        t!(
            line_chapter_score,
            solved = solved,
            count = LEVELS_PER_CHAPTER
        )
    };
    let problem = move || {
        let message = chapters::level(*chapter.levels().start())?.err()?.words();
        Some(view! { <Problem message on_retry=move || chapters::fetch(chapter) /> })
    };
    let tiles = move || {
        progress().with_or_default(|now| {
            let tile = |id| {
                let is_next = now.next_level() == Some(id);
                view! { <LevelTile id is_open=now.is_unlocked(id) is_solved=now.is_completed(id) is_next /> }
            };
            chapter.levels().map(tile).collect_view()
        })
    };
    view! {
        <section class="line-chapter" data-look=chapter.slug>
            <header>
                {chapters::emblem(chapter).view()}
                <h2>{chapter.words()}</h2>
                <span class="muted">{score}</span>
                <p class="muted">{Tip::Idea(chapter).words()}</p>
            </header>
            {problem}
            <div class="line-tiles">{tiles}</div>
        </section>
    }
}

/// It has its place and its link before its level has arrived, so the page never shifts.
#[component]
fn LevelTile(id: LevelId, is_open: bool, is_solved: bool, is_next: bool) -> impl IntoView {
    let (state, icon) = match (is_open, is_solved) {
        (false, _) => ("locked", Some(Icon::LOCK)),
        (true, true) => ("solved", Some(Icon::CHECK)),
        (true, false) => ("open", None),
    };
    let name = move || match chapters::level(id) {
        Some(Ok(level)) => level.name.clone(),
        _ => String::new(),
    };
    view! {
        <a
            class="line-tile"
            role="link"
            href=is_open.then(|| routes::level(id))
            aria-disabled=(!is_open).then_some("true")
            aria-current=is_next.then_some("step")
            aria-label=move || t!(line_tile, level = id, name = name(), state = state)
            data-state=state
        >
            <span class="line-cover"><Picture id /></span>
            {icon.map(Icon::view)}
            <span><b>{id.to_string()}</b> " " {name}</span>
        </a>
    }
}
