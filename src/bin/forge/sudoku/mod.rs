//! `forge sudoku`.

mod answers;
mod banks;
mod drills;
mod examples;
mod variants;

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use triptych::{
    common::{daily::Day, random::seeded},
    sudoku::{Level, daily_level, generate::Generator, variant::Kind},
};

use crate::io;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a line per puzzle: its solution, `none` or `multiple`
    Solve { file: PathBuf },
    /// Print a JSON line per puzzle: its rating and its hardest technique
    Grade {
        file: PathBuf,
        /// Include every step
        #[arg(long)]
        steps: bool,
    },
    /// Print new puzzles, one to a line
    Generate {
        /// Print f-puzzles JSON of a variant: killer, x or jigsaw
        #[arg(long, value_parser = variants::kind)]
        variant: Option<Kind>,
        /// From 1 to 10, or to 5 for a variant
        #[arg(long, value_parser = level)]
        level: Level,
        #[arg(long, default_value_t = 1)]
        count: usize,
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Search for puzzles with few clues, and add them to the banks of levels 8 to 10
    Bank(banks::Options),
    /// Search for positions in which each technique is the easiest step, until all have their drills
    Drills(drills::Options),
    /// Print new lines for one of the files in puzzles/sudoku/variants
    VariantBank(variants::Bank),
    /// Print whole weeks of daily puzzles, from Monday to Sunday
    Dailies {
        #[arg(long)]
        weeks: usize,
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Print the clearest example of each technique among the puzzles of a file
    Examples { file: PathBuf },
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .ok_or("a level is a number from 1 to 10")
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Solve { file } => answers::solve(&file),
            Self::Grade { file, steps } => answers::grade(&file, steps),
            Self::Generate {
                variant,
                level,
                count,
                seed,
            } => match variant {
                Some(kind) => variants::print_new(kind, level, count, seed),
                None => print_new(count, seed, |_| level),
            },
            Self::VariantBank(bank) => bank.print(),
            Self::Bank(options) => banks::grow(&options),
            Self::Drills(options) => drills::gather(&options),
            Self::Dailies { weeks, seed } => {
                let monday = Day::from_number(4);
                print_new(weeks.saturating_mul(7), seed, |index| {
                    daily_level(monday.plus_days(index as i64))
                })
            }
            Self::Examples { file } => examples::choose(&file),
        }
    }
}

fn print_new(count: usize, seed: Option<u64>, level: impl Fn(usize) -> Level) -> Result<()> {
    let mut random = seeded(io::seed_or_fresh(seed));
    let mut generators: Vec<_> = Level::all().map(Generator::new).collect();
    let mut output = io::output();
    for index in io::progress(count, "Generating").wrap_iter(0..count) {
        let puzzle = generators[level(index).index()].generate(&mut random);
        writeln!(output, "{}", puzzle.clues)?;
    }
    Ok(output.flush()?)
}
