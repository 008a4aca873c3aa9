//! The argument behind a hint, short of its conclusion.

use serde::{Deserialize, Serialize};

use super::Node;
use crate::sudoku::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// Where to look for a step, without giving it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    House(House),
    DigitIn(Digit, House),
    Digit(Digit),
    /// The cells that the pattern starts from.
    Cells(CellSet),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    WrongDigit {
        wrong: Candidate,
        /// The peers that hold the same digit.
        twins: CellSet,
    },
    /// Why this is the cell to reveal.
    FewestCandidates(Cell),
    FullHouse {
        cell: Cell,
        house: House,
    },
    HiddenSingle {
        digit: Digit,
        house: House,
        /// The placed digits that shut other cells of the house.
        blockers: CellSet,
        needs_notes: bool,
    },
    NakedSingle {
        cell: Cell,
        needs_notes: bool,
    },
    Intersection {
        digit: Digit,
        house: House,
        crossing: House,
    },
    NakedSubset {
        houses: Vec<House>,
        cells: CellSet,
        digits: DigitSet,
    },
    HiddenSubset {
        house: House,
        cells: CellSet,
        digits: DigitSet,
    },
    /// The lines are numbered from 0.
    Fish {
        digit: Digit,
        in_rows: bool,
        base: Vec<u8>,
        cover: Vec<u8>,
        fins: CellSet,
    },
    /// Four cells in order, and the three houses that link each to the next.
    TwoLinks {
        digit: Digit,
        houses: [House; 3],
        cells: [Cell; 4],
    },
    EmptyRectangle {
        digit: Digit,
        line: House,
        near: Cell,
        far: Cell,
        block: House,
        /// The one through `near`, and the other.
        arms: [House; 2],
    },
    Wing {
        pivot: Cell,
        /// Each with the digit that it has in common with the pivot alone.
        wings: [(Cell, Digit); 2],
        shared: Digit,
        pivot_has_shared: bool,
    },
    WWing {
        wings: [Cell; 2],
        bridge: Digit,
        other: Digit,
        house: House,
    },
    /// A unique rectangle or loop.
    DeadlyPattern {
        cells: CellSet,
        pair: DigitSet,
        escape: Escape,
    },
    BugPlusOne(Candidate),
    Colouring {
        digit: Digit,
        /// A cell that sees its own colour.
        clash: Option<Cell>,
    },
    AlmostLockedSets {
        sets: [(CellSet, DigitSet); 2],
        restricted: DigitSet,
        targets: DigitSet,
    },
    /// One of its ends is true. The hint holds the links.
    Chain {
        first: Node,
        last: Node,
    },
    Loop {
        has_sets: bool,
    },
    RemotePair {
        ends: CellSet,
        pair: DigitSet,
    },
    /// A WXYZ-Wing, in which none of the `others` can be used twice.
    BentQuad {
        cells: CellSet,
        digit: Digit,
        others: DigitSet,
    },
    SueDeCoq {
        core: CellSet,
        /// The line and the box, each with its further cells and the digits that it loses.
        sides: [(House, CellSet, DigitSet); 2],
    },
    Blossom {
        stem: Cell,
        digit: Digit,
    },
    Medusa(Option<Clash>),
    FrankenFish {
        digit: Digit,
        base: Vec<House>,
        cover: Vec<House>,
        fins: CellSet,
    },
    AvoidableRectangle {
        filled: CellSet,
        open: CellSet,
        pair: DigitSet,
        /// The only other candidate of two open cells.
        way_out: Option<Digit>,
    },
    Contradiction {
        supposed: Claim,
        consequences: Vec<Claim>,
        clash: Candidate,
    },
    /// One of `options` is true, and each leads to `goal`.
    Convergence {
        options: Vec<Claim>,
        goal: Claim,
    },
    Variant(crate::sudoku::variant::VariantReason),
}

/// How a deadly pattern is avoided. Its `roof` is the cells with a candidate beyond the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Escape {
    OneCell(Cell),
    OneDigit {
        roof: CellSet,
        digit: Digit,
    },
    /// One digit of the pair has no other place in `house`.
    Confined {
        roof: CellSet,
        digit: Digit,
        house: House,
    },
    /// The roof's `extras` make a naked subset of `digits` with `partners`.
    Subset {
        roof: CellSet,
        extras: DigitSet,
        partners: CellSet,
        digits: DigitSet,
        house: House,
    },
    /// One digit of the pair has no other place in the row and column of `corner`.
    Hidden {
        corner: Cell,
        digit: Digit,
    },
    /// The roof is two opposite corners, and `digit` has no other place in their `lines`.
    Diagonal {
        roof: CellSet,
        digit: Digit,
        lines: [House; 2],
    },
}

/// Why one colour of a 3D Medusa is the false one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clash {
    WithItself(Candidate),
    /// It would rule out every candidate of the cell.
    Empties(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub candidate: Candidate,
    pub is_true: bool,
}

impl Claim {
    pub const fn that(candidate: Candidate, is_true: bool) -> Self {
        Self { candidate, is_true }
    }
}
