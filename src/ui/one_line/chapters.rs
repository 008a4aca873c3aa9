//! The bundled levels, fetched a chapter at a time and kept for the visit.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    common::random::stable_hash,
    jobs::content::fetch_text,
    one_line::{
        Level, LevelId,
        campaign::{CHAPTERS, Chapter},
        level::read_levels,
    },
    ui::{
        platform::{for_the_whole_visit, lasting_signal},
        widgets::Icon,
    },
};

/// Each chapter's emblem, which is also the motif on its boards. Its colours are in the style sheet.
const EMBLEMS: [Icon; CHAPTERS.len()] = [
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
];

pub type Levels = Result<Vec<Arc<Level>>, String>;

#[derive(Clone, Copy)]
struct Shelf {
    levels: RwSignal<Option<Levels>>,
    asked: StoredValue<bool>,
}

thread_local! {
    static SHELVES: [Shelf; CHAPTERS.len()] = for_the_whole_visit(|| {
        CHAPTERS.map(|_| Shelf { levels: lasting_signal(None), asked: StoredValue::new(false) })
    });
}

fn index(chapter: &Chapter) -> usize {
    usize::from(chapter.number - 1)
}

pub fn emblem(chapter: &Chapter) -> Icon {
    EMBLEMS[index(chapter)]
}

/// A look for a level that is in no chapter, which stays the same for that level.
pub fn look_for(level: &Level) -> &'static Chapter {
    &CHAPTERS[(stable_hash(level.name.as_bytes()) % CHAPTERS.len() as u64) as usize]
}

/// Starts to fetch a chapter, unless it is here or on its way. After a failure it tries again.
pub fn fetch(chapter: &'static Chapter) {
    let Shelf { levels, asked } = SHELVES.with(|shelves| shelves[index(chapter)]);
    if asked.get_value() {
        return;
    }
    asked.set_value(true);
    levels.set(None);
    wasm_bindgen_futures::spawn_local(async move {
        let fetched = fetch_text(&chapter.path())
            .await
            .map_err(String::from)
            .and_then(|text| {
                let damaged =
                    |error| format!("Could not read the levels of {}: {error}.", chapter.title);
                Ok(read_levels(&text)
                    .map_err(damaged)?
                    .into_iter()
                    .map(Arc::new)
                    .collect())
            });
        asked.set_value(fetched.is_ok());
        levels.set(Some(fetched));
    });
}

/// A chapter's levels, once [`fetch`] has an answer. Reactive.
pub fn levels(chapter: &Chapter) -> Option<Levels> {
    SHELVES.with(|shelves| shelves[index(chapter)]).levels.get()
}

/// One bundled level, once its chapter has been fetched. Reactive.
pub fn level(id: LevelId) -> Option<Result<Arc<Level>, String>> {
    Some(levels(Chapter::of(id)?)?.and_then(|levels| {
        let found = levels.into_iter().find(|level| level.id == id);
        found.ok_or_else(|| format!("Level {id} is missing from its chapter."))
    }))
}
