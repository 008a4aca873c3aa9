//! Squares, pieces and moves in words, for a screen reader.

use shakmaty::{Board, CastlingSide, Color, Move, Piece, Role, Square};

use super::Event;

pub fn side(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// `e4, white pawn`
pub fn square(square: Square, piece: Option<Piece>) -> String {
    match piece {
        Some(piece) => format!("{square}, {} {}", piece.color, role(piece.role)),
        None => format!("{square}, empty"),
    }
}

/// `White: king g1, rook a1. Black: king g8.`
pub fn pieces(board: &Board) -> String {
    let army = |color: Color| {
        let mut names = Vec::new();
        for kind in Role::ALL.into_iter().rev() {
            let squares = board.by_piece(kind.of(color)).into_iter();
            names.extend(squares.map(|square| format!("{} {square}", role(kind))));
        }
        format!("{}: {}.", side(color), names.join(", "))
    };
    format!("{} {}", army(Color::White), army(Color::Black))
}

/// A move on the board. The prompt says the rest.
pub fn event(event: &Event) -> Option<String> {
    let &Event::Moved {
        by,
        m,
        gives_check,
        gives_mate,
    } = event
    else {
        return None;
    };
    let effect = match (gives_mate, gives_check) {
        (true, _) => ", checkmate",
        (_, true) => ", check",
        _ => "",
    };
    Some(format!("{} {}{effect}.", side(by), deed(m)?))
}

fn deed(m: Move) -> Option<String> {
    let (piece, from, to) = (role(m.role()), m.from()?, m.to());
    let deed = match (m.castling_side(), m.capture()) {
        (Some(CastlingSide::KingSide), _) => "castles kingside".into(),
        (Some(CastlingSide::QueenSide), _) => "castles queenside".into(),
        _ if m.is_en_passant() => format!("pawn {from} takes en passant on {to}"),
        (_, Some(taken)) => format!("{piece} {from} takes {} on {to}", role(taken)),
        _ => format!("{piece} {from} to {to}"),
    };
    Some(match m.promotion() {
        Some(promoted) => format!("{deed}, becomes a {}", role(promoted)),
        None => deed,
    })
}
