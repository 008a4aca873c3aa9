//! Why something cannot be played.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, CellSet, Digit, DigitSet, House, variant::VariantFault};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    FileUnreadable,
    TooLarge,
    TooManyPuzzles,
    /// A workbook or an archive.
    NotText,
    NothingFound,
    Unreadable {
        line: u32,
        fault: Fault,
    },
    AlreadyFull,
    /// Two solutions differ in `cells`, the first of which can be either of `digits`.
    SeveralSolutions {
        cells: CellSet,
        digits: DigitSet,
        clue_count: usize,
    },
    /// `digit` stands at both of `pair`. `cells` are all the clues that clash.
    Repeat {
        digit: Digit,
        house: House,
        pair: [Cell; 2],
        cells: CellSet,
    },
    NoDigitFits(Cell),
    FitsNowhere(Digit, House),
    /// One of these clues is likely a typo.
    WrongClue(CellSet),
    Variant(VariantFault),
}

/// Why a text is not a grid. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    CellCount(usize),
    RowCount(usize),
    RowLength {
        row: usize,
        line: u32,
        cells: usize,
    },
    Stray {
        text: String,
        row: usize,
        column: usize,
    },
    /// Empty rows lie both above and below it.
    UnclearEdge,
    BrokenXml,
    OpenSudokuData,
    SudokuExchangeLink,
    SudokuWikiString,
}

impl Refusal {
    /// The cells at fault, if the grid could be read.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::SeveralSolutions { cells, .. }
            | Self::Repeat { cells, .. }
            | Self::WrongClue(cells) => cells,
            Self::NoDigitFits(cell) => cell.into(),
            Self::FitsNowhere(_, house) => house.cells(),
            _ => CellSet::EMPTY,
        }
    }
}
