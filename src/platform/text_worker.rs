//! A worker that takes lines of text and gives lines of text.

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver},
    future::{Either, select},
};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::app::failure::WorkerFailure;

/// Dropping it ends the worker.
pub struct TextWorker {
    worker: Worker,
    /// `None` is an error in the worker.
    lines: UnboundedReceiver<Option<String>>,
    _listener: Closure<dyn Fn(Event)>,
}

impl TextWorker {
    pub fn start(script: &str) -> Option<Self> {
        let worker = Worker::new(script).ok()?;
        let (sender, lines) = mpsc::unbounded();
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // The caller deals with an error, so it is not one for the page.
            event.prevent_default();
            let message = event.dyn_ref::<MessageEvent>();
            let _ =
                sender.unbounded_send(message.map(|it| it.data().as_string().unwrap_or_default()));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self {
            worker,
            lines,
            _listener: listener,
        })
    }

    /// A message for each line.
    pub fn send(&self, text: &str) {
        for line in text.lines() {
            drop(self.worker.post_message(&line.into()));
        }
    }

    pub async fn receive(&mut self, patience_millis: u32) -> Result<String, WorkerFailure> {
        match select(self.lines.next(), TimeoutFuture::new(patience_millis)).await {
            Either::Left((line, _)) => line.flatten().ok_or(WorkerFailure::Crashed),
            Either::Right(_) => Err(WorkerFailure::TookTooLong),
        }
    }
}

impl Drop for TextWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
