//! The worker's side: finds the job that a message names, runs it, and replies.

use std::{cell::Cell, collections::BTreeMap, pin::Pin, rc::Rc};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{
    Context, Job, sudoku_drills,
    wire::{self, JobId, Message, ToPage, ToWorker},
};
use crate::store::database;

/// How the worker carries out a [`Job`].
pub trait Run: Job {
    fn run(self, context: &Context) -> impl Future<Output = Result<Self::Reply, Self::Error>>;
}

type Answer = Pin<Box<dyn Future<Output = postcard::Result<Vec<u8>>>>>;
type Handler = fn(Vec<u8>, Context) -> Answer;

#[derive(Default)]
pub struct Registry(BTreeMap<&'static str, Handler>);

impl Registry {
    pub fn add<J: Run>(&mut self) {
        self.0.insert(J::NAME, |body, context| {
            Box::pin(async move {
                let job: J = postcard::from_bytes(&body)?;
                postcard::to_allocvec(&job.run(&context).await)
            })
        });
    }
}

/// Answers jobs for as long as the worker lives.
pub fn serve() {
    std::panic::set_hook(Box::new(|panic| {
        post(&ToPage::Crashed(panic.to_string()), &[])
    }));
    let mut registry = Registry::default();
    super::register_all(&mut registry);
    let mut cancel_flags: BTreeMap<JobId, Rc<Cell<bool>>> = BTreeMap::new();

    let on_message = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        let Some(Message { header, body, file }) = wire::unpack(&event.data()) else {
            return;
        };
        // A finished job has dropped its context, and with it the other handle to its flag.
        cancel_flags.retain(|_, flag| Rc::strong_count(flag) > 1);
        match header {
            ToWorker::Cancel(id) => cancel_flags
                .get(&id)
                .into_iter()
                .for_each(|flag| flag.set(true)),
            ToWorker::Start(id, name) => {
                let cancelled = cancel_flags.entry(id).or_default().clone();
                let context = Context::new(id, file, cancelled);
                match registry.0.get(name.as_str()) {
                    Some(handler) => spawn_local(reply(id, handler(body, context))),
                    None => spawn_local(reply_from_pack(id, name, body, context)),
                }
            }
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&ToPage::Ready, &[]);
}

/// The build moves whatever only this can reach into a file of its own, which is a pack.
#[wasm_split(readers, fallible)]
fn readers() -> Result<Registry, SplitLoaderError> {
    let mut registry = Registry::default();
    super::register_readers(&mut registry);
    Ok(registry)
}

#[wasm_split(drills, fallible)]
fn drills() -> Result<Registry, SplitLoaderError> {
    let mut registry = Registry::default();
    sudoku_drills::register(&mut registry);
    Ok(registry)
}

async fn reply_from_pack(id: JobId, name: String, body: Vec<u8>, context: Context) {
    let registry = match sudoku_drills::NAMES.contains(&name.as_str()) {
        true => drills().await,
        false => readers().await,
    };
    match registry.map(|it| it.0.get(name.as_str()).copied()) {
        Ok(Some(handler)) => reply(id, handler(body, context)).await,
        Ok(None) => post(&ToPage::Crashed(name), &[]),
        Err(_) => post(&ToPage::Unavailable(id), &[]),
    }
}

async fn reply(id: JobId, answer: Answer) {
    let outcome = answer.await;
    if let Some(is_blocked) = database::is_blocked() {
        post(&ToPage::DatabaseBlocked(is_blocked), &[]);
    }
    match outcome {
        Ok(body) => post(&ToPage::Done(id), &body),
        Err(garbled) => post(&ToPage::Crashed(garbled.to_string()), &[]),
    }
}

pub(super) fn post(header: &ToPage, body: &[u8]) {
    // If this fails, the page's watchdog notices the silence.
    drop(scope().post_message(&wire::pack(header, body, None)));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
