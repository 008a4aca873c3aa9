//! Native Stockfish, at the other end of a pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::Context;
use shakmaty::Chess;
use triptych::chess::uci::{
    Answer, Engine, EngineError, Heard, Question, Result, Search, Uci, Variation,
};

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
    pub fn start(&self) -> anyhow::Result<Stockfish> {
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
            uci: Uci::default(),
        };
        engine.send(Uci::GREETING)?;
        while engine.receive()?.trim() != Uci::GREETED {}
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
    uci: Uci,
}

impl Engine for Stockfish {
    fn forget(&mut self) -> Result<()> {
        self.send(Uci::FORGET)
    }

    /// Queues many searches at once: tiny ones would otherwise spend their time on the pipe.
    fn search_all(&mut self, positions: &[Chess], search: Search) -> Result<Vec<Vec<Variation>>> {
        let mut results = Vec::new();
        for queued in positions.chunks(MOST_QUEUED) {
            let questions = Vec::from_iter(queued.iter().map(|it| Question::new(it, search)));
            let commands: String = questions.iter().map(|it| self.uci.ask(it)).collect();
            self.send(&commands)?;
            for (position, question) in queued.iter().zip(&questions) {
                let mut answer = Answer::to(question);
                while answer.hear(self.receive()?) != Heard::End {}
                results.push(answer.variations(position));
            }
        }
        Ok(results)
    }
}

impl Stockfish {
    fn send(&mut self, commands: &str) -> Result<()> {
        // Formatted rather than chained: a closed pipe here is not the reader of our output leaving.
        (self.input.write_all(commands.as_bytes()))
            .map_err(|error| EngineError::Failed(format!("the engine stopped listening: {error}")))
    }

    fn receive(&mut self) -> Result<String> {
        let mut line = String::new();
        match self.output.read_line(&mut line) {
            Ok(0) => Err(EngineError::Failed("the engine quit unexpectedly".into())),
            Ok(_) => Ok(line),
            Err(error) => Err(EngineError::Failed(error.to_string())),
        }
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // Either call fails only if the engine has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
