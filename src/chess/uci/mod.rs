//! What is asked of Stockfish, and how, with no input or output. `forge` carries the text over a
//! pipe and the page to a worker, so whatever is written against [`Engine`] runs in both.

mod protocol;
mod replay;

use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, EnPassantMode, FromSetup, Move, Position};

pub use self::{
    protocol::{Answer, Heard, Question, Uci},
    replay::{Replay, Step, Transcript},
};

/// An evaluation for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    #[serde(rename = "cp")]
    Centipawns(i32),
    /// Moves until mate, negative when the side to move is the one mated.
    #[serde(rename = "mate")]
    Mate(i32),
}

impl Score {
    /// Reads a PGN comment's `[%eval -1.5]` or `[%eval #3]`, either of which may have a depth after
    /// a comma. ChessBase writes whole centipawns before the depth: `[%eval -150,20]`.
    pub fn stated_in(comment: &str) -> Option<Self> {
        let (_, rest) = comment.split_once("[%eval")?;
        let mut fields = rest.split(']').next()?.split(',').map(str::trim);
        let (value, depth) = (fields.next()?, fields.next());
        // At a depth of 0, nothing was searched.
        if depth.is_some_and(|depth| !matches!(depth.parse(), Ok(1..=u8::MAX))) {
            return None;
        }
        if let Some(moves) = value.strip_prefix('#') {
            return Some(Self::Mate(moves.parse::<i8>().ok()?.into()));
        }
        let number = value.parse().ok().filter(|it: &f64| it.is_finite())?;
        let centipawns = match depth.is_some() && !value.contains('.') {
            true => number,
            false => number * 100.0,
        };
        Some(Self::Centipawns(
            centipawns.clamp(-9000.0, 9000.0).round() as i32
        ))
    }

    pub fn centipawns(self) -> i32 {
        match self {
            Self::Centipawns(centipawns) => centipawns,
            Self::Mate(moves) if moves > 0 => 10_000 - moves,
            Self::Mate(moves) => -10_000 - moves,
        }
    }

    /// From -1 (lost) to 1 (won).
    pub fn winning_chances(self) -> f64 {
        2.0 / (1.0 + (-0.00368 * f64::from(self.centipawns())).exp()) - 1.0
    }

    pub fn for_the_other_side(self) -> Self {
        match self {
            Self::Centipawns(centipawns) => Self::Centipawns(-centipawns),
            Self::Mate(moves) => Self::Mate(-moves),
        }
    }
}

/// One of the engine's principal variations. It holds at least one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub score: Score,
    pub moves: Vec<Move>,
}

/// Never a time, so that a search can be repeated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    Depth(u8),
    Nodes(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub limit: Limit,
    /// How many of the best moves to find.
    pub variations: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    /// In the words of whatever carries the text.
    #[error("{0}")]
    Failed(String),
    /// A [`Replay`] has run out of answers.
    #[error("{0:?}")]
    Unanswered(Vec<Question>),
}

pub type Result<T, E = EngineError> = std::result::Result<T, E>;

/// Stockfish may crash on material or a check that no game could reach, which a FEN can hold.
pub fn can_search(position: &Chess) -> bool {
    let setup = position.to_setup(EnPassantMode::Legal);
    Chess::from_setup(setup, CastlingMode::Standard).is_ok()
}

pub trait Engine {
    /// Empties the hash table, so that what follows does not depend on what came before.
    fn forget(&mut self) -> Result<()>;

    /// Each position's variations, best first. There are none where the game is over.
    fn search_all(&mut self, positions: &[Chess], search: Search) -> Result<Vec<Vec<Variation>>>;

    fn search(&mut self, position: &Chess, search: Search) -> Result<Vec<Variation>> {
        let mut results = self.search_all(std::slice::from_ref(position), search)?;
        Ok(results.pop().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stated_evaluation_is_in_pawns_unless_chessbase_wrote_it() {
        for (text, score) in [
            ("-1.5", Some(Score::Centipawns(-150))),
            ("3", Some(Score::Centipawns(300))),
            ("2.5,11", Some(Score::Centipawns(250))),
            ("#-3,20", Some(Score::Mate(-3))),
            ("38,20", Some(Score::Centipawns(38))),
            ("-32760,12", Some(Score::Centipawns(-9000))),
            ("0,0", None),
            ("0,05/1", None),
        ] {
            let comment = format!("[%clk 0:01:00] [%eval {text}] [%csl Ga1,Gb2]");
            assert_eq!(Score::stated_in(&comment), score, "{text}");
        }
    }

    #[test]
    fn winning_chances_follow_the_logistic_curve() {
        assert!((Score::Centipawns(300).winning_chances() - 0.502).abs() < 0.001);
        assert!(Score::Mate(3).winning_chances() > 0.999);
        assert!(Score::Mate(-3).winning_chances() < -0.999);
    }
}
