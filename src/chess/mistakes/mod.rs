//! Puzzles from the positions in which a player went wrong in their own games.

mod costs;
#[cfg(feature = "engines")]
mod finding;
#[cfg(feature = "engines")]
mod games;
#[cfg(feature = "engines")]
mod puzzle;

use serde::{Deserialize, Serialize};

pub use self::costs::{Cost, Costs};
#[cfg(feature = "engines")]
pub use self::{
    finding::examine,
    games::{Games, Names, PlayedGame},
};
use super::library::{
    LibraryError,
    report::{ImportError, Problem},
};

pub mod limits {
    pub const FILE_BYTES: usize = 256 << 20;
    pub const GAMES_IN_A_FILE: u32 = 200_000;
    /// Some hours of work for the engine.
    pub const WAITING_GAMES: usize = 5000;
    /// The skipped games that are listed, where all are counted.
    pub const PROBLEMS: usize = 200;
    pub const OFFERED_NAMES: usize = 1000;
}

/// Whose mistakes are wanted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Name(String),
    White,
    Black,
}

/// Who plays in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    pub games: u32,
    /// Each with its number of games, the commonest first.
    pub names: Vec<(String, u32)>,
    /// White and Black of the first game. Empty where it names none.
    pub first: [String; 2],
}

impl Players {
    /// Whether the player is to be asked for a side, and not for a name.
    pub fn go_by_side(&self) -> bool {
        self.games == 1 || self.names.is_empty()
    }

    /// The name that most games share, unless another is in as many.
    pub fn likeliest(&self) -> Option<Who> {
        let (name, count) = self.names.first().filter(|_| !self.go_by_side())?;
        let is_alone = self.names.get(1).is_none_or(|(_, next)| next < count);
        is_alone.then(|| Who::Name(name.clone()))
    }
}

/// What became of a file's games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intake {
    pub added: u32,
    /// Examined before, waiting already, or twice in the file.
    pub known: u32,
    pub variants: u32,
    /// The player is on neither side.
    pub others: u32,
    /// The oldest, for which there is no room until the rest have been examined.
    pub left_out: u32,
    pub skipped: u32,
    pub problems: Vec<Problem>,
}

/// How the work on the player's games stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    pub waiting: u32,
    pub examined: u32,
    pub puzzles: u32,
    /// The key of the newest game that is waiting.
    pub next: Option<String>,
}

/// Why no game of a file was taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GamesError {
    NotGames,
    TooLarge,
    File(ImportError),
    Library(LibraryError),
}

impl From<ImportError> for GamesError {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::UnknownFormat => Self::NotGames,
            error => Self::File(error),
        }
    }
}

impl From<LibraryError> for GamesError {
    fn from(error: LibraryError) -> Self {
        Self::Library(error)
    }
}
