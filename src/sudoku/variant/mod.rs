//! Puzzles with other rules than the classic ones: ours, and those that setters share.

#[cfg(feature = "engines")]
mod admit;
pub mod daily;
mod decoration;
#[cfg(feature = "engines")]
pub mod fpuzzles;
#[cfg(feature = "engines")]
pub mod generate;
#[cfg(feature = "engines")]
pub(super) mod innies;
mod reason;
mod refusal;
#[cfg(feature = "engines")]
mod solver;

pub use decoration::{Decoration, Figure, Paint, Spot};
pub use reason::{CageClue, VariantReason};
pub use refusal::{LONGEST_TEXT, MOST_DECORATIONS, VariantFault};
#[cfg(feature = "engines")]
pub use solver::{EFFORT_LIMIT, OutOfEffort, Solver};

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    CellSet, Grid, Level, Puzzle, Rating, Rules, Technique,
    rules::{Constraint, Diagonal},
};

/// What history and bests are kept by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Killer,
    X,
    Jigsaw,
    /// Any other rules, or mix of them.
    Other,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Killer, Self::X, Self::Jigsaw, Self::Other];
    pub const GENERATED: [Self; 3] = [Self::Killer, Self::X, Self::Jigsaw];
    pub const HARDEST: Level = Level::new(5).unwrap();

    /// Its name as a command or a route holds it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::X => "x",
            Self::Jigsaw => "jigsaw",
            Self::Other => "other",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.id() == id)
    }

    /// Every variant has the same five.
    pub fn levels() -> impl Iterator<Item = Level> + Clone {
        Level::all().filter(|&level| level <= Self::HARDEST)
    }
}

/// What a player's digits are judged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Judge {
    /// The rules, which leave a single solution. Only then are there hints.
    #[default]
    Rules,
    /// The setter's solution, since some rule is stated only in prose.
    Solution,
    /// Nothing: some rule is stated only in prose, and the file has no solution.
    Nobody,
}

/// All that a puzzle has beyond its digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variant {
    pub rules: Rules,
    pub judge: Judge,
    pub title: String,
    pub setter: String,
    /// The rules in the setter's words.
    pub prose: String,
    /// What is drawn, and means nothing to the solver.
    pub decorations: Vec<Decoration>,
}

impl Variant {
    pub fn kind(&self) -> Kind {
        let (constraints, has_regions) = (self.rules.constraints(), self.rules.regions().is_some());
        let has = |diagonal| constraints.contains(&Constraint::Diagonal(diagonal));
        match (constraints.len(), has_regions) {
            _ if self.judge != Judge::Rules => Kind::Other,
            (0, true) => Kind::Jigsaw,
            (2, false) if has(Diagonal::Falling) && has(Diagonal::Rising) => Kind::X,
            (count @ 1.., false) if self.rules.cages().count() == count => Kind::Killer,
            _ => Kind::Other,
        }
    }

    /// Whether there is a place where a rule that we do not know could be stated.
    pub fn may_have_other_rules(&self) -> bool {
        !self.prose.is_empty() || !self.decorations.is_empty()
    }

    /// The cage that `cells` all lie in.
    pub fn cage_around(&self, cells: CellSet) -> Option<(usize, &super::rules::Cage)> {
        let mut cages = self.rules.cages().enumerate();
        cages.find(|(_, cage)| !cells.is_empty() && cells.is_subset(cage.area()))
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }
}

/// A puzzle as a file states it, not yet solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    pub clues: Grid,
    pub solution: Option<Grid>,
    pub variant: Variant,
}

/// A variant that is ready to play. Under [`Judge::Nobody`] its solution is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantPuzzle {
    pub puzzle: Puzzle,
    pub variant: Arc<Variant>,
}

/// A setter's puzzle that can be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Admitted {
    pub puzzle: VariantPuzzle,
    /// Its rating and, if hints can finish it, its hardest technique. Or why it has no hints.
    pub grade: Result<(Rating, Option<Technique>), VariantFault>,
}

impl VariantPuzzle {
    pub fn setting(&self) -> Setting {
        Setting {
            clues: self.puzzle.clues,
            solution: (self.variant.judge != Judge::Nobody).then_some(self.puzzle.solution),
            variant: Variant::clone(&self.variant),
        }
    }
}
