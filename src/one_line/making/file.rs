//! A player's file of levels, and the words for what came of importing it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::shelf::{Import, ShelfFull};
use crate::one_line::{
    Level,
    level::{ReadError, read_each},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    pub levels: Vec<Level>,
    /// Each entry that is no level, with the cause.
    pub refused: Vec<String>,
}

impl LevelFile {
    /// One bad level does not keep the others out.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut file = Self::default();
        for entry in read_each(&String::from_utf8_lossy(bytes))? {
            match entry {
                Ok(level) => file.levels.push(level),
                Err(error) => file.refused.push(error.to_string()),
            }
        }
        Ok(file)
    }
}

/// A name that every file system takes, made from a level's name.
pub fn file_name(name: &str) -> String {
    let words = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let parts: Vec<&str> = ["one-line"].into_iter().chain(words).collect();
    format!("{}.json", parts.join("-"))
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.added {
            0 => write!(f, "Nothing was added.")?,
            1 => write!(f, "Added 1 level.")?,
            count => write!(f, "Added {count} levels.")?,
        }
        match self.already_there {
            0 => {}
            1 => write!(f, " 1 was already in My levels.")?,
            count => write!(f, " {count} were already in My levels.")?,
        }
        match self.no_room {
            0 => Ok(()),
            count => write!(f, " {count} did not fit. {ShelfFull}"),
        }
    }
}
