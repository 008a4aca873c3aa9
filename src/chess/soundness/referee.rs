//! What makes a puzzle sound. The miner and `verify` both ask [`Referee::check`].

use std::collections::HashMap;

use shakmaty::{Chess, Move, Position};

use super::Flaw;
use super::line::{Line, Task};
use crate::chess::engine::mate;
use crate::chess::engine::material::{after, balance, haul, settled_balance};
use crate::chess::uci::{Engine, Limit, Result, Score, Search, Variation};
use crate::chess::{fen, notation};

/// How hard a referee looks, and what it asks for. Evaluations are in centipawns.
#[derive(Clone, Copy)]
pub struct Standard {
    pub nodes: u32,
    /// Whether each search starts from an empty hash table, so that its verdict can be repeated.
    pub afresh: bool,
    /// How far a winning move must lead the second, in winning chances.
    pub lead: f64,
    /// The least evaluation that counts as a win.
    pub winning: i32,
    /// The least evaluation at which a defence holds.
    pub holding: i32,
    /// The most that any other move may be worth beside a defence.
    pub lost: i32,
}

/// The standard that every bundled puzzle meets.
pub const SOUND: Standard = Standard {
    nodes: 1_000_000,
    afresh: true,
    lead: 0.7,
    winning: 250,
    holding: -100,
    lost: -300,
};
/// The least gain, in pawns, that a player sees without being told.
pub const PLAIN_GAIN: i32 = 2;
/// With more spare pawns than this, the position was won before the puzzle began.
const MOST_HEAD_START: i32 = 2;
/// A reply that concedes no more winning chances than this is as good as the engine's.
pub const REPLY_TOLERANCE: f64 = 0.05;

/// Judges lines at a fixed number of nodes a move, and never pays for a position twice.
pub struct Referee<'a> {
    engine: &'a mut dyn Engine,
    standard: Standard,
    known: HashMap<String, Vec<Variation>>,
}

impl<'a> Referee<'a> {
    pub fn new(engine: &'a mut dyn Engine, standard: Standard) -> Self {
        Self {
            engine,
            standard,
            known: HashMap::new(),
        }
    }

    /// The first flaw in `line`, or `None` if it is sound.
    pub fn check(&mut self, line: &Line) -> Result<Option<Flaw>> {
        match flaw_on_sight(line) {
            Some(flaw) => Ok(Some(flaw)),
            None => self.check_moves(line),
        }
    }

    /// As [`Self::check`], but only for the flaws that take an engine to see.
    pub fn check_moves(&mut self, line: &Line) -> Result<Option<Flaw>> {
        let mut position = line.start.clone();
        for (index, turn) in line.moves.chunks(2).enumerate() {
            let number = index + 1;
            let next = after(&position, turn[0]);
            if next.is_checkmate() && line.task == Task::Win {
                break;
            }
            let best = match self.only_move(&position, line.task, number)? {
                Ok(best) if best.moves[0] == turn[0] => best,
                Ok(_) => return Ok(Some(Flaw::NotBest(number))),
                Err(flaw) => return Ok(Some(flaw)),
            };
            let Some(&reply) = turn.get(1) else {
                let plain =
                    line.task == Task::Defend || gain_is_plain(&line.start, &position, &best.moves);
                return Ok((!plain).then_some(Flaw::GainUnclear));
            };
            position = after(&next, reply);
            if best.moves.get(1) != Some(&reply) && !self.holds_as_well(&position, best.score)? {
                return Ok(Some(Flaw::WeakDefence(number)));
            }
        }
        Ok(None)
    }

    /// Follows only-moves and best replies from where `line` starts, as far as a puzzle goes.
    ///
    /// A win goes to mate if that stays the only win, and otherwise as far as a plain gain. A
    /// defence goes on until the player has a choice, or a position comes round again.
    pub fn follow(&mut self, line: &Line, most_moves: usize) -> Result<Option<Line>> {
        self.follow_after(line, &[], most_moves)
    }

    /// As [`Self::follow`], but taking `opening` on trust. It ends with a reply.
    pub fn follow_after(
        &mut self,
        line: &Line,
        opening: &[Move],
        most_moves: usize,
    ) -> Result<Option<Line>> {
        let mut position = notation::position_after(&line.start, opening);
        let (mut moves, mut length, mut boards) = (opening.to_vec(), 0, Vec::new());
        for number in opening.len() / 2 + 1..=most_moves {
            if let Some(mate) = mate::in_one(&position).filter(|_| line.task == Task::Win) {
                moves.push(mate);
                length = moves.len();
                break;
            }
            let Ok(best) = self.only_move(&position, line.task, number)? else {
                break;
            };
            let next = after(&position, best.moves[0]);
            if boards.contains(next.board()) {
                break;
            }
            boards.push(next.board().clone());
            moves.push(best.moves[0]);
            if line.task == Task::Defend {
                length = moves.len();
            } else if gain_is_plain(&line.start, &position, &best.moves) {
                length = moves.len();
                if matches!(best.score, Score::Centipawns(_)) {
                    break;
                }
            }
            let Some(&reply) = best.moves.get(1) else {
                break;
            };
            moves.push(reply);
            position = after(&next, reply);
        }
        moves.truncate(length);
        Ok((length > 0).then(|| Line {
            moves,
            ..line.clone()
        }))
    }

    /// The best move where `position` stands, if no other does the task.
    pub fn only_move_in(&mut self, position: &Chess, task: Task) -> Result<Option<Variation>> {
        Ok(self.only_move(position, task, 1)?.ok())
    }

    /// What there is to play for in `position`.
    pub fn task_in(&mut self, position: &Chess) -> Result<Task> {
        let winning = self.standard.winning;
        Ok(match self.top_two(position)?.first() {
            Some(best) if best.score.centipawns() < winning => Task::Defend,
            _ => Task::Win,
        })
    }

    /// The best two variations, if this referee has searched `position`.
    pub fn seen(&self, position: &Chess) -> Option<&[Variation]> {
        self.known.get(&fen::write(position)).map(Vec::as_slice)
    }

    fn only_move(
        &mut self,
        position: &Chess,
        task: Task,
        number: usize,
    ) -> Result<Result<Variation, Flaw>> {
        let standard = self.standard;
        let [best, second] = self.top_two(position)? else {
            return Ok(Err(Flaw::Forced(number)));
        };
        let lead = best.score.winning_chances() - second.score.winning_chances();
        let worth = best.score.centipawns();
        Ok(match task {
            Task::Win if worth < standard.winning => Err(Flaw::NotWinning(number)),
            Task::Win if lead < standard.lead => Err(Flaw::NotUnique(number, lead)),
            Task::Defend if worth < standard.holding => Err(Flaw::NotHolding(number)),
            Task::Defend if worth >= standard.winning => Err(Flaw::NotDefending(number)),
            Task::Defend if second.score.centipawns() > standard.lost => {
                Err(Flaw::NotNeeded(number))
            }
            _ => Ok(best.clone()),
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
                (_, now) => now.winning_chances() <= promised.winning_chances() + REPLY_TOLERANCE,
            }))
    }

    fn top_two(&mut self, position: &Chess) -> Result<&[Variation]> {
        let key = fen::write(position);
        if !self.known.contains_key(&key) {
            if self.standard.afresh {
                self.engine.forget()?;
            }
            let search = Search {
                limit: Limit::Nodes(self.standard.nodes),
                variations: 2,
            };
            let variations = self.engine.search(position, search)?;
            self.known.insert(key.clone(), variations);
        }
        Ok(&self.known[&key])
    }
}

/// The flaws that need no engine.
pub fn flaw_on_sight(line: &Line) -> Option<Flaw> {
    if line.moves.len().is_multiple_of(2) {
        Some(Flaw::EndsOnReply)
    } else if line.task == Task::Win && is_already_won(&line.start) {
        Some(Flaw::AlreadyWon)
    } else if line.opens_with_recapture() && (line.moves.len() == 1 || !line.ends_in_mate()) {
        Some(Flaw::Recapture)
    } else {
        None
    }
}

pub fn is_already_won(start: &Chess) -> bool {
    balance(start.board(), start.turn()) > MOST_HEAD_START
}

/// How many pawns ahead the side to move at `start` has to end up.
fn winning_balance(start: &Chess) -> i32 {
    balance(start.board(), start.turn()).max(0) + PLAIN_GAIN
}

/// Whether the first of `moves` takes material that the player, who began at `start`, then keeps.
pub fn gain_is_plain(start: &Chess, position: &Chess, moves: &[Move]) -> bool {
    let player = start.turn();
    let target = winning_balance(start);
    let end = after(position, moves[0]);
    let answered = (moves.get(1)).map_or_else(|| end.clone(), |reply| after(&end, *reply));
    haul(moves[0]) > 0
        && balance(answered.board(), player) >= target
        && settled_balance(&end, player) >= target
}
