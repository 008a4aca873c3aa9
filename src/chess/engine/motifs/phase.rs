//! How far a game has come, judged from one position.

use shakmaty::{Bitboard, Board, Chess, Color, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub fn of(position: &Chess) -> Self {
        const LAST_OPENING_MOVE: u32 = 15;
        const FEWEST_AT_HOME: usize = 4;
        let board = position.board();
        // A composed position starts at move one, so the pieces must also look undeveloped.
        let is_undeveloped = |side: Color| {
            let at_home = board.by_color(side) & Bitboard::from_rank(side.backrank());
            at_home.count() >= FEWEST_AT_HOME
        };
        let is_early = position.fullmoves().get() <= LAST_OPENING_MOVE;
        match (board.occupied() & !board.pawns() & !board.kings()).count() {
            ..=6 => Self::Endgame,
            11.. if is_early && Color::ALL.into_iter().all(is_undeveloped) => Self::Opening,
            _ => Self::Middlegame,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Middlegame => "middlegame",
            Self::Endgame => "endgame",
        }
    }
}

/// An ending that is named after the only pieces in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    /// One queen, and rooks.
    QueenAndRook,
}

impl Ending {
    pub fn of(board: &Board) -> Option<Self> {
        let kinds = [
            board.knights(),
            board.bishops(),
            board.rooks(),
            board.queens(),
        ];
        Some(match kinds.map(Bitboard::count) {
            [0, 0, 0, 0] => Self::Pawn,
            [_, 0, 0, 0] => Self::Knight,
            [0, _, 0, 0] => Self::Bishop,
            [0, 0, _, 0] => Self::Rook,
            [0, 0, 0, _] => Self::Queen,
            [0, 0, _, 1] => Self::QueenAndRook,
            _ => return None,
        })
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::Pawn => "pawnEndgame",
            Self::Knight => "knightEndgame",
            Self::Bishop => "bishopEndgame",
            Self::Rook => "rookEndgame",
            Self::Queen => "queenEndgame",
            Self::QueenAndRook => "queenRookEndgame",
        }
    }
}
