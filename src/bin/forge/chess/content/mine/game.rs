//! What the two kinds of engine game have in common.

use anyhow::Result;
use rand::seq::IndexedRandom;
use shakmaty::{Chess, Position};
use triptych::common::random::Random;

use super::blunder::Blunder;
use crate::chess::content::uci::{Evaluation, Stockfish};

pub const PLAY_NODES: u32 = 300;
/// Ends a game that nothing else has ended.
pub const LAST_MOVE_NUMBER: u32 = 55;
const OPENING_NODES: u32 = 1_000;
/// An opening move is sensible within this many centipawns of the best.
const SENSIBLE: i32 = 60;

pub trait Game {
    /// Plays one move, and returns the blunders that were on offer. `None` ends the game.
    fn advance(&mut self, engine: &mut Stockfish) -> Result<Option<Vec<Blunder>>>;
}

/// Plays a varied but sensible opening.
pub fn opening(engine: &mut Stockfish, random: &mut Random, plies: usize) -> Result<Chess> {
    engine.evaluate_by(Evaluation::Classical)?;
    engine.forget()?;
    let mut position = Chess::default();
    for _ in 0..plies {
        let mut choices = engine.search(&position, 4, OPENING_NODES)?;
        let best = choices.first().map_or(0, |best| best.score.centipawns());
        choices.retain(|choice| choice.score.centipawns() >= best - SENSIBLE);
        if let Some(choice) = choices.choose(random) {
            position.play_unchecked(choice.moves[0]);
        }
    }
    Ok(position)
}
