//! The names of sides, pieces, difficulties and themes.

use shakmaty::{Color, Piece, Role};

use crate::{
    chess::{Difficulty, Theme},
    i18n::Words,
};

/// For a message to select by, since a piece's name may change with its place in the sentence.
pub(super) fn role_key(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize - 1]
}

impl Words for Color {
    fn words(&self) -> String {
        match self {
            Self::White => t!(chess_white),
            Self::Black => t!(chess_black),
        }
    }
}

impl Words for Role {
    fn words(&self) -> String {
        t!(chess_role, role = role_key(*self))
    }
}

impl Words for Piece {
    fn words(&self) -> String {
        match self.color {
            Color::White => t!(chess_white_piece, role = role_key(self.role)),
            Color::Black => t!(chess_black_piece, role = role_key(self.role)),
        }
    }
}

impl Words for Difficulty {
    fn words(&self) -> String {
        match self {
            Self::Beginner => t!(chess_beginner),
            Self::Intermediate => t!(chess_intermediate),
            Self::Advanced => t!(chess_advanced),
        }
    }
}

impl Words for Theme {
    fn words(&self) -> String {
        t!(chess_theme_name, tag = self.tag)
    }
}

pub fn theme_description(theme: Theme) -> String {
    t!(chess_theme_description, tag = theme.tag)
}

/// Any tag. One that is not a theme is only spaced out: `killBoxMate` becomes "Kill box mate".
pub fn tag(tag: &str) -> String {
    if let Some(theme) = Theme::from_tag(tag) {
        return theme.words();
    }
    if !tag.starts_with(|c: char| c.is_ascii_lowercase()) || tag.contains(' ') {
        return tag.replace('_', " ");
    }
    let mut label = String::new();
    for c in tag.chars() {
        if label.is_empty() {
            label.push(c.to_ascii_uppercase());
        } else if c.is_ascii_uppercase() {
            label.extend([' ', c.to_ascii_lowercase()]);
        } else {
            label.push(c);
        }
    }
    label
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_tag_reads_as_words() {
        assert_eq!(tag("backRankMate"), "Back-rank mate");
        assert_eq!(tag("killBoxMate"), "Kill box mate");
        assert_eq!(tag("Sicilian_Defense"), "Sicilian Defense");
    }

    #[test]
    fn every_theme_has_a_name_and_a_description() {
        for &theme in Theme::ALL {
            assert_ne!(theme.words(), theme.tag);
            assert_ne!(theme_description(theme), "");
        }
    }
}
