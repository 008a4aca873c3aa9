//! Questions and changes for the imported collections. The page reads the bundled ones by itself.

pub mod own;
#[cfg(feature = "worker")]
mod run;
#[cfg(feature = "worker")]
mod run_own;
#[cfg(feature = "worker")]
mod storage;

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    chess::{
        PuzzleCollection,
        library::{
            Candidate, ImportFailure, ImportId, LibraryError,
            query::{self, ExportFormat, Filter, Found, Imports, Listing, Pick, Summary, Window},
            report::{Options, Report},
        },
    },
    common::time::Timestamp,
};

#[derive(Serialize, Deserialize)]
pub struct ListImports;

/// One collection, with its tags.
#[derive(Serialize, Deserialize)]
pub struct Summarise(pub String);

#[derive(Serialize, Deserialize)]
pub struct Find {
    pub collection: String,
    pub pick: Pick,
    pub filter: Filter,
}

#[derive(Serialize, Deserialize)]
pub struct Draw(pub query::Draw);

/// How many puzzles have each of these tags.
#[derive(Serialize, Deserialize)]
pub struct CountTags(pub Vec<String>);

#[derive(Serialize, Deserialize)]
pub struct List {
    pub collection: String,
    pub filter: Filter,
    pub window: Window,
}

/// Reads the start of the job's file. Its progress is as for [`Import`].
#[derive(Serialize, Deserialize)]
pub struct Preview {
    pub file_name: String,
    pub options: Options,
}

/// Stores the job's file. Its progress is in bytes, with the puzzles found so far.
#[derive(Serialize, Deserialize)]
pub struct Import {
    pub file_name: String,
    pub options: Options,
    pub import: ImportId,
    pub taken_ids: Vec<String>,
    /// Taken too, if the database cannot say whose progress they hold.
    pub progress_keys: Vec<String>,
}

/// One piece of a file, counting from 0. The reply is `None` after the last.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub collection: String,
    pub format: ExportFormat,
    pub piece: u32,
}

/// The file of a collection that the page holds.
#[derive(Serialize, Deserialize)]
pub struct ExportWhole(pub PuzzleCollection, pub ExportFormat);

#[derive(Serialize, Deserialize)]
pub struct Rename {
    pub collection: String,
    pub title: String,
}

#[derive(Serialize, Deserialize)]
pub struct Delete(pub String);

/// Works out a little of what imported collections lack, and replies whether to ask again.
#[derive(Serialize, Deserialize)]
pub struct Annotate;

/// Frees what unfinished imports left behind, and replies whether it could be sure of them all.
#[derive(Serialize, Deserialize)]
pub struct Sweep(pub Timestamp);

macro_rules! data_jobs {
    ($register:ident; $($job:ident: $name:literal => $reply:ty, $error:ty;)*) => {
        $(impl Job for $job {
            const NAME: &'static str = $name;
            const LANE: Lane = Lane::Data;
            type Reply = $reply;
            type Error = $error;
        })*

        #[cfg(feature = "worker")]
        pub(in crate::jobs) fn $register(registry: &mut crate::jobs::Registry) {
            $(registry.add::<$job>();)*
        }
    };
}

use data_jobs;

data_jobs! {
    register;
    ListImports: "chess/list-imports" => Imports, LibraryError;
    Summarise: "chess/summarise" => Option<Summary>, LibraryError;
    Find: "chess/find" => Option<Found>, LibraryError;
    Draw: "chess/draw" => Option<Candidate>, LibraryError;
    CountTags: "chess/count-tags" => Vec<u32>, LibraryError;
    List: "chess/list" => Listing, LibraryError;
    Export: "chess/export" => Option<String>, LibraryError;
    ExportWhole: "chess/export-whole" => String, LibraryError;
    Rename: "chess/rename" => (), LibraryError;
    Delete: "chess/delete" => (), LibraryError;
    Annotate: "chess/annotate" => bool, LibraryError;
    Sweep: "chess/sweep" => bool, LibraryError;
}

data_jobs! {
    register_readers;
    Preview: "chess/preview" => query::Preview, ImportFailure;
    Import: "chess/import" => Report, ImportFailure;
}
