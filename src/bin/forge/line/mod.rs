//! `forge line`.

mod bench;
mod campaign;
mod sheet;
mod side_chapters;

use std::{
    collections::HashSet,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::RngExt as _;
use serde::Serialize;
use serde_json::Value;
use triptych::{
    common::{daily::Day, random::seeded, text},
    i18n::Words,
    one_line::{
        ElementId, Level, LevelId, Point, Puzzle, Rule,
        advice::Verdict,
        generator,
        level::{Refused, limits, read_each, write_levels},
        solver,
    },
};

use crate::io;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve one level or an array of them, and print a JSON line for each
    Solve { file: PathBuf },
    /// Print a JSON array of new, proven levels
    Generate {
        #[arg(long, value_parser = clap::value_parser!(u8).range(1..=5))]
        difficulty: u8,
        #[arg(long, default_value_t = 1)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=limits::LEVELS_IN_FILE as i64))]
        count: u32,
        /// The same seed gives the same levels
        #[arg(long)]
        seed: Option<u64>,
        /// A rule that must matter in each level. Give it again to combine rules
        #[arg(long = "with", value_name = "RULE", value_parser = rule_parser())]
        rules: Vec<Rule>,
    },
    /// Print the daily level of each date, such as 2026-12-25, as a JSON array
    Daily {
        #[arg(required = true)]
        days: Vec<Day>,
    },
    /// Draw levels side by side, as SVG
    Sheet {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Draw each level's solutionPath too
        #[arg(long)]
        solutions: bool,
    },
    /// Make the bundled levels again, in puzzles/one-line under the current directory
    Campaign {
        /// Chapter numbers; all of them if there are none
        chapters: Vec<u8>,
    },
    /// Time the generator at each difficulty and with each rule, and the solver on the bundled levels
    Bench {
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
        count: u32,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Solve { file } => solve(&file),
            Self::Generate {
                difficulty,
                count,
                seed,
                rules,
            } => print(&write_levels(&generate(
                difficulty,
                count,
                io::seed_or_fresh(seed),
                &rules,
            )?)),
            Self::Daily { days } => {
                let daily =
                    |day| generator::daily(day).with_context(|| format!("no level for {day}"));
                let levels: Result<Vec<Level>> = days.into_iter().map(daily).collect();
                print(&write_levels(&levels?))
            }
            Self::Sheet { files, solutions } => {
                let levels: Result<Vec<_>> = files.iter().map(|file| read_all(file)).collect();
                print(&sheet::draw(&levels?.concat(), solutions))
            }
            Self::Campaign { chapters } => campaign::write(&chapters),
            Self::Bench { count } => bench::run(count),
        }
    }
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    let named = |name: String| Rule::ALL.into_iter().find(|rule| rule.name() == name);
    PossibleValuesParser::new(Rule::ALL.map(Rule::name))
        .try_map(move |name| named(name).context("no such rule"))
}

fn print(text: &str) -> Result<()> {
    let mut output = io::output();
    output.write_all(text.as_bytes())?;
    Ok(output.flush()?)
}

fn read(file: &Path) -> Result<Vec<Result<Level, Refused>>> {
    let text = text::decode(&io::read(file, limits::FILE_BYTES)?);
    read_each(&text).map_err(|error| unusable(file, &error))
}

fn read_all(file: &Path) -> Result<Vec<Level>> {
    let levels: Result<_, _> = read(file)?.into_iter().collect();
    levels.map_err(|refused| unusable(file, &refused))
}

fn unusable(file: &Path, cause: &dyn Words) -> anyhow::Error {
    anyhow!("cannot use {}: {}", file.display(), cause.words())
}

/// A generated level under another id and name.
fn renamed(level: Level, id: LevelId, name: String) -> Result<Level> {
    let puzzle = Puzzle {
        id,
        name,
        ..level.into_puzzle()
    };
    Level::try_from(puzzle).map_err(|error| anyhow!("level {id}: {}", error.words()))
}

/// A line of `forge line solve`.
#[derive(Serialize)]
struct Report<'a> {
    id: LevelId,
    /// `true`, `false` or `"unknown"`.
    solvable: Value,
    path: Option<&'a [Point]>,
    bits: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    tight: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    elements: &'a [ElementId],
}

impl<'a> Report<'a> {
    fn new(id: LevelId, verdict: &'a Verdict) -> Self {
        let solution = verdict.solution();
        let cause = match verdict {
            Verdict::Unsolvable(cause) => Some(cause),
            _ => None,
        };
        Self {
            id,
            solvable: match verdict {
                Verdict::Unknown => "unknown".into(),
                _ => solution.is_some().into(),
            },
            path: solution.map(|found| found.path.as_slice()),
            bits: solution.map(|found| found.bits),
            tight: matches!(verdict, Verdict::TooTight { .. }),
            cause: cause.map(Words::words),
            elements: cause.map_or(&[], |cause| cause.elements()),
        }
    }
}

/// A refused level is reported and fails the command, but does not stop the others.
fn solve(file: &Path) -> Result<()> {
    let entries = read(file)?;
    let progress = io::progress(entries.len(), "Solving");
    let mut refused = 0;
    for entry in progress.wrap_iter(entries.iter()) {
        match entry {
            Ok(level) => {
                let line = serde_json::to_string(&Report::new(level.id, &solver::solve(level)))?;
                progress.suspend(|| print(&(line + "\n")))?;
            }
            Err(error) => {
                progress.suspend(|| eprintln!("forge: {}", error.words()));
                refused += 1;
            }
        }
    }
    progress.finish_and_clear();
    ensure!(
        refused == 0,
        "refused {refused} of {} levels",
        entries.len()
    );
    Ok(())
}

/// Levels numbered from 1, no two alike.
fn generate(difficulty: u8, count: u32, seed: u64, rules: &[Rule]) -> Result<Vec<Level>> {
    let combined = rules.iter().collect::<HashSet<_>>().len();
    ensure!(
        combined <= difficulty.into(),
        "{combined} rules need a difficulty of {combined} or more, to have room to matter"
    );
    let progress = io::progress(count as usize, "Generating");
    let mut seeds = seeded(seed ^ u64::from(difficulty) << 56);
    let (mut levels, mut seen) = (Vec::new(), HashSet::new());
    while levels.len() < count as usize {
        let level = generator::generate_with(difficulty, seeds.random(), rules)
            .context("no level was found")?;
        if seen.insert(layout(&level)) {
            let id = levels.len() as LevelId + 1;
            let name = level.name.clone();
            levels.push(renamed(level, id, name)?);
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    Ok(levels)
}

/// What two levels share if they are the same but for their names.
fn layout(level: &Level) -> String {
    format!("{:?}", level.elements)
}
