//! What can be wrong with a position, a move or a puzzle. Each is a clause, to follow a colon.

use crate::{
    chess::{
        LineName, PuzzleDefinition, PuzzleError,
        fen::{self, FenError},
        notation::MoveError,
    },
    i18n::Words,
};

impl Words for FenError {
    fn words(&self) -> String {
        match self {
            Self::Missing => t!(chess_fen_missing),
            Self::BadBoard => t!(chess_fen_bad_board),
            Self::BadTurn => t!(chess_fen_bad_turn),
            Self::BadCastling => t!(chess_fen_bad_castling),
            Self::BadEnPassant => t!(chess_fen_bad_en_passant),
            Self::EmptyBoard => t!(chess_fen_empty_board),
            Self::MissingKing => t!(chess_fen_missing_king),
            Self::TooManyKings => t!(chess_fen_too_many_kings),
            Self::TooManyQueens => t!(chess_fen_too_many_queens, limit = fen::MOST_QUEENS),
            Self::PawnOnBackRank => t!(chess_fen_pawn_on_back_rank),
            Self::OppositeCheck => t!(chess_fen_opposite_check),
            Self::NotStandardChess => t!(chess_fen_not_standard),
        }
    }
}

/// It follows the text of the move: `“Nf9” is not a move`.
impl Words for MoveError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable => t!(chess_move_unreadable),
            Self::Illegal => t!(chess_move_illegal),
            Self::Ambiguous => t!(chess_move_ambiguous),
            Self::NoPromotionPiece => t!(chess_move_no_promotion_piece),
        }
    }
}

impl Words for LineName {
    fn words(&self) -> String {
        match self {
            Self::Solution => t!(chess_line_solution),
            Self::Variant(id) => t!(chess_line_variant, id = id.as_str()),
        }
    }
}

impl Words for PuzzleError {
    fn words(&self) -> String {
        match self {
            Self::NoId => t!(chess_puzzle_no_id),
            Self::LongTitle => t!(
                chess_puzzle_long_title,
                limit = PuzzleDefinition::MAX_TITLE_CHARS
            ),
            Self::TooManyTags => t!(
                chess_puzzle_too_many_tags,
                limit = PuzzleDefinition::MAX_TAGS
            ),
            Self::TooManyVariants => t!(
                chess_puzzle_too_many_variants,
                limit = PuzzleDefinition::MAX_VARIANTS
            ),
            Self::Fen(error) => error.words(),
            Self::EmptyLine(line) => t!(chess_puzzle_empty_line, line = line.words()),
            Self::LongLine(line) => t!(
                chess_puzzle_long_line,
                line = line.words(),
                limit = PuzzleDefinition::MAX_LINE_MOVES
            ),
            Self::Move {
                line,
                number,
                text,
                error,
            } => t!(
                chess_puzzle_bad_move,
                line = line.words(),
                number = *number,
                text = text.as_str(),
                fault = error.words()
            ),
            Self::VariantRepeatsSolution(id) => t!(chess_puzzle_repeats_solution, id = id.as_str()),
            Self::RepeatedVariantId(id) => t!(chess_puzzle_repeated_variant, id = id.as_str()),
        }
    }
}

/// So that `forge` can pass them up with `?`.
macro_rules! errors {
    ($($error:ty),*) => {$(
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.words())
            }
        }

        impl std::error::Error for $error {}
    )*};
}

errors!(FenError, MoveError, PuzzleError);
