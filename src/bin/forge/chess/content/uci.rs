//! Driving Stockfish over UCI.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use triptych::chess::fen;

/// Debian installs games outside the usual `PATH`.
const USUAL_PLACES: [&str; 2] = ["stockfish", "/usr/games/stockfish"];

/// An evaluation for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    /// Moves until mate, negative when the side to move is the one mated.
    Mate(i32),
}

impl Score {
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
}

/// One of the engine's principal variations. It holds at least one move.
#[derive(Clone, Debug)]
pub struct Variation {
    pub score: Score,
    pub moves: Vec<Move>,
}

/// Stockfish up to version 15 has both. Later versions ignore the choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Evaluation {
    /// Weaker, but more than twice as fast, and good enough to notice a tactic.
    Classical,
    Neural,
}

#[derive(clap::Args)]
pub struct EngineOption {
    /// The Stockfish program [default: stockfish on PATH, then in /usr/games]
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,
}

impl EngineOption {
    pub fn start(&self) -> Result<Stockfish> {
        let child = match &self.engine {
            Some(path) => spawn(path),
            None => USUAL_PLACES
                .iter()
                .find_map(|place| spawn(Path::new(place))),
        };
        let mut child = child.context(
            "Stockfish was not found. Install it (`apt install stockfish` or \
             `brew install stockfish`), or name the program with --engine",
        )?;
        let mut engine = Stockfish {
            input: child.stdin.take().context("the engine has no input")?,
            output: BufReader::new(child.stdout.take().context("the engine has no output")?),
            child,
            variations: 1,
        };
        engine.send("uci\nsetoption name Threads value 1\nsetoption name Hash value 16\n")?;
        while engine.receive()?.trim() != "uciok" {}
        Ok(engine)
    }
}

fn spawn(program: &Path) -> Option<Child> {
    let mut command = Command::new(program);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()
}

pub struct Stockfish {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    variations: usize,
}

impl Stockfish {
    /// Empties the hash table, so that what follows does not depend on what came before.
    pub fn forget(&mut self) -> Result<()> {
        self.send("ucinewgame\n")
    }

    pub fn evaluate_by(&mut self, evaluation: Evaluation) -> Result<()> {
        let neural = evaluation == Evaluation::Neural;
        self.send(&format!("setoption name Use NNUE value {neural}\n"))
    }

    /// The best `count` variations, best first. There are none if the game is over.
    pub fn search(&mut self, position: &Chess, count: usize, nodes: u32) -> Result<Vec<Variation>> {
        let mut results = self.search_all(std::slice::from_ref(position), count, nodes)?;
        Ok(results.pop().unwrap_or_default())
    }

    /// Queues every search at once: tiny searches would otherwise spend their time on the pipe.
    pub fn search_all(
        &mut self,
        positions: &[Chess],
        count: usize,
        nodes: u32,
    ) -> Result<Vec<Vec<Variation>>> {
        let mut commands = String::new();
        if std::mem::replace(&mut self.variations, count) != count {
            commands += &format!("setoption name MultiPV value {count}\n");
        }
        for position in positions {
            commands += &format!("position fen {}\ngo nodes {nodes}\n", fen::write(position));
        }
        self.send(&commands)?;
        positions
            .iter()
            .map(|position| self.read_result(position, count))
            .collect()
    }

    fn read_result(&mut self, position: &Chess, count: usize) -> Result<Vec<Variation>> {
        let mut latest = vec![String::new(); count];
        loop {
            let line = self.receive()?;
            if line.starts_with("bestmove") {
                return Ok(latest
                    .iter()
                    .map_while(|info| parse_info(info, position))
                    .collect());
            }
            let rank = words_after(&line, "multipv")
                .next()
                .and_then(|word| word.parse().ok());
            if let Some(slot) = rank.and_then(|rank: usize| latest.get_mut(rank.checked_sub(1)?)) {
                *slot = line;
            }
        }
    }

    fn send(&mut self, commands: &str) -> Result<()> {
        // Formatted rather than chained: a closed pipe here is not the reader of our output leaving.
        self.input
            .write_all(commands.as_bytes())
            .or_else(|error| bail!("the engine stopped listening: {error}"))
    }

    fn receive(&mut self) -> Result<String> {
        let mut line = String::new();
        if self.output.read_line(&mut line)? == 0 {
            bail!("the engine quit unexpectedly");
        }
        Ok(line)
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // Either call fails only if the engine has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn words_after<'a>(line: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    line.split_whitespace()
        .skip_while(move |word| *word != key)
        .skip(1)
}

fn parse_info(line: &str, position: &Chess) -> Option<Variation> {
    let mut score = words_after(line, "score");
    let score = match (score.next()?, score.next()?.parse().ok()?) {
        ("mate", moves) => Score::Mate(moves),
        (_, centipawns) => Score::Centipawns(centipawns),
    };
    let mut position = position.clone();
    let moves: Vec<Move> = words_after(line, "pv")
        .map_while(|word| {
            let mv = word.parse::<UciMove>().ok()?.to_move(&position).ok()?;
            position.play_unchecked(mv);
            Some(mv)
        })
        .collect();
    (!moves.is_empty()).then_some(Variation { score, moves })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn info_line_gives_its_score_and_legal_moves() {
        let line = "info depth 9 multipv 1 score cp 31 upperbound nodes 9 pv e2e4 e7e5 a1a8";
        let variation = parse_info(line, &Chess::default()).unwrap();
        assert_eq!(variation.score, Score::Centipawns(31));
        assert_eq!(variation.moves.len(), 2);
        assert!(parse_info("info depth 0 score mate 0", &Chess::default()).is_none());
    }

    #[test]
    fn winning_chances_follow_the_logistic_curve() {
        assert!((Score::Centipawns(300).winning_chances() - 0.502).abs() < 0.001);
        assert!(Score::Mate(3).winning_chances() > 0.999);
        assert!(Score::Mate(-3).winning_chances() < -0.999);
    }
}
