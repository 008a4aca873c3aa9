//! Level select: the other ways to play, and every chapter with its levels.

use leptos::prelude::*;

use super::{
    DAILY, EDITOR, ENDLESS, GAME,
    campaign::{self, ENDING, progress},
    chapters,
    endless::INFINITY,
    making::MY_LEVELS,
};
use crate::{
    one_line::{
        LevelId,
        campaign::{CHAPTERS, Chapter, LAST_LEVEL, LEVELS_PER_CHAPTER},
        play::Progress,
    },
    ui::widgets::{Button, Icon, Look, Meter, Page, Problem, live, watch},
};

const OTHER_WAYS: [(&str, Icon, &str); 4] = [
    ("Daily", Icon::CALENDAR, DAILY),
    ("Endless", INFINITY, ENDLESS),
    ("Editor", Icon::EDIT, EDITOR),
    ("My levels", Icon::LIST, MY_LEVELS),
];

pub fn screen() -> AnyView {
    let progress = progress();
    let solved = move || progress.with_or_default(|now| now.completed_among(1..=LAST_LEVEL));
    let carry_on = move || {
        let (label, href) = match progress.with_or_default(Progress::next_level) {
            Some(level) => (format!("Play level {level}"), campaign::href(level)),
            None => ("The ending".into(), ENDING.into()),
        };
        view! { <Button look=Look::Primary label href /> }
    };
    let other_way = |(label, icon, href): (&'static str, Icon, &str)| {
        view! { <Button look=Look::Tool label icon href /> }
    };
    watch(show_current_chapter);
    view! {
        <Page title=GAME.name wide=true>
            <div class="line-overview card">
                <div>
                    <p>{live(move || format!("{} of {LAST_LEVEL} solved", solved()))}</p>
                    <Meter label="Levels solved" fraction=Signal::derive(move || solved() as f64 / LAST_LEVEL as f64) />
                </div>
                {live(carry_on)}
                <nav class="toolbar" aria-label="More ways to play">{OTHER_WAYS.map(other_way).into_iter().collect_view()}</nav>
            </div>
            {CHAPTERS.iter().map(chapter).collect_view()}
        </Page>
    }
    .into_any()
}

fn show_current_chapter() {
    let later = ".line-chapter ~ .line-chapter:has([aria-current])";
    if let Ok(Some(chapter)) = document().query_selector(later) {
        chapter.scroll_into_view();
    }
}

fn chapter(chapter: &'static Chapter) -> AnyView {
    chapters::fetch(chapter);
    let progress = progress();
    let score = move || {
        let solved = progress.with_or_default(|now| now.completed_among(chapter.levels()));
        format!("{solved} of {LEVELS_PER_CHAPTER}")
    };
    let problem = move || {
        let message = chapters::levels(chapter)?.err()?;
        Some(view! { <Problem message on_retry=move || chapters::fetch(chapter) /> })
    };
    let tiles = move || -> Vec<AnyView> {
        progress.with_or_default(|now| chapter.levels().map(|id| tile(id, now)).collect())
    };
    view! {
        <section class="line-chapter" data-look=chapter.slug>
            <header>
                {chapters::emblem(chapter).view()}
                <h2>{chapter.title}</h2>
                <span class="muted">{live(score)}</span>
                <p class="muted">{chapter.idea}</p>
            </header>
            {live(problem)}
            <div class="line-tiles">{live(tiles)}</div>
        </section>
    }
    .into_any()
}

/// It has its place and its link before its level has arrived, so the page never shifts.
fn tile(id: LevelId, progress: &Progress) -> AnyView {
    let is_open = progress.is_unlocked(id);
    let (state, icon) = match (is_open, progress.is_completed(id)) {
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
            href=is_open.then(|| campaign::href(id))
            aria-disabled=(!is_open).then_some("true")
            aria-current=(progress.next_level() == Some(id)).then_some("step")
            aria-label=move || format!("Level {id} {}, {state}", name())
            data-state=state
        >
            <span class="line-cover">{campaign::picture(id)}</span>
            {icon.map(Icon::view)}
            <span><b>{id.to_string()}</b> " " {live(name)}</span>
        </a>
    }
    .into_any()
}
