//! Positions as text, read the way that real files write them.

use serde::{Deserialize, Serialize};
use shakmaty::{
    CastlingMode, Chess, Color, EnPassantMode, Position, PositionError, PositionErrorKinds,
    fen::{Fen, ParseFenError},
};

/// Two dozen queens can have more moves than shakmaty's list holds, at which it panics.
pub const MOST_QUEENS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FenError {
    Missing,
    BadBoard,
    BadTurn,
    BadCastling,
    BadEnPassant,
    EmptyBoard,
    MissingKing,
    TooManyKings,
    TooManyQueens,
    PawnOnBackRank,
    /// The side that is not to move is in check.
    OppositeCheck,
    NotStandardChess,
}

/// Reads a FEN, forgiving odd spacing, missing or zero counters, castling and en passant rights
/// that the pieces contradict, and the extra material of composed problems.
pub fn parse(text: &str) -> Result<Chess, FenError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(FenError::Missing);
    }
    let position: Chess = Fen::from_ascii(text.as_bytes())
        .or_else(|_| Fen::from_ascii(tidy(text).as_bytes()))
        .map_err(unreadable)?
        .into_position(CastlingMode::Standard)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_impossible_check)
        .map_err(|error: PositionError<Chess>| impossible(error.kinds()))?;
    let queens = |side: Color| position.board().by_piece(side.queen()).count();
    match Color::ALL
        .into_iter()
        .any(|side| queens(side) > MOST_QUEENS)
    {
        true => Err(FenError::TooManyQueens),
        false => Ok(position),
    }
}

/// The standard six fields.
pub fn write(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// Keeps the four fields that decide which moves are legal, and any counters that are numbers.
fn tidy(text: &str) -> String {
    let text = text.replace(['–', '—'], "-");
    let mut fields = text.split_whitespace().map(|field| match field {
        "W" => "w",
        "B" => "b",
        _ => field,
    });
    let is_counter = |field: &&str| field.parse::<u16>().is_ok();
    let mut kept: Vec<&str> = fields.by_ref().take(4).collect();
    match kept.iter().position(is_counter) {
        Some(early) => kept.truncate(early),
        None => kept.extend(fields.take(2).take_while(is_counter)),
    }
    kept.join(" ")
}

fn unreadable(error: ParseFenError) -> FenError {
    match error {
        ParseFenError::InvalidTurn => FenError::BadTurn,
        ParseFenError::InvalidCastling => FenError::BadCastling,
        ParseFenError::InvalidEpSquare => FenError::BadEnPassant,
        _ => FenError::BadBoard,
    }
}

fn impossible(kinds: PositionErrorKinds) -> FenError {
    const REASONS: [(PositionErrorKinds, FenError); 5] = [
        (PositionErrorKinds::EMPTY_BOARD, FenError::EmptyBoard),
        (PositionErrorKinds::MISSING_KING, FenError::MissingKing),
        (PositionErrorKinds::TOO_MANY_KINGS, FenError::TooManyKings),
        (
            PositionErrorKinds::PAWNS_ON_BACKRANK,
            FenError::PawnOnBackRank,
        ),
        (PositionErrorKinds::OPPOSITE_CHECK, FenError::OppositeCheck),
    ];
    let reason = REASONS.into_iter().find(|(kind, _)| kinds.contains(*kind));
    reason.map_or(FenError::NotStandardChess, |(_, reason)| reason)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sloppy_fields_give_the_same_position() {
        for rest in [
            "b - - 0 1",
            "b - - 0 0",
            "b - -",
            "b",
            "b KQkq e3 0 1",
            "B\t-  - 0 1 ",
            "b – – 0 1",
            "b - - - -",
            "b - - 0 1;",
            "b - 0 1",
            "b 0 1",
        ] {
            let position = parse(&format!(" 7k/8/8/8/8/8/8/KQ6 {rest}")).unwrap();
            assert_eq!(write(&position), "7k/8/8/8/8/8/8/KQ6 b - - 0 1", "{rest}");
        }
    }

    #[test]
    fn an_error_names_its_cause() {
        for (text, cause) in [
            ("", FenError::Missing),
            ("7k/8/8 w", FenError::BadBoard),
            ("8/8/8/8/8/8/8/KQ6 w", FenError::MissingKing),
            ("7k/8/8/8/8/8/8/K6Q w", FenError::OppositeCheck),
            ("7k/8/8/8/8/8/8/KQ6 x", FenError::BadTurn),
            (
                "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQK w",
                FenError::TooManyQueens,
            ),
        ] {
            assert_eq!(parse(text), Err(cause));
        }
    }
}
