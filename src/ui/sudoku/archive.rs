//! Moves old records out of `localStorage`. A record leaves one place only once it is in the next.

use leptos::prelude::*;

use super::documents::{archive, history};
use crate::{
    common::document::Document,
    jobs::{self, sudoku_archive::ArchiveRecords},
    sudoku::play::History,
    ui::{
        platform::{Task, for_the_whole_visit, storage},
        widgets::watch,
    },
};

/// Reading a long history is slow, and the first screen should not wait for it.
const SETTLE_MILLIS: u32 = 300;

thread_local! {
    static MAKING_ROOM: Task = for_the_whole_visit(Task::new);
}

pub fn keep_tidy() {
    storage::on_full(make_room);
    Task::new().after(SETTLE_MILLIS, || for_the_whole_visit(follow_history));
}

fn follow_history() {
    watch(|| {
        if history().with_or_default(|history| history.records().len() > History::LIMIT) {
            history().update(take_overflow);
        }
    });
    let emptying = Task::new();
    let waiting = Memo::new(|_| archive().with_or_default(|archive| archive.waiting().clone()));
    watch(move || {
        let records = waiting.get();
        if !records.records().is_empty() {
            emptying.run(move_to_database(records));
        }
    });
}

/// Queues the records past the limit, so that the history never waits for the database.
pub fn take_overflow(history: &mut History) {
    let overflow = history.overflow();
    if !overflow.records().is_empty() {
        archive().update_or_default(|archive| archive.queue(&overflow));
        history.remove(&overflow.ids());
    }
}

/// Archives part of the history. If that is not enough, the next write asks again.
fn make_room() {
    let task = MAKING_ROOM.with(|task| *task);
    let older = history().peek(|all| all.map(History::spare).unwrap_or_default());
    if !older.records().is_empty() && !untrack(|| task.is_running()) {
        task.run(move_to_database(older));
    }
}

/// If the database fails, the records stay where they are until the next attempt.
async fn move_to_database(records: History) {
    if jobs::run(ArchiveRecords(records.encode())).await == Ok(true) {
        // The history goes first: in a full store, the archive's bests need the room it frees.
        history().update(|history| history.remove(&records.ids()));
        archive().update_or_default(|archive| archive.stored(&records));
    }
}
