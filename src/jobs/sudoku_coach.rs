//! The debrief of a game, for the worker.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
#[cfg(feature = "worker")]
use crate::sudoku::coach;
use crate::{
    app::failure::Never,
    sudoku::{Grid, coach::Analysis, play::GameLog},
};

#[derive(Serialize, Deserialize)]
pub struct Analyse(pub Grid, pub GameLog);

super::sudoku::jobs! {
    Analyse "sudoku/debrief", Foreground, (clues, log) -> Analysis = coach::analyse(&clues, &log);
}
