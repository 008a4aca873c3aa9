//! The coach's work for the worker: drills, puzzles that need a technique, and debriefs.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    app::failure::Never,
    sudoku::{
        Grid, Technique,
        coach::Analysis,
        hint::Drill,
        play::{GameLog, Playable},
    },
};

/// One of a technique's positions, in the disguise that a seed gives.
#[derive(Serialize, Deserialize)]
pub struct SetDrill(pub Technique, pub usize, pub u64);

#[derive(Serialize, Deserialize)]
pub struct FindPuzzleNeeding(pub Technique, pub u64);

#[derive(Serialize, Deserialize)]
pub struct Analyse(pub Grid, pub GameLog);

#[cfg(feature = "worker")]
use crate::sudoku::{coach, hint};

super::sudoku::jobs! {
    SetDrill "sudoku/drill", Foreground, (technique, position, seed) -> Option<Drill> =
        hint::drill(technique, position, seed);
    FindPuzzleNeeding "sudoku/puzzle-needing", Foreground, (technique, seed) -> Option<Playable> =
        hint::game_needing(technique, seed);
    Analyse "sudoku/debrief", Foreground, (clues, log) -> Analysis = coach::analyse(&clues, &log);
}
