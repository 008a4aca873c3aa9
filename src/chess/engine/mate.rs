//! Proving mates. Unlike the search, this prunes nothing, so its yes is certain.

use std::collections::HashMap;

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, MoveList, Position};

use super::material::{after, haul};
use super::search::KeepGoing;
use crate::common::sorting::Sorting;

/// No longer mate is looked for, which bounds the stack.
const LONGEST_PROOF: u8 = 12;

pub fn in_one(position: &Chess) -> Option<Move> {
    position
        .legal_moves()
        .into_iter()
        .find(|mv| after(position, *mv).is_checkmate())
}

/// The rest of a line to mate, if `played` forces mate within `moves` moves, itself included.
///
/// The line starts with the defence that lasts longest, and is empty if `played` mates.
/// `None` means that there is no such mate, or that `keep_going` ended the proof.
pub fn prove(
    position: &Chess,
    played: Move,
    moves: u8,
    keep_going: KeepGoing,
) -> Option<Vec<Move>> {
    let next = after(position, played);
    let moves = moves.min(LONGEST_PROOF);
    let mut prover = Prover {
        keep_going,
        nodes: 0,
        stopped: false,
        known: HashMap::new(),
    };
    // Most mates are all checks, and such a proof is tiny even when the mate is long.
    [0, 1, moves].into_iter().find_map(|quiet_moves| {
        (0..moves).find_map(|moves| prover.line(&next, Allowance { moves, quiet_moves }))
    })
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
    moves.order_by_cached_key(|mv| (!after(position, *mv).is_check(), -haul(*mv)));
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{fen, notation};

    fn proof(fen: &str, played: &str, moves: u8, nodes: u64) -> Option<usize> {
        let position = fen::parse(fen).unwrap();
        let played = notation::parse_move(&position, played).unwrap();
        let line = prove(&position, played, moves, &|spent| spent < nodes)?;
        assert!(notation::position_after(&after(&position, played), &line).is_checkmate());
        Some(line.len())
    }

    const LADDER: &str = "8/6k1/R7/8/8/8/8/1R4K1 w - -";

    #[test]
    fn a_mate_is_proven_only_within_its_length() {
        assert_eq!(proof(LADDER, "Rb7+", 2, u64::MAX), Some(2));
        assert_eq!(proof(LADDER, "Rb7+", 4, u64::MAX), Some(2));
        assert_eq!(proof(LADDER, "Rb7+", 1, u64::MAX), None);
        assert_eq!(proof(LADDER, "Rb7+", 0, u64::MAX), None);
        assert_eq!(proof(LADDER, "Kg2", 2, u64::MAX), None);
    }

    #[test]
    fn quiet_moves_may_come_anywhere_in_the_mate() {
        assert_eq!(
            proof("7k/8/8/5K2/8/8/8/R7 w - -", "Kg6", 2, u64::MAX),
            Some(2)
        );
        assert_eq!(
            proof("8/7k/5K2/8/8/8/8/6R1 w - -", "Rg2", 3, u64::MAX),
            Some(4)
        );
    }

    #[test]
    fn stalemate_is_not_mate() {
        assert_eq!(
            proof("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", 3, u64::MAX),
            None
        );
        assert_eq!(
            proof("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf8#", 3, u64::MAX),
            Some(0)
        );
    }

    #[test]
    fn an_unfinished_proof_claims_nothing() {
        assert_eq!(proof("8/7k/5K2/8/8/8/8/6R1 w - -", "Rg2", 3, 0), None);
    }
}
