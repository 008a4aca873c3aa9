//! What makes a puzzle sound. The miner and `verify` both ask [`Referee::check`].

use std::collections::HashMap;

use anyhow::Result;
use shakmaty::{Chess, Move, Position, Role, Square};
use triptych::chess::engine::mate;
use triptych::chess::engine::material::{after, balance, exchange, haul, settled_balance};
use triptych::chess::{Puzzle, fen, notation};

use super::uci::{Evaluation, Score, Stockfish, Variation};

/// How hard a referee looks, and what it asks for.
#[derive(Clone, Copy)]
pub struct Standard {
    pub evaluation: Evaluation,
    pub nodes: u32,
    /// How far the best move must lead the second, in winning chances.
    pub lead: f64,
    /// The least evaluation that counts as a win, in centipawns.
    pub winning: i32,
}

/// The standard that every bundled puzzle meets.
pub const SOUND: Standard = Standard {
    evaluation: Evaluation::Neural,
    nodes: 1_000_000,
    lead: 0.7,
    winning: 250,
};
/// The least gain, in pawns, that a player sees without being told.
const PLAIN_GAIN: i32 = 2;
/// With more spare pawns than this, the position was won before the puzzle began.
pub const MOST_HEAD_START: i32 = 2;
/// A reply that concedes no more winning chances than this is as good as the engine's.
const DEFENCE_TOLERANCE: f64 = 0.05;

/// A puzzle reduced to what soundness depends on.
#[derive(Clone)]
pub struct Line {
    pub start: Chess,
    /// The squares of the opponent's previous move.
    pub last_move: Option<(Square, Square)>,
    pub moves: Vec<Move>,
}

impl From<&Puzzle> for Line {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.start().clone(),
            last_move: puzzle.last_move().map(|last| (last.from, last.to)),
            moves: puzzle.solution().to_vec(),
        }
    }
}

impl Line {
    pub fn ends_in_mate(&self) -> bool {
        notation::position_after(&self.start, &self.moves).is_checkmate()
    }

    /// Whether the first move only takes back on the square where the opponent just captured.
    pub fn opens_with_recapture(&self) -> bool {
        let (Some((from, to)), Some(first)) = (self.last_move, self.moves.first()) else {
            return false;
        };
        // A capture resets the halfmove clock. So does a pawn's push, which keeps to its file.
        let pushed = self.start.board().role_at(to) == Some(Role::Pawn) && from.file() == to.file();
        first.to() == to && self.start.halfmoves() == 0 && !pushed
    }

    /// Whether the first move takes a piece that was just put en prise, and the rest is noise.
    /// Such a line is sound, but dull.
    pub fn is_padded(&self) -> bool {
        let [first, _, _, ..] = self.moves[..] else {
            return false;
        };
        self.last_move.is_some_and(|(_, to)| to == first.to())
            && exchange(self.start.board(), first) >= PLAIN_GAIN
            && !self.ends_in_mate()
    }

    /// The same key move on nearly the same board.
    pub fn resembles(&self, other: &Self) -> bool {
        const MOST_CHANGED_SQUARES: usize = 8;
        let (ours, theirs) = (self.start.board(), other.start.board());
        let changed = || {
            let occupied = ours.occupied() | theirs.occupied();
            let differs = |square: &Square| ours.piece_at(*square) != theirs.piece_at(*square);
            occupied.into_iter().filter(differs).count()
        };
        self.moves.first() == other.moves.first() && changed() <= MOST_CHANGED_SQUARES
    }
}

/// Why a puzzle is unsound. A number counts the player's moves from one.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("the line does not end on the player's move")]
    EndsOnReply,
    #[error("the player is already well ahead")]
    AlreadyWon,
    #[error("the first move is a bare recapture")]
    Recapture,
    #[error("it is nearly the same as {0}")]
    NearDuplicate(String),
    #[error("move {0} is the only legal move")]
    Forced(usize),
    #[error("move {0} is not the engine's best")]
    NotBest(usize),
    #[error("move {0} does not win")]
    NotWinning(usize),
    #[error("move {0} leads the second best by only {1:.2}")]
    NotUnique(usize, f64),
    #[error("the reply to move {0} is not the best defence")]
    WeakDefence(usize),
    #[error("the line ends before the gain is plain to see")]
    GainUnclear,
}

/// Judges lines at a fixed number of nodes a move, and never pays for a position twice.
///
/// A neural search starts from an empty hash table on one thread, so its verdict can be repeated.
/// A classical one is only a screen, and too short to be worth the clearing.
pub struct Referee<'a> {
    engine: &'a mut Stockfish,
    standard: Standard,
    known: HashMap<String, Vec<Variation>>,
}

impl<'a> Referee<'a> {
    pub fn new(engine: &'a mut Stockfish, standard: Standard) -> Self {
        Self {
            engine,
            standard,
            known: HashMap::new(),
        }
    }

    /// The first flaw in `line`, or `None` if it is sound.
    pub fn check(&mut self, line: &Line) -> Result<Option<Flaw>> {
        if let Some(flaw) = flaw_on_sight(line) {
            return Ok(Some(flaw));
        }
        let mut position = line.start.clone();
        for (index, turn) in line.moves.chunks(2).enumerate() {
            let number = index + 1;
            let next = after(&position, turn[0]);
            if next.is_checkmate() {
                break;
            }
            let best = match self.only_win(&position, number)? {
                Ok(best) if best.moves[0] == turn[0] => best,
                Ok(_) => return Ok(Some(Flaw::NotBest(number))),
                Err(flaw) => return Ok(Some(flaw)),
            };
            let Some(&reply) = turn.get(1) else {
                let plain = gain_is_plain(&line.start, &position, &best);
                return Ok((!plain).then_some(Flaw::GainUnclear));
            };
            position = after(&next, reply);
            if best.moves.get(1) != Some(&reply) && !self.holds_as_well(&position, best.score)? {
                return Ok(Some(Flaw::WeakDefence(number)));
            }
        }
        Ok(None)
    }

    /// Follows only-winning moves and best defences from `start`, to mate or a plain gain.
    ///
    /// A mate is followed to its end if it stays the only win, and otherwise as far as a gain.
    pub fn follow(&mut self, start: &Chess, most_moves: usize) -> Result<Option<Vec<Move>>> {
        let mut position = start.clone();
        let (mut moves, mut to_a_gain) = (Vec::new(), None);
        for number in 1..=most_moves {
            if let Some(mate) = mate::in_one(&position) {
                moves.push(mate);
                return Ok(Some(moves));
            }
            let Ok(best) = self.only_win(&position, number)? else {
                break;
            };
            moves.push(best.moves[0]);
            if gain_is_plain(start, &position, &best) {
                to_a_gain = Some(moves.clone());
                if matches!(best.score, Score::Centipawns(_)) {
                    break;
                }
            }
            let Some(&reply) = best.moves.get(1) else {
                break;
            };
            moves.push(reply);
            position = after(&after(&position, best.moves[0]), reply);
        }
        Ok(to_a_gain)
    }

    fn only_win(&mut self, position: &Chess, number: usize) -> Result<Result<Variation, Flaw>> {
        let standard = self.standard;
        let [best, second] = self.top_two(position)? else {
            return Ok(Err(Flaw::Forced(number)));
        };
        let lead = best.score.winning_chances() - second.score.winning_chances();
        Ok(if best.score.centipawns() < standard.winning {
            Err(Flaw::NotWinning(number))
        } else if lead < standard.lead {
            Err(Flaw::NotUnique(number, lead))
        } else {
            Ok(best.clone())
        })
    }

    /// Whether a reply that led to `position` gives the player no more than `promised`.
    fn holds_as_well(&mut self, position: &Chess, promised: Score) -> Result<bool> {
        Ok(self
            .top_two(position)?
            .first()
            .is_none_or(|best| match (promised, best.score) {
                (Score::Mate(before), Score::Mate(now)) => now >= before - 1,
                (_, Score::Mate(now)) => now < 0,
                (_, now) => now.winning_chances() <= promised.winning_chances() + DEFENCE_TOLERANCE,
            }))
    }

    fn top_two(&mut self, position: &Chess) -> Result<&[Variation]> {
        let key = fen::write(position);
        if !self.known.contains_key(&key) {
            self.engine.evaluate_by(self.standard.evaluation)?;
            if self.standard.evaluation == Evaluation::Neural {
                self.engine.forget()?;
            }
            let variations = self.engine.search(position, 2, self.standard.nodes)?;
            self.known.insert(key.clone(), variations);
        }
        Ok(&self.known[&key])
    }
}

/// The flaws that need no engine.
pub fn flaw_on_sight(line: &Line) -> Option<Flaw> {
    if line.moves.len().is_multiple_of(2) {
        Some(Flaw::EndsOnReply)
    } else if balance(line.start.board(), line.start.turn()) > MOST_HEAD_START {
        Some(Flaw::AlreadyWon)
    } else if line.opens_with_recapture() && (line.moves.len() == 1 || !line.ends_in_mate()) {
        Some(Flaw::Recapture)
    } else {
        None
    }
}

/// How many pawns ahead the side to move at `start` has to end up.
pub fn winning_balance(start: &Chess) -> i32 {
    balance(start.board(), start.turn()).max(0) + PLAIN_GAIN
}

/// Whether `best`'s first move takes material that the player, who began at `start`, then keeps.
pub fn gain_is_plain(start: &Chess, position: &Chess, best: &Variation) -> bool {
    let player = start.turn();
    let target = winning_balance(start);
    let end = after(position, best.moves[0]);
    let answered = best
        .moves
        .get(1)
        .map_or_else(|| end.clone(), |reply| after(&end, *reply));
    haul(best.moves[0]) > 0
        && balance(answered.board(), player) >= target
        && settled_balance(&end, player) >= target
}
