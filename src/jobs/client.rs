//! The page's side: a job as a future. Dropping the future cancels the job.

use std::rc::Rc;

use futures::channel::oneshot;
use web_sys::Blob;

use super::{
    Job, Lane, Progress,
    pool::{self, Request},
    wire::JobId,
};
use crate::app::failure::{JobError, WorkerFailure};

type Outcome<J> = Result<<J as Job>::Reply, JobError<<J as Job>::Error>>;

pub async fn run<J: Job>(job: J) -> Outcome<J> {
    run_with(job, None, |_| ()).await
}

/// Runs a job with a file for it to read, and a callback for its progress.
pub async fn run_with<J: Job>(
    job: J,
    file: Option<Blob>,
    on_progress: impl Fn(Progress) + 'static,
) -> Outcome<J> {
    let request = Request {
        name: J::NAME,
        body: postcard::to_allocvec(&job).map_err(garbled)?,
        file,
        patience_seconds: J::PATIENCE_SECONDS,
        on_progress: Rc::new(on_progress),
    };
    let answer = exchange(J::LANE, request)
        .await
        .map_err(JobError::Stopped)?;
    let outcome: Result<J::Reply, J::Error> = postcard::from_bytes(&answer).map_err(garbled)?;
    outcome.map_err(JobError::Refused)
}

async fn exchange(lane: Lane, request: Request) -> Result<Vec<u8>, WorkerFailure> {
    let (sender, receiver) = oneshot::channel();
    let _ticket = Ticket(lane, pool::submit(lane, request, sender));
    receiver.await.unwrap_or(Err(WorkerFailure::Crashed))
}

fn garbled<E>(_: postcard::Error) -> JobError<E> {
    JobError::Stopped(WorkerFailure::Crashed)
}

struct Ticket(Lane, JobId);

impl Drop for Ticket {
    fn drop(&mut self) {
        pool::cancel(self.0, self.1);
    }
}
