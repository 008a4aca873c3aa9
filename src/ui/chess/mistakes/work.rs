//! Runs the examining of games, which lasts for the visit.

use std::cell::OnceCell;

use leptos::prelude::*;
use web_sys::Event;

use crate::{
    app::{
        mistakes::examining::{self, Activity, Examining, Intent, Request},
        packs::{self, Access, PackId},
    },
    chess::library::default_text::DefaultText,
    chess::library::own::Edition,
    jobs::{
        self,
        chess_library::own::{EmptyQueue, Examine, ReadQueue},
    },
    platform::{listen, with_app_owner},
    ui::{
        chess::{library::queries::plain, stockfish},
        packs::packs,
        runner::Runner,
        saved::with_saves,
    },
};

thread_local! {
    static WORK: OnceCell<Runner<Examining>> = const { OnceCell::new() };
}

pub(super) fn work() -> Runner<Examining> {
    WORK.with(|work| *work.get_or_init(|| with_app_owner(|| untrack(start))))
}

/// Takes up what an earlier visit left unfinished.
pub fn resume_mistakes() {
    if WORK.with(|work| work.get().is_none()) && with_saves(examining::is_wanted) {
        work().send(Intent::Refresh);
    }
}

/// Leaves the engine to the screen that calls this, for as long as it is up.
pub fn lend_engine() {
    let work = work();
    work.send(Intent::EngineBorrowed(true));
    on_cleanup(move || work.send(Intent::EngineBorrowed(false)));
}

/// Games are examined by the file readers, whose own download may have failed.
pub(super) fn download_packs() {
    packs().send(packs::Intent::Download(PackId::FileReaders));
    stockfish::download();
}

fn start() -> Runner<Examining> {
    let work = Runner::for_the_visit(Examining::default(), |request, _| answer(request));
    let note_visibility = move || work.send(Intent::Hidden(document().hidden()));
    note_visibility();
    listen("visibilitychange", move |_: Event| note_visibility());
    let access = stockfish::access();
    Effect::new(move || {
        let is_ready = access.get() == Access::Ready;
        untrack(|| work.send(Intent::EngineReady(is_ready)));
    });
    // Adding the games asked for the engine, but a restart may have cut its download short.
    let needs_engine = work.select(|work| work.activity() == Activity::NeedsEngine);
    Effect::new(move || {
        if needs_engine.get() && matches!(access.get(), Access::NotAskedFor(_)) {
            untrack(download_packs);
        }
    });
    work
}

async fn answer(request: Request) -> Intent {
    match request {
        Request::ReadQueue => Intent::QueueRead(jobs::run(ReadQueue).await.map_err(plain)),
        Request::EmptyQueue => Intent::QueueRead(jobs::run(EmptyQueue).await.map_err(plain)),
        Request::Search(question) => Intent::Answered(stockfish::search(question, |_, _| ()).await),
        Request::Examine {
            key,
            answers,
            import,
        } => {
            let edition = Edition {
                import,
                title: DefaultText::Mistakes.to_string(),
                description: DefaultText::AboutMistakes.to_string(),
            };
            let job = Examine {
                key,
                answers,
                edition,
            };
            Intent::Examined(jobs::run(job).await.map_err(plain))
        }
    }
}
