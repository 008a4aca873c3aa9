//! Attacks that are named after where the enemy king stands.

use std::ops::RangeInclusive;

use shakmaty::{Bitboard, File, Position, Rank, Role, Square, attacks};

use super::{mates, tactics};
use crate::chess::engine::turn::{Turn, all_but_last};

/// A capture on the weak square beside a king that has not left home.
pub fn on_f2_or_f7(turns: &[Turn]) -> bool {
    turns.iter().any(|turn| {
        let enemy = turn.after.turn();
        let square = |file, rank| Square::from_coords(file, enemy.relative_rank(rank));
        turn.played.is_capture()
            && turn.played.to() == square(File::F, Rank::Second)
            && turn.after.board().king_of(enemy) == Some(square(File::E, Rank::First))
    })
}

/// A king near home with no pawn beside or before it, which is chased in the middle of the line.
pub fn exposed_king(turns: &[Turn]) -> bool {
    let [first, later @ ..] = turns else {
        return false;
    };
    let enemy = first.after.turn();
    let depth = |square: Square| enemy.relative_rank(square.rank());
    first.before.board().king_of(enemy).is_some_and(|king| {
        let pawns = attacks::king_attacks(king) & first.before.their(Role::Pawn);
        depth(king) <= Rank::Third
            && pawns.into_iter().all(|pawn| depth(pawn) < depth(king))
            && all_but_last(later).iter().any(|turn| turn.after.is_check())
    })
}

pub fn kingside(turns: &[Turn]) -> bool {
    on_wing(turns, File::G..=File::H, File::H, 20)
}

pub fn queenside(turns: &[Turn]) -> bool {
    on_wing(turns, File::A..=File::C, File::A, 18)
}

/// On a full board, checks and captures gather round the corner where the king has castled.
fn on_wing(turns: &[Turn], files: RangeInclusive<File>, edge: File, fewest_men: usize) -> bool {
    let Some(first) = turns.first() else {
        return false;
    };
    let (board, home) = (first.before.board(), first.after.turn().backrank());
    let corner = Square::from_coords(edge, home);
    let pressure = |turn: &Turn| {
        let distance = corner.distance(turn.played.to());
        i32::from(turn.after.is_check()) + i32::from(turn.played.is_capture() && distance <= 3)
            - i32::from(distance >= 5)
    };
    let king = first.before.their(Role::King) & Bitboard::from_rank(home);
    king.first().is_some_and(|king| files.contains(&king.file()))
        && board.occupied().count() >= fewest_men
        && turns.iter().any(|turn| turn.after.is_check())
        && turns.iter().map(pressure).sum::<i32>() >= 2
        // These say better what happens.
        && !mates::back_rank(turns)
        && !tactics::fork(turns)
}
