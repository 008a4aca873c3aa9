//! Moves as text. Reading always happens against a position, so that moves can be compared.

use serde::{Deserialize, Serialize};
use shakmaty::{
    CastlingMode, CastlingSide, Chess, File, Move, Position, Rank, Role, Square, san::SanPlus,
};

/// Longer than any move with its number and annotations.
const MAX_MOVE_BYTES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveError {
    Unreadable,
    Illegal,
    Ambiguous,
    NoPromotionPiece,
}

/// Reads SAN or long algebraic notation, with or without a move number, check marks, annotations
/// and figurines.
///
/// ```
/// use shakmaty::Chess;
/// use triptych::chess::notation::parse_move;
///
/// let start = Chess::default();
/// assert_eq!(parse_move(&start, "1. Nf3!"), parse_move(&start, "g1f3"));
/// assert!(parse_move(&start, "Ng1-f3").is_ok());
/// ```
pub fn parse_move(position: &Chess, text: &str) -> Result<Move, MoveError> {
    if let Some(m) = plain_piece_move(position, text) {
        return Ok(m);
    }
    let letters = letters(text).ok_or(MoveError::Unreadable)?;
    let legal = position.legal_moves();
    if let Some(side) = castling_side(&letters) {
        let castles = legal.iter().find(|m| m.castling_side() == Some(side));
        return castles.copied().ok_or(MoveError::Illegal);
    }
    let found = Pattern::read(&letters)
        .ok_or(MoveError::Unreadable)
        .and_then(|pattern| pattern.find(&legal));
    match (found, letters.as_slice()) {
        // Typed in lower case, `bc4` is the b-pawn if it can be, and otherwise a bishop.
        (Err(MoveError::Illegal | MoveError::Unreadable), [b'b', rest @ ..]) if rest.len() == 2 => {
            let bishop = Pattern::read(&[b"B", rest].concat());
            bishop.map_or(found, |pattern| pattern.find(&legal))
        }
        _ => found,
    }
}

/// Standard algebraic notation with its check mark: `Nxf7+`.
pub fn san(position: &Chess, m: Move) -> String {
    SanPlus::from_move(position.clone(), m).to_string()
}

/// The move by its squares: `g1f3`, `e7e8q`, and `e1g1` for castling.
pub fn uci(m: Move) -> String {
    m.to_uci(CastlingMode::Standard).to_string()
}

/// Each move of a legal line in standard algebraic notation.
pub fn san_line(start: &Chess, moves: &[Move]) -> Vec<String> {
    let mut position = start.clone();
    let play = |&m| SanPlus::from_move_and_play_unchecked(&mut position, m).to_string();
    moves.iter().map(play).collect()
}

/// Reads a line. An error comes with the index of the move at fault.
pub fn parse_line(start: &Chess, texts: &[String]) -> Result<Vec<Move>, (usize, MoveError)> {
    let mut position = start.clone();
    let play = |(index, text): (usize, &String)| {
        let m = parse_move(&position, text).map_err(|error| (index, error))?;
        position.play_unchecked(m);
        Ok(m)
    };
    texts.iter().enumerate().map(play).collect()
}

/// The position after a legal line.
pub fn position_after(start: &Chess, moves: &[Move]) -> Chess {
    let mut position = start.clone();
    moves.iter().for_each(|&m| position.play_unchecked(m));
    position
}

/// Where the moving piece ends up. shakmaty gives the rook's square for castling; this, the king's.
pub fn destination(m: Move) -> Square {
    match m.castling_side() {
        Some(side) => Square::from_coords(side.king_to_file(), m.to().rank()),
        None => m.to(),
    }
}

/// Most moves in a file are like `Nxf7+`, which needs no tidying and no list of every legal move.
fn plain_piece_move(position: &Chess, text: &str) -> Option<Move> {
    let names_a_piece = matches!(text.as_bytes(), [b'K' | b'Q' | b'R' | b'B' | b'N', ..]);
    let plain = SanPlus::from_ascii(names_a_piece.then_some(text)?.as_bytes()).ok()?;
    plain.san.to_move(position).ok()
}

/// The letters and digits that say which move it is, without the number before or the marks after.
fn letters(text: &str) -> Option<Vec<u8>> {
    let text = Some(text.trim()).filter(|text| text.len() <= MAX_MOVE_BYTES)?;
    let text = text.split('$').next()?.replace("e.p.", "");
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = if unnumbered.starts_with(['.', '…']) {
        unnumbered.trim_start_matches(['.', '…', ' '])
    } else {
        &text
    };
    let text = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && figurine(c).is_none());
    let text = text.strip_suffix("ep").unwrap_or(text);
    text.chars()
        .filter(|&c| !"xX×:-–—=/() +".contains(c))
        .map(|c| figurine(c).or_else(|| u8::try_from(c).ok()))
        .collect()
}

fn figurine(symbol: char) -> Option<u8> {
    // Unicode has White's six pieces and then Black's, in this order.
    let index = (symbol as usize).checked_sub('♔' as usize)?;
    b"KQRBNPKQRBNP".get(index).copied()
}

fn castling_side(letters: &[u8]) -> Option<CastlingSide> {
    match letters.len() {
        _ if !letters.iter().all(|letter| b"Oo0".contains(letter)) => None,
        2 => Some(CastlingSide::KingSide),
        3 => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// What a move's text says about it. Whatever is `None` was left unsaid.
struct Pattern {
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Role>,
}

impl Pattern {
    fn read(letters: &[u8]) -> Option<Self> {
        let role_of = |&letter: &u8| Role::from_char(char::from(letter));
        let file_of = |letter: &u8| File::from_char(char::from(letter.to_ascii_lowercase()));
        let rank_of = |&letter: &u8| Rank::from_char(char::from(letter));

        let promotion = letters.last().and_then(role_of);
        let letters = &letters[..letters.len() - usize::from(promotion.is_some())];
        let (origin, [to_file, to_rank]) = letters.split_last_chunk()?;
        let role = origin
            .first()
            .filter(|&&first| first != b'b')
            .and_then(role_of);
        let (file, rank) = match &origin[usize::from(role.is_some())..] {
            [] => (None, None),
            [rank @ b'1'..=b'8'] => (None, rank_of(rank)),
            [file] => (Some(file_of(file)?), None),
            [file, rank] => (Some(file_of(file)?), Some(rank_of(rank)?)),
            _ => return None,
        };
        let to = Square::from_coords(file_of(to_file)?, rank_of(to_rank)?);
        // Without a piece letter, a whole square of origin means any piece, and less means a pawn.
        let role = role.or((file.is_none() || rank.is_none()).then_some(Role::Pawn));
        let file = file.or((role == Some(Role::Pawn)).then_some(to.file()));
        Some(Self {
            role,
            file,
            rank,
            to,
            promotion,
        })
    }

    fn find(&self, legal: &[Move]) -> Result<Move, MoveError> {
        let mut candidates = legal.iter().filter(|&&m| self.matches(m));
        match (candidates.next(), candidates.next()) {
            (None, _) => Err(MoveError::Illegal),
            (Some(&only), None) => Ok(only),
            (Some(m), _) if m.is_promotion() => Err(MoveError::NoPromotionPiece),
            _ => Err(MoveError::Ambiguous),
        }
    }

    fn matches(&self, m: Move) -> bool {
        let Some(from) = m.from() else { return false };
        let arrives = if m.is_castle() {
            self.file.is_some()
                && self.rank.is_some()
                && [m.to(), destination(m)].contains(&self.to)
        } else {
            m.to() == self.to
        };
        arrives
            && self.role.is_none_or(|role| role == m.role())
            && self.file.is_none_or(|file| file == from.file())
            && self.rank.is_none_or(|rank| rank == from.rank())
            && self
                .promotion
                .is_none_or(|role| Some(role) == m.promotion())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::fen;

    const BUSY: &str = "r3k2r/1P6/8/3pP3/8/2N3N1/1P3B2/R3K2R w KQkq d6 0 1";

    fn read(fen: &str, text: &str) -> Result<String, MoveError> {
        parse_move(&fen::parse(fen).unwrap(), text).map(uci)
    }

    #[test]
    fn every_spelling_gives_the_same_move() {
        let spellings: [(&str, &[&str]); 7] = [
            (
                "c3d5",
                &[
                    "Nxd5",
                    "Nd5",
                    "Nc3xd5",
                    "c3-d5",
                    "♘xd5",
                    "nxd5",
                    "12. Nxd5!? +-",
                    "Nxd5 $1",
                ],
            ),
            (
                "e1g1",
                &["O-O", "0-0", "o-o+", "e1g1", "e1h1", "Ke1-g1", "1.0-0"],
            ),
            ("e1c1", &["O-O-O", "0–0–0", "e1a1"]),
            ("e5d6", &["exd6", "exd6 e.p.", "exd6ep", "e5d6", "ed6"]),
            ("b7a8n", &["bxa8=N", "bxa8N", "b7a8n", "bxa8(N)", "b7xa8=♘"]),
            ("f2d4", &["Bd4", "bd4", "F2D4"]),
            ("b2b4", &["b4", "b2-b4", "Pb4"]),
        ];
        for (expected, texts) in spellings {
            for text in texts {
                assert_eq!(read(BUSY, text).as_deref(), Ok(expected), "{text}");
            }
        }
    }

    #[test]
    fn e1h1_is_a_rook_move_when_a_rook_stands_on_e1() {
        let position = fen::parse("k7/8/8/8/8/8/8/K3R3 w - -").unwrap();
        assert_eq!(
            parse_move(&position, "e1h1").map(Move::role),
            Ok(Role::Rook)
        );
    }

    #[test]
    fn a_refusal_names_its_cause() {
        assert_eq!(read(BUSY, "Ne4"), Err(MoveError::Ambiguous));
        assert_eq!(read(BUSY, "b8"), Err(MoveError::NoPromotionPiece));
        for text in ["Qd4", "Kg1", "d6", "b4=Q", "b1d4"] {
            assert_eq!(read(BUSY, text), Err(MoveError::Illegal), "{text}");
        }
        for text in ["", "Q", "Nf9", "hello", "--"] {
            assert_eq!(read(BUSY, text), Err(MoveError::Unreadable), "{text}");
        }
    }
}
