//! The backup file: a JSON array of one header and then an entry for each stored value.
//!
//! It is read an entry at a time, so a library of any size fits in memory.

use serde::{Deserialize, Serialize};

#[cfg(feature = "engines")]
pub use self::reader::Reader;
use crate::common::time::Timestamp;

const FORMAT: &str = "triptych-backup";
const VERSION: u64 = 1;
/// Well above localStorage's quota, and any chunk of the database.
pub const ENTRY_LIMIT: u64 = 32 << 20;
/// For all that a restore holds in memory, which is everything but imported puzzles.
pub const SAVES_LIMIT: usize = 128 << 20;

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

impl Entry {
    pub fn append_to(&self, file: &mut String) {
        file.push_str(",\n");
        file.push_str(&serde_json::to_string(self).unwrap_or_default());
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Header {
    format: String,
    version: u64,
    #[serde(default)]
    created_at: String,
    /// The database could not be read when the backup was made.
    #[serde(default)]
    pub partial: bool,
}

impl Header {
    pub fn new(created_at: Timestamp, partial: bool) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            created_at: created_at.to_iso(),
            partial,
        }
    }

    pub fn created_at(&self) -> Option<Timestamp> {
        Timestamp::from_iso(&self.created_at)
    }

    /// What comes before the first entry.
    pub fn start(&self) -> String {
        format!("[\n{}", serde_json::to_string(self).unwrap_or_default())
    }
}

#[cfg(feature = "engines")]
mod reader {
    use std::io::{self, BufRead, BufReader, Read};

    use serde::de::DeserializeOwned;
    use serde_json::error::Category;

    use super::{ENTRY_LIMIT, Entry, FORMAT, Header, VERSION};
    use crate::{app::backup::BackupError, common::text};

    const HEADER_LIMIT: u64 = 4096;

    pub struct Reader<'a> {
        input: Box<dyn BufRead + 'a>,
        entries_read: usize,
    }

    impl<'a> Reader<'a> {
        pub fn open(input: impl Read + 'a) -> Result<(Header, Self), BackupError> {
            let mut reader = Self {
                input: Box::new(BufReader::with_capacity(1 << 16, text::reader(input)?)),
                entries_read: 0,
            };
            let header = match reader.punctuation()? {
                Some(b'[') => reader.object::<Header>(HEADER_LIMIT).ok(),
                _ => None,
            };
            match header.filter(|header| header.format == FORMAT) {
                None => Err(BackupError::NotABackup),
                Some(header) if header.version > VERSION => Err(BackupError::Newer),
                Some(header) => Ok((header, reader)),
            }
        }

        /// The next entry, or nothing once the file has properly ended.
        pub fn next_entry(&mut self) -> Result<Option<Entry>, BackupError> {
            match self.punctuation()? {
                Some(b',') => {
                    let entry = self.object(ENTRY_LIMIT)?;
                    self.entries_read += 1;
                    Ok(Some(entry))
                }
                Some(b']') if self.punctuation()?.is_none() => Ok(None),
                Some(_) => Err(BackupError::DamagedEntry(self.entries_read + 1)),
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
                Category::Eof if input.limit() == 0 => BackupError::EntryTooLarge(number),
                Category::Eof => BackupError::CutShort(self.entries_read),
                Category::Io => BackupError::Unreadable,
                Category::Syntax | Category::Data => BackupError::DamagedEntry(number),
            })
        }
    }
}
