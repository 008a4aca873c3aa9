//! The motifs in which one move makes the next one work.

use shakmaty::{Bitboard, Board, Position, Role, Square, attacks};

use super::safety::{importance, is_en_prise, is_loose};
use crate::chess::engine::material::balance;
use crate::chess::engine::turn::{Combination, Turn, combinations, origin, passes_over};

/// A king or a heavy piece is made to capture, and is attacked where it then stands.
pub fn attraction(turns: &[Turn]) -> bool {
    (combinations(turns).enumerate()).any(|(index, Combination { setup, reply, blow })| {
        let bait = setup.played.to();
        let falls = || (turns.get(index + 2)).is_some_and(|next| next.played.to() == bait);
        reply.to() == bait
            && blow.targets().contains(bait)
            && match reply.role() {
                Role::King => true,
                Role::Queen | Role::Rook => falls(),
                _ => false,
            }
    })
}

/// A piece steps aside or gives itself up, and a line piece uses the square or the line it left.
pub fn clearance(turns: &[Turn]) -> bool {
    combinations(turns).any(|Combination { setup, reply, blow }| {
        let (aside, through) = (setup.played, blow.played);
        let uses_the_room = through.to() == origin(aside) || passes_over(through, origin(aside));
        let is_only_for_room = !aside.is_capture() || is_en_prise(setup.after.board(), aside.to());
        let is_a_king_hunt = reply.role() == Role::King && blow.after.is_check();
        uses_the_room
            && is_only_for_room
            && blow.after.board().sliders().contains(through.to())
            && ![origin(through), through.to()].contains(&aside.to())
            && !(through.is_capture() || aside.is_promotion() || blow.before.is_check())
            && !is_a_king_hunt
    })
}

/// A piece of either side comes between a guard and its charge, which then falls.
pub fn interference(turns: &[Turn]) -> bool {
    combinations(turns).any(|combination| cut_off_guard(combination).is_some())
}

pub fn cut_off_guard(Combination { setup, reply, blow }: Combination) -> Option<Square> {
    let charge = blow.played.to();
    if !blow.played.is_capture() || reply.to() == charge || !is_loose(blow.before.board(), charge) {
        return None;
    }
    let guard_beyond = |board: &Board, screen: Square| {
        let mut guards = (guards(board, charge) & board.sliders()).into_iter();
        guards.find(|guard| attacks::between(*guard, charge).contains(screen))
    };
    guard_beyond(setup.before.board(), setup.played.to())
        .or_else(|| guard_beyond(setup.after.board(), reply.to()))
}

fn guards(board: &Board, square: Square) -> Bitboard {
    let own = |side| board.attacks_to(square, side, board.occupied());
    board.color_at(square).map_or(Bitboard::EMPTY, own)
}

/// A recapture is put off for one move.
pub fn intermezzo(turns: &[Turn]) -> bool {
    let mut earlier_reply = None;
    combinations(turns).any(|Combination { setup, reply, blow }| {
        let (square, board) = (blow.played.to(), setup.before.board());
        let follows_a_capture = match earlier_reply.replace(reply) {
            Some(earlier) => earlier.is_capture(),
            // What was taken before the puzzle is not known. A pawn's push also resets the clock.
            None => {
                setup.before.halfmoves() == 0
                    && (!board.pawns().contains(square) || balance(board, setup.before.turn()) < 0)
            }
        };
        follows_a_capture
            && setup.landing == Some(square)
            && setup.played.to() != square
            && blow.played.is_capture()
            && setup.before.is_legal(blow.played)
            && !guards(setup.after.board(), square).contains(origin(reply))
    })
}

/// A guard is taken, and then another piece takes what it guarded, or mates there.
pub fn capturing_defender(turns: &[Turn]) -> bool {
    combinations(turns).any(|Combination { setup, reply, blow }| {
        let (removal, strike) = (setup.played, blow.played);
        let needed_it_gone = strike.capture().is_some_and(|victim| {
            strike.role() != Role::King
                && importance(victim) <= importance(strike.role())
                && is_loose(blow.before.board(), strike.to())
                && reply.to() != strike.to()
        });
        let guarded = setup.before.board().attacks_from(removal.to());
        (needed_it_gone || blow.after.is_checkmate())
            && removal.is_capture()
            && guarded.contains(strike.to())
            && origin(strike) != removal.to()
            && !(setup.before.is_check() || setup.after.is_check())
    })
}

/// A line piece backs a move through the enemy that then captures.
pub fn x_ray(turns: &[Turn]) -> bool {
    combinations(turns).any(|Combination { setup, reply, blow }| {
        let square = setup.played.to();
        [reply.to(), blow.played.to()] == [square; 2]
            && reply.role() != Role::King
            && passes_over(blow.played, origin(reply))
    })
}
