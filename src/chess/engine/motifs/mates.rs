//! The mating patterns.

use shakmaty::{Bitboard, Chess, Position, Square, attacks};

use crate::chess::engine::turn::Turn;

/// The final position and its mated king, if the player's last move mates.
fn mate(turns: &[Turn]) -> Option<(&Chess, Square)> {
    let end = &turns.last()?.after;
    Some((end, end.board().king_of(end.turn())?)).filter(|_| end.is_checkmate())
}

/// Mate along the home rank, with the king's own pieces, and nothing else, barring the way out.
pub fn back_rank(turns: &[Turn]) -> bool {
    mate(turns).is_some_and(|(end, king)| {
        let (board, home) = (end.board(), Bitboard::from_rank(end.turn().backrank()));
        let only_blocked = |exit| {
            end.us().contains(exit)
                && board
                    .attacks_to(exit, !end.turn(), board.occupied())
                    .is_empty()
        };
        home.contains(king)
            && (end.checkers() & home).any()
            && (attacks::king_attacks(king) & !home)
                .into_iter()
                .all(only_blocked)
    })
}

pub fn smothered(turns: &[Turn]) -> bool {
    mate(turns).is_some_and(|(end, king)| {
        (end.checkers() & end.board().knights()).any()
            && (attacks::king_attacks(king) & !end.us()).is_empty()
    })
}

/// Five stands for five or more.
pub fn length_tag(turns: &[Turn]) -> Option<&'static str> {
    const TAGS: [&str; 5] = ["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"];
    mate(turns).map(|_| TAGS[turns.len().min(TAGS.len()) - 1])
}
