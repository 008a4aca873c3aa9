//! How likely a position is to hold a hard win against the side that moves.
//!
//! It only says where to spend nodes. What is found there is up to Stockfish.

use shakmaty::{Chess, Position, attacks};
use triptych::chess::engine::material::{after, balance};

/// About a quarter of the open positions in games reach this, and they give four hard wins in five.
pub const SHARP: i32 = 12;
/// Those below this give next to none.
pub const CALM: i32 = -12;

/// The weights are those of a logistic regression on mined puzzles, rounded.
pub fn sharpness(position: &Chess) -> i32 {
    let (board, mover) = (position.board(), position.turn());
    let captures = |position: &Chess| position.capture_moves().len().min(6) as i32;
    let checks = |position: &Chess| {
        let moves = position.legal_moves().into_iter();
        moves
            .filter(|mv| after(position, *mv).is_check())
            .count()
            .min(5) as i32
    };
    // A side in check cannot pass.
    let threats =
        (position.clone().swap_turn()).map_or(0, |it| 2 * captures(&it) + 6 * checks(&it));
    let around_king = board
        .king_of(mover)
        .map(attacks::king_attacks)
        .unwrap_or_default();
    let is_attacked = |square: &_| board.attacks_to(*square, !mover, board.occupied()).any();
    let attacked = around_king.into_iter().filter(is_attacked).count().min(4) as i32;
    let pieces = (board.occupied() & !board.pawns()).count() as i32;
    threats
        + 4 * captures(position)
        + 4 * attacked
        + 8 * balance(board, mover).clamp(-2, 4)
        + 20 * i32::from((board.queens() & position.them()).any())
        - 3 * pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::content::scripted::position;

    #[test]
    fn an_opening_is_calm_and_an_attack_on_the_king_is_sharp() {
        assert!(sharpness(&Chess::default()) < CALM);
        let attack = "r4rk1/pp3p1p/2n3pQ/6N1/8/2q5/P4PPP/3R1RK1 b - - 0 20";
        assert!(sharpness(&position(attack, "")) >= SHARP);
    }
}
