//! The bundled levels, fetched a chapter at a time and kept for the visit.

use std::sync::Arc;

use leptos::prelude::*;

use super::art::Miniature;
use crate::{
    app::one_line::campaign::{Campaign, ChapterError, Standing, read_chapter},
    common::random::stable_hash,
    i18n::Words,
    jobs::content::fetch_text,
    one_line::{
        Level, LevelId,
        campaign::{CHAPTER_COUNT, CHAPTERS, Chapter},
        play::{Progress, SideProgress},
    },
    platform::app_signal,
    ui::{game::Summary, saved::Saved, widgets::Icon},
};

/// Each chapter's emblem. Its colours are in the style sheet.
const EMBLEMS: [Icon; CHAPTER_COUNT] = [
    Icon("M4 18C8 2 12 6 12 12s4 10 8-6"),
    Icon("M3 20h18M7 20V9a5 5 0 0 1 10 0v11M14 13.5v.1"),
    Icon("M4 4h16v16H4zM12 4v16M4 12h16"),
    Icon("M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9z"),
    Icon("M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM5 19l9-9"),
    Icon("M12 3a9 9 0 1 0 .01 0zM12 8a4 4 0 1 0 .01 0z"),
    Icon("M4 4l6 6M10 4l-6 6M14 14l6 6M20 14l-6 6M14 7h6M4 17h6"),
    Icon("M12 3l8 9-8 9-8-9zM12 3l-2 9 2 9M4 12h16"),
    Icon("M4 4h11v11H4zM9 9h11v11H9z"),
    Icon("M4 20V4h16v16H8V8h8v8h-4v-4"),
    Icon("M10 4L8 20M16 4l-2 16M5 9h15M4 15h15"),
    Icon("M7.5 8a4 4 0 1 0 .01 0zM11.5 12H21v4M17 12v3"),
    Icon("M5 6l6 6-6 6M13 6l6 6-6 6"),
    Icon("M9 3v6H3M15 3v6h6M9 21v-6H3M15 21v-6h6"),
    Icon("M12 3a9 9 0 1 0 .01 0zM12 7v5l3.5 2"),
    Icon("M12 12a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0M3 12a9 9 0 0 0 13 8"),
    Icon("M12 9a3 3 0 1 0 .01 0zM20.5 9A9 9 0 1 1 15 3.5M18.5 3.5a2 2 0 1 0 .01 0z"),
];

enum Download {
    NotAsked,
    OnItsWay,
    Done(Result<Vec<Arc<Level>>, ChapterError>),
}

fn download(chapter: &Chapter) -> RwSignal<Download> {
    thread_local! {
        static DOWNLOADS: [RwSignal<Download>; CHAPTER_COUNT] =
            std::array::from_fn(|_| app_signal(Download::NotAsked));
    }
    DOWNLOADS.with(|downloads| downloads[chapter.index()])
}

pub fn progress() -> Saved<Progress> {
    Saved::open(Progress::KEY)
}

/// Reactive.
pub fn campaign() -> Campaign {
    Campaign {
        main: progress().with_or_default(Progress::clone),
        side: Saved::open(SideProgress::KEY).with_or_default(SideProgress::clone),
    }
}

pub fn emblem(chapter: &Chapter) -> Icon {
    EMBLEMS[chapter.index()]
}

/// A look for a level that is in no chapter, which stays the same for that level.
pub fn look_for(level: &Level) -> &'static Chapter {
    &CHAPTERS[(stable_hash(level.name.as_bytes()) % CHAPTERS.len() as u64) as usize]
}

/// Starts to fetch a chapter, unless it is here or on its way. After a failure it tries again.
pub fn fetch(chapter: &'static Chapter) {
    let download = download(chapter);
    if matches!(
        *download.read_untracked(),
        Download::NotAsked | Download::Done(Err(_))
    ) {
        download.set(Download::OnItsWay);
        wasm_bindgen_futures::spawn_local(async move {
            let text = fetch_text(&chapter.path()).await;
            download.set(Download::Done(read_chapter(chapter, text)));
        });
    }
}

/// One bundled level, once [`fetch`] has an answer for its chapter. Reactive.
pub fn level(id: LevelId) -> Option<Result<Arc<Level>, ChapterError>> {
    let chapter = Chapter::of(id)?;
    match &*download(chapter).read() {
        Download::Done(Ok(levels)) => {
            let found = levels.iter().find(|level| level.id == id).cloned();
            Some(found.ok_or(ChapterError::Damaged(chapter)))
        }
        Download::Done(Err(error)) => Some(Err(*error)),
        Download::NotAsked | Download::OnItsWay => None,
    }
}

pub fn summary() -> Summary {
    let standing = Standing::of(&campaign());
    Summary {
        status: standing.words(),
        started: standing != Standing::New,
        href: standing.href(),
    }
}

/// A bundled level in miniature, once its chapter is here.
#[component]
pub fn Picture(id: LevelId) -> impl IntoView {
    move || {
        let level = level(id)?.ok()?;
        Some(view! { <Miniature level /> })
    }
}

/// The level that is up next, for Home.
#[component]
pub fn NextLevel() -> impl IntoView {
    || {
        let id = Standing::of(&campaign()).level();
        let chapter = Chapter::of(id)?;
        fetch(chapter);
        Some(view! { <div class="line-cover" data-look=chapter.slug><Picture id /></div> })
    }
}
