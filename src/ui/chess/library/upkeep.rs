//! Runs the library's background work, which lasts for the visit.

use super::queries::ask;
use crate::{
    app::library::upkeep::{Intent, Request, Upkeep},
    jobs::chess_library::{Annotate, Sweep},
    ui::runner::Runner,
};

thread_local! {
    static UPKEEP: Runner<Upkeep> = Runner::for_the_visit(Upkeep::default(), answer);
}

/// Takes up what an earlier visit left unfinished.
pub fn resume_upkeep() {
    send(Intent::Resume);
}

pub(super) fn send(intent: Intent) {
    UPKEEP.with(|upkeep| *upkeep).send(intent);
}

async fn answer(request: Request, _: Runner<Upkeep>) -> Intent {
    match request {
        Request::Sweep(now) => Intent::Swept(ask(Sweep(now)).await == Ok(true)),
        Request::Annotate => Intent::Annotated(ask(Annotate).await == Ok(true)),
    }
}
