//! Moves as a player types them, with the piece letters of their language.

use shakmaty::{Chess, Move, Role};

use super::notation::{MoveError, parse_move};

const ROLES: [Role; 5] = [
    Role::King,
    Role::Queen,
    Role::Rook,
    Role::Bishop,
    Role::Knight,
];
/// What begins a move in any language: a file, an English piece letter, or castling.
const INITIALS: &str = "abcdefghknoqrBKNOQR0";
/// The letters that the chess screens have as shortcuts.
const SHORTCUTS: &str = "TLSPVMWI";
/// For the shortcuts that a language needs as piece letters.
const SPARE_KEYS: &str = "UJZY56789";

/// Those of the king, queen, rook, bishop and knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceLetters([char; 5]);

impl PieceLetters {
    pub const ENGLISH: Self = Self(['K', 'Q', 'R', 'B', 'N']);

    /// Reads five capitals with spaces between.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = Vec::from_iter(text.chars().filter(|c| !c.is_whitespace()));
        letters.try_into().ok().map(Self)
    }

    /// A pawn has none.
    pub fn of(self, role: Role) -> Option<char> {
        Some(self.0[ROLES.iter().position(|&it| it == role)?])
    }

    /// In either case.
    fn role(self, letter: char) -> Option<Role> {
        let capital = letter.to_uppercase().next()?;
        Some(ROLES[self.0.iter().position(|&it| it == capital)?])
    }

    /// Each shortcut that is a piece letter, with the key that takes its place.
    fn moved_shortcuts(self) -> impl Iterator<Item = (String, String)> {
        let is_taken = move |key: &char| self.role(*key).is_some();
        let spare = SPARE_KEYS.chars().filter(move |key| !is_taken(key));
        let moved = SHORTCUTS.chars().filter(is_taken).zip(spare);
        moved.map(|(shortcut, key)| (shortcut.into(), key.into()))
    }

    /// The key to press for a shortcut.
    pub fn key_for(self, shortcut: &str) -> String {
        let moved = self.moved_shortcuts().find(|(it, _)| it == shortcut);
        moved.map_or(shortcut.into(), |(_, key)| key)
    }

    /// The shortcut that a key stands for, or `None` if the key begins a move.
    pub fn shortcut(self, key: &str) -> Option<String> {
        if (key.parse()).is_ok_and(|c: char| INITIALS.contains(c) || self.role(c).is_some()) {
            return None;
        }
        let moved = (self.moved_shortcuts()).find(|(_, it)| it.eq_ignore_ascii_case(key));
        Some(moved.map_or(key.into(), |(shortcut, _)| shortcut))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    pub text: String,
    pub letters: PieceLetters,
}

/// With English letters.
impl From<&str> for Typed {
    fn from(text: &str) -> Self {
        Self {
            text: text.into(),
            letters: PieceLetters::ENGLISH,
        }
    }
}

impl Typed {
    /// A letter that the language has means the language's piece, whatever it means in English, and
    /// any other English letter keeps its meaning. A small letter that is also a file is the
    /// pawn, if it can be.
    pub fn read(&self, position: &Chess) -> Result<Move, MoveError> {
        let mut letters = Vec::from_iter(self.text.chars());
        let english = |letter: char| self.letters.role(letter).map(Role::upper_char);

        let rank = letters.iter().rposition(|c| matches!(c, '1' | '8'));
        let after_rank =
            |at: usize| (at + 1..letters.len()).find(|&at| letters[at].is_alphanumeric());
        if let Some(at) = rank.and_then(after_rank)
            && !letters[at + 1..].iter().any(|c| c.is_alphanumeric())
        {
            letters[at] = english(letters[at]).unwrap_or(letters[at]);
        }

        let read = |letters: &[char]| parse_move(position, &String::from_iter(letters));
        let as_typed = read(&letters);
        let first = letters.iter().position(|c| c.is_alphabetic());
        let Some((at, piece)) = first.and_then(|at| Some((at, english(letters[at])?))) else {
            return as_typed;
        };
        let initial = std::mem::replace(&mut letters[at], piece);
        let as_piece = read(&letters);
        // As with the English `b`, `ce4` may be a piece's move, but not `c4`, `cxd5` or `c3e4`.
        let is_short = letters.iter().filter(|c| c.is_alphanumeric()).count() == 3;
        let is_no_pawn_move = matches!(as_typed, Err(MoveError::Illegal | MoveError::Unreadable));
        match initial {
            'b' | 'B' if piece == 'B' => as_typed,
            'a'..='h' if !(is_short && is_no_pawn_move) => as_typed,
            'A'..='H' if as_piece == Err(MoveError::Unreadable) => as_typed,
            _ => as_piece,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{fen, notation::uci};

    const BUSY: &str = "r3k2r/1P6/8/3p4/2P5/2N5/1P3B2/R2QK2R w KQkq - 0 1";
    const FRENCH: &str = "R D T F C";
    const GERMAN: &str = "K D T L S";

    fn letters(text: &str) -> PieceLetters {
        PieceLetters::parse(text).unwrap()
    }

    fn read(language: &str, text: &str) -> Result<String, MoveError> {
        let (text, letters) = (text.into(), letters(language));
        Typed { text, letters }
            .read(&fen::parse(BUSY).unwrap())
            .map(uci)
    }

    #[test]
    fn a_move_is_read_with_the_languages_letters() {
        for (language, text, expected) in [
            (GERMAN, "Sxd5", "c3d5"),
            (GERMAN, "1. se4!", "c3e4"),
            (GERMAN, "Ld4", "f2d4"),
            (GERMAN, "bxa8=D+", "b7a8q"),
            (GERMAN, "b7b8t", "b7b8r"),
            (GERMAN, "0-0", "e1g1"),
            (GERMAN, "d1d2", "d1d2"),
            (FRENCH, "Tf1", "h1f1"),
            (FRENCH, "b8=C", "b7b8n"),
            (FRENCH, "f2d4", "f2d4"),
            ("R D T B C", "bd4", "f2d4"),
            ("王 后 车 象 马", "马e4", "c3e4"),
        ] {
            assert_eq!(read(language, text).as_deref(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn english_letters_work_where_the_language_has_no_use_for_them() {
        for (text, expected) in [
            ("Ne4", "c3e4"),
            ("Bd4", "f2d4"),
            ("Kd2", "e1d2"),
            ("b8Q", "b7b8q"),
        ] {
            for language in [FRENCH, GERMAN] {
                assert_eq!(read(language, text).as_deref(), Ok(expected), "{text}");
            }
        }
        assert_eq!(read(GERMAN, "Rf1").as_deref(), Ok("h1f1"));
    }

    #[test]
    fn the_french_r_is_the_king_even_where_only_a_rook_could_move() {
        assert_eq!(read(FRENCH, "Rf1").as_deref(), Ok("e1f1"));
        for text in ["Ra2", "ra2", "b8=R"] {
            assert_eq!(read(FRENCH, text), Err(MoveError::Illegal), "{text}");
        }
    }

    #[test]
    fn a_small_letter_that_is_also_a_file_is_the_pawn_if_it_can_be() {
        for (text, expected) in [
            ("cxd5", "c4d5"),
            ("cd5", "c4d5"),
            ("Cxd5", "c3d5"),
            ("ce4", "c3e4"),
            ("c5", "c4c5"),
            ("C5", "c4c5"),
        ] {
            assert_eq!(read(FRENCH, text).as_deref(), Ok(expected), "{text}");
        }
        assert_eq!(read(FRENCH, "cxb5"), Err(MoveError::Illegal));
    }

    #[test]
    fn english_reads_as_it_does_in_a_file() {
        let position = fen::parse(BUSY).unwrap();
        for text in [
            "Nxd5", "bd4", "b4", "B4", "bxa8n", "Rf1", "rf1", "o-o", "Kg3", "hello", "",
        ] {
            assert_eq!(
                Typed::from(text).read(&position),
                parse_move(&position, text),
                "{text}"
            );
        }
    }

    #[test]
    fn a_shortcut_makes_way_for_a_piece_letter() {
        let german = letters(GERMAN);
        for key in ["s", "S", "t", "L", "e", "N"] {
            assert_eq!(german.shortcut(key), None, "{key}");
        }
        assert_eq!(german.key_for("S"), "Z");
        assert_eq!(german.shortcut("z").as_deref(), Some("S"));
        assert_eq!(german.shortcut("Escape").as_deref(), Some("Escape"));
        assert_eq!(PieceLetters::ENGLISH.key_for("S"), "S");
        assert_eq!(PieceLetters::ENGLISH.shortcut("s").as_deref(), Some("s"));
    }
}
