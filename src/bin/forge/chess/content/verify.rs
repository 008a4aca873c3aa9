//! `forge chess verify`: Stockfish's verdict on each puzzle of a collection.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;
use triptych::chess::{Puzzle, PuzzleDefinition};
use triptych::i18n::Words;

use super::line::Line;
use super::mine::record::Record;
use super::soundness::{Flaw, Referee, SOUND, Standard};
use super::uci::EngineOption;
use crate::chess::import::read_collection;
use crate::io;

/// A puzzle with one of these tags is judged as a defence where there is no win.
const DEFENCE_TAGS: [&str; 2] = ["defensiveMove", "equality"];

#[derive(clap::Args)]
pub struct Options {
    /// Collections in any format that `import` reads, or files that `mine` wrote
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Nodes for each of the player's moves
    #[arg(long, default_value_t = SOUND.nodes, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// Check only every Nth puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
    #[command(flatten)]
    engine: EngineOption,
}

pub fn run(options: &Options) -> Result<()> {
    let mut puzzles = Vec::new();
    for file in &options.files {
        puzzles.extend(read(file)?);
    }
    let mut engine = options.engine.start()?;
    let standard = Standard {
        nodes: options.nodes,
        ..SOUND
    };
    let chosen = (0..puzzles.len()).step_by(options.every as usize);
    let (total, mut unsound) = (chosen.len(), 0);
    let progress = io::progress(total, "Verifying");
    let mut output = io::output();
    for index in progress.wrap_iter(chosen) {
        let puzzle = &puzzles[index];
        let is_twin = |earlier: &&Entry| earlier.line.resembles(&puzzle.line);
        let flaw = match puzzles[..index].iter().find(is_twin) {
            Some(twin) => Some(Flaw::NearDuplicate(twin.id.clone())),
            None => {
                let mut referee = Referee::new(&mut engine, standard);
                let mut line = puzzle.line.clone();
                if puzzle.may_defend {
                    line.task = referee.task_in(&line.start)?;
                }
                referee.check(&line)?
            }
        };
        unsound += usize::from(flaw.is_some());
        let flaw = flaw.map(|flaw| flaw.words());
        let verdict = json!({ "id": puzzle.id, "sound": flaw.is_none(), "flaw": flaw });
        progress.suspend(|| writeln!(output, "{verdict}").and_then(|()| output.flush()))?;
    }
    progress.finish_and_clear();
    ensure!(unsound == 0, "{unsound} of {total} puzzles are unsound");
    eprintln!(
        "All {total} puzzles are sound at {} nodes a move",
        options.nodes
    );
    Ok(())
}

struct Entry {
    id: String,
    line: Line,
    /// Its tags leave open whether it is a win or a defence.
    may_defend: bool,
}

fn read(file: &Path) -> Result<Vec<Entry>> {
    if Record::are_in(file) {
        let entry = |record: Record| {
            Ok(Entry {
                id: PuzzleDefinition::bundled_id(&record.fen),
                line: record.line()?,
                may_defend: false,
            })
        };
        return Record::read_file(file)?.into_iter().map(entry).collect();
    }
    let entry = |definition: PuzzleDefinition| {
        let may_defend = (definition.tags.iter()).any(|tag| DEFENCE_TAGS.contains(&tag.as_str()));
        let puzzle = Puzzle::try_from(definition)?;
        Ok(Entry {
            id: puzzle.id().into(),
            line: Line::from(&puzzle),
            may_defend,
        })
    };
    read_collection(file)?
        .puzzles
        .into_iter()
        .map(entry)
        .collect()
}
