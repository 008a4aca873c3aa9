//! The jobs that need the drills' positions, which come as a pack.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
#[cfg(feature = "worker")]
use crate::sudoku::hint;
use crate::{
    app::failure::Never,
    sudoku::{Technique, hint::Drill, play::Playable},
};

/// One of a technique's positions, in the disguise that a seed gives.
#[derive(Serialize, Deserialize)]
pub struct SetDrill(pub Technique, pub usize, pub u64);

#[derive(Serialize, Deserialize)]
pub struct FindPuzzleNeeding(pub Technique, pub u64);

/// The worker must know them before it has loaded the pack.
#[cfg(feature = "worker")]
pub(super) const NAMES: [&str; 2] = [SetDrill::NAME, FindPuzzleNeeding::NAME];

super::sudoku::jobs! {
    SetDrill "sudoku/drill", Foreground, (technique, position, seed) -> Option<Drill> =
        hint::drill(technique, position, seed);
    FindPuzzleNeeding "sudoku/puzzle-needing", Foreground, (technique, seed) -> Option<Playable> =
        hint::game_needing(technique, seed);
}
