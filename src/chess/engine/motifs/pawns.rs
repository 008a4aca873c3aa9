//! The motifs of pawns.

use shakmaty::Rank;

use crate::chess::engine::turn::Turn;

pub fn promotion(turns: &[Turn]) -> bool {
    turns.iter().any(|turn| turn.played.is_promotion())
}

pub fn advanced_pawn(turns: &[Turn]) -> bool {
    turns.iter().any(|turn| turn.takes_pawn_to(Rank::Seventh))
}

pub fn en_passant(turns: &[Turn]) -> bool {
    turns.iter().any(|turn| turn.played.is_en_passant())
}
