//! What the solver tells the page: hints for a player, and a verdict for the editor.

use serde::{Deserialize, Serialize};

use super::{ElementId, Point, Rule};

/// The least `bits` of difficulties 1 to 5. Each band ends where the next begins.
pub const BAND_FLOORS: [f64; 5] = [0.0, 1.0, 2.0, 4.0, 6.0];

/// The difficulty whose band holds `bits`.
pub fn difficulty_of(bits: f64) -> u8 {
    BAND_FLOORS[1..].iter().filter(|&&at| bits >= at).count() as u8 + 1
}

/// All three stages of help with a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hints {
    /// First stage: where to start.
    pub start: Point,
    /// First stage: what there is to notice on the board.
    pub insight: Reason,
    /// Second stage.
    pub next: Nudge,
    /// Why the try was lost, or else why another way on would be.
    pub why: Reason,
    /// Third stage: a whole winning line from `start`.
    pub line: Vec<Point>,
    /// As much of the try as can still win. Empty if none of it can.
    pub kept: Vec<Point>,
    /// What makes a winning line of `kept`, from its tip. With nothing kept it is `line`.
    pub rest: Vec<Point>,
    /// The corners of a line that does what `rest` does in whole steps of the arrow keys.
    pub by_keys: Option<Vec<Point>>,
}

/// Something that is true of a board, or of a line on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The places in the level's list of what its words call "outlined".
    pub elements: Vec<usize>,
    /// What its words call "the mark".
    pub mark: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReasonKind {
    /// An open room with one door, so the line starts or ends in it.
    OneDoor,
    /// The same, of a shape with one neighbour.
    OneNeighbour,
    /// Either of those, where the line has to end elsewhere.
    OnlyStart,
    TwoNeighbours,
    EndsInFinal,
    LowestNumberFirst,
    KeyBeforeGate,
    NoWayBack,
    LeaveAndReturn,
    ShapesAreSpent,
    NothingIsSpent,
    // The rest say why a line that gets to the mark is lost.
    CutOff,
    TwoEnds,
    FinalTooSoon,
    KeyOutOfReach,
    NumberOutOfReach,
    BehindArrows,
    NoSecondVisit,
    NoWayOn,
    /// No way on at the next choice was found to lose.
    NoTrap,
}

impl ReasonKind {
    pub fn about(self, elements: impl IntoIterator<Item = usize>) -> Reason {
        Reason {
            kind: self,
            elements: elements.into_iter().collect(),
            mark: None,
        }
    }
}

/// What to make of the player's last try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Nudge {
    /// With no try to go on: the first part of the route.
    Opening(Vec<Point>),
    /// The try could still be won: the next part of the route, from where it stopped or broke a
    /// rule.
    Onward(Vec<Point>),
    /// The try could not be won once it passed `at`. `instead` is the next part of a route from
    /// just before there.
    WrongTurn { at: Point, instead: Vec<Point> },
    /// No line that starts `at` can win. `instead` is the first part of one that does.
    WrongStart { at: Point, instead: Vec<Point> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Solvable(Solution),
    /// A line exists, but no finger could draw it: it has least room at `pinch`.
    TooTight {
        solution: Solution,
        pinch: Point,
    },
    Unsolvable(Cause),
    /// The search ran out of budget.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub path: Vec<Point>,
    /// −log2 of the careful bot's chance of winning.
    pub bits: f64,
}

impl Solution {
    pub fn difficulty(&self) -> u8 {
        difficulty_of(self.bits)
    }
}

impl Verdict {
    pub fn rating(&self) -> Rating {
        match (self, self.solution()) {
            (_, Some(solution)) => Rating::Difficulty(solution.difficulty()),
            (Self::Unsolvable(_), _) => Rating::Unsolvable,
            _ => Rating::Unknown,
        }
    }

    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solvable(solution) | Self::TooTight { solution, .. } => Some(solution),
            Self::Unsolvable(_) | Self::Unknown => None,
        }
    }
}

/// As much of a verdict as a list of levels needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rating {
    Difficulty(u8),
    Unsolvable,
    Unknown,
}

/// Why no line can win. Its words say "this" of the [`Cause::elements`], so mark them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    DotOffBoard(ElementId),
    DotInRed(ElementId),
    DotWalledIn(ElementId),
    ShapeOffBoard(ElementId),
    ShapeInRed(ElementId),
    ShapeWalledIn(ElementId),
    FinalsApart(Vec<ElementId>),
    DeadEnds(Vec<ElementId>),
    NoRoom,
    NoRoute,
    /// It has no dot and no shape.
    NothingToVisit,
    /// It could be won without this rule, which these elements use.
    Rule(Rule, Vec<ElementId>),
}

impl Cause {
    pub fn elements(&self) -> &[ElementId] {
        match self {
            Self::DotOffBoard(id)
            | Self::DotInRed(id)
            | Self::DotWalledIn(id)
            | Self::ShapeOffBoard(id)
            | Self::ShapeInRed(id)
            | Self::ShapeWalledIn(id) => std::slice::from_ref(id),
            Self::FinalsApart(ids) | Self::DeadEnds(ids) | Self::Rule(_, ids) => ids,
            Self::NoRoom | Self::NoRoute | Self::NothingToVisit => &[],
        }
    }
}
