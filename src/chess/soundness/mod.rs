//! Whether a line makes a sound puzzle, by Stockfish's judgement.

#[cfg(feature = "engines")]
mod composed;
#[cfg(feature = "engines")]
pub mod line;
#[cfg(feature = "engines")]
mod referee;

use serde::{Deserialize, Serialize};

#[cfg(feature = "engines")]
pub use self::{
    composed::compose,
    referee::{
        PLAIN_GAIN, REPLY_TOLERANCE, Referee, SOUND, Standard, flaw_on_sight, gain_is_plain,
        is_already_won,
    },
};

/// Why a puzzle is unsound. A number counts the player's moves from one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flaw {
    EndsOnReply,
    AlreadyWon,
    Recapture,
    NearDuplicate(String),
    Forced(usize),
    NotBest(usize),
    NotWinning(usize),
    NotHolding(usize),
    NotDefending(usize),
    NotNeeded(usize),
    NotUnique(usize, f64),
    WeakDefence(usize),
    GainUnclear,
    MateNotForced,
}
