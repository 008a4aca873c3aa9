//! State that outlives the screens that read it.
//!
//! A Leptos signal remembers every effect that has read it, even one that is gone, so one that
//! lasts for the visit would grow with each screen. These forget their readers when the screen
//! changes, and those still alive subscribe again.

use std::cell::RefCell;

use leptos::{prelude::*, reactive::graph::Source};

thread_local! {
    static APP_OWNER: Owner = Owner::default();
    static RENEWALS: RefCell<Vec<Box<dyn Fn()>>> = RefCell::default();
}

/// Creates tasks, and signals that no screen reads, that outlive whatever first asked for them.
pub fn with_app_owner<T>(create: impl FnOnce() -> T) -> T {
    APP_OWNER.with(|owner| owner.with(create))
}

/// A signal for the whole visit, which screens may read.
pub fn app_signal<T: Send + Sync + 'static>(value: T) -> RwSignal<T> {
    let signal = with_app_owner(|| RwSignal::new(value));
    forget_readers_between_screens(signal);
    signal
}

/// For any other signal that lasts for the visit.
pub fn forget_readers_between_screens(signal: impl Notify + Source + 'static) {
    on_new_screen(Box::new(move || notify_and_forget(&signal)));
}

/// Whoever has read a value that is kept outside a signal.
#[derive(Clone)]
pub struct Subscribers(ArcTrigger);

impl Subscribers {
    pub fn new() -> Self {
        let readers = Self(ArcTrigger::new());
        let copy = readers.clone();
        on_new_screen(Box::new(move || copy.notify()));
        readers
    }

    pub fn track(&self) {
        self.0.track();
    }

    pub fn notify(&self) {
        notify_and_forget(&self.0);
    }
}

pub fn forget_subscribers() {
    RENEWALS.with_borrow(|renewals| renewals.iter().for_each(|renew| renew()));
}

fn notify_and_forget(source: &(impl Notify + Source)) {
    source.notify();
    source.clear_subscribers();
}

fn on_new_screen(renew: Box<dyn Fn()>) {
    RENEWALS.with_borrow_mut(|renewals| renewals.push(renew));
}
