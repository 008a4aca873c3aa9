//! The ways in which work outside the page can fail, as flows are told of them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JobError<E> {
    /// The job ran, and gave this reason for not succeeding.
    Refused(E),
    /// The worker failed at both tries.
    Stopped(WorkerFailure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerFailure {
    NotLoaded,
    /// The pack that holds the job's code is not on the device, and could not be fetched.
    NoPack,
    Crashed,
    TookTooLong,
}

/// Stockfish failed at every try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EngineFailure(pub WorkerFailure);

/// The error of a job that cannot fail by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Never {}

/// Nobody is waiting for the job any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cancelled;

/// Why the player's file could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileError {
    Unreadable,
    TooLarge { limit_bytes: usize },
}

/// Why a file of the site could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FetchError {
    Offline,
    Status(u16),
}
