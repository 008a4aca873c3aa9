//! The debrief of a game, for the worker.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
#[cfg(feature = "worker")]
use crate::sudoku::coach;
use crate::{
    app::failure::Never,
    sudoku::{
        coach::Analysis,
        play::{GameLog, Playable},
    },
};

#[derive(Serialize, Deserialize)]
pub struct Analyse(pub Playable, pub GameLog);

super::sudoku::jobs! {
    Analyse "sudoku/debrief", Foreground, (game, log) -> Analysis = coach::analyse(&game, &log);
}
