//! Whether a piece is safe where it stands, judged by eye rather than by search.

use shakmaty::{Bitboard, Board, Chess, Position, Role, Square, attacks};

use crate::chess::engine::material::{after, worth};
use crate::chess::verdict::Placed;

/// Like [`worth`], for asking which of two pieces must be saved first.
pub fn importance(role: Role) -> i32 {
    if role == Role::King {
        i32::MAX
    } else {
        worth(role)
    }
}

/// The enemies that attack the piece on `square`.
pub fn attackers(board: &Board, square: Square) -> Bitboard {
    let enemies = |color: shakmaty::Color| board.attacks_to(square, !color, board.occupied());
    board.color_at(square).map_or(Bitboard::EMPTY, enemies)
}

/// Whether nothing defends the piece on `square`, not even from behind one of its attackers.
pub fn is_loose(board: &Board, square: Square) -> bool {
    let occupied = board.occupied() & !(attackers(board, square) & board.sliders());
    board
        .color_at(square)
        .is_some_and(|color| board.attacks_to(square, color, occupied).is_empty())
}

/// Whether the piece on `square` is attacked while loose, or attacked by something cheaper.
pub fn is_en_prise(board: &Board, square: Square) -> bool {
    let value = |square| board.role_at(square).map_or(0, importance);
    let attackers = attackers(board, square);
    attackers.any()
        && (is_loose(board, square)
            || attackers
                .into_iter()
                .any(|from| value(from) < value(square)))
}

/// Whether the mover's piece on `square` is en prise there and wherever it goes.
pub fn is_trapped(position: &Chess, square: Square) -> bool {
    let board = position.board();
    let mut escapes = position
        .legal_moves()
        .into_iter()
        .filter(|mv| mv.from() == Some(square));
    !position.is_check()
        && pinner(board, square).is_none()
        && is_en_prise(board, square)
        && escapes.all(|mv| {
            mv.capture().map_or(0, worth) < worth(mv.role())
                && is_en_prise(after(position, mv).board(), mv.to())
        })
}

/// The enemy that pins the piece on `square` to its king.
pub fn pinner(board: &Board, square: Square) -> Option<Square> {
    let king = board.king_of(board.color_at(square)?)?;
    (attackers(board, square) & board.sliders())
        .into_iter()
        .find(|&from| attacks::between(from, king) & board.occupied() == Bitboard::from(square))
}

/// Where the opponent would mate, given another move.
pub fn threatened_mate(position: &Chess) -> Option<Square> {
    let passed = position.clone().swap_turn().ok()?;
    let mut moves = passed.legal_moves().into_iter();
    let mate = moves.find(|mv| after(&passed, *mv).is_checkmate())?;
    Some(mate.to())
}

/// The best of the mover's pieces that stand to be lost.
pub fn attacked_piece(position: &Chess) -> Option<Placed> {
    let board = position.board();
    let pieces = position.us() & !board.kings() & !board.pawns();
    (pieces.into_iter().filter(|it| is_en_prise(board, *it)))
        .filter_map(|square| Placed::on(board, square))
        .max_by_key(|piece| importance(piece.role))
}
