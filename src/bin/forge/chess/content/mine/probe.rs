//! The cheapest screen: is there a forcing line that mates or wins material?
//!
//! It costs a fiftieth of the smallest useful Stockfish search, and is often wrong. That is
//! enough to decide which moves Stockfish should look at.

use shakmaty::{Chess, Move, MoveList, Position, attacks};
use triptych::chess::engine::mate;
use triptych::chess::engine::material::{after, balance, haul, settled_balance, worth};

use crate::chess::content::soundness::winning_balance;

/// How far a probe looks.
#[derive(Clone, Copy)]
pub struct Reach {
    moves: u8,
    nodes: u32,
}

impl Reach {
    /// Enough for a fork or a skewer, at a fifth of the cost of [`Self::FAR`].
    pub const NEAR: Self = Self {
        moves: 2,
        nodes: 80,
    };
    pub const FAR: Self = Self {
        moves: 4,
        nodes: 400,
    };
}

/// A smaller gain, in pawns, cannot set the best move far enough apart from the second.
const LEAST_GAIN: i32 = 3;

/// The first move of a forcing line that seems to win for the side to move.
pub fn key_move(position: &Chess, reach: Reach) -> Option<Move> {
    let target =
        winning_balance(position).max(settled_balance(position, position.turn()) + LEAST_GAIN);
    Probe {
        target,
        most_moves: reach.moves,
        nodes_left: reach.nodes,
    }
    .attack(position, 1)
}

/// The first move of a mate by checks, or by one quiet move and then checks.
pub fn mating_move(position: &Chess) -> Option<Move> {
    let Reach { moves, mut nodes } = Reach::FAR;
    mate_by_force(position, moves, true, &mut nodes)
}

fn mate_by_force(
    position: &Chess,
    moves_left: u8,
    may_be_quiet: bool,
    nodes_left: &mut u32,
) -> Option<Move> {
    *nodes_left = nodes_left.checked_sub(1)?;
    let mut tries: Vec<(Move, Chess, MoveList)> = Vec::new();
    for mv in position.legal_moves() {
        if may_trouble_the_king(position, mv, may_be_quiet) {
            let next = after(position, mv);
            if next.is_check() || (may_be_quiet && threatens_mate(&next, mv)) {
                let defences = next.legal_moves();
                tries.push((mv, next, defences));
            }
        }
    }
    tries.sort_by_key(|(.., defences)| defences.len());
    tries.into_iter().find_map(|(mv, next, mut defences)| {
        biggest_haul_first(&mut defences);
        let fails = |defence: &Move| {
            moves_left > 1
                && mate_by_force(&after(&next, *defence), moves_left - 1, false, nodes_left)
                    .is_some()
        };
        (!next.is_stalemate() && defences.iter().all(fails)).then_some(mv)
    })
}

struct Probe {
    target: i32,
    most_moves: u8,
    nodes_left: u32,
}

impl Probe {
    /// The further into the line, the more forcing move `number` has to be.
    fn attack(&mut self, position: &Chess, number: u8) -> Option<Move> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let shortfall = self.target - balance(position.board(), position.turn());
        let mut moves = position.legal_moves();
        let in_check = position.is_check();
        if number > 1 && !in_check {
            moves.retain(|mv| haul(*mv) > 0 || may_trouble_the_king(position, *mv, number <= 2));
        }
        biggest_haul_first(&mut moves);
        moves.into_iter().find(|&mv| {
            let next = after(position, mv);
            let forcing = next.is_check()
                || haul(mv) >= shortfall
                || (number <= 2 && haul(mv) > 0)
                || (number == 1 && (in_check || threatens(&next, mv)))
                || (number <= 2 && threatens_mate(&next, mv));
            if in_check && number > 1 && !forcing {
                // A spite check only delays things. The node limit ends a long run of them.
                return self.is_lost(&next, number - 1);
            }
            forcing && self.is_lost(&next, number)
        })
    }

    fn is_lost(&mut self, position: &Chess, number: u8) -> bool {
        let attacker = !position.turn();
        let mut defences = position.legal_moves();
        if defences.is_empty() {
            return position.is_check();
        }
        if balance(position.board(), attacker) >= self.target
            && settled_balance(position, attacker) >= self.target
        {
            return true;
        }
        biggest_haul_first(&mut defences);
        number < self.most_moves
            && defences
                .into_iter()
                .all(|mv| self.attack(&after(position, mv), number + 1).is_some())
    }
}

/// The first move tried usually settles the matter, so a full sort would be wasted.
fn biggest_haul_first(moves: &mut MoveList) {
    if let Some(best) = (0..moves.len()).max_by_key(|index| haul(moves[*index])) {
        moves.swap(0, best);
    }
}

/// Rules out, without playing it, a move that cannot check or, if `nearby` counts, close in.
fn may_trouble_the_king(position: &Chess, mv: Move, nearby: bool) -> bool {
    let board = position.board();
    let (Some(king), Some(from)) = (board.king_of(!position.turn()), mv.from()) else {
        return false;
    };
    let occupied = board.occupied().without(from);
    let reach = attacks::attacks(mv.to(), mv.role().of(position.turn()), occupied);
    reach.contains(king)
        || (nearby && (reach & attacks::king_attacks(king)).any())
        || board.attacks_to(king, position.turn(), occupied).any()
}

/// Whether the piece that has just made `mv` attacks one that it would be glad to take.
fn threatens(position: &Chess, mv: Move) -> bool {
    let (board, defender) = (position.board(), position.turn());
    let reach = attacks::attacks(mv.to(), mv.role().of(!defender), board.occupied());
    (reach & position.us() & !board.pawns())
        .into_iter()
        .any(|square| {
            board.role_at(square).map_or(0, worth) > worth(mv.role())
                || board
                    .attacks_to(square, defender, board.occupied())
                    .is_empty()
        })
}

/// Whether `mv` closes in on the king, and mate would follow if the defender could pass.
fn threatens_mate(position: &Chess, mv: Move) -> bool {
    let (board, defender) = (position.board(), position.turn());
    let Some(king) = board.king_of(defender) else {
        return false;
    };
    let flights = attacks::king_attacks(king);
    let is_covered = |square| board.attacks_to(square, !defender, board.occupied()).any();
    (board.attacks_from(mv.to()) & flights).any()
        && (flights & !position.us())
            .into_iter()
            .filter(|square| !is_covered(*square))
            .count()
            <= 2
        && position
            .clone()
            .swap_turn()
            .is_ok_and(|passed| mate::in_one(&passed).is_some())
}

#[cfg(test)]
mod tests {
    use triptych::chess::{fen, notation};

    use super::*;

    #[test]
    fn a_fork_is_noticed_and_the_opening_position_is_not() {
        let fork = fen::parse("r3k3/pp6/8/3N4/8/8/PPPP4/4K3 w - -").unwrap();
        assert_eq!(
            key_move(&fork, Reach::NEAR).map(notation::uci).as_deref(),
            Some("d5c7")
        );
        assert_eq!(key_move(&Chess::default(), Reach::FAR), None);
    }

    #[test]
    fn a_mate_by_checks_is_noticed_and_a_fork_is_no_mate() {
        let back_rank = fen::parse("3r2k1/5ppp/8/8/8/8/4R3/4R1K1 w - -").unwrap();
        assert_eq!(
            mating_move(&back_rank).map(notation::uci).as_deref(),
            Some("e2e8")
        );
        let fork = fen::parse("r3k3/pp6/8/3N4/8/8/PPPP4/4K3 w - -").unwrap();
        assert_eq!(mating_move(&fork), None);
    }
}
