//! The page's one [`Saves`]: who has read from it, and how it is faring.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use leptos::prelude::*;
use web_sys::{Event, StorageEvent};

use crate::{
    app::saves::{Damage, Fault, Saves},
    platform::{Subscribers, app_signal, ask_navigator, every, listen},
    store::local::Local,
};

const RETRY_MILLIS: u32 = 3000;

#[derive(Clone, Copy)]
pub struct Health {
    /// Why some progress is held only in memory. Empty when all is well.
    pub faults: RwSignal<Vec<Fault>>,
    /// Unreadable values that the player has not yet acknowledged.
    pub damage: RwSignal<Vec<Damage>>,
    pub database_blocked: RwSignal<bool>,
    /// The saves are being replaced, or were reset in another tab, and no screen may use them.
    pub held: RwSignal<bool>,
}

impl Health {
    pub fn is_all_saved(self) -> bool {
        with_saves(Saves::is_all_saved) && !self.database_blocked.get_untracked()
    }
}

thread_local! {
    static SAVES: RefCell<Saves> = RefCell::new(Saves::new(Local));
    static SUBSCRIBERS: RefCell<BTreeMap<&'static str, &'static Subscribers>> = RefCell::default();
    /// Counts the changes that no flow of this tab has made.
    static OUTSIDE_CHANGES: RwSignal<u32> = app_signal(0);
    static HEALTH: Health = Health {
        faults: app_signal(Vec::new()),
        damage: app_signal(Vec::new()),
        database_blocked: app_signal(false),
        held: app_signal(SAVES.with_borrow(Saves::is_held)),
    };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
    static MAKE_ROOM: Cell<fn()> = const { Cell::new(|| ()) };
}

/// Works on the saves, then stores what was edited and wakes the views that show it.
pub fn with_saves<R>(work: impl FnOnce(&mut Saves) -> R) -> R {
    let result = SAVES.with_borrow_mut(work);
    settle();
    result
}

/// As [`with_saves`], for a change that every flow on screen must be told of, such as a restore.
pub fn change_from_outside(change: impl FnOnce(&mut Saves)) {
    with_saves(change);
    note_outside_change();
}

/// Reactive.
pub fn outside_changes() -> u32 {
    OUTSIDE_CHANGES.with(|changes| changes.get())
}

pub fn health() -> Health {
    HEALTH.with(|health| *health)
}

/// Sets what to call when a write finds storage full, or already has.
pub fn on_full(archive: fn()) {
    MAKE_ROOM.set(archive);
    if health().faults.read_untracked().contains(&Fault::Full) {
        make_room();
    }
}

/// Asks the browser, once a visit, not to clear our storage when it is short of room.
pub fn protect() {
    if !ASKED_TO_PERSIST.replace(true) {
        wasm_bindgen_futures::spawn_local(async {
            drop(ask_navigator("storage.persist", &[]).await)
        });
    }
}

/// Follows other tabs, and keeps retrying what could not be saved. Call once, before any screen.
pub fn watch() {
    health();
    crate::jobs::on_database_blocked(|is_blocked| health().database_blocked.set(is_blocked));
    listen("storage", |event: StorageEvent| match event.key() {
        Some(key) => change_from_outside(|saves| saves.sync(&key)),
        None => change_from_outside(Saves::sync_all),
    });
    // A page that was frozen in the background has missed its events.
    listen("visibilitychange", |_: Event| {
        change_from_outside(Saves::sync_all)
    });
    every(RETRY_MILLIS, || with_saves(Saves::retry));
}

/// A key and its subscribers, which both last for the visit.
pub(super) fn subscription(key: &str) -> (&'static str, &'static Subscribers) {
    SUBSCRIBERS.with_borrow_mut(|all| match all.get_key_value(key) {
        Some((&key, &subscribers)) => (key, subscribers),
        None => {
            let key: &'static str = String::from(key).leak();
            let subscribers = &*Box::leak(Box::new(Subscribers::new()));
            all.insert(key, subscribers);
            (key, subscribers)
        }
    })
}

fn note_outside_change() {
    OUTSIDE_CHANGES.with(|changes| *changes.write() += 1);
}

fn settle() {
    let (changed, faults, damage) = SAVES.with_borrow_mut(|saves| {
        saves.flush();
        (saves.take_changed(), saves.faults(), saves.take_damage())
    });
    for key in &changed {
        let subscribers = SUBSCRIBERS.with_borrow(|all| all.get(key.as_str()).copied());
        subscribers.inspect(|subscribers| subscribers.notify());
    }
    let health = health();
    if !changed.is_empty() && faults.contains(&Fault::Full) {
        make_room();
    }
    if *health.faults.read_untracked() != faults {
        health.faults.set(faults);
        note_outside_change();
    }
    let is_held = SAVES.with_borrow(Saves::is_held);
    if health.held.get_untracked() != is_held {
        health.held.set(is_held);
    }
    if SAVES.with_borrow_mut(Saves::take_news) {
        note_outside_change();
    }
    if !damage.is_empty() {
        health.damage.write().extend(damage);
    }
}

/// An edit may have freed room for what failed before it. If not, older data has to move.
fn make_room() {
    queue_microtask(|| {
        let still_full = SAVES.with_borrow_mut(|saves| {
            saves.retry();
            saves.flush();
            saves.faults().contains(&Fault::Full)
        });
        match still_full {
            true => MAKE_ROOM.get()(),
            false => settle(),
        }
    });
}
