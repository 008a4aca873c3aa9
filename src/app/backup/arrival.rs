//! What a merge brought in, for its report.

use crate::app::daily::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub item: Item,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    SolvedDailies,

    SudokuGames,
    SudokuRecords,
    SudokuDrills,

    ChessSolved,
    ChessTries,
    ChessReviews,
    ChessSets,
    ChessRuns,
    ChessCollections,

    LineLevelsWon,
    LineEndlessWins,
    LineOwnLevels,
    LineDrafts,
    /// How many more My levels now holds than it should. None was dropped.
    LineLevelsOverLimit,
}

impl Item {
    pub fn game(self) -> Option<Game> {
        use Item::*;
        match self {
            SolvedDailies => None,
            SudokuGames | SudokuRecords | SudokuDrills => Some(Game::Sudoku),
            ChessSolved | ChessTries | ChessReviews | ChessSets | ChessRuns | ChessCollections => {
                Some(Game::Chess)
            }
            LineLevelsWon | LineEndlessWins | LineOwnLevels | LineDrafts | LineLevelsOverLimit => {
                Some(Game::OneLine)
            }
        }
    }
}

impl Arrival {
    /// Nothing unless there is more of `item` than there was.
    pub fn between(item: Item, before: usize, after: usize) -> Option<Self> {
        let count = after.saturating_sub(before);
        (count > 0).then_some(Self { item, count })
    }
}
