//! What the board screen says in passing, most of it to a screen reader.

use shakmaty::{Board, CastlingSide, Color, Role};

use super::{Text, detail, heading, spoken};
use crate::{
    app::chess::play::Message,
    chess::play::Moved,
    i18n::{Words, sentences},
};

impl Words for Message {
    fn words(&self) -> String {
        let say_heading = |prompt| t!(chess_say_heading, heading = spoken(&heading(prompt)));
        match self {
            Self::Dealt(prompt, board) => sentences([say_heading(prompt), board.words()]),
            Self::Pieces(board) => board.words(),
            Self::Played {
                moves,
                prompt,
                in_full,
            } => {
                let say_detail = |it| Text::of_prompt(Some(it), detail(it)).spoken();
                let mut all: Vec<_> = moves.iter().map(Words::words).collect();
                all.extend(prompt.as_ref().map(say_heading));
                all.extend(prompt.as_ref().filter(|_| *in_full).map(say_detail));
                sentences(all)
            }
            Self::NotYourMove => t!(chess_not_your_move),
            Self::BadMove(text, error) => t!(chess_bad_move, text = text, fault = error.words()),
            Self::FirstOfFilter => t!(chess_first_of_filter),
            Self::Halted(halt) => halt.words(),
            Self::SearchFailed(failure) => failure.words(),
        }
    }
}

/// `White: king g1, rook a1. Black: king g8.`
impl Words for Board {
    fn words(&self) -> String {
        let army = |side: Color| {
            let mut pieces = Vec::new();
            for role in Role::ALL.into_iter().rev() {
                let name = role.words();
                let squares = self.by_piece(role.of(side)).into_iter();
                pieces.extend(
                    squares.map(|it| t!(chess_say_piece, role = &name, square = it.to_string())),
                );
            }
            t!(
                chess_say_army,
                side = side.words(),
                pieces = pieces.join(&t!(comma))
            )
        };
        sentences(Color::ALL.map(army))
    }
}

impl Words for Moved {
    fn words(&self) -> String {
        let (m, side, role) = (self.m, self.by.words(), self.m.role().words());
        let (from, to) = (m.from().unwrap_or(m.to()).to_string(), m.to().to_string());
        let mut deed = match (m.castling_side(), m.capture()) {
            (Some(CastlingSide::KingSide), _) => t!(chess_say_kingside, side = side),
            (Some(CastlingSide::QueenSide), _) => t!(chess_say_queenside, side = side),
            _ if m.is_en_passant() => t!(chess_say_en_passant, side = side, from = from, to = to),
            (_, Some(taken)) => {
                t!(
                    chess_say_capture,
                    side = side,
                    role = role,
                    from = from,
                    taken = taken.words(),
                    to = to
                )
            }
            _ => t!(
                chess_say_move,
                side = side,
                role = role,
                from = from,
                to = to
            ),
        };
        if let Some(role) = m.promotion() {
            deed = t!(chess_say_promotion, deed = deed, role = role.words());
        }
        match (self.gives_mate, self.gives_check) {
            (true, _) => t!(chess_say_mate, deed = deed),
            (_, true) => t!(chess_say_check, deed = deed),
            _ => t!(chess_say_quiet, deed = deed),
        }
    }
}
