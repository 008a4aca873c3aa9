//! Gives each piece an identity from one position to the next, so that it can slide.
//!
//! Comparing positions, not reading moves, makes castling, en passant, promotion and taking back
//! all the same thing.

use shakmaty::{Board, Piece, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub piece: Piece,
    pub square: Square,
    /// A captured piece stays where it fell, to fade out, and to come back if the move does.
    pub captured: bool,
}

/// A token keeps its place in the list for as long as the set lives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PieceSet(Vec<Token>);

impl PieceSet {
    pub fn new(board: &Board) -> Self {
        let mut set = Self::default();
        set.arrange(board);
        set
    }

    pub fn tokens(&self) -> &[Token] {
        &self.0
    }

    pub fn arrange(&mut self, board: &Board) {
        let mut unfilled = board.clone();
        let mut lifted = Vec::new();
        for (index, token) in self.0.iter_mut().enumerate() {
            if token.captured {
                continue;
            }
            if unfilled.piece_at(token.square) == Some(token.piece) {
                unfilled.discard_piece_at(token.square);
            } else {
                token.captured = true;
                lifted.push(index);
            }
        }
        for (square, piece) in unfilled {
            let placed = Token {
                piece,
                square,
                captured: false,
            };
            match self.best_token_for(placed, &lifted) {
                Some(index) => self.0[index] = placed,
                None => self.0.push(placed),
            }
        }
    }

    /// A lifted piece of the same kind, else a pawn and what it promotes to, else a captured piece.
    fn best_token_for(&self, wanted: Token, lifted: &[usize]) -> Option<usize> {
        let cost = |(index, token): (usize, &Token)| {
            let distance = token.square.distance(wanted.square);
            let promotion = token.piece.color == wanted.piece.color
                && distance == 1
                && [token.piece.role, wanted.piece.role].contains(&Role::Pawn);
            let preference = match (lifted.contains(&index), token.piece == wanted.piece) {
                (true, true) => 0,
                (true, false) if promotion => 1,
                (false, true) => 2,
                _ => return None,
            };
            token.captured.then_some((preference, distance, index))
        };
        let (_, _, index) = self.0.iter().enumerate().filter_map(cost).min()?;
        Some(index)
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use super::*;
    use crate::chess::{fen, notation};

    /// What each token that the move changes does. Taking the move back must restore them all.
    fn changes(text: &str) -> Vec<String> {
        let before = fen::parse("r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6").unwrap();
        let after =
            notation::position_after(&before, &[notation::parse_move(&before, text).unwrap()]);
        let start = PieceSet::new(before.board());
        let mut set = start.clone();
        set.arrange(after.board());
        let changed = start.0.iter().zip(&set.0).filter(|(old, new)| old != new);
        let changes = changed
            .map(|(old, new)| match new.captured {
                true => format!("{} falls", old.square),
                false => format!("{}-{}{}", old.square, new.piece.char(), new.square),
            })
            .collect();
        set.arrange(before.board());
        assert_eq!(set, start);
        changes
    }

    #[test]
    fn castling_slides_the_king_and_the_nearer_rook() {
        assert_eq!(changes("O-O"), ["e1-Kg1", "h1-Rf1"]);
    }

    #[test]
    fn en_passant_fades_the_pawn_that_was_passed() {
        assert_eq!(changes("exd6"), ["d5 falls", "e5-Pd6"]);
    }

    #[test]
    fn a_promoting_pawn_slides_and_changes() {
        assert_eq!(changes("bxa8=N"), ["b7-Na8", "a8 falls"]);
    }
}
