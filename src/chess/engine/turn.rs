//! A line seen from the player's side: each of their moves with the reply to it.

use shakmaty::{Chess, Move, Square};

use super::material::after;

pub struct Turn {
    /// Where the opponent's previous move landed, if that is known.
    pub landing: Option<Square>,
    pub before: Chess,
    pub played: Move,
    pub after: Chess,
    pub reply: Option<Move>,
}

impl Turn {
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
}
