//! Saving a good mate that is spoilt because slower moves win too.
//!
//! Without the attacker's idle pieces the slower moves lose, and the mate is the only way.

use std::cmp::Reverse;

use shakmaty::{CastlingMode, Chess, EnPassantMode, FromSetup, Position, PositionError, Square};
use triptych::chess::engine::material::balance;

use super::blunder::Blunder;

/// The attacker is left no further behind than this, in pawns, so the game stays believable.
const DEEPEST_DEFICIT: i32 = -9;

/// The same blunder and mate, less the attacker's most valuable piece that takes no part.
pub fn without_an_idle_piece(blunder: &Blunder) -> Option<Blunder> {
    let (board, attacker) = (blunder.before.board(), !blunder.before.turn());
    let mut pieces: Vec<Square> = (blunder.before.them() & !board.kings() & !board.pawns())
        .into_iter()
        .collect();
    pieces.sort_by_key(|square| Reverse(board.role_at(*square)));
    let before = pieces
        .into_iter()
        .filter_map(|square| without(&blunder.before, square))
        .find(|before| {
            let mut moves = std::iter::once(&blunder.tempting).chain(&blunder.answer.moves);
            let end = moves.try_fold(before.clone(), |position, mv| position.play(*mv).ok());
            balance(before.board(), attacker) >= DEEPEST_DEFICIT
                && end.is_some_and(|end| end.is_checkmate())
        })?;
    Some(Blunder {
        before,
        tempting: blunder.tempting,
        answer: blunder.answer.clone(),
    })
}

fn without(position: &Chess, square: Square) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.board.discard_piece_at(square);
    Chess::from_setup(setup, CastlingMode::Standard)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .ok()
}

#[cfg(test)]
mod tests {
    use triptych::chess::{fen, notation};

    use super::*;
    use crate::chess::content::uci::{Score, Variation};

    #[test]
    fn only_a_piece_that_the_mate_does_not_need_is_taken_off() {
        let before = fen::parse("r5k1/5ppp/8/8/8/8/8/1NR3K1 b - -").unwrap();
        let moves = notation::parse_line(&before, &["Ra7".into(), "Rc8#".into()]).unwrap();
        let answer = Variation {
            score: Score::Mate(1),
            moves: moves[1..].to_vec(),
        };
        let lighter = without_an_idle_piece(&Blunder {
            before,
            tempting: moves[0],
            answer,
        })
        .unwrap();
        assert_eq!(
            fen::write(&lighter.before),
            "r5k1/5ppp/8/8/8/8/8/2R3K1 b - - 0 1"
        );
        assert!(without_an_idle_piece(&lighter).is_none());
    }
}
