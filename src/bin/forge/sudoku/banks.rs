//! Grows the banks of the levels whose puzzles take too long to find on demand.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use triptych::{
    common::random::{Random, seeded},
    sudoku::{
        Grid, Level,
        generate::{Walk, fingerprint, prove},
    },
};

use crate::io;

struct Quota {
    clues: usize,
    puzzles: usize,
    /// One walk's puzzles are much alike, so it starts afresh as often as is affordable.
    per_walk: usize,
}

#[rustfmt::skip]
const QUOTAS: [Quota; 7] = [
    Quota { clues: 23, puzzles: 300, per_walk: 1 },
    Quota { clues: 22, puzzles: 300, per_walk: 1 },
    Quota { clues: 21, puzzles: 300, per_walk: 1 },
    Quota { clues: 20, puzzles: 250, per_walk: 1 },
    Quota { clues: 19, puzzles: 280, per_walk: 2 },
    Quota { clues: 18, puzzles: 200, per_walk: 4 },
    Quota { clues: 17, puzzles: 56, per_walk: 56 },
];

#[derive(clap::Args)]
pub struct Options {
    /// Where the banks are. A search carries on from what they hold
    #[arg(long, default_value = "puzzles/sudoku")]
    directory: PathBuf,
    /// Seek only puzzles with this many clues
    #[arg(long, value_parser = clap::value_parser!(u8).range(17..=23))]
    clues: Option<u8>,
    #[arg(long)]
    seed: Option<u64>,
}

pub fn grow(options: &Options) -> Result<()> {
    let mut random = seeded(io::seed_or_fresh(options.seed));
    let is_asked = |quota: &&Quota| {
        options
            .clues
            .is_none_or(|it| usize::from(it) == quota.clues)
    };
    for quota in QUOTAS.iter().filter(is_asked) {
        let level = Level::all().find(|level| level.clues().contains(&quota.clues));
        let level = level.context("no level has that many clues")?;
        let path = options.directory.join(format!("level-{level}.txt"));
        fill(&path, level, quota, &mut random)
            .with_context(|| format!("cannot grow {}", path.display()))?;
    }
    Ok(())
}

/// Each find is written at once, so a search can be stopped at any time.
fn fill(path: &Path, level: Level, quota: &Quota, random: &mut Random) -> Result<()> {
    let mut file = File::options().append(true).create(true).open(path)?;
    let mut walk = Walk::down_to(quota.clues);
    // The rarest puzzles come in families, which are too precious to leave.
    let is_rare = quota.per_walk == quota.puzzles;
    let mut banked = HashSet::new();
    for line in fs::read_to_string(path)?.lines() {
        let clues: Grid = line.parse().ok().context("a line is not a puzzle")?;
        if clues.filled().len() == quota.clues && banked.insert(fingerprint(&clues)) && is_rare {
            walk.look_around(&clues);
        }
    }
    let progress = io::progress(quota.puzzles, "Searching");
    while banked.len() < quota.puzzles {
        progress.set_position(banked.len() as u64);
        for clues in walk.step(random) {
            if prove(&clues, level).is_none() || !banked.insert(fingerprint(&clues)) {
                continue;
            }
            file.write_all(format!("{clues}\n").as_bytes())?;
            if banked.len().is_multiple_of(quota.per_walk) {
                walk.restart();
                break;
            } else if is_rare {
                walk.look_around(&clues);
            }
        }
    }
    progress.finish_and_clear();
    Ok(())
}
