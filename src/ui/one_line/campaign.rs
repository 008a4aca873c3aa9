//! Playing the bundled levels. This is the only code that changes the player's progress.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    ENDLESS, LEVELS, art, chapters,
    play::{Play, on_arrival},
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
        widgets::{Button, Empty, Icon, Look, Page, live},
    },
};

pub const ENDING: &str = "#/one-line/ending";

pub fn progress() -> Saved<Progress> {
    Saved::open(Progress::KEY)
}

pub fn href(level: LevelId) -> String {
    format!("{LEVELS}/{level}")
}

/// Starts to fetch every chapter that the player has reached.
pub fn fetch_unlocked() {
    let progress = progress().peek_or_default();
    let is_reached = |chapter: &&Chapter| progress.is_unlocked(*chapter.levels().start());
    CHAPTERS.iter().filter(is_reached).for_each(chapters::fetch);
}

/// Every level that the player has reached, once its chapter is here. Reactive.
pub fn unlocked_levels() -> Vec<Arc<Level>> {
    let mut levels = Vec::new();
    for chapter in &CHAPTERS {
        if let Some(Ok(fetched)) = chapters::levels(chapter) {
            levels.extend(fetched);
        }
    }
    progress().with_or_default(|progress| levels.retain(|level| progress.is_unlocked(level.id)));
    levels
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
    live(|| {
        let next = progress().with_or_default(Progress::next_level);
        let id = next.unwrap_or(LAST_LEVEL);
        let chapter = Chapter::of(id)?;
        chapters::fetch(chapter);
        Some(
            view! { <div class="line-cover" data-look=chapter.slug>{picture(id)}</div> }.into_any(),
        )
    })
}

/// A bundled level in miniature, once its chapter is here.
pub fn picture(id: LevelId) -> AnyView {
    live(move || {
        let level = chapters::level(id)?.ok()?;
        Some(art::miniature(&level))
    })
}

pub fn screen(id: LevelId) -> Option<AnyView> {
    let chapter = Chapter::of(id)?;
    let progress = progress();
    let is_open = Memo::new(move |_| progress.with_or_default(|now| now.is_unlocked(id)));
    chapters::fetch(chapter);
    // With the next chapter here in good time, Next never waits.
    Chapter::of(id + 1).into_iter().for_each(chapters::fetch);
    let retry = Callback::new(move |()| chapters::fetch(chapter));
    Some(live(move || {
        let title = format!("Level {id}");
        if !is_open.get() {
            return locked(&title, id - 1);
        }
        on_arrival(chapters::level(id), title, LEVELS, retry, &|level| {
            playing(level, chapter)
        })
    }))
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
