//! Typed requests and replies for the worker.
//!
//! A job is a struct that implements [`Job`] on both sides and `Run` in the worker, where its
//! module's `register` lists it. Jobs cross as postcard bytes, so their types cannot use serde's
//! `flatten`, `untagged`, `tag` or `skip_serializing_if`.

pub mod backup;
pub mod chess_engine;
pub mod chess_library;
pub mod chess_trainer;
#[cfg(feature = "app")]
mod client;
pub mod content;
#[cfg(feature = "worker")]
mod context;
pub mod one_line;
#[cfg(feature = "app")]
mod pool;
#[cfg(feature = "worker")]
mod server;
pub mod sudoku;
pub mod sudoku_archive;
pub mod sudoku_coach;
pub mod sudoku_drills;
pub mod sudoku_import;
pub mod sudoku_variants;
mod wire;

#[cfg(feature = "app")]
pub use client::{run, run_with};
#[cfg(feature = "worker")]
pub use context::{Context, FileReader};
#[cfg(feature = "app")]
pub use pool::on_database_blocked;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
#[cfg(feature = "worker")]
pub use server::{Registry, Run, serve};

pub use crate::app::failure::JobError;

pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Unique among jobs, such as `sudoku/generate`.
    const NAME: &'static str;
    const LANE: Lane;
    /// A worker that sends neither a reply nor progress for this long is taken to have hung.
    const PATIENCE_SECONDS: u32 = 20;
    type Reply: Serialize + DeserializeOwned;
    type Error: Serialize + DeserializeOwned;
}

/// Each lane is a worker of its own, started on first use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Computing that the player is waiting for. Cancelling ends the worker.
    Foreground,
    /// Computing ahead of need, which must not hold up a hint. Cancelling ends the worker.
    Background,
    /// The only lane that may use the database. Its jobs interleave, and stop at a checkpoint.
    Data,
}

/// How far a job has come, in units of its own choosing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
    /// What it has to show so far, such as the puzzles read from a file.
    pub found: u64,
}

#[cfg(feature = "worker")]
fn register_all(registry: &mut Registry) {
    backup::register(registry);
    chess_engine::register(registry);
    chess_library::register(registry);
    chess_library::own::register(registry);
    chess_trainer::register(registry);
    one_line::register(registry);
    sudoku::register(registry);
    sudoku_archive::register(registry);
    sudoku_coach::register(registry);
    sudoku_import::register(registry);
    sudoku_variants::register(registry);
}

/// The jobs that read a player's files, with the decoders and parsers that no game needs.
#[cfg(feature = "worker")]
fn register_readers(registry: &mut Registry) {
    registry.add::<backup::Inspect>();
    registry.add::<backup::Stage>();
    registry.add::<one_line::ReadLevels>();
    registry.add::<sudoku_import::ReadEntries>();
    chess_library::register_readers(registry);
    chess_library::own::register_readers(registry);
}
