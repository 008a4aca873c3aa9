//! The database's part in a backup, a restore and a reset.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::common::time::Timestamp;

/// What a database holds, or a backup of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    /// Bundled and imported. Each is also the key of its collection's progress.
    pub collection_ids: Vec<String>,
    pub imported_collections: u32,
    pub archived_records: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Survey;

impl Job for Survey {
    const NAME: &'static str = "backup/survey";
    const LANE: Lane = Lane::Data;
    type Reply = Holdings;
    type Error = String;
}

/// Asks for a backup a piece at a time, so that the worker never holds all of it.
#[derive(Serialize, Deserialize)]
pub enum Export {
    Start {
        now: Timestamp,
        local: Vec<(String, String)>,
    },
    /// Goes on after this key of the database.
    After(String),
}

#[derive(Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub next: Option<Export>,
}

impl Job for Export {
    const NAME: &'static str = "backup/export";
    const LANE: Lane = Lane::Data;
    type Reply = Piece;
    type Error = String;
}

/// Reads the job's file to its end and checks each database entry, changing nothing.
#[derive(Serialize, Deserialize)]
pub struct Inspect;

#[derive(Clone, Serialize, Deserialize)]
pub struct Contents {
    pub created_at: Option<Timestamp>,
    /// For the page to check and to merge, since it owns localStorage.
    pub local: Vec<(String, String)>,
    pub holdings: Holdings,
}

impl Job for Inspect {
    const NAME: &'static str = "backup/inspect";
    const LANE: Lane = Lane::Data;
    type Reply = Contents;
    type Error = String;
}

/// Adds the database entries of the job's file, which has passed [`Inspect`].
#[derive(Serialize, Deserialize)]
pub struct Restore {
    /// Also overwrite entries that exist, and finally remove those that the file lacks.
    pub replace: bool,
}

impl Job for Restore {
    const NAME: &'static str = "backup/restore";
    const LANE: Lane = Lane::Data;
    type Reply = ();
    type Error = String;
}

/// Removes one game's entries.
#[derive(Serialize, Deserialize)]
pub struct Erase {
    pub game_slug: String,
}

impl Job for Erase {
    const NAME: &'static str = "backup/erase";
    const LANE: Lane = Lane::Data;
    type Reply = ();
    type Error = String;
}

#[cfg(feature = "worker")]
mod worker;
#[cfg(feature = "worker")]
pub(super) use worker::register;
