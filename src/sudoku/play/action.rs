//! What a player can do, and what comes of it.

use super::{Combination, Highlight, Pause, Pen};
use crate::sudoku::{Cell, CellSet, Digit, Grid, hint::Change};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Select(Option<Cell>),
    /// Selects these cells, with the cursor on the one given or else on the first.
    SelectCells(CellSet, Option<Cell>),
    /// Moves the selection, wrapping round at the edges.
    Move {
        rows: i8,
        columns: i8,
    },
    /// Puts a digit in the selected cell. With several selected, it is a note.
    Enter(Digit),
    /// Adds a note to the selected cells or, if they all have it, takes it away.
    Note(Digit),
    /// Clears the first layer that shows in the selected cells: digits, notes, corner marks, colours.
    Erase,
    /// As `Enter` and `Note`, for any pen.
    Mark(Pen, Digit),
    /// As `Erase`, but the pen's own layer comes first.
    Clear(Pen),
    Highlight(Option<Highlight>),
    /// Digit-first entry: selects `cell`, and puts the digit in or takes it out again.
    Paint {
        cell: Cell,
        digit: Digit,
        as_note: bool,
    },
    /// Puts in the digits of a game that was begun elsewhere.
    EnterAll(Grid),
    /// Strikes out one of a cage's combinations, or brings it back.
    StrikeCombination(Combination),
    /// Ends a game that nothing can judge, once its board is full.
    Finish,
    FillNotes,
    ShowAutoCandidates(bool),
    Undo,
    Redo,
    Restart,
    Check,
    /// Returns to just before the first wrong digit that is still on the board.
    GoBack,
    /// A hint was shown, with as many of its conclusions as it has given away.
    SeeHint(Vec<Change>),
    ApplyHint(Vec<Change>),
    Pause(Pause),
    /// The player ends a pause of any kind.
    Resume,
    /// A click, key or mouse move, or a return to the page: it ends an automatic pause.
    Activity,
    /// The game has come on screen.
    Open,
    /// Time has passed with no input.
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Entered {
        cell: Cell,
        digit: Digit,
        conflicts: bool,
    },
    ErrorCounted,
    Undone(Cell),
    Redone(Cell),
    /// How many digits differ from the solution.
    Checked {
        wrong: usize,
    },
    FullButWrong,
    Completed,
}

/// The cell that [`Action::Move`] leads to.
pub fn neighbour(cell: Cell, rows: i8, columns: i8) -> Cell {
    let shift = |from: usize, by: i8| (from as isize + isize::from(by)).rem_euclid(9) as usize;
    Cell::at(shift(cell.row(), rows), shift(cell.column(), columns)).unwrap_or(cell)
}
