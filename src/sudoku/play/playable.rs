//! A puzzle of any rules, as a game starts from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Session;
use crate::{
    common::random::stable_hash,
    sudoku::{
        Puzzle,
        variant::{Variant, VariantPuzzle},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playable {
    pub puzzle: Puzzle,
    /// Nothing for a classic puzzle.
    pub variant: Option<Arc<Variant>>,
}

impl From<Puzzle> for Playable {
    fn from(puzzle: Puzzle) -> Self {
        let variant = None;
        Self { puzzle, variant }
    }
}

impl From<VariantPuzzle> for Playable {
    fn from(VariantPuzzle { puzzle, variant }: VariantPuzzle) -> Self {
        let variant = Some(variant);
        Self { puzzle, variant }
    }
}

impl Playable {
    /// A variant's is a hash, which no copy of the app can read as the clues of a classic puzzle.
    /// It survives a trip through a link, which puts the constraints in another order.
    pub fn id(&self) -> String {
        let clues = Session::puzzle_id_of(&self.puzzle.clues);
        let Some(variant) = &self.variant else {
            return clues;
        };
        let rules = &variant.rules;
        let regions = rules.regions().map(|it| it.in_reading_order());
        let parts = (rules.constraints().iter().map(serde_json::to_vec))
            .chain(variant.decorations.iter().map(serde_json::to_vec))
            .chain([serde_json::to_vec(&(clues, regions, &variant.prose))]);
        let mut parts: Vec<Vec<u8>> = parts.flatten().collect();
        parts.sort_unstable();
        format!("variant-{:016x}", stable_hash(&parts.concat()))
    }
}
