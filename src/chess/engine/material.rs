//! Counting material in pawns, the way a player does.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

/// A role's worth in pawns. The king is never traded, so it counts for nothing.
#[inline]
pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

/// How many pawns `side` is ahead.
pub fn balance(board: &Board, side: Color) -> i32 {
    let count = |role, color| (board.by_role(role) & board.by_color(color)).count() as i32;
    Role::ALL
        .into_iter()
        .map(|role| worth(role) * (count(role, side) - count(role, !side)))
        .sum()
}

/// What a move wins on the spot, by capture and by promotion.
#[inline]
pub fn haul(mv: Move) -> i32 {
    mv.capture().map_or(0, worth) + mv.promotion().map_or(0, |role| worth(role) - 1)
}

#[inline]
pub fn after(position: &Chess, mv: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

/// How many pawns `side` is ahead once both players have made every capture that pays.
pub fn settled_balance(position: &Chess, side: Color) -> i32 {
    const BOUND: i32 = 200;
    const PLIES: u8 = 6;
    let for_mover = settle(position, -BOUND, BOUND, PLIES);
    if position.turn() == side {
        for_mover
    } else {
        -for_mover
    }
}

fn settle(position: &Chess, mut alpha: i32, beta: i32, plies: u8) -> i32 {
    let standing = balance(position.board(), position.turn());
    alpha = alpha.max(standing);
    if plies == 0 || alpha >= beta {
        return alpha;
    }
    let mut moves = position.legal_moves();
    moves.retain(|mv| haul(*mv) > 0);
    moves.sort_by_key(|mv| (-haul(*mv), mv.role()));
    for mv in moves {
        if alpha >= beta || standing + haul(mv) <= alpha {
            break;
        }
        alpha = alpha.max(-settle(&after(position, mv), -beta, -alpha, plies - 1));
    }
    alpha
}

/// What `mv` wins in pawns once every capture on its square that pays has been made.
///
/// Pins are ignored, which makes this fast enough for the search.
pub fn exchange(board: &Board, mv: Move) -> i32 {
    let Some((from, mover)) = mv
        .from()
        .and_then(|from| Some((from, board.color_at(from)?)))
    else {
        return 0;
    };
    if mv.is_castle() {
        return 0;
    }
    let victim = mv.promotion().unwrap_or(mv.role());
    haul(mv)
        - recapture(
            board,
            mv.to(),
            victim,
            !mover,
            board.occupied().without(from),
        )
}

/// What `side` can win by starting to capture on `square`, where `victim` stands.
fn recapture(board: &Board, square: Square, victim: Role, side: Color, occupied: Bitboard) -> i32 {
    const KING_FORFEIT: i32 = 100;
    let attackers = board.attacks_to(square, side, occupied) & occupied;
    let cheapest = |role| Some((role, (attackers & board.by_role(role)).first()?));
    let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else {
        return 0;
    };
    if victim == Role::King {
        return KING_FORFEIT;
    }
    (worth(victim) - recapture(board, square, role, !side, occupied.without(from))).max(0)
}
