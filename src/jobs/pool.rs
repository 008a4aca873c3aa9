//! Keeps a worker alive for each lane, and restarts one that dies, hangs or is no longer wanted.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures::channel::oneshot::Sender;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, ErrorEvent, Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{
    Lane, Progress,
    wire::{self, JobId, Message, ToPage, ToWorker},
};
use crate::app::failure::WorkerFailure;

/// The watchdog counts ticks, not time, so that a sleeping device does not look like a hang.
const TICKS_PER_SECOND: u32 = 4;

pub struct Request {
    pub name: &'static str,
    pub body: Vec<u8>,
    pub file: Option<Blob>,
    pub patience_seconds: u32,
    pub on_progress: Rc<dyn Fn(Progress)>,
}

type Reply = Sender<Result<Vec<u8>, WorkerFailure>>;

struct Pending {
    id: JobId,
    request: Request,
    /// Gone once the job is cancelled.
    reply: Option<Reply>,
    retried: bool,
}

struct Running {
    worker: Worker,
    ready: bool,
    _listener: Closure<dyn Fn(Event)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

#[derive(Default)]
struct Queue {
    running: Option<Running>,
    pending: Vec<Pending>,
    last_id: JobId,
    silent_ticks: u32,
    watched: bool,
}

thread_local! {
    static QUEUES: RefCell<[Queue; 3]> = RefCell::default();
    static ON_DATABASE_BLOCKED: Cell<fn(bool)> = const { Cell::new(|_| ()) };
}

/// Sets what to call when a job finds out whether IndexedDB can be used.
pub fn on_database_blocked(callback: fn(bool)) {
    ON_DATABASE_BLOCKED.set(callback);
}

fn with_queue<R>(lane: Lane, work: impl FnOnce(&mut Queue) -> R) -> R {
    QUEUES.with_borrow_mut(|queues| work(&mut queues[lane as usize]))
}

pub fn submit(lane: Lane, request: Request, reply: Reply) -> JobId {
    with_queue(lane, |queue| {
        queue.last_id += 1;
        let job = Pending {
            id: queue.last_id,
            request,
            reply: Some(reply),
            retried: false,
        };
        queue.start(&job);
        queue.pending.push(job);
        if queue.running.is_none() {
            queue.restart(lane);
        }
        if !std::mem::replace(&mut queue.watched, true) {
            spawn_local(watch(lane));
        }
        queue.last_id
    })
}

pub fn cancel(lane: Lane, id: JobId) {
    with_queue(lane, |queue| {
        if let Some(job) = queue.pending.iter_mut().find(|job| job.id == id) {
            job.reply = None;
            queue.post(&wire::pack(&ToWorker::Cancel(id), &[], None));
        }
    });
}

async fn watch(lane: Lane) {
    with_queue(lane, |queue| queue.silent_ticks = 0);
    while with_queue(lane, |queue| queue.watched) {
        TimeoutFuture::new(1000 / TICKS_PER_SECOND).await;
        with_queue(lane, |queue| queue.tick(lane));
    }
}

fn receive(lane: Lane, event: &Event) {
    let message = event
        .dyn_ref::<MessageEvent>()
        .and_then(|event| wire::unpack(&event.data()));
    let Some(Message { header, body, .. }) = message else {
        event.prevent_default();
        let cause = match event.dyn_ref::<ErrorEvent>() {
            Some(error) => crashed(&error.message()),
            None => WorkerFailure::NotLoaded,
        };
        return with_queue(lane, |queue| queue.recover(lane, cause));
    };
    with_queue(lane, |queue| queue.silent_ticks = 0);
    match header {
        ToPage::Ready => with_queue(lane, Queue::start_all),
        ToPage::Done(id) => with_queue(lane, |queue| queue.finish(id, Ok(body))),
        ToPage::Unavailable(id) => {
            with_queue(lane, |queue| queue.finish(id, Err(WorkerFailure::NoPack)))
        }
        ToPage::Crashed(cause) => with_queue(lane, |queue| queue.recover(lane, crashed(&cause))),
        ToPage::DatabaseBlocked(is_blocked) => ON_DATABASE_BLOCKED.get()(is_blocked),
        ToPage::Progress(id, progress) => {
            // Called outside the borrow, since it may start or cancel a job.
            let on_progress = with_queue(lane, |queue| {
                let wanted = |job: &&Pending| job.id == id && job.reply.is_some();
                Some(
                    queue
                        .pending
                        .iter()
                        .find(wanted)?
                        .request
                        .on_progress
                        .clone(),
                )
            });
            on_progress.inspect(|on_progress| on_progress(progress));
        }
    }
}

/// The browser's own account is for a developer, and goes to the console alone.
fn crashed(report: &str) -> WorkerFailure {
    web_sys::console::warn_1(&report.into());
    WorkerFailure::Crashed
}

impl Queue {
    fn post(&self, message: &JsValue) {
        if let Some(Running {
            worker,
            ready: true,
            ..
        }) = &self.running
        {
            // If this fails, the watchdog notices the silence.
            drop(worker.post_message(message));
        }
    }

    fn start(&self, Pending { id, request, .. }: &Pending) {
        let header = ToWorker::Start(*id, request.name.into());
        self.post(&wire::pack(&header, &request.body, request.file.as_ref()));
    }

    fn start_all(&mut self) {
        self.running
            .iter_mut()
            .for_each(|running| running.ready = true);
        self.pending.retain(|job| job.reply.is_some());
        self.pending.iter().for_each(|job| self.start(job));
    }

    fn finish(&mut self, id: JobId, outcome: Result<Vec<u8>, WorkerFailure>) {
        if let Some(index) = self.pending.iter().position(|job| job.id == id)
            && let Some(reply) = self.pending.remove(index).reply
        {
            drop(reply.send(outcome));
        }
    }

    fn tick(&mut self, lane: Lane) {
        self.silent_ticks += 1;
        let ready = self.running.as_ref().is_some_and(|running| running.ready);
        let patience = self
            .pending
            .iter()
            .map(|job| job.request.patience_seconds)
            .max();
        let abandoned = self.pending.first().is_some_and(|job| job.reply.is_none());
        match patience {
            None => self.watched = false,
            Some(_) if abandoned && ready && lane != Lane::Data => self.restart(lane),
            // Starting can include a download on a slow connection.
            Some(seconds)
                if self.silent_ticks > seconds * TICKS_PER_SECOND * (2 - u32::from(ready)) =>
            {
                self.recover(lane, WorkerFailure::TookTooLong);
            }
            Some(_) => {}
        }
    }

    /// Gives each job a second try in a new worker, and reports those that have had it.
    fn recover(&mut self, lane: Lane, cause: WorkerFailure) {
        for job in &mut self.pending {
            if std::mem::replace(&mut job.retried, true)
                && let Some(reply) = job.reply.take()
            {
                drop(reply.send(Err(cause)));
            }
        }
        self.restart(lane);
    }

    fn restart(&mut self, lane: Lane) {
        (self.running, self.silent_ticks) = (None, 0);
        self.pending.retain(|job| job.reply.is_some());
        if !self.pending.is_empty() {
            self.running = spawn(lane);
            if self.running.is_none() {
                self.recover(lane, WorkerFailure::NotLoaded);
            }
        }
    }
}

fn spawn(lane: Lane) -> Option<Running> {
    // The build names the script after its content, so a tab always gets the worker of its build.
    let root = web_sys::window()?.document()?.document_element()?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&root.get_attribute("data-worker")?, &options).ok()?;
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| receive(lane, &event));
    worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
    worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
    Some(Running {
        worker,
        ready: false,
        _listener: listener,
    })
}
