//! The player's choice of colours and pieces.

use shakmaty::Piece;

use crate::{
    chess::play::{BoardLook, Colours, PieceStyle},
    ui::chess::settings::preferences,
};

/// Reactive.
pub fn look() -> BoardLook {
    preferences().with_or_default(|now| now.board)
}

/// Reactive.
pub fn picture(piece: Piece) -> String {
    picture_in(look().pieces, piece)
}

pub fn picture_in(style: PieceStyle, piece: Piece) -> String {
    let (set, format) = match style {
        PieceStyle::Classic => ("", "svg"),
        PieceStyle::Celtic => ("celtic-", "png"),
        PieceStyle::Spatial => ("spatial-", "png"),
    };
    let (side, role) = (piece.color.char(), piece.role.upper_char());
    format!("pieces/{set}{side}{role}.{format}")
}

pub fn colours(look: BoardLook) -> Option<&'static str> {
    match look.colours {
        Colours::Green => None,
        Colours::Brown => Some("brown"),
        Colours::Blue => Some("blue"),
        Colours::Grey => Some("grey"),
    }
}
