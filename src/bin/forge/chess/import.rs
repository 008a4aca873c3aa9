//! `forge chess import`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use triptych::chess::{
    PuzzleCollection, PuzzleDefinition,
    library::{import::Importer, query::ExportFormat, report::Options},
};

use crate::io;

#[derive(clap::Args)]
pub struct Arguments {
    /// JSON, PGN, EPD or Lichess CSV, plain or packed as .zst
    file: PathBuf,
    /// In PGN, take the first move as the opponent's
    #[arg(long)]
    opponent_first: bool,
    /// In PGN, take games that have no FEN too
    #[arg(long)]
    whole_games: bool,
    /// Keep only puzzles of at least this rating
    #[arg(long, value_name = "RATING")]
    min_rating: Option<u16>,
    /// Keep only puzzles of at most this rating
    #[arg(long, value_name = "RATING")]
    max_rating: Option<u16>,
    /// Keep only puzzles with one of these themes, such as fork,pin
    #[arg(long = "theme", value_name = "THEMES", value_delimiter = ',')]
    themes: Vec<String>,
    /// Stop after this many puzzles
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Write PGN instead of JSON
    #[arg(long)]
    pgn: bool,
}

impl Arguments {
    /// Each puzzle is written as it is read, so a file of any size takes little memory.
    pub fn run(self) -> Result<()> {
        let options = Options {
            opponent_first: self.opponent_first,
            whole_games: self.whole_games,
            min_rating: self.min_rating,
            max_rating: self.max_rating,
            themes: self.themes,
            limit: self.limit,
        };
        let format = if self.pgn {
            ExportFormat::Pgn
        } else {
            ExportFormat::Json
        };
        let (mut output, mut count) = (io::output(), 0);
        let collection = read_each(&self.file, options, |puzzle| {
            output.write_all(format.puzzle(count, &puzzle).as_bytes())?;
            count += 1;
            Ok(())
        })?;
        output.write_all(format.ending(count, &collection).as_bytes())?;
        output.flush()?;
        ensure_some(count > 0, &self.file)
    }
}

/// Reads a whole file in any format, listing what is skipped on standard error.
pub fn read_collection(path: &Path) -> Result<PuzzleCollection> {
    let mut puzzles = Vec::new();
    let collection = read_each(path, Options::default(), |puzzle| {
        puzzles.push(puzzle);
        Ok(())
    })?;
    ensure_some(!puzzles.is_empty(), path)?;
    Ok(PuzzleCollection {
        puzzles,
        ..collection
    })
}

fn read_each(
    path: &Path,
    options: Options,
    mut take: impl FnMut(PuzzleDefinition) -> Result<()>,
) -> Result<PuzzleCollection> {
    let failure = || format!("cannot import {}", path.display());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut importer = Importer::open(io::open(path)?, &name, options).with_context(failure)?;
    let mut log = std::io::LineWriter::new(std::io::stderr());
    while let Some(step) = importer.step().with_context(failure)? {
        for problem in step.problems {
            writeln!(log, "{problem}")?;
        }
        step.puzzle.map(&mut take).transpose()?;
    }
    writeln!(log, "{}", importer.tally())?;
    Ok(importer.collection())
}

fn ensure_some(found: bool, path: &Path) -> Result<()> {
    ensure!(found, "{} has no puzzle to import", path.display());
    Ok(())
}
