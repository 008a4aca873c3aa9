//! Grows the banks of the levels whose puzzles take too long to find on demand.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use triptych::{
    common::random::seeded,
    sudoku::{
        Grid, Level,
        generate::{Walk, fingerprint, prove},
    },
};

use crate::io;

/// How many puzzles to keep of each level and clue count.
const QUOTAS: [(u8, usize, usize); 7] = [
    (8, 23, 300),
    (8, 22, 300),
    (9, 21, 300),
    (9, 20, 300),
    (10, 19, 250),
    (10, 18, 250),
    (10, 17, 100),
];

#[derive(clap::Args)]
pub struct Options {
    /// Where the banks are. A search carries on from what they hold
    #[arg(long, default_value = "puzzles/sudoku")]
    directory: PathBuf,
    /// Stop after this many steps of the walk, even if the banks are not full
    #[arg(long, default_value_t = 100_000)]
    steps: usize,
    #[arg(long)]
    seed: Option<u64>,
}

struct Shelf {
    level: Level,
    clues: usize,
    wanted: usize,
    file: File,
}

pub fn grow(options: &Options) -> Result<()> {
    let mut random = seeded(io::seed_or_fresh(options.seed));
    let mut banked = HashSet::new();
    let mut shelves = Vec::new();
    for (level, clues, quota) in QUOTAS {
        let path = options.directory.join(format!("level-{level}.txt"));
        let file = File::options().append(true).create(true).open(&path);
        let file = file.with_context(|| format!("cannot open {}", path.display()))?;
        let held = held(&path, clues)?;
        banked.extend(held.iter().map(fingerprint));
        let level = Level::new(level).context("no such level")?;
        shelves.push(Shelf {
            level,
            clues,
            wanted: quota.saturating_sub(held.len()),
            file,
        });
    }

    let progress = io::progress(shelves.iter().map(|it| it.wanted).sum(), "Searching");
    let mut walk = Walk::default();
    let mut reached = [0_usize; 82];
    for _ in 0..options.steps {
        let Some(most_clues) = shelves.iter().find(|it| it.wanted > 0).map(|it| it.clues) else {
            break;
        };
        let mut banks_one = false;
        for puzzle in walk.step(&mut random) {
            let clues = puzzle.filled().len();
            reached[clues] += 1;
            let shelf = shelves
                .iter_mut()
                .find(|it| it.clues == clues && it.wanted > 0);
            // Neighbours are much alike, so one step gives one puzzle at most.
            if let Some(shelf) = shelf.filter(|_| !banks_one)
                && prove(&puzzle, shelf.level).is_some()
                && banked.insert(fingerprint(&puzzle))
            {
                writeln!(shelf.file, "{puzzle}")?;
                shelf.wanted -= 1;
                banks_one = true;
                progress.inc(1);
            }
        }
        // For variety, each of the commoner puzzles comes from a fresh start.
        if banks_one && most_clues > 19 {
            walk = Walk::default();
        }
    }
    progress.finish_and_clear();
    for Shelf {
        level,
        clues,
        wanted,
        ..
    } in shelves
    {
        eprintln!(
            "{clues} clues: {} reached, {wanted} still wanted for level {level}",
            reached[clues]
        );
    }
    Ok(())
}

fn held(path: &Path, clues: usize) -> Result<Vec<Grid>> {
    let grids: Result<Vec<Grid>, _> = fs::read_to_string(path)?.lines().map(str::parse).collect();
    let mut grids = grids.with_context(|| format!("cannot read {}", path.display()))?;
    grids.retain(|grid| grid.filled().len() == clues);
    Ok(grids)
}
