//! The motifs that win material or set up a mate. Each follows what Lichess means by its name.

use shakmaty::{Bitboard, Board, Move, Position, Rank, Role, Square, attacks};

use super::safety::{attackers, importance, is_en_prise, is_loose, is_trapped, pinner};
use crate::chess::engine::material::{balance, worth};
use crate::chess::engine::turn::Turn;

/// A move, the reply to it, and the move that cashes in.
struct Combination<'a> {
    setup: &'a Turn,
    reply: Move,
    blow: &'a Turn,
}

fn combinations(turns: &[Turn]) -> impl Iterator<Item = Combination<'_>> {
    turns.windows(2).filter_map(|pair| {
        Some(Combination {
            setup: &pair[0],
            reply: pair[0].reply?,
            blow: &pair[1],
        })
    })
}

/// Only a drop has no origin, and chess has no drops.
fn origin(mv: Move) -> Square {
    mv.from().unwrap_or(mv.to())
}

fn passes_over(mv: Move, square: Square) -> bool {
    attacks::between(origin(mv), mv.to()).contains(square)
}

/// The enemies that the moved piece attacks from its new square.
fn targets(turn: &Turn) -> Bitboard {
    turn.after.board().attacks_from(turn.played.to()) & turn.after.us()
}

fn all_but_last(turns: &[Turn]) -> &[Turn] {
    turns.split_last().map_or(turns, |(_, earlier)| earlier)
}

pub fn fork(turns: &[Turn]) -> bool {
    all_but_last(turns).iter().any(|turn| {
        let (board, forker) = (turn.after.board(), turn.played);
        let role = forker.promotion().unwrap_or(forker.role());
        let is_threatened = |square: &Square| {
            board.role_at(*square).map_or(0, importance) > importance(role)
                || (is_loose(board, *square) && !attackers(board, forker.to()).contains(*square))
        };
        role != Role::King
            && !is_en_prise(board, forker.to())
            && (targets(turn) & !board.pawns())
                .into_iter()
                .filter(is_threatened)
                .count()
                > 1
    })
}

/// A pin counts only if it matters: it stops a capture, or it stops an escape.
pub fn pin(turns: &[Turn]) -> bool {
    turns.iter().any(|turn| {
        let board = turn.after.board();
        turn.after.us().into_iter().any(|square| {
            pinner(board, square).is_some_and(|pinner| pin_matters(board, square, pinner))
        })
    })
}

fn pin_matters(board: &Board, pinned: Square, pinner: Square) -> bool {
    let Some(piece) = board.piece_at(pinned) else {
        return false;
    };
    let value = |square| board.role_at(square).map_or(0, worth);
    let reach = board.attacks_from(pinned);
    let off_the_line = reach & !attacks::ray(pinned, pinner);
    let mut spared = (off_the_line & board.by_color(!piece.color) & !board.kings()).into_iter();
    let could_flee =
        piece.role != Role::Pawn && (off_the_line & !board.by_color(piece.color)).any();
    spared.any(|square| value(square) > value(pinned) || is_loose(board, square))
        || value(pinned) > value(pinner)
        || (could_flee && is_loose(board, pinned) && !reach.contains(pinner))
}

pub fn skewer(turns: &[Turn]) -> bool {
    combinations(turns).any(|Combination { reply, blow, .. }| {
        let capture = blow.played;
        capture
            .capture()
            .is_some_and(|behind| importance(reply.role()) > importance(behind))
            && passes_over(capture, origin(reply))
            && reply.to() != capture.to()
            && is_en_prise(blow.before.board(), capture.to())
            && !blow.after.is_checkmate()
    })
}

pub fn discovered_attack(turns: &[Turn]) -> bool {
    let discovers_check = |turn: &Turn| {
        let checkers = turn.after.checkers();
        checkers.any() && !checkers.contains(turn.played.to()) && !turn.played.is_castle()
    };
    turns.iter().any(discovers_check)
        || combinations(turns)
            .filter(|combination| combination.blow.played.is_capture())
            // Once the line turns into an exchange, an opened file is incidental.
            .take_while(|combination| combination.reply.to() != combination.blow.played.to())
            .any(|Combination { setup, blow, .. }| {
                let (opener, capture) = (setup.played, blow.played);
                passes_over(capture, origin(opener))
                    && ![origin(capture), capture.to()].contains(&opener.to())
                    && !opener.is_castle()
            })
}

pub fn double_check(turns: &[Turn]) -> bool {
    turns
        .iter()
        .any(|turn| turn.after.checkers().more_than_one())
}

/// The player is still down material after having had the chance to take back.
pub fn sacrifice(turns: &[Turn]) -> bool {
    let [first, later @ ..] = turns else {
        return false;
    };
    let player = first.before.turn();
    let at_first = balance(first.before.board(), player);
    later
        .iter()
        .any(|turn| balance(turn.after.board(), player) <= at_first - 2)
        && !turns
            .iter()
            .any(|turn| turn.reply.is_some_and(|reply| reply.is_promotion()))
}

pub fn deflection(turns: &[Turn]) -> bool {
    combinations(turns).any(|Combination { setup, reply, blow }| {
        let (lure, strike) = (setup.played, blow.played);
        let guarded = setup.after.board().attacks_from(origin(reply));
        let needed_the_guard = match strike.capture() {
            Some(victim) => importance(victim) <= importance(strike.role()),
            None => strike.is_promotion(),
        };
        let was_forced_away = lure.capture().map_or(0, worth) < importance(lure.role())
            && (reply.to() == lure.to() || setup.after.is_check());
        let held_the_pawn = strike.is_promotion()
            && origin(reply).file() == strike.to().file()
            && guarded.contains(origin(strike));
        needed_the_guard
            && was_forced_away
            && ![lure.to(), reply.to()].contains(&strike.to())
            && (guarded.contains(strike.to()) || held_the_pawn)
            && !blow
                .before
                .board()
                .attacks_from(reply.to())
                .contains(strike.to())
    })
}

/// The first move takes a loose piece, keeps it, and is not the second half of a trade.
pub fn hanging_piece(turns: &[Turn]) -> bool {
    let Some(first) = turns.first() else {
        return false;
    };
    let lead = |turn: &Turn| balance(turn.after.board(), first.before.turn());
    first
        .played
        .capture()
        .is_some_and(|victim| victim != Role::Pawn)
        && is_loose(first.before.board(), first.played.to())
        && !completes_a_trade(first)
        && turns.get(1).is_none_or(|next| lead(next) >= lead(first))
}

/// What the opponent just took is not in the position, so this is a guess. A reset halfmove clock
/// tells of a capture, and a count that taking back only levels tells of an even one.
fn completes_a_trade(turn: &Turn) -> bool {
    let (board, player) = (turn.after.board(), turn.before.turn());
    let pawns = |side| board.by_piece(Role::Pawn.of(side)).count() as i32;
    let lead = balance(board, player);
    let lead_in_pieces = lead - pawns(player) + pawns(!player);
    turn.before.halfmoves() == 0
        && turn.landing.is_none_or(|square| square == turn.played.to())
        && lead_in_pieces <= 0
        && lead <= 0
}

pub fn trapped_piece(turns: &[Turn]) -> bool {
    combinations(turns).any(|Combination { setup, reply, blow }| {
        let caught = blow.played.to();
        let cornered = if reply.to() == caught {
            origin(reply)
        } else {
            caught
        };
        blow.played
            .capture()
            .is_some_and(|victim| victim != Role::Pawn)
            && is_trapped(&setup.after, cornered)
    })
}

pub fn promotion(turns: &[Turn]) -> bool {
    turns.iter().any(|turn| turn.played.is_promotion())
}

/// A move that neither checks, captures, attacks nor runs for promotion, and wins all the same.
pub fn quiet_move(turns: &[Turn]) -> bool {
    all_but_last(turns).iter().any(|turn| {
        let mv = turn.played;
        let nearly_queens = mv.role() == Role::Pawn
            && turn.before.turn().relative_rank(mv.to().rank()) >= Rank::Sixth;
        !(turn.before.is_check() || turn.after.is_check() || mv.is_capture() || nearly_queens)
            && mv.role() != Role::King
            && targets(turn).is_empty()
    })
}
