//! The saved chess documents, as signals.

use leptos::prelude::*;

use crate::{
    app::saves::Fault,
    chess::{
        play::{Notification, Preferences, Progress},
        trainer::{Trainer, Unfinished},
    },
    common::document::Document,
    ui::{
        platform::{Saved, dispatch, storage},
        widgets::watch,
    },
};

/// Only for a collection that the library has: any other id could be another app's key.
pub fn progress(collection_id: &str) -> Saved<Progress> {
    Saved::open(collection_id)
}

pub fn preferences() -> Saved<Preferences> {
    Saved::open(Preferences::KEY)
}

pub fn trainer() -> Saved<Trainer> {
    Saved::open(Trainer::KEY)
}

pub fn unfinished() -> Saved<Unfinished> {
    Saved::open(Unfinished::KEY)
}

/// Only looks, so that listing a library does not hold every collection's progress open.
pub fn solved_count(collection_id: &str) -> usize {
    let saved = storage::text(collection_id).and_then(|text| Progress::decode(&text).ok());
    saved.map_or(0, |progress| progress.value.solved.len())
}

pub fn notify_scripts(notification: &Notification) {
    dispatch(notification.name, &notification.detail.to_string());
}

/// Tells scripts that a save has just gone to memory only.
pub fn report_unsaved() {
    let error = match storage::health().faults.read_untracked().first() {
        Some(Fault::Full) => "Storage is full.",
        Some(Fault::Newer) => "The save is from a newer version of Triptych.",
        Some(Fault::Blocked) | None => "Storage is blocked.",
    };
    notify_scripts(&Notification::persistence_warning(error));
}

/// Tells scripts if imported collections turn out to be held in memory only.
pub fn watch_database() {
    let blocked = Memo::new(|_| storage::health().database_blocked.get());
    watch(move || {
        if blocked.get() {
            notify_scripts(&Notification::persistence_warning(
                "The database is blocked.",
            ));
        }
    });
}
