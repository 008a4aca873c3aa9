//! The motifs that win material or set up a mate. Each follows what Lichess means by its name.

use shakmaty::{Bitboard, Board, Position, Rank, Role, Square, attacks};

use super::safety::{attackers, importance, is_en_prise, is_loose, is_trapped, pinner};
use crate::chess::engine::material::{balance, worth};
use crate::chess::engine::turn::{
    Combination, Turn, all_but_last, combinations, origin, passes_over,
};

pub fn fork(turns: &[Turn]) -> bool {
    (all_but_last(turns).iter()).any(|turn| forked(turn).more_than_one())
}

/// The pieces that the moved one threatens from a safe square.
pub fn forked(turn: &Turn) -> Bitboard {
    let (board, forker) = (turn.after.board(), turn.played);
    let role = forker.promotion().unwrap_or(forker.role());
    if role == Role::King || is_en_prise(board, forker.to()) {
        return Bitboard::EMPTY;
    }
    let is_threatened = |square: &Square| {
        board.role_at(*square).map_or(0, importance) > importance(role)
            || (is_loose(board, *square) && !attackers(board, forker.to()).contains(*square))
    };
    let pieces = turn.targets() & !board.pawns();
    pieces.into_iter().filter(is_threatened).collect()
}

/// A pin counts only if it matters: it stops a capture, or it stops an escape.
pub fn pin(turns: &[Turn]) -> bool {
    turns.iter().any(|turn| pinned(turn).is_some())
}

pub fn pinned(turn: &Turn) -> Option<Square> {
    let board = turn.after.board();
    turn.after.us().into_iter().find(|&square| {
        pinner(board, square).is_some_and(|pinner| pin_matters(board, square, pinner))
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
            && setup.after.board().role_at(cornered) != Some(Role::Pawn)
            && is_trapped(&setup.after, cornered)
    })
}

/// A move that neither checks, captures, attacks nor runs for promotion, and wins all the same.
pub fn quiet_move(turns: &[Turn]) -> bool {
    (all_but_last(turns).iter())
        .any(|turn| is_quiet(turn) && !turn.before.is_check() && turn.played.role() != Role::King)
}

/// The line ends on a quiet move, or a check is met by one before anything has been attacked.
pub fn defensive_move(turns: &[Turn]) -> bool {
    const FEWEST_CHOICES: usize = 3;
    let has_choice = |turn: &Turn| turn.before.legal_moves().len() >= FEWEST_CHOICES;
    let is_calm = |turn: &&Turn| !is_forcing(turn) && has_choice(turn);
    (turns.last()).is_some_and(|last| is_quiet(last) && has_choice(last))
        || (turns.iter().take_while(is_calm)).any(|turn| turn.before.is_check())
}

fn is_forcing(turn: &Turn) -> bool {
    turn.after.is_check() || turn.played.is_capture()
}

fn is_quiet(turn: &Turn) -> bool {
    !is_forcing(turn) && !turn.takes_pawn_to(Rank::Sixth) && turn.targets().is_empty()
}
