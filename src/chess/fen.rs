//! Positions as text, read the way that real files write them.

use shakmaty::{
    CastlingMode, Chess, Color, EnPassantMode, Position, PositionError, PositionErrorKinds,
    fen::{Fen, ParseFenError},
};

/// Two dozen queens can have more moves than shakmaty's list holds, at which it panics.
const MOST_QUEENS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("the position (FEN) is missing")]
    Missing,
    #[error("the position is not valid FEN: {0}")]
    Unreadable(&'static str),
    #[error("the position is impossible: {0}")]
    Impossible(&'static str),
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
        true => Err(FenError::Impossible("a side has more than 16 queens")),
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
    FenError::Unreadable(match error {
        ParseFenError::InvalidTurn => "the side to move must be w or b",
        ParseFenError::InvalidCastling => "the castling rights cannot be read",
        ParseFenError::InvalidEpSquare => "the en passant square cannot be read",
        _ => "the pieces must fill eight ranks of eight squares",
    })
}

fn impossible(kinds: PositionErrorKinds) -> FenError {
    const REASONS: [(PositionErrorKinds, &str); 5] = [
        (PositionErrorKinds::EMPTY_BOARD, "the board is empty"),
        (PositionErrorKinds::MISSING_KING, "a king is missing"),
        (PositionErrorKinds::TOO_MANY_KINGS, "a side has two kings"),
        (
            PositionErrorKinds::PAWNS_ON_BACKRANK,
            "a pawn stands on the first or last rank",
        ),
        (
            PositionErrorKinds::OPPOSITE_CHECK,
            "the side that is not to move is in check",
        ),
    ];
    let reason = REASONS.iter().find(|(kind, _)| kinds.contains(*kind));
    FenError::Impossible(reason.map_or("it is not standard chess", |(_, reason)| reason))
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
            ("", "missing"),
            ("7k/8/8 w", "eight ranks"),
            ("8/8/8/8/8/8/8/KQ6 w", "a king is missing"),
            ("7k/8/8/8/8/8/8/K6Q w", "not to move is in check"),
            ("7k/8/8/8/8/8/8/KQ6 x", "w or b"),
            ("kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQK w", "16 queens"),
        ] {
            let message = parse(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
