//! Playing the bundled levels. This is the only code that changes the player's progress.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    ENDLESS, LEVELS,
    art::Miniature,
    chapters,
    play::{Play, waiting},
};
use crate::{
    one_line::{
        Level, LevelId,
        campaign::{CHAPTERS, Chapter, LAST_LEVEL, tip},
        play::Progress,
    },
    ui::{
        platform::{Saved, now},
        shell::Summary,
        widgets::{Button, Empty, Icon, Look, Page},
    },
};

pub const ENDING: &str = "#/one-line/ending";

pub fn progress() -> Saved<Progress> {
    Saved::open(Progress::KEY)
}

pub fn href(level: LevelId) -> String {
    format!("{LEVELS}/{level}")
}

/// Every level that the player has reached, as its chapter arrives.
pub fn unlocked_levels() -> Signal<Vec<Arc<Level>>> {
    let progress = progress();
    let is_open = move |level| progress.with_or_default(|now| now.is_unlocked(level));
    let reached = CHAPTERS
        .iter()
        .filter(|each| is_open(*each.levels().start()));
    reached.for_each(chapters::fetch);
    Signal::derive(move || {
        let fetched = CHAPTERS
            .iter()
            .filter_map(|each| chapters::levels(each)?.ok());
        fetched
            .flatten()
            .filter(|level| is_open(level.id))
            .collect()
    })
}

pub fn summary() -> Summary {
    progress().with_or_default(|progress| {
        let (started, next) = (progress.has_played(), progress.next_level());
        let status = match next.zip(next.and_then(Chapter::of)) {
            _ if !started => "Touch every dot and shape without lifting your finger.".into(),
            Some((level, chapter)) => format!("Level {level} of {LAST_LEVEL} · {}", chapter.title),
            None => format!("All {LAST_LEVEL} levels solved. Endless has more."),
        };
        let href = next.map_or(ENDLESS.into(), href);
        Summary {
            status,
            started,
            href,
        }
    })
}

/// The level that is up next, for Home.
pub fn miniature() -> AnyView {
    let progress = progress();
    let id = Memo::new(move |_| {
        progress
            .with_or_default(Progress::next_level)
            .unwrap_or(LAST_LEVEL)
    });
    let chapter = move || Chapter::of(id.get());
    Effect::new(move || chapter().into_iter().for_each(chapters::fetch));
    let picture = move || {
        let level = chapters::level(id.get())?.ok()?;
        Some(view! { <Miniature level /> })
    };
    view! { <div class="line-cover" data-look=move || chapter().map(|c| c.slug)>{picture}</div> }
        .into_any()
}

pub fn screen(id: LevelId) -> Option<AnyView> {
    let chapter = Chapter::of(id)?;
    let progress = progress();
    let is_open = Memo::new(move |_| progress.with_or_default(|now| now.is_unlocked(id)));
    chapters::fetch(chapter);
    // With the next chapter here in good time, Next never waits.
    Chapter::of(id + 1).into_iter().for_each(chapters::fetch);
    let screen = move || match chapters::level(id) {
        _ if !is_open.get() => locked(&format!("Level {id}"), id - 1),
        Some(Ok(level)) => untrack(|| playing(level, chapter)),
        pending => {
            let problem = pending.and_then(Result::err);
            let retry = Callback::new(move |()| chapters::fetch(chapter));
            waiting(format!("Level {id}"), LEVELS, problem, retry)
        }
    };
    Some(screen.into_any())
}

/// Stands in for a screen that winning the level `key` opens.
pub fn locked(title: &str, key: LevelId) -> AnyView {
    let next = progress()
        .with_or_default(Progress::next_level)
        .unwrap_or(1);
    view! {
        <Page title=title.to_string() back=LEVELS>
            <Empty icon=Icon::LOCK message=format!("This is locked until you solve level {key}.")>
                <Button look=Look::Primary label=format!("Play level {next}") href=href(next) />
            </Empty>
        </Page>
    }
    .into_any()
}

fn playing(level: Arc<Level>, chapter: &'static Chapter) -> AnyView {
    let (id, progress) = (level.id, progress());
    let (label, onward) = match id {
        LAST_LEVEL => ("The ending", ENDING.into()),
        _ if id == *chapter.levels().end() => ("Next chapter", href(id + 1)),
        _ => ("Next level", href(id + 1)),
    };
    let actions = move || {
        view! {
            <Button look=Look::Primary label href=onward.clone() />
            <Button label="Levels" href=LEVELS />
        }
    };
    view! {
        <Play
            title=format!("{id}. {}", level.name)
            level
            back=LEVELS
            look=chapter
            tip=tip(id)
            on_failed=move || progress.update_or_default(|saved| saved.note_play(now().wall))
            on_won=move || progress.update_or_default(|saved| saved.record_win(id, now().wall))
            actions
        />
    }
    .into_any()
}
