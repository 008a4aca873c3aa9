//! The backup file: a JSON array of one header and then an entry for each stored value.
//!
//! It is read an entry at a time, so a library of any size fits in memory.

use std::io::{self, BufRead, BufReader, Read};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::error::Category;

use crate::common::{text, time::Timestamp};

const FORMAT: &str = "triptych-backup";
const VERSION: u64 = 1;
const HEADER_LIMIT: u64 = 4096;
/// Well above localStorage's quota, and any chunk of the database.
pub const ENTRY_LIMIT: u64 = 32 << 20;
/// For the entries of localStorage together, which are held in memory until the player confirms.
pub const LOCAL_LIMIT: usize = 64 << 20;

/// What follows the last entry.
pub const END: &str = "\n]\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Store {
    Local,
    Database,
    /// A database entry that could not be read. It is kept in the file, and never restored.
    Damaged,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub store: Store,
    pub key: String,
    /// The stored text, exactly.
    pub value: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    format: String,
    version: u64,
    #[serde(default)]
    created_at: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("That file is not a Triptych backup.")]
    NotABackup,
    #[error("That backup is from a newer version of Triptych. Update the app to restore it.")]
    Newer,
    #[error("That backup is incomplete: it ends after {0} entries.")]
    CutShort(usize),
    #[error("Entry {0} of that backup is larger than the limit of {limit} MB.", limit = ENTRY_LIMIT >> 20)]
    TooLarge(usize),
    #[error("Entry {0} of that backup is damaged ({1:.100}).")]
    Damaged(usize, String),
    #[error("{0}")]
    Unreadable(String),
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// What comes before the first entry.
pub fn start(created_at: Timestamp) -> String {
    let header = Header {
        format: FORMAT.into(),
        version: VERSION,
        created_at: created_at.to_iso(),
    };
    format!("[\n{}", serde_json::to_string(&header).unwrap_or_default())
}

impl Entry {
    pub fn append_to(&self, file: &mut String) {
        file.push_str(",\n");
        file.push_str(&serde_json::to_string(self).unwrap_or_default());
    }
}

pub struct Reader<'a> {
    input: Box<dyn BufRead + 'a>,
    entries_read: usize,
    pub created_at: Option<Timestamp>,
}

impl<'a> Reader<'a> {
    pub fn open(input: impl Read + 'a) -> Result<Self, BackupError> {
        let mut reader = Self {
            input: as_utf8(input)?,
            entries_read: 0,
            created_at: None,
        };
        let header = match reader.punctuation()? {
            Some(b'[') => reader.object::<Header>(HEADER_LIMIT).ok(),
            _ => None,
        };
        let header = header
            .filter(|header| header.format == FORMAT)
            .ok_or(BackupError::NotABackup)?;
        if header.version > VERSION {
            return Err(BackupError::Newer);
        }
        reader.created_at = Timestamp::from_iso(&header.created_at);
        Ok(reader)
    }

    /// The next entry, or nothing once the file has properly ended.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, BackupError> {
        let number = self.entries_read + 1;
        match self.punctuation()? {
            Some(b',') => {
                let entry = self.object(ENTRY_LIMIT)?;
                self.entries_read = number;
                Ok(Some(entry))
            }
            Some(b']') if self.punctuation()?.is_none() => Ok(None),
            Some(_) => Err(BackupError::Damaged(
                number,
                "stray text comes before it".into(),
            )),
            None => Err(BackupError::CutShort(self.entries_read)),
        }
    }

    fn punctuation(&mut self) -> io::Result<Option<u8>> {
        let mut bytes = (&mut self.input).take(ENTRY_LIMIT).bytes();
        bytes
            .find(|byte| !byte.as_ref().is_ok_and(u8::is_ascii_whitespace))
            .transpose()
    }

    /// The parser reads no further than an object's closing brace, so the next can follow on.
    fn object<T: DeserializeOwned>(&mut self, limit: u64) -> Result<T, BackupError> {
        let mut input = (&mut self.input).take(limit);
        let parsed = T::deserialize(&mut serde_json::Deserializer::from_reader(&mut input));
        let number = self.entries_read + 1;
        parsed.map_err(|error| match error.classify() {
            Category::Eof if input.limit() == 0 => BackupError::TooLarge(number),
            Category::Eof => BackupError::CutShort(self.entries_read),
            Category::Io => io::Error::from(error).into(),
            Category::Syntax | Category::Data => BackupError::Damaged(number, error.to_string()),
        })
    }
}

fn as_utf8<'a>(input: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let text = text::reader(input)?;
    Ok(Box::new(BufReader::with_capacity(1 << 16, text)))
}
