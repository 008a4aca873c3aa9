//! What the save of a variant has beyond that of a classic game.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::values::{DigitList, Rows};
use crate::sudoku::{
    CellSet, Grid, Level, Puzzle,
    play::Combination,
    variant::{Judge, Variant, VariantPuzzle},
};

/// It is read whole or not at all: salvage would drop a constraint that it could not read, and the
/// game would go on under fewer rules than it has.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SavedVariant(pub Option<Arc<Variant>>);

impl<'de> Deserialize<'de> for SavedVariant {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(
            Deserialize::deserialize(&Value::deserialize(from)?).ok(),
        ))
    }
}

impl SavedVariant {
    /// The variant, if it could be read and the solution is one that its judge could have.
    pub fn read(
        self,
        Puzzle {
            clues, solution, ..
        }: &Puzzle,
    ) -> Option<Arc<Variant>> {
        let is_whole = solution.filled() == CellSet::ALL && solution.extends(clues);
        self.0.filter(|variant| match variant.judge {
            Judge::Rules => is_whole && variant.rules.is_solved(solution),
            Judge::Solution => is_whole,
            Judge::Nobody => is_whole || *solution == Grid::EMPTY,
        })
    }
}

/// A cage's place in the list, and digits.
#[derive(Serialize, Deserialize)]
pub struct SavedCombination(usize, DigitList);

impl SavedCombination {
    pub fn all(combinations: &[Combination]) -> Vec<Self> {
        Vec::from_iter(
            combinations
                .iter()
                .map(|it| Self(it.cage, DigitList(it.digits))),
        )
    }

    pub fn read_all(saved: &[Self]) -> Vec<Combination> {
        let read = |&Self(cage, DigitList(digits)): &Self| Combination { cage, digits };
        saved.iter().map(read).collect()
    }
}

/// A finished variant's puzzle, which its record keeps for a replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptPuzzle {
    grid: Rows,
    solution: Rows,
    variant: SavedVariant,
}

impl KeptPuzzle {
    /// In bytes of JSON. A Killer takes about 2,000.
    const LARGEST: usize = 12_000;

    pub fn of(finished: VariantPuzzle) -> Option<Self> {
        let kept = Self {
            grid: Rows(finished.puzzle.clues),
            solution: Rows(finished.setting().solution.unwrap_or(Grid::EMPTY)),
            variant: SavedVariant(Some(finished.variant)),
        };
        (serde_json::to_vec(&kept).ok()?.len() <= Self::LARGEST).then_some(kept)
    }

    pub fn read(&self, level: Level) -> Option<VariantPuzzle> {
        let puzzle = Puzzle {
            clues: self.grid.0,
            solution: self.solution.0,
            level,
        };
        let variant = self.variant.clone().read(&puzzle)?;
        Some(VariantPuzzle { puzzle, variant })
    }
}
