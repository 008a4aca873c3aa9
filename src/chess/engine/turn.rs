//! A line seen from the player's side: each of their moves with the reply to it.

use shakmaty::{Bitboard, Chess, Move, Position, Rank, Role, Square, attacks};

use super::material::after;
use crate::chess::Puzzle;

pub struct Turn {
    /// Where the opponent's previous move landed, if that is known.
    pub landing: Option<Square>,
    pub before: Chess,
    pub played: Move,
    pub after: Chess,
    pub reply: Option<Move>,
}

impl Turn {
    pub fn of(puzzle: &Puzzle) -> Vec<Self> {
        let landing = puzzle.last_move().map(|last| last.to);
        Self::all(puzzle.start(), landing, puzzle.solution())
    }

    pub fn all(start: &Chess, mut landing: Option<Square>, line: &[Move]) -> Vec<Self> {
        let mut position = start.clone();
        let turn = |moves: &[Move]| {
            let (before, played, reply) = (position.clone(), moves[0], moves.get(1).copied());
            let next = after(&before, played);
            position = reply.map_or_else(|| next.clone(), |reply| after(&next, reply));
            Self {
                landing: std::mem::replace(&mut landing, reply.map(|reply| reply.to())),
                before,
                played,
                after: next,
                reply,
            }
        };
        line.chunks(2).map(turn).collect()
    }

    /// The enemies that the moved piece attacks from its new square.
    pub fn targets(&self) -> Bitboard {
        self.after.board().attacks_from(self.played.to()) & self.after.us()
    }

    /// Whether a pawn moves to the player's own `rank`, or past it.
    pub fn takes_pawn_to(&self, rank: Rank) -> bool {
        let reached = self.before.turn().relative_rank(self.played.to().rank());
        self.played.role() == Role::Pawn && reached >= rank
    }
}

/// A move, the reply to it, and the move that cashes in.
#[derive(Clone, Copy)]
pub struct Combination<'a> {
    pub setup: &'a Turn,
    pub reply: Move,
    pub blow: &'a Turn,
}

pub fn combinations(turns: &[Turn]) -> impl Iterator<Item = Combination<'_>> {
    turns.windows(2).filter_map(|pair| {
        Some(Combination {
            setup: &pair[0],
            reply: pair[0].reply?,
            blow: &pair[1],
        })
    })
}

pub fn all_but_last(turns: &[Turn]) -> &[Turn] {
    turns.split_last().map_or(turns, |(_, earlier)| earlier)
}

/// Only a drop has no origin, and chess has no drops.
pub fn origin(mv: Move) -> Square {
    mv.from().unwrap_or(mv.to())
}

pub fn passes_over(mv: Move, square: Square) -> bool {
    attacks::between(origin(mv), mv.to()).contains(square)
}
