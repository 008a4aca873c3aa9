//! The rules that a puzzle carries: its regions, and a list of constraints.

mod arrow;
mod cage;
mod chess_move;
mod constraint;
mod diagonal;
mod extra_region;
mod layout;
mod negative;
mod pair;
mod parity;
pub mod sums;
mod thermometer;

pub use arrow::Arrow;
pub use cage::Cage;
pub use chess_move::ChessMove;
pub use constraint::{Constraint, Rule};
pub use diagonal::Diagonal;
pub use extra_region::ExtraRegion;
pub use layout::{Layout, Regions};
pub use negative::Negative;
pub use pair::{Pair, Relation};
pub use parity::Parity;
pub use thermometer::Thermometer;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, DigitSet, Grid, Notes};

/// A dot and an X or V between every two neighbours come to 288.
pub const MOST_CONSTRAINTS: usize = 500;

/// Checked rules. A copy costs a pointer.
///
/// ```
/// use triptych::sudoku::{Cell, rules::{ChessMove, Rules}};
///
/// let rules = Rules::new(None, vec![ChessMove::Knight.into()]).unwrap();
/// assert_eq!(rules.layout().peers(Cell::at(4, 4).unwrap()).len(), 28);
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stated", into = "Stated")]
pub struct Rules(Arc<Checked>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stated {
    /// `None` stands for the nine boxes.
    regions: Option<Regions>,
    constraints: Vec<Constraint>,
}

#[derive(Debug)]
struct Checked {
    stated: Stated,
    layout: Layout,
    scopes: Vec<Scope>,
}

/// Some cells that one constraint ties together.
#[derive(Clone, Debug)]
pub struct Scope {
    pub constraint: Constraint,
    pub cells: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadRules {
    /// They are not nine of nine cells each.
    Regions,
    /// The constraint at this index makes no sense, such as a cage of ten cells.
    Constraint(usize),
    TooMany,
}

/// serde asks for it. No player sees it.
impl std::fmt::Display for BadRules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

impl Rules {
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| {
            Rules(Arc::new(Checked {
                stated: Stated::default(),
                layout: Layout::new(None),
                scopes: Vec::new(),
            }))
        });
        &CLASSIC
    }

    pub fn new(regions: Option<Regions>, constraints: Vec<Constraint>) -> Result<Self, BadRules> {
        if constraints.len() > MOST_CONSTRAINTS {
            return Err(BadRules::TooMany);
        }
        if regions.is_some_and(|it| !it.are_nine_of_nine()) {
            return Err(BadRules::Regions);
        }
        if let Some(index) = constraints.iter().position(|it| !it.rule().makes_sense()) {
            return Err(BadRules::Constraint(index));
        }
        let regions = regions.filter(|it| !it.are_boxes());
        let (mut layout, mut scopes) = (Layout::new(regions.as_ref()), Vec::new());
        for constraint in &constraints {
            constraint.rule().shape(&mut layout);
            for cells in constraint.rule().scopes(&constraints) {
                let constraint = constraint.clone();
                scopes.push(Scope { constraint, cells });
            }
        }
        let stated = Stated {
            regions,
            constraints,
        };
        Ok(Self(Arc::new(Checked {
            stated,
            layout,
            scopes,
        })))
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.regions().is_none() && self.constraints().is_empty()
    }

    /// The irregular regions, if they take the place of the boxes.
    #[inline]
    pub fn regions(&self) -> Option<&Regions> {
        self.0.stated.regions.as_ref()
    }

    #[inline]
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.stated.constraints
    }

    #[inline(always)]
    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    pub fn scopes(&self) -> &[Scope] {
        &self.0.scopes
    }

    pub fn cages(&self) -> impl Iterator<Item = &Cage> {
        self.constraints().iter().filter_map(|it| match it {
            Constraint::Cage(cage) => Some(cage),
            _ => None,
        })
    }

    /// Takes out of `notes` what `scope` rules out. False if it cannot be met.
    pub fn narrow(&self, scope: &Scope, notes: &mut Notes) -> bool {
        (scope.constraint.rule()).narrow(scope.cells, self.layout(), notes);
        scope.cells.iter().all(|cell| !notes[cell].is_empty())
    }

    /// The filled cells that take part in breaking a rule.
    pub fn conflicts(&self, digits: &Grid) -> CellSet {
        if self.is_classic() {
            return digits.conflicts();
        }
        let repeats =
            (digits.digits()).filter(|&(cell, it)| !self.unseen(digits, cell).contains(it));
        let mut conflicts: CellSet = repeats.map(|(cell, _)| cell).collect();
        let (filled, open) = (digits.filled(), open_notes(digits));
        for scope in self.scopes() {
            if scope.cells.intersects(filled) && !self.narrow(scope, &mut { open }) {
                conflicts |= scope.cells & filled;
            }
        }
        conflicts
    }

    pub fn conflicts_at(&self, digits: &Grid, cell: Cell) -> bool {
        self.conflicts(digits).contains(cell)
    }

    /// Whether the grid is full and breaks no rule.
    pub fn is_solved(&self, digits: &Grid) -> bool {
        digits.filled() == CellSet::ALL && self.conflicts(digits).is_empty()
    }

    /// The digits that no peer of `cell` holds.
    pub fn unseen(&self, digits: &Grid, cell: Cell) -> DigitSet {
        let peers = self.layout().peers(cell).iter();
        DigitSet::ALL - peers.filter_map(|peer| digits[peer]).collect()
    }

    /// In each empty cell, the digits that would break no rule if they were entered next.
    pub fn candidates(&self, digits: &Grid) -> Notes {
        if self.is_classic() {
            return digits.candidates();
        }
        let mut candidates = Notes::from_fn(|cell| match digits[cell] {
            Some(_) => DigitSet::EMPTY,
            None => self.unseen(digits, cell),
        });
        let open = open_notes(digits);
        for scope in self.scopes() {
            let mut left = open;
            if self.narrow(scope, &mut left) {
                for cell in scope.cells {
                    candidates[cell] &= left[cell];
                }
            }
        }
        candidates
    }
}

/// Its digit in a filled cell, and every digit in an empty one.
pub fn open_notes(digits: &Grid) -> Notes {
    Notes::from_fn(|cell| digits[cell].map_or(DigitSet::ALL, DigitSet::from))
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic().clone()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.stated == other.0.stated
    }
}

impl Eq for Rules {}

impl TryFrom<Stated> for Rules {
    type Error = BadRules;

    fn try_from(stated: Stated) -> Result<Self, BadRules> {
        Self::new(stated.regions, stated.constraints)
    }
}

impl From<Rules> for Stated {
    fn from(rules: Rules) -> Self {
        rules.0.stated.clone()
    }
}
