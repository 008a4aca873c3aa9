//! The names of the packs, and how each stands.

use super::Words;
use crate::app::packs::{PackError, PackId, Status};

impl Words for PackId {
    fn words(&self) -> String {
        match self {
            Self::ChessEngine => t!(pack_chess_engine),
            Self::FileReaders => t!(pack_file_readers),
            Self::SudokuDrills => t!(pack_sudoku_drills),
            Self::ChessPuzzles => t!(pack_chess_puzzles),
        }
    }
}

impl Words for Status {
    fn words(&self) -> String {
        match *self {
            Self::Offline => t!(pack_offline),
            Self::Downloading { percent } => t!(pack_downloading, percent = percent),
            Self::NotYet => t!(pack_not_yet),
            Self::Failed(PackError::Download) => t!(pack_failed_download),
            Self::Failed(PackError::Full) => t!(pack_failed_full),
            Self::Failed(PackError::NoCache) => t!(pack_failed_no_cache),
        }
    }
}
