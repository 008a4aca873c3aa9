//! An even game, searched at every turn for tempting moves that lose.

use anyhow::Result;
use rand::RngExt;
use rand::seq::IndexedRandom;
use shakmaty::{Chess, Move, Position, Role};
use triptych::common::random::Random;

use super::blunder::{Blunder, is_forcing, punish, tempting_moves};
use super::game::{Game, LAST_MOVE_NUMBER, PLAY_NODES, opening};
use super::probe::{self, Reach};
use crate::chess::content::uci::{Evaluation, Stockfish};

const OPENING_PLIES: usize = 12;
const FEWEST_PIECES: usize = 7;
const DRAWN_OUT_PLIES: u32 = 12;
/// How often a move is probed for long combinations, and not only for short ones.
const THOROUGH: f64 = 0.15;
/// How often the game goes on with one of the few best-looking moves, and not with the engine's.
const WHIM: f64 = 0.3;
const WHIM_CHOICES: usize = 4;
/// How often a capture or check that the probe found no fault with is searched all the same.
/// The deepest puzzles come from these.
const SECOND_OPINION: f64 = 0.1;
/// How often moves that leave a piece hanging count as tempting.
const CARELESS: f64 = 0.02;
/// A blunder from a worse position than this, in centipawns, rarely leaves just one way to win.
const HOLDING: i32 = -80;
/// A side that leads by more than this plays on whim, which keeps the game alive.
const COMFORTABLE: i32 = 200;
/// A side that trails by this much resigns, unless it has a queen to swindle with.
const DECIDED: i32 = 500;

pub struct Contest {
    position: Chess,
    random: Random,
}

impl Game for Contest {
    fn advance(&mut self, engine: &mut Stockfish) -> Result<Option<Vec<Blunder>>> {
        if self.position.fullmoves().get() > LAST_MOVE_NUMBER
            || self.position.halfmoves() > DRAWN_OUT_PLIES
            || self.position.board().occupied().count() < FEWEST_PIECES
        {
            return Ok(None);
        }
        engine.evaluate_by(Evaluation::Classical)?;
        let best = engine.search(&self.position, 1, PLAY_NODES)?.pop();
        let has_queen = self.position.our(Role::Queen).any();
        let hopeless = if has_queen { -2 * DECIDED } else { -DECIDED };
        let Some(best) = best.filter(|best| best.score.centipawns() > hopeless) else {
            return Ok(None);
        };
        let lead = best.score.centipawns();
        let careless = self.random.random_bool(CARELESS);
        let tempting = if lead >= HOLDING {
            tempting_moves(&self.position, careless)
        } else {
            Vec::new()
        };
        let (suspects, mut harmless) = self.sort_out(tempting);
        let blunders = punish(engine, &self.position, suspects)?;

        harmless.truncate(WHIM_CHOICES);
        let on_whim = lead > COMFORTABLE || self.random.random_bool(WHIM);
        let whim = harmless.choose(&mut self.random).filter(|_| on_whim);
        self.position
            .play_unchecked(*whim.unwrap_or(&best.moves[0]));
        Ok(Some(blunders))
    }
}

impl Contest {
    pub fn open(engine: &mut Stockfish, mut random: Random) -> Result<Self> {
        let position = opening(engine, &mut random, OPENING_PLIES)?;
        Ok(Self { position, random })
    }

    /// Splits moves into those worth the engine's time and those that seem to allow nothing.
    fn sort_out(&mut self, tempting: Vec<(Move, Chess)>) -> (Vec<(Move, Chess)>, Vec<Move>) {
        let (mut suspects, mut harmless, mut keys) = (Vec::new(), Vec::new(), Vec::new());
        for (mv, next) in tempting {
            let thorough = self.random.random_bool(THOROUGH);
            match probe::key_move(&next, if thorough { Reach::FAR } else { Reach::NEAR }) {
                // A threat that many moves allow needs only the most tempting of them.
                Some(key) if keys.contains(&key) => {}
                Some(key) => {
                    keys.push(key);
                    suspects.push((mv, next));
                }
                None if is_forcing(mv, &next) && self.random.random_bool(SECOND_OPINION) => {
                    suspects.push((mv, next));
                }
                None => harmless.push(mv),
            }
        }
        (suspects, harmless)
    }
}
