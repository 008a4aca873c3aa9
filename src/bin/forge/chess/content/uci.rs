//! Driving Stockfish over UCI.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use triptych::chess::fen;

use super::engine::{Engine, Limit, Score, Search, Variation};

/// Debian installs games outside the usual `PATH`.
const USUAL_PLACES: [&str; 2] = ["stockfish", "/usr/games/stockfish"];
/// Few enough that their commands fit in the pipe while nobody reads the answers.
const MOST_QUEUED: usize = 32;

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
    /// How many the engine was last told to find.
    variations: usize,
}

impl Engine for Stockfish {
    fn forget(&mut self) -> Result<()> {
        self.send("ucinewgame\n")
    }

    /// Queues many searches at once: tiny ones would otherwise spend their time on the pipe.
    fn search_all(&mut self, positions: &[Chess], search: Search) -> Result<Vec<Vec<Variation>>> {
        let count = search.variations;
        if std::mem::replace(&mut self.variations, count) != count {
            self.send(&format!("setoption name MultiPV value {count}\n"))?;
        }
        let limit = match search.limit {
            Limit::Depth(depth) => format!("depth {depth}"),
            Limit::Nodes(nodes) => format!("nodes {nodes}"),
        };
        let command = |position| format!("position fen {}\ngo {limit}\n", fen::write(position));
        let mut results = Vec::new();
        for queued in positions.chunks(MOST_QUEUED) {
            self.send(&queued.iter().map(command).collect::<String>())?;
            for position in queued {
                results.push(self.read_result(position, count)?);
            }
        }
        Ok(results)
    }
}

impl Stockfish {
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
}
