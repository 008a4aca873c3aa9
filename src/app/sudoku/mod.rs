//! Sudoku: the game on the board, the others in progress, and the ways in which a puzzle arrives.

pub mod archive;
pub mod board;
pub mod debrief;
pub mod drill;
pub mod game_list;
pub mod games;
pub mod needing;
pub mod opening;
mod picture;
pub mod preferences;
pub mod restore;
pub mod upkeep;
pub mod variant_opening;

pub use games::open_imported;
pub use picture::Picture;

use super::daily::Game;
use crate::sudoku::{Grid, play::Session};

pub const BOARD_HREF: &str = "#/sudoku";

/// The route that plays `clues`.
pub fn puzzle_href(clues: &Grid) -> String {
    format!("{BOARD_HREF}/play/{}", Session::puzzle_id_of(clues))
}

/// The route that gives a friend a classic game. A daily goes as the daily, so that it counts as one for them too.
pub fn share_href(game: &Session) -> String {
    match game.origin().daily {
        Some(day) => Game::Sudoku.href(day),
        None => puzzle_href(&game.puzzle().clues),
    }
}
