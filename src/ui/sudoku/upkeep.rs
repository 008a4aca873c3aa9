//! Runs Sudoku's upkeep for the visit.

use std::cell::Cell;

use leptos::prelude::*;

use super::saved_preferences;
use crate::{
    app::sudoku::upkeep::{Intent, Upkeep},
    common::document::Document,
    jobs::{self, sudoku_archive::ArchiveRecords},
    sudoku::play::{Archive, History},
    ui::{
        runner::Runner,
        saved::{Saved, is_dark, storage},
    },
};

thread_local! {
    static UPKEEP: Cell<Option<Runner<Upkeep>>> = const { Cell::new(None) };
}

/// Runs once, when this game's code has loaded.
pub fn start() {
    let upkeep = Runner::new(Upkeep::default(), |records: History, _| async move {
        Intent::Moved(jobs::run(ArchiveRecords(records.encode())).await.is_ok())
    });
    upkeep.send(Intent::Start);
    Effect::new(move || {
        saved_preferences().with(|_| ());
        upkeep.send(Intent::Theme { is_dark: is_dark() });
    });
    Effect::new(move || {
        Saved::<Archive>::open(Archive::KEY).with(|_| ());
        upkeep.send(Intent::ArchiveChanged);
    });
    UPKEEP.set(Some(upkeep));
    storage::on_full(|| {
        UPKEEP
            .get()
            .into_iter()
            .for_each(|it| it.send(Intent::StorageFull))
    });
}
