//! Does what the chess flows ask of the library, the worker and the window.

use leptos::prelude::*;
use serde_json::json;
use shakmaty::Chess;

use super::library::queries;
use crate::{
    app::{
        chess::{
            ArchiveFailure, Lookup, Query,
            play::{Intent, Request},
            text_hint,
        },
        failure::JobError,
        saves::Fault,
    },
    chess::{
        fen,
        library::LibraryError,
        notation::uci,
        play::{Action, Search},
        trainer::archive::{Update, Updated},
    },
    i18n::Words,
    jobs::{
        self,
        chess_engine::{ProveMate, Reply, WhyNot},
    },
    platform::dispatch,
    ui::saved::storage,
};

pub async fn answer(request: Request) -> Intent {
    match request {
        Request::LookUp(query) => {
            return Intent::LookedUp(look_up(query).await.unwrap_or_else(Lookup::Unreadable));
        }
        Request::Search(position, question) => return search(&position, question).await,
        Request::Archive(update) => return Intent::Archived(archive(*update).await),
        // A question that takes no thought.
        Request::WarmUp => drop(jobs::run(Reply { fen: String::new() }).await),
        Request::ReportClue(id, clue) => {
            let (name, detail) = text_hint(&id, &clue.words());
            dispatch(name, &detail.to_string());
        }
        Request::ReportUnsaved(Fault::Full) => report_unsaved(t!(chess_unsaved_full)),
        Request::ReportUnsaved(Fault::Blocked) => report_unsaved(t!(chess_unsaved_blocked)),
        Request::ReportUnsaved(Fault::Newer) => report_unsaved(t!(chess_unsaved_newer)),
    }
    Intent::Done
}

pub async fn archive(update: Update) -> Result<Updated, ArchiveFailure> {
    jobs::run(update).await.map_err(ArchiveFailure)
}

async fn look_up(query: Query) -> Result<Lookup, LibraryError> {
    let found = match query {
        Query::Draw(draw) => queries::draw(draw).await?,
        Query::Find {
            collection,
            pick,
            filter,
        } => match queries::find(&collection, pick, filter).await? {
            None if queries::collection(&collection).await?.is_none() => {
                return Ok(Lookup::NoCollection);
            }
            found => found,
        },
    };
    Ok(found.map_or(Lookup::NoPuzzle, |found| Lookup::Found(Box::new(found))))
}

async fn search(position: &Chess, question: Search) -> Intent {
    let fen = fen::write(position);
    let action = match question {
        Search::MateProof { m, moves_left } => {
            let (played, moves_left) = (uci(m), moves_left.try_into().unwrap_or(u8::MAX));
            jobs::run(ProveMate {
                fen,
                played,
                moves_left,
            })
            .await
            .map(Action::Proved)
        }
        Search::Refutation { wrong, solution } => {
            let (wrong, solution) = (uci(wrong), solution.into_iter().map(uci).collect());
            jobs::run(WhyNot {
                fen,
                wrong,
                solution,
            })
            .await
            .map(Action::Explained)
        }
        Search::Answer => jobs::run(Reply { fen }).await.map(Action::Explained),
    };
    match action {
        Ok(action) => Intent::Act(action),
        Err(JobError::Stopped(failure)) => Intent::SearchFailed(failure),
    }
}

fn report_unsaved(error: String) {
    let detail = json!({ "error": error, "fallback": "memory" });
    dispatch("puzzle:persistence-warning", &detail.to_string());
}

/// Tells scripts if imported collections turn out to be held in memory only.
pub fn report_blocked_database() {
    let blocked = Memo::new(|_| storage::health().database_blocked.get());
    Effect::new(move || {
        if blocked.get() {
            report_unsaved(t!(chess_database_blocked));
        }
    });
}
