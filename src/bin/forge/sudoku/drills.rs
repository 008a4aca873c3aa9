//! Gathers the positions of the drills.

use std::{fs, io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result};
use triptych::{
    common::random::seeded,
    sudoku::{Technique, generate::Harvest, hint::Specimen},
};

use crate::io;

#[derive(clap::Args)]
pub struct Options {
    /// A search solves its puzzles again, keeps what still holds, and carries on from there
    #[arg(long, default_value = "puzzles/sudoku/drills.txt")]
    file: PathBuf,
    #[arg(long)]
    seed: Option<u64>,
}

pub fn gather(Options { file, seed }: &Options) -> Result<()> {
    let mut random = seeded(io::seed_or_fresh(*seed));
    let mut harvest = Harvest::default();
    let known = match fs::read_to_string(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.with_context(|| format!("cannot read {}", file.display()))?,
    };
    for (number, line) in (1..).zip(known.lines()) {
        let specimen = line.parse::<Specimen>().ok();
        let specimen = specimen
            .with_context(|| format!("line {number} of {} is not a drill", file.display()))?;
        harvest.add(&specimen.clues);
    }
    let progress = io::progress(Technique::ALL.len(), "Searching");
    for turn in 0.. {
        let lines: String = harvest.specimens().map(|it| format!("{it}\n")).collect();
        io::replace(file, &lines)?;
        let wanted = harvest.wanted();
        progress.set_position((Technique::ALL.len() - wanted.len()) as u64);
        let Some(&technique) = wanted.get(turn % wanted.len().max(1)) else {
            break;
        };
        progress.set_message(technique.id());
        harvest.seek(technique, &mut random);
    }
    progress.finish_and_clear();
    Ok(())
}
