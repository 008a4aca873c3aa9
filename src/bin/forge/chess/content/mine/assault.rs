//! A game in which one side throws material at the other's king.
//!
//! Once the attacker is behind, a mate is the only way to win, which is what makes it a puzzle.

use std::ops::RangeInclusive;

use anyhow::Result;
use rand::RngExt;
use rand::seq::IndexedRandom;
use shakmaty::{Chess, Color, Move, Position, Role, attacks};
use triptych::chess::engine::material::{after, balance, settled_balance, worth};
use triptych::chess::engine::search::evaluate;
use triptych::common::random::Random;

use super::blunder::{Blunder, punish, tempting_moves};
use super::game::{Game, LAST_MOVE_NUMBER, PLAY_NODES, opening};
use super::probe;
use crate::chess::content::uci::{Evaluation, Stockfish};

const OPENING_PLIES: usize = 20;
/// An opening costs more than an attack, so each serves for several.
const ATTACKS: u32 = 8;
/// The attacker gives up no more than this, in pawns, so that the game stays believable.
const DEEPEST_DEFICIT: i32 = -6;
/// Outside this balance, in pawns for the attacker, the game is decided.
const IN_PLAY: RangeInclusive<i32> = -10..=4;
/// Pieces worth less than two rooks make no attack.
const LEAST_FORCE: i32 = 10;
/// How often each side plays the engine's move, and not one of its own liking.
const SOBER: f64 = 0.35;
const CHOICES: usize = 3;
/// How many of the defender's most tempting moves are probed.
const FAVOURITES: usize = 10;

pub struct Assault {
    position: Chess,
    attacker: Color,
    random: Random,
    /// Where each attack begins.
    opening: Chess,
    attacks_left: u32,
}

impl Game for Assault {
    fn advance(&mut self, engine: &mut Stockfish) -> Result<Option<Vec<Blunder>>> {
        if self.is_over() {
            return Ok(self.replay().then(Vec::new));
        }
        engine.evaluate_by(Evaluation::Classical)?;
        let (liked, blunders) = if self.position.turn() == self.attacker {
            (self.attacking_moves(), Vec::new())
        } else {
            self.defences(engine)?
        };
        let sober = self.random.random_bool(SOBER);
        let mv = match liked[..liked.len().min(CHOICES)].choose(&mut self.random) {
            Some(mv) if !sober => Some(*mv),
            _ => (engine.search(&self.position, 1, PLAY_NODES)?.first()).map(|best| best.moves[0]),
        };
        Ok(mv.map(|mv| {
            self.position.play_unchecked(mv);
            blunders
        }))
    }
}

impl Assault {
    pub fn open(engine: &mut Stockfish, mut random: Random) -> Result<Self> {
        let opening = opening(engine, &mut random, OPENING_PLIES)?;
        Ok(Self {
            position: opening.clone(),
            opening,
            attacks_left: ATTACKS,
            attacker: Color::White,
            random,
        })
    }

    /// Starts the other side's attack from the opening, unless there have been enough.
    fn replay(&mut self) -> bool {
        (self.position, self.attacker) = (self.opening.clone(), !self.attacker);
        self.attacks_left -= 1;
        self.attacks_left > 0
    }

    fn is_over(&self) -> bool {
        let board = self.position.board();
        let pieces = board.by_color(self.attacker) & !board.pawns();
        let force = pieces
            .into_iter()
            .filter_map(|square| board.role_at(square));
        self.position.is_game_over()
            || self.position.fullmoves().get() > LAST_MOVE_NUMBER
            || force.map(worth).sum::<i32>() < LEAST_FORCE
            || !IN_PLAY.contains(&settled_balance(&self.position, self.attacker))
    }

    /// The moves that press hardest on the king at a bearable price, best first.
    fn attacking_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for mv in self.position.legal_moves() {
            let next = after(&self.position, mv);
            let material = settled_balance(&next, self.attacker);
            let trades = mv.capture().is_some_and(|role| role != Role::Pawn)
                && material < balance(next.board(), self.attacker);
            if material >= DEEPEST_DEFICIT && !trades {
                // Material counts for little, and a lead for nothing.
                let appeal = 25 * pressure(&next) + 40 * material.min(-2)
                    - (evaluate(&next) + 100 * balance(next.board(), self.attacker)) / 2;
                moves.push((-appeal, mv));
            }
        }
        moves.sort_by_key(|(dislike, _)| *dislike);
        moves.into_iter().map(|(_, mv)| mv).collect()
    }

    /// The tempting moves that seem safe, best-looking first, and those that allow a mate.
    fn defences(&self, engine: &mut Stockfish) -> Result<(Vec<Move>, Vec<Blunder>)> {
        let (mut safe, mut suspects, mut keys) = (Vec::new(), Vec::new(), Vec::new());
        let tempting = tempting_moves(&self.position, false);
        for (mv, next) in tempting.into_iter().take(FAVOURITES) {
            match probe::mating_move(&next) {
                Some(key) if keys.contains(&key) => {}
                Some(key) => {
                    keys.push(key);
                    suspects.push((mv, next));
                }
                None => safe.push(mv),
            }
        }
        Ok((safe, punish(engine, &self.position, suspects)?))
    }
}

/// How hard the side that has just moved bears on the squares around the other's king.
fn pressure(position: &Chess) -> i32 {
    let (board, defender) = (position.board(), position.turn());
    let Some(king) = board.king_of(defender) else {
        return 0;
    };
    let zone = attacks::king_attacks(king);
    let bearing = |square| {
        let hits = (board.attacks_from(square) & zone).count() as i32;
        2 * hits + 2 * hits.min(1) + (5 - king.distance(square) as i32).clamp(0, 3)
    };
    (position.them() & !board.kings())
        .into_iter()
        .map(bearing)
        .sum()
}
