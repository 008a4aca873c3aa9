//! Grows the banks of the levels whose puzzles take too long to find on demand.

use std::{
    collections::HashSet,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use triptych::{
    common::random::{Random, seeded},
    sudoku::{
        Grid, Level, Technique,
        generate::{Walk, fingerprint},
        logic::Grade,
        solve,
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
    for level in Level::all() {
        let is_own = |quota: &&Quota| level.clues().contains(&quota.clues);
        let asked: Vec<_> = QUOTAS.iter().filter(is_own).filter(is_asked).collect();
        if asked.is_empty() {
            continue;
        }
        let path = options.directory.join(format!("level-{level}.txt"));
        let size: usize = QUOTAS.iter().filter(is_own).map(|it| it.puzzles).sum();
        let mut bank = Bank {
            level,
            most_alike: size * largest_share(level) / 100,
            puzzles: Vec::new(),
            fingerprints: HashSet::new(),
        };
        let grown = bank.load(&path).and_then(|()| {
            (asked.iter()).try_for_each(|quota| bank.fill(&path, quota, &mut random))
        });
        grown.with_context(|| format!("cannot grow {}", path.display()))?;
    }
    Ok(())
}

/// The percentage of a bank that may turn on one technique. It leaves room below 35 and 50, since
/// a disguise can change which of two like steps comes first.
fn largest_share(level: Level) -> usize {
    if level == Level::HARDEST { 48 } else { 32 }
}

struct Bank {
    level: Level,
    most_alike: usize,
    /// Each with the technique of its hardest step.
    puzzles: Vec<(Grid, Technique)>,
    fingerprints: HashSet<u64>,
}

impl Bank {
    /// Keeps the puzzles that still belong. The sparsest, being the dearest, have first claim.
    fn load(&mut self, path: &Path) -> Result<()> {
        let text = match fs::read_to_string(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read?,
        };
        let parsed: Option<Vec<Grid>> = text.lines().map(|line| line.parse().ok()).collect();
        let mut known = parsed.context("a line is not a puzzle")?;
        known.sort_by_key(|clues| clues.filled().len());
        for clues in known.iter().filter(|it| solve(it).unique().is_some()) {
            self.admit(clues);
        }
        self.save(path)
    }

    fn save(&self, path: &Path) -> Result<()> {
        let lines = self.puzzles.iter().map(|(clues, _)| format!("{clues}\n"));
        io::replace(path, &lines.collect::<String>())
    }

    /// Returns whether `clues` are of the level, new, and of a kind that it has room for.
    fn admit(&mut self, clues: &Grid) -> bool {
        let grade = Grade::within(clues, *self.level.ratings().end());
        let Some(hardest) = grade.hardest().map(|step| step.technique) else {
            return false;
        };
        let alike = self.puzzles.iter().filter(|it| it.1 == hardest);
        let belongs = self.level.clues().contains(&clues.filled().len())
            && self.level.ratings().contains(&grade.rating())
            && alike.count() < self.most_alike
            && self.fingerprints.insert(fingerprint(clues));
        self.puzzles.extend(belongs.then_some((*clues, hardest)));
        belongs
    }

    /// Each find is written at once, so a search can be stopped at any time.
    fn fill(&mut self, path: &Path, quota: &Quota, random: &mut Random) -> Result<()> {
        let mut walk = Walk::down_to(quota.clues);
        // The rarest puzzles come in families, which are too precious to leave.
        let is_rare = quota.per_walk == quota.puzzles;
        let mut count = 0;
        for (clues, _) in &self.puzzles {
            if clues.filled().len() == quota.clues {
                count += 1;
                if is_rare {
                    walk.look_around(clues);
                }
            }
        }
        let progress = io::progress(quota.puzzles, "Searching");
        while count < quota.puzzles {
            progress.set_position(count as u64);
            for clues in walk.step(random) {
                if !self.admit(&clues) {
                    continue;
                }
                self.save(path)?;
                count += 1;
                if count.is_multiple_of(quota.per_walk) {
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
}
