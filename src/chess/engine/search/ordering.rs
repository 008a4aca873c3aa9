//! Which move to try next. Alpha-beta is only as fast as its first guess is good.

use shakmaty::{Chess, Move, MoveList, Position, Role};

use super::MAX_PLY;
use crate::chess::engine::material::{exchange, haul, worth};

const HINTED: i32 = 4 << 20;
const GOOD_CAPTURE: i32 = 3 << 20;
const KILLER: i32 = 2 << 20;
const BAD_CAPTURE: i32 = 1 << 20;
const HISTORY_CEILING: i32 = 1 << 14;

/// Remembers the quiet moves that have refuted other moves.
pub struct Experience {
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By colour, role and destination.
    history: [[[i32; 64]; 6]; 2],
}

impl Experience {
    pub fn new() -> Self {
        Self {
            killers: [[None; 2]; MAX_PLY],
            history: [[[0; 64]; 6]; 2],
        }
    }

    pub fn reward(&mut self, position: &Chess, mv: Move, ply: usize, depth: i32) {
        let killers = &mut self.killers[ply];
        if killers[0] != Some(mv) {
            *killers = [Some(mv), killers[0]];
        }
        let history =
            &mut self.history[position.turn() as usize][mv.role() as usize - 1][mv.to() as usize];
        let bonus = (depth * depth).min(HISTORY_CEILING);
        *history += bonus - *history * bonus / HISTORY_CEILING;
    }

    pub fn order(&self, position: &Chess, moves: &mut MoveList, hint: Option<Move>, ply: usize) {
        let history = &self.history[position.turn() as usize];
        sort_by_promise(moves, |mv| {
            if Some(mv) == hint {
                HINTED
            } else if haul(mv) > 0 {
                capture_promise(mv)
                    + if loses_material(position, mv) {
                        BAD_CAPTURE
                    } else {
                        GOOD_CAPTURE
                    }
            } else if self.killers[ply].contains(&Some(mv)) {
                KILLER
            } else {
                history[mv.role() as usize - 1][mv.to() as usize]
            }
        });
    }
}

/// The biggest victim first, taken by the smallest attacker.
pub fn capture_promise(mv: Move) -> i32 {
    8 * haul(mv) - mv.role() as i32
}

pub fn loses_material(position: &Chess, mv: Move) -> bool {
    mv.promotion().is_some_and(|role| role != Role::Queen)
        || (haul(mv) < worth(mv.role()) && exchange(position.board(), mv) < 0)
}

/// An insertion sort that asks for each key once and allocates nothing.
pub fn sort_by_promise(moves: &mut MoveList, promise: impl Fn(Move) -> i32) {
    let mut keys = [0; 272];
    for index in 0..moves.len().min(keys.len()) {
        let (mv, mut slot) = (moves[index], index);
        let key = promise(mv);
        while slot > 0 && keys[slot - 1] < key {
            (keys[slot], moves[slot]) = (keys[slot - 1], moves[slot - 1]);
            slot -= 1;
        }
        (keys[slot], moves[slot]) = (key, mv);
    }
}
