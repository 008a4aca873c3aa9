//! The analysis board's moves: a tree of variations, as it is saved, read and written.

mod address;
#[cfg(feature = "engines")]
mod reading;
mod saved;
mod tree;
mod writing;

use serde::{Deserialize, Serialize};

#[cfg(feature = "engines")]
pub use self::reading::read_game;
pub use self::{
    address::{ROUTE, address, lichess_address, read_address},
    saved::{SavedAnalysis, SavedTree},
    tree::{MOST_MOVES, NodeId, ROOT, Tree},
    writing::{Entry, numbered_line},
};
use super::{
    fen::FenError,
    library::report::{Fault, ImportError},
};

/// The longest text that is read.
pub const MOST_TEXT_BYTES: usize = 4 << 20;

/// The first game of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub tree: SavedTree,
    /// Variations that were ended before a move that cannot be played.
    pub cut_variations: u32,
    pub has_more_games: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OpenError {
    NotChess,
    TooLong,
    Fen(FenError),
    File(ImportError),
    Game(Fault),
}
