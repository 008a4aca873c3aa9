//! Questions and changes for the library of chess puzzles. All run in the data lane.

#[cfg(feature = "worker")]
mod run;
#[cfg(feature = "worker")]
mod storage;

#[cfg(feature = "worker")]
pub(super) use run::register;
use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    chess::library::{
        query::{Draw, ExportFormat, Filter, Found, Listing, Pick, Summary, Window},
        report::{Options, Report},
    },
    common::time::Timestamp,
};

/// Every collection, or only the one with this id, which then comes with its tags.
#[derive(Serialize, Deserialize)]
pub struct Summarise(pub Option<String>);

#[derive(Serialize, Deserialize)]
pub enum Fetch {
    From {
        collection: String,
        pick: Pick,
        filter: Filter,
    },
    Draw(Draw),
}

#[derive(Serialize, Deserialize)]
pub struct List {
    pub collection: String,
    pub filter: Filter,
    pub window: Window,
}

/// Reads the job's file. Its progress is in bytes, with the puzzles found so far.
#[derive(Serialize, Deserialize)]
pub struct Import {
    pub file_name: String,
    pub options: Options,
    pub time: Timestamp,
    pub nonce: u32,
    pub foreign_keys: Vec<String>,
}

/// One piece of a file, counting from 0. There is no reply after the last.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub collection: String,
    pub format: ExportFormat,
    pub piece: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Change {
    Rename { collection: String, title: String },
    Delete { collection: String },
}

/// Does a little of the background work, and replies whether to ask again.
#[derive(Serialize, Deserialize)]
pub struct Tend(pub Timestamp);

macro_rules! data_jobs {
    ($($job:ident: $name:literal => $reply:ty,)*) => {$(
        impl Job for $job {
            const NAME: &'static str = $name;
            const LANE: Lane = Lane::Data;
            type Reply = $reply;
            type Error = String;
        }
    )*};
}

data_jobs! {
    Summarise: "chess/summarise" => Vec<Summary>,
    Fetch: "chess/fetch" => Option<Found>,
    List: "chess/list" => Listing,
    Import: "chess/import" => Report,
    Export: "chess/export" => Option<String>,
    Change: "chess/change" => (),
    Tend: "chess/tend" => bool,
}
