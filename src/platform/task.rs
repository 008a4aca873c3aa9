//! Waiting, in a way that ends with the component that waits.

use std::pin::Pin;

use futures::future::{AbortHandle, FutureExt, abortable};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// A place for one piece of async work, such as a worker job or a pause before a reply.
///
/// Starting new work, or leaving the screen, drops what was running. So a late reply never touches
/// a position that has changed or a signal that is gone.
#[derive(Clone, Copy)]
pub struct Task(StoredValue<Option<Running>>);

/// Async work, which stops when this is dropped.
pub struct Running(AbortHandle);

impl Running {
    pub fn start(work: Pin<Box<dyn Future<Output = ()>>>) -> Self {
        let (work, handle) = abortable(work);
        wasm_bindgen_futures::spawn_local(work.map(drop));
        Self(handle)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Task {
    pub fn new() -> Self {
        Self(StoredValue::new(None))
    }

    pub fn run(self, work: impl Future<Output = ()> + 'static) {
        self.0.try_set_value(Some(Running::start(Box::pin(work))));
    }

    pub fn after(self, millis: u32, work: impl FnOnce() + 'static) {
        self.run(async move {
            sleep(millis).await;
            work();
        });
    }
}

pub async fn sleep(millis: u32) {
    TimeoutFuture::new(millis).await;
}

/// Calls `tick` at an interval for as long as the component lives.
pub fn every(millis: u32, tick: impl Fn() + 'static) {
    Task::new().run(async move {
        loop {
            sleep(millis).await;
            tick();
        }
    });
}
