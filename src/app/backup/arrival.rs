//! What a merge brought in, for its report.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub item: Item,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    SolvedDailies,

    SudokuGames,
    SudokuRecords,

    ChessSolved,
    ChessTries,
    ChessReviews,
    ChessCollections,

    LineLevelsWon,
    LineEndlessWins,
    LineOwnLevels,
    LineDrafts,
    /// How many levels My levels now holds past its limit.
    LineLevelsOverLimit,
}

impl Arrival {
    /// Nothing unless there is more of `item` than there was.
    pub fn between(item: Item, before: usize, after: usize) -> Option<Self> {
        let count = after.saturating_sub(before);
        (count > 0).then_some(Self { item, count })
    }
}
