//! `forge chess verify`: Stockfish's verdict on each puzzle of a collection.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;
use triptych::chess::Puzzle;

use super::soundness::{Flaw, Line, Referee, SOUND, Standard};
use super::uci::EngineOption;
use crate::chess::import::read_collection;
use crate::io;

#[derive(clap::Args)]
pub struct Options {
    /// Collections in any format that `import` reads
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
        for definition in read_collection(file)?.puzzles {
            puzzles.push(Puzzle::try_from(definition)?);
        }
    }
    let lines: Vec<Line> = puzzles.iter().map(Line::from).collect();
    let mut engine = options.engine.start()?;
    let standard = Standard {
        nodes: options.nodes,
        ..SOUND
    };
    let chosen = (0..lines.len()).step_by(options.every as usize);
    let (total, mut unsound) = (chosen.len(), 0);
    let progress = io::progress(total, "Verifying");
    let mut output = io::output();
    for index in progress.wrap_iter(chosen) {
        let line = &lines[index];
        let flaw = match lines[..index]
            .iter()
            .position(|earlier| earlier.resembles(line))
        {
            Some(twin) => Some(Flaw::NearDuplicate(puzzles[twin].id().into())),
            None => Referee::new(&mut engine, standard).check(line)?,
        };
        unsound += usize::from(flaw.is_some());
        let flaw = flaw.map(|flaw| flaw.to_string());
        let verdict = json!({ "id": puzzles[index].id(), "sound": flaw.is_none(), "flaw": flaw });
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
