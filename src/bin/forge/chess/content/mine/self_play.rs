//! Games that the engine plays against itself, for when there are no real ones.

use anyhow::Result;
use rand::seq::IndexedRandom;
use shakmaty::{Chess, Position};
use triptych::chess::engine::material::after;
use triptych::common::random::{seeded, stable_hash};

use super::games::{Game, Ply};
use crate::chess::content::engine::{Engine, Limit, Search};

/// Shallow enough to overlook what a person would.
const CHOICES: Search = Search {
    limit: Limit::Depth(3),
    variations: 3,
};
/// Any move within this many centipawns of the best may be played.
const SENSIBLE: i32 = 50;
/// A side that trails by this many centipawns resigns.
const HOPELESS: i32 = 700;
const MOST_PLIES: usize = 120;

/// The same seed and number always give the same game.
pub fn play(engine: &mut dyn Engine, seed: u64, number: u64) -> Result<Game> {
    let mut random = seeded(stable_hash(format!("{seed}/{number}").as_bytes()));
    let (mut game, mut position) = (Game::default(), Chess::default());
    engine.forget()?;
    while game.plies.len() < MOST_PLIES && !position.is_game_over() {
        let mut choices = engine.search(&position, CHOICES)?;
        let best = choices.first().map_or(0, |best| best.score.centipawns());
        choices.retain(|choice| choice.score.centipawns() >= (best - SENSIBLE).max(-HOPELESS));
        let Some(choice) = choices.choose(&mut random) else {
            break;
        };
        let next = after(&position, choice.moves[0]);
        game.plies.push(Ply {
            before: std::mem::replace(&mut position, next),
            played: choice.moves[0],
            stated: None,
        });
    }
    Ok(game)
}
