//! Proving mates. Unlike the search, this prunes nothing, so its yes and its no are certain.

use std::collections::HashMap;

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, MoveList, Position};

use super::material::{after, haul};
use super::search::KeepGoing;
use crate::chess::verdict::Proof;

/// No longer mate is looked for, which bounds the stack.
const LONGEST_PROOF: u8 = 12;

pub fn in_one(position: &Chess) -> Option<Move> {
    position
        .legal_moves()
        .into_iter()
        .find(|mv| after(position, *mv).is_checkmate())
}

/// Whether `played` forces mate within `moves` moves, itself included.
pub fn prove(position: &Chess, played: Move, moves: u8, keep_going: KeepGoing) -> Proof<Move> {
    let next = after(position, played);
    let too_long = moves > LONGEST_PROOF;
    let moves = moves.min(LONGEST_PROOF);
    let mut prover = Prover {
        keep_going,
        nodes: 0,
        stopped: false,
        known: HashMap::new(),
    };
    // Most mates are all checks, and such a proof is tiny even when the mate is long.
    let line = [0, 1, moves].into_iter().find_map(|quiet_moves| {
        (0..moves).find_map(|moves| prover.line(&next, Allowance { moves, quiet_moves }))
    });
    match line {
        Some(line) => Proof::Mate(line),
        None if prover.stopped || too_long => Proof::Unknown,
        None => Proof::NoMate,
    }
}

/// What the attacker has left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Allowance {
    moves: u8,
    /// How many of those moves may be something other than a check.
    quiet_moves: u8,
}

impl Allowance {
    /// What is left after a move that led to `next`, or `None` if that move was not allowed.
    fn spend(self, next: &Chess) -> Option<Self> {
        let moves = self.moves.checked_sub(1)?;
        let quiet_moves = self
            .quiet_moves
            .min(moves)
            .checked_sub(u8::from(!next.is_check()))?;
        Some(Self { moves, quiet_moves })
    }
}

struct Prover<'a> {
    keep_going: KeepGoing<'a>,
    nodes: u64,
    stopped: bool,
    known: HashMap<(u64, Allowance), Option<Move>>,
}

impl Prover<'_> {
    /// The longest defence against the quickest mate, from the defender's turn.
    fn line(&mut self, position: &Chess, allowance: Allowance) -> Option<Vec<Move>> {
        if !self.is_mated(position, allowance) {
            return None;
        }
        let mut longest: Option<(Allowance, Move, Move)> = None;
        for defence in forceful_first(position) {
            let defended = after(position, defence);
            let (needed, attack) = (1..=allowance.moves).find_map(|moves| {
                let needed = Allowance { moves, ..allowance };
                Some((needed, self.attack(&defended, needed)?))
            })?;
            if longest.is_none_or(|(most, ..)| needed.moves > most.moves) {
                longest = Some((needed, defence, attack));
            }
        }
        let Some((needed, defence, attack)) = longest else {
            return Some(Vec::new());
        };
        let next = after(&after(position, defence), attack);
        Some(
            [
                vec![defence, attack],
                self.line(&next, needed.spend(&next)?)?,
            ]
            .concat(),
        )
    }

    fn is_mated(&mut self, position: &Chess, allowance: Allowance) -> bool {
        if allowance.moves == 0 {
            return position.is_checkmate();
        }
        let defences = forceful_first(position);
        (position.is_check() || !defences.is_empty())
            && defences
                .into_iter()
                .all(|mv| self.attack(&after(position, mv), allowance).is_some())
    }

    /// A move that mates within `allowance`.
    fn attack(&mut self, position: &Chess, allowance: Allowance) -> Option<Move> {
        if allowance.moves == 1 {
            self.nodes += 1;
            return in_one(position);
        }
        let Zobrist64(key) = position.zobrist_hash(EnPassantMode::Legal);
        if let Some(known) = self.known.get(&(key, allowance)) {
            return *known;
        }
        self.nodes += 1;
        self.stopped = self.stopped || !(self.keep_going)(self.nodes);
        if self.stopped {
            return None;
        }
        let found = forceful_first(position).into_iter().find(|mv| {
            let next = after(position, *mv);
            !self.stopped
                && allowance
                    .spend(&next)
                    .is_some_and(|left| self.is_mated(&next, left))
        });
        self.known.insert((key, allowance), found);
        found
    }
}

/// Checks, then captures: the likeliest both to mate and to refute a mate.
fn forceful_first(position: &Chess) -> MoveList {
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|mv| (!after(position, *mv).is_check(), -haul(*mv)));
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{fen, notation};

    /// With the length of the line to mate, in place of its moves.
    fn proof(fen: &str, played: &str, moves: u8, nodes: u64) -> Result<usize, Proof<Move>> {
        let position = fen::parse(fen).unwrap();
        let played = notation::parse_move(&position, played).unwrap();
        match prove(&position, played, moves, &|spent| spent < nodes) {
            Proof::Mate(line) => {
                assert!(notation::position_after(&after(&position, played), &line).is_checkmate());
                Ok(line.len())
            }
            other => Err(other),
        }
    }

    const LADDER: &str = "8/6k1/R7/8/8/8/8/1R4K1 w - -";
    const WAITING_MOVE: &str = "8/7k/5K2/8/8/8/8/6R1 w - -";

    #[test]
    fn a_mate_is_proven_only_within_its_length() {
        assert_eq!(proof(LADDER, "Rb7+", 2, u64::MAX), Ok(2));
        assert_eq!(proof(LADDER, "Rb7+", 4, u64::MAX), Ok(2));
        assert_eq!(proof(LADDER, "Rb7+", 1, u64::MAX), Err(Proof::NoMate));
        assert_eq!(proof(LADDER, "Rb7+", 0, u64::MAX), Err(Proof::NoMate));
        assert_eq!(proof(LADDER, "Kg2", 2, u64::MAX), Err(Proof::NoMate));
    }

    #[test]
    fn quiet_moves_may_come_anywhere_in_the_mate() {
        assert_eq!(
            proof("7k/8/8/5K2/8/8/8/R7 w - -", "Kg6", 2, u64::MAX),
            Ok(2)
        );
        assert_eq!(proof(WAITING_MOVE, "Rg2", 3, u64::MAX), Ok(4));
    }

    #[test]
    fn stalemate_is_not_mate() {
        let cornered = "7k/8/6K1/8/8/8/8/5Q2 w - -";
        assert_eq!(proof(cornered, "Qf7", 3, u64::MAX), Err(Proof::NoMate));
        assert_eq!(proof(cornered, "Qf8#", 3, u64::MAX), Ok(0));
    }

    #[test]
    fn an_unfinished_proof_claims_nothing_either_way() {
        assert_eq!(proof(WAITING_MOVE, "Rg2", 3, 0), Err(Proof::Unknown));
    }
}
