//! The page's side: a job as a future. Dropping the future cancels the job.

use std::rc::Rc;

use futures::channel::oneshot;
use web_sys::Blob;

use super::{
    Job, Lane, Progress,
    pool::{self, Request},
    wire::JobId,
};

/// Both kinds display as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JobError {
    /// The job ran, and gave this reason for not succeeding.
    #[error("{0}")]
    Refused(String),
    /// The worker died or hung, twice.
    #[error("The background worker stopped ({0}). Your progress is safe; please try again.")]
    Stopped(String),
}

pub async fn run<J: Job>(job: J) -> Result<J::Reply, JobError> {
    run_with(job, None, |_| ()).await
}

/// Runs a job with a file for it to read, and a callback for its progress.
pub async fn run_with<J: Job>(
    job: J,
    file: Option<Blob>,
    on_progress: impl Fn(Progress) + 'static,
) -> Result<J::Reply, JobError> {
    let request = Request {
        name: J::NAME,
        body: postcard::to_allocvec(&job).map_err(garbled)?,
        file,
        patience_seconds: J::PATIENCE_SECONDS,
        on_progress: Rc::new(on_progress),
    };
    postcard::from_bytes(&exchange(J::LANE, request).await?).map_err(garbled)
}

async fn exchange(lane: Lane, request: Request) -> Result<Vec<u8>, JobError> {
    let (sender, receiver) = oneshot::channel();
    let _ticket = Ticket(lane, pool::submit(lane, request, sender));
    receiver
        .await
        .unwrap_or_else(|_| Err(JobError::Stopped("it gave no answer".into())))
}

fn garbled(_: postcard::Error) -> JobError {
    JobError::Stopped("a message was garbled".into())
}

struct Ticket(Lane, JobId);

impl Drop for Ticket {
    fn drop(&mut self) {
        pool::cancel(self.0, self.1);
    }
}
