//! Lichess's puzzles with Lichess's own verdicts on them, to fit to and to measure against.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use triptych::chess::engine::material::after;
use triptych::chess::engine::turn::Turn;
use triptych::chess::{fen, notation};
use triptych::common::random::stable_hash;

use crate::io;

const THEMES_COLUMN: usize = 7;

pub struct Sample {
    pub id: String,
    pub turns: Vec<Turn>,
    pub rating: f32,
    /// `None` in a file without that column.
    pub themes: Option<Vec<String>>,
}

impl Sample {
    /// Whether this is in the half of all ids that no rule for a tag was tuned on.
    pub fn is_held_out(&self) -> bool {
        stable_hash(self.id.as_bytes()) >> 20 & 1 == 1
    }
}

/// Every puzzle of `files`, once each, as the files overlap.
pub fn read_all(files: &[PathBuf]) -> Result<Vec<Sample>> {
    let mut seen = HashSet::new();
    let mut samples = Vec::new();
    for file in files {
        samples.extend(
            read(file)?
                .into_iter()
                .filter(|sample| seen.insert(sample.id.clone())),
        );
    }
    Ok(samples)
}

/// Reads the rows as they are. The importer would shorten a long list of themes.
pub fn read(file: &Path) -> Result<Vec<Sample>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .from_reader(io::open(file)?);
    let mut themes_column = THEMES_COLUMN;
    let mut samples = Vec::new();
    for (index, row) in reader.records().enumerate() {
        let fault = || {
            format!(
                "row {} of {} is not a Lichess puzzle",
                index + 1,
                file.display()
            )
        };
        let row = row.with_context(fault)?;
        if row.get(1) == Some("FEN") {
            themes_column = row
                .iter()
                .position(|name| name == "Themes")
                .unwrap_or(usize::MAX);
        } else {
            samples.push(sample(&row, themes_column).with_context(fault)?);
        }
    }
    anyhow::ensure!(!samples.is_empty(), "{} has no puzzles", file.display());
    Ok(samples)
}

fn sample(row: &csv::StringRecord, themes_column: usize) -> Option<Sample> {
    let words = |text: &str| {
        text.split_whitespace()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let before = fen::parse(row.get(1)?).ok()?;
    let moves = notation::parse_line(&before, &words(row.get(2)?)).ok()?;
    let (blunder, solution) = moves.split_first()?;
    Some(Sample {
        id: row.get(0)?.into(),
        turns: Turn::all(&after(&before, *blunder), Some(blunder.to()), solution),
        rating: row.get(3)?.parse::<u16>().ok()?.into(),
        themes: row.get(themes_column).map(words),
    })
}
