//! What `forge sudoku` does with variants.

use std::io::Write;

use anyhow::{Result, ensure};
use triptych::{
    common::random::seeded,
    sudoku::{
        Level, Technique,
        variant::{
            Kind, daily, fpuzzles,
            generate::{self, Generator},
        },
    },
};

use crate::io;

pub fn kind(text: &str) -> Result<Kind, &'static str> {
    let kind = Kind::from_id(&text.to_lowercase()).filter(|it| Kind::GENERATED.contains(it));
    kind.ok_or("a variant is killer, x or jigsaw")
}

pub fn print_new(kind: Kind, level: Level, count: usize, seed: Option<u64>) -> Result<()> {
    ensure!(
        level <= Kind::HARDEST,
        "a variant's level is a number from 1 to 5"
    );
    let (mut generator, mut random) =
        (Generator::new(kind, level), seeded(io::seed_or_fresh(seed)));
    print(count, |_| {
        fpuzzles::write(&generator.generate(&mut random).setting())
    })
}

#[derive(clap::Args)]
pub struct Bank {
    #[command(subcommand)]
    lines: Lines,
    #[arg(long, global = true, default_value_t = 1)]
    count: usize,
    #[arg(long, global = true)]
    seed: Option<u64>,
}

#[derive(clap::Subcommand)]
enum Lines {
    /// Killers of one level
    Killer {
        #[arg(long, value_parser = super::level)]
        level: Level,
    },
    /// Daily Killers, starting on a Monday
    Dailies,
    /// So many puzzles for each of the variants' techniques
    Drills,
}

impl Bank {
    pub fn print(self) -> Result<()> {
        let random = &mut seeded(io::seed_or_fresh(self.seed));
        let mut killer =
            |level| generate::pack(&Generator::without_bank(Kind::Killer, level).draft(random));
        match self.lines {
            Lines::Killer { level } => print(self.count, |_| killer(level)),
            Lines::Dailies => print(self.count, |index| {
                killer(daily::level(daily::first_day().plus_days(index as i64)))
            }),
            Lines::Drills => {
                let lines = generate::drill_lines(Technique::VARIANT, self.count, random);
                print(lines.len(), |index| lines[index].clone())
            }
        }
    }
}

fn print(count: usize, mut line: impl FnMut(usize) -> String) -> Result<()> {
    let mut output = io::output();
    for index in io::progress(count, "Generating").wrap_iter(0..count) {
        writeln!(output, "{}", line(index))?;
    }
    Ok(output.flush()?)
}
