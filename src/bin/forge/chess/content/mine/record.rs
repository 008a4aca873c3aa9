//! The miner's output: one JSON line for each sound puzzle.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;
use triptych::chess::{fen, notation};

use super::candidates::Candidate;
use super::games::Game;
use crate::chess::content::engine::{Score, Variation};
use crate::chess::content::line::{Line, Task};
use crate::io;

const MOST_BYTES: usize = 256 << 20;
/// How a record's text can begin: with its [`Source`].
const OPENINGS: [&str; 2] = [r#"{"games":"#, r#"{"seed":"#];
/// Enough of a variation to show its point.
const KEPT_PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// A file of games, by its name without folder or extensions.
    Games(String),
    /// The engine's games against itself.
    Seed(u64),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    #[serde(flatten)]
    pub source: Source,
    /// Counted from one, skipped games included.
    pub game: u64,
    /// The game's address, if its tags give one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    pub fen: String,
    pub last_move: String,
    pub moves: Vec<String>,
    #[serde(default)]
    pub task: Task,
    /// The model's rating on the day of mining.
    pub rating: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub zugzwang: bool,
    #[serde(flatten)]
    pub background: Option<Background>,
}

/// What themes, hints and ratings can draw on later, without the games or an engine.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Background {
    /// Where `last_move` stands in the game, counted from one.
    pub ply: usize,
    /// Whether `last_move` was played, or only tempting.
    pub played: bool,
    /// The moves before `last_move` that were not played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub detour: Vec<String>,
    /// The position before `last_move`.
    pub fen_before: String,
    /// A rough evaluation, for the player, of the game as it stood before the blunder.
    pub score_before: Score,
    /// What the player chose in the game, if the game reached the puzzle and went on.
    pub game_move: Option<String>,
    pub white_elo: Option<u16>,
    pub black_elo: Option<u16>,
    /// The best two variations at each of the player's moves, but for a final mate.
    pub analysis: Vec<Vec<Analysis>>,
}

impl Background {
    pub fn of(candidate: &Candidate, game: &Game, analysis: Vec<Vec<Analysis>>) -> Self {
        let played = candidate.was_played(game);
        let next = game.plies.get(candidate.index + 1).filter(|_| played);
        let (index, detour) = match &game.branch {
            None => (candidate.index, candidate.detour.clone()),
            Some(branch) => {
                let on_the_way = game.plies[..candidate.index].iter().map(|ply| ply.played);
                let moves = branch.lead_in.iter().copied().chain(on_the_way);
                (
                    branch.index,
                    moves.chain(candidate.detour.clone()).collect(),
                )
            }
        };
        Self {
            ply: index + detour.len() + 1,
            played,
            detour: detour.into_iter().map(notation::uci).collect(),
            fen_before: fen::write(&candidate.before(game)),
            score_before: candidate.score_before,
            game_move: next.map(|next| notation::uci(next.played)),
            white_elo: game.white_elo,
            black_elo: game.black_elo,
            analysis,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Analysis {
    #[serde(flatten)]
    pub score: Score,
    /// In UCI notation, parted by spaces.
    pub line: String,
}

impl From<&Variation> for Analysis {
    fn from(variation: &Variation) -> Self {
        let moves = variation.moves.iter().take(KEPT_PLIES).copied();
        Self {
            score: variation.score,
            line: moves.map(notation::uci).collect::<Vec<_>>().join(" "),
        }
    }
}

impl Record {
    /// Reads every finished line. An unfinished last one is what an interrupted run leaves.
    pub fn read_file(path: &Path) -> Result<Vec<Self>> {
        let text = io::read(path, MOST_BYTES)?;
        let lines = text.split_inclusive(|byte| *byte == b'\n');
        let finished = lines.filter(|line| line.ends_with(b"\n"));
        (finished
            .zip(1..)
            .map(|(line, number)| Self::parse(line, number)))
        .collect::<Result<_>>()
        .with_context(|| path.display().to_string())
    }

    pub fn parse(line: &[u8], number: usize) -> Result<Self> {
        serde_json::from_slice(line).with_context(|| format!("line {number} is not a mined puzzle"))
    }

    /// Whether `path` is a file that begins as the miner's output does.
    pub fn are_in(path: &Path) -> bool {
        let mut start = [0; 9];
        path.is_file()
            && io::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
            && Self::could_begin_with(&start)
    }

    pub fn could_begin_with(text: &[u8]) -> bool {
        let agrees = |opening: &&str| opening.bytes().zip(text).all(|(ours, its)| ours == *its);
        OPENINGS.iter().any(agrees)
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
            task: self.task,
        })
    }
}
