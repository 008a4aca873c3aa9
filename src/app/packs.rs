//! Content beyond the core: downloading it once the core is offline, and removing what is outdated.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{
    failure::Never,
    flow::{Context, Effect, Flow},
};

/// The pause after a failed download doubles each time, up to the longest.
const FIRST_RETRY_MILLIS: u32 = 5_000;
const LONGEST_RETRY_MILLIS: u32 = 600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PackId {
    ChessEngine,
    ChessPuzzles,
    FileReaders,
    SudokuDrills,
}

impl PackId {
    /// Whether it waits to be asked for, whatever the connection.
    fn is_on_request(self) -> bool {
        self == Self::ChessEngine
    }
}

/// Whether a screen that needs a pack can have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Unknown,
    /// With its size in bytes.
    NotAskedFor(u32),
    Downloading(u32),
    Failed(PackError),
    Ready,
}

/// As `scripts/site/packs.js` lists it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Pack {
    pub id: PackId,
    pub files: Vec<PackFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct PackFile {
    /// It changes with the content, so a file that is kept is never out of date.
    pub path: String,
    /// Its hash, in the form of Subresource Integrity.
    pub integrity: String,
    pub bytes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PackError {
    /// The file did not arrive, or not as it was published.
    Download,
    Full,
    /// The browser keeps no files for this site.
    NoCache,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Offline,
    Downloading { percent: u8 },
    NotYet,
    Failed(PackError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Listed {
    pub id: PackId,
    pub bytes: u32,
    pub status: Status,
}

#[derive(Default)]
pub struct Packs {
    packs: Vec<Pack>,
    /// The paths in the cache.
    kept: BTreeSet<String>,
    /// Packs come by themselves: the core is offline, and the player is not saving data.
    is_automatic: bool,
    requested: BTreeSet<PackId>,
    /// Only once a visit, or a tab of an earlier build would remove a later build's files.
    has_pruned: bool,
    failure: Option<PackError>,
    failures_in_a_row: u32,
}

pub enum Intent {
    CoreIsOffline {
        saves_data: bool,
    },
    /// The cache may have been evicted, or the network may be back.
    Check,
    /// The site's packs, and the paths in the cache.
    Surveyed(Vec<Pack>, Result<BTreeSet<String>, PackError>),
    Download(PackId),
    Kept(String),
    Pruned,
    Failed(PackError),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Survey,
    Keep(PackFile),
    Remove(Vec<String>),
}

impl Flow for Packs {
    type Intent = Intent;
    type Request = Request;
    /// One file at a time, which leaves the network free for whatever the player opens.
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Vec<Effect<Self>> {
        let request = match intent {
            Intent::CoreIsOffline { saves_data } => {
                self.is_automatic = !saves_data;
                Some(Request::Survey)
            }
            Intent::Check => Some(Request::Survey),
            Intent::Download(id) => {
                self.requested.insert(id);
                Some(Request::Survey)
            }
            Intent::Surveyed(packs, kept) => {
                self.packs = packs;
                self.failure = kept.as_ref().err().copied();
                self.kept = kept.unwrap_or_default();
                self.removal().or_else(|| self.next_download())
            }
            Intent::Pruned => self.next_download(),
            Intent::Kept(path) => {
                self.kept.insert(path);
                self.failures_in_a_row = 0;
                self.next_download()
            }
            Intent::Failed(error) => return self.fail(error),
        };
        Vec::from_iter(request.map(|request| Effect::Ask((), request)))
    }
}

impl Packs {
    pub fn list(&self) -> Vec<Listed> {
        let list = |pack: &Pack| {
            let bytes: u32 = pack.files.iter().map(|file| file.bytes).sum();
            let missing: u32 = self.missing(pack).map(|file| file.bytes).sum();
            let status = match self.failure {
                _ if missing == 0 => Status::Offline,
                Some(PackError::Download | PackError::Full)
                    if pack.id.is_on_request() && !self.wants(pack) =>
                {
                    Status::NotYet
                }
                Some(error) => Status::Failed(error),
                None if self.wants(pack) => Status::Downloading {
                    percent: (u64::from(bytes - missing) * 100 / u64::from(bytes)) as u8,
                },
                None => Status::NotYet,
            };
            let id = pack.id;
            Listed { id, bytes, status }
        };
        self.packs.iter().map(list).collect()
    }

    pub fn access(&self, id: PackId) -> Access {
        let Some(Listed { bytes, status, .. }) = self.list().into_iter().find(|it| it.id == id)
        else {
            return self.failure.map_or(Access::Unknown, Access::Failed);
        };
        match status {
            Status::Offline => Access::Ready,
            _ if !self.requested.contains(&id) => Access::NotAskedFor(bytes),
            // Its files then come from the network each time.
            Status::Failed(PackError::NoCache) => Access::Ready,
            Status::Failed(error) => Access::Failed(error),
            Status::Downloading { .. } | Status::NotYet => Access::Downloading(bytes),
        }
    }

    /// The file of a pack whose name ends so.
    pub fn path(&self, id: PackId, ending: &str) -> Option<String> {
        let files = &self.packs.iter().find(|pack| pack.id == id)?.files;
        (files
            .iter()
            .map(|file| &file.path)
            .find(|path| path.ends_with(ending)))
        .cloned()
    }

    fn wants(&self, pack: &Pack) -> bool {
        self.is_automatic && !pack.id.is_on_request() || self.requested.contains(&pack.id)
    }

    fn missing<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = &'a PackFile> {
        (pack.files.iter()).filter(|file| !self.kept.contains(&file.path))
    }

    fn next_download(&self) -> Option<Request> {
        let wanted = self.packs.iter().filter(|pack| self.wants(pack));
        let file = wanted.flat_map(|pack| self.missing(pack)).next()?;
        self.failure.is_none().then(|| Request::Keep(file.clone()))
    }

    fn removal(&mut self) -> Option<Request> {
        let mut outdated = self.kept.clone();
        for file in self.packs.iter().flat_map(|pack| &pack.files) {
            outdated.remove(&file.path);
        }
        let is_due = !std::mem::replace(&mut self.has_pruned, true) && !outdated.is_empty();
        is_due.then(|| Request::Remove(Vec::from_iter(outdated)))
    }

    fn fail(&mut self, error: PackError) -> Vec<Effect<Self>> {
        self.failure = Some(error);
        if error != PackError::Download {
            return Vec::new();
        }
        let pause = FIRST_RETRY_MILLIS.saturating_mul(2_u32.saturating_pow(self.failures_in_a_row));
        self.failures_in_a_row += 1;
        vec![Effect::After(
            (),
            pause.min(LONGEST_RETRY_MILLIS),
            Intent::Check,
        )]
    }
}
