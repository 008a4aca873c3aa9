//! The miner's output: one JSON line for each sound puzzle.

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use shakmaty::Move;
use shakmaty::uci::UciMove;
use triptych::chess::{fen, notation};

use crate::chess::content::soundness::Line;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub seed: u64,
    pub game: u64,
    pub fen: String,
    pub last_move: String,
    pub moves: Vec<String>,
}

impl Record {
    pub fn new(seed: u64, game: u64, blunder: Move, line: &Line) -> Self {
        Self {
            seed,
            game,
            fen: fen::write(&line.start),
            last_move: notation::uci(blunder),
            moves: line.moves.iter().copied().map(notation::uci).collect(),
        }
    }

    /// Reads every finished line. An unfinished last one is what an interrupted run leaves.
    pub fn read_all(text: &str) -> Result<Vec<Self>> {
        let finished = text
            .split_inclusive('\n')
            .filter(|line| line.ends_with('\n'));
        let read = |(index, line)| {
            serde_json::from_str(line)
                .with_context(|| format!("line {} is not a mined puzzle", index + 1))
        };
        finished.enumerate().map(read).collect()
    }

    pub fn could_begin_with(text: &str) -> bool {
        const OPENING: &str = r#"{"seed":"#;
        text.starts_with(OPENING) || OPENING.starts_with(text)
    }

    pub fn line(&self) -> Result<Line> {
        let start = fen::parse(&self.fen)?;
        let last_move: UciMove = self.last_move.parse()?;
        let moves = notation::parse_line(&start, &self.moves)
            .map_err(|(index, error)| anyhow!("in {}, {} {error}", self.fen, self.moves[index]))?;
        Ok(Line {
            start,
            last_move: last_move.from().zip(last_move.to()),
            moves,
        })
    }
}
