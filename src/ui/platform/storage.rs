//! The page's one vault: which documents are open in it, and how it is faring.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use web_sys::{Event, StorageEvent};

use super::{ask_navigator, every, lasting_signal, listen};
use crate::store::{
    local::Local,
    vault::{Damage, Fault, Vault},
};

const RETRY_MILLIS: u32 = 3000;

/// What the vault needs from a [`Saved`](super::Saved) of any type.
pub(super) trait OpenDocument: Any {
    /// Takes up what another tab stored, and stores whatever is missing from it.
    fn sync(&self);
    /// Merges in the text of a backup.
    fn take_in(&self, text: &str);
    fn forget(&self);
}

#[derive(Clone, Copy)]
pub struct Health {
    /// Why some progress is held only in memory. Empty when all is well.
    pub faults: RwSignal<Vec<Fault>>,
    /// Unreadable values that the player has not yet acknowledged.
    pub damage: RwSignal<Vec<Damage>>,
    pub database_blocked: RwSignal<bool>,
}

impl Health {
    pub fn is_all_saved(self) -> bool {
        VAULT.with_borrow(Vault::is_all_saved) && !self.database_blocked.get_untracked()
    }
}

thread_local! {
    static VAULT: RefCell<Vault<Local>> = RefCell::new(Vault::new(Local));
    static OPEN: RefCell<Vec<(String, Rc<dyn OpenDocument>)>> = RefCell::default();
    static HEALTH: Health = Health {
        faults: lasting_signal(Vec::new()),
        damage: lasting_signal(Vec::new()),
        database_blocked: lasting_signal(false),
    };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
    static MAKE_ROOM: Cell<fn()> = const { Cell::new(|| ()) };
}

pub fn health() -> Health {
    HEALTH.with(|health| *health)
}

/// Sets what to call when a write finds storage full. Writes are retried once any other succeeds.
pub fn on_full(make_room: fn()) {
    MAKE_ROOM.set(make_room);
}

/// Asks the browser, once a visit, not to clear our storage when it is short of room.
pub fn protect() {
    if !ASKED_TO_PERSIST.replace(true) {
        wasm_bindgen_futures::spawn_local(async {
            drop(ask_navigator("storage.persist", &[]).await)
        });
    }
}

/// Stops all writes to `key`, because a later release has been using it.
pub fn mark_newer(key: &str) {
    with_vault(|vault| vault.mark_newer(key));
}

/// Every key of this origin, including other apps'.
pub fn keys() -> Vec<String> {
    VAULT.with_borrow(Vault::keys)
}

/// The latest text under `key`, saved or not.
pub fn text(key: &str) -> Option<String> {
    VAULT.with_borrow(|vault| vault.text(key))
}

/// Removes `key` from storage, and from any screen that shows it.
pub fn remove(key: &str) {
    with_vault(|vault| vault.remove(key));
    find_open(key).inspect(|document| document.forget());
}

/// Stores text from a backup, merged with the document if that is open.
pub fn restore(key: &str, text: String) {
    match find_open(key) {
        Some(document) => document.take_in(&text),
        None => write(key, text),
    }
}

/// Follows other tabs, and keeps retrying what could not be saved. Call once, before any screen.
pub fn watch() {
    health();
    crate::jobs::on_database_blocked(|| health().database_blocked.set(true));
    listen("storage", |event: StorageEvent| {
        let changed = event.key();
        sync_where(&|key| changed.as_ref().is_none_or(|changed| changed == key));
    });
    // A page that was frozen in the background has missed its events.
    listen("visibilitychange", |_: Event| sync_where(&|_| true));
    every(RETRY_MILLIS, || sync_where(&is_unsaved));
}

pub(super) fn is_unsaved(key: &str) -> bool {
    VAULT.with_borrow(|vault| vault.is_unsaved(key))
}

pub(super) fn find_open(key: &str) -> Option<Rc<dyn OpenDocument>> {
    OPEN.with_borrow(|open| Some(open.iter().find(|(open, _)| open == key)?.1.clone()))
}

pub(super) fn add_open(key: &str, document: Rc<dyn OpenDocument>) {
    OPEN.with_borrow_mut(|open| open.push((key.into(), document)));
}

pub(super) fn write(key: &str, text: String) {
    match with_vault(|vault| vault.write(key, text)) {
        Ok(()) if health().faults.read_untracked().contains(&Fault::Full) => {
            queue_microtask(|| sync_where(&is_unsaved));
        }
        Err(Fault::Full) => queue_microtask(MAKE_ROOM.get()),
        _ => {}
    }
}

pub(super) fn with_vault<R>(work: impl FnOnce(&mut Vault<Local>) -> R) -> R {
    let result = VAULT.with_borrow_mut(work);
    publish_health();
    result
}

fn publish_health() {
    let (faults, damage) = VAULT.with_borrow_mut(|vault| (vault.faults(), vault.take_damage()));
    let health = health();
    if *health.faults.read_untracked() != faults {
        health.faults.set(faults);
    }
    if !damage.is_empty() {
        health.damage.write().extend(damage);
    }
}

fn sync_where(wanted: &dyn Fn(&str) -> bool) {
    for (key, document) in OPEN.with_borrow(Clone::clone) {
        if wanted(&key) {
            document.sync();
        }
    }
}
