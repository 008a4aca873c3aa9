//! `forge chess measure`: how good the tags, the ratings and the search are.

pub mod ratings;
pub mod sample;
mod statistics;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use shakmaty::{Chess, Move};
use triptych::chess::engine::search::Search;
use triptych::chess::engine::{motifs, rating};
use triptych::chess::{Theme, fen, notation};

use self::statistics::Agreement;
use super::uci::EngineOption;
use super::zugzwang;
use crate::io;

const MOST_SUITE_BYTES: usize = 16 << 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Each tag's F1 against the themes in Lichess CSV files, on the held-out half of the ids
    Tags {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Use the other half, which is the one to look at while changing a rule
        #[arg(long)]
        tuning: bool,
        /// Hide the opponent's last move, as in a file that does not give it
        #[arg(long)]
        without_last_move: bool,
    },
    /// The same for zugzwang, which takes Stockfish
    Zugzwang {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        engine: EngineOption,
    },
    /// How the ratings correlate with those in each Lichess CSV file
    Ratings {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// How many of an EPD suite's best moves the search finds
    Search {
        file: PathBuf,
        /// Time for each position
        #[arg(long, default_value_t = 1000)]
        millis: u64,
        /// Nodes for each position instead, which gives the same score on any machine
        #[arg(long, conflicts_with = "millis")]
        nodes: Option<u64>,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let mut output = io::output();
        match self {
            Self::Tags {
                files,
                tuning,
                without_last_move,
            } => {
                let mut samples = sample::read_all(&files)?;
                samples.retain(|sample| sample.is_held_out() != tuning);
                for first in samples
                    .iter_mut()
                    .filter_map(|sample| sample.turns.first_mut())
                {
                    first.landing.take_if(|_| without_last_move);
                }
                tags(&samples, &mut output)?;
            }
            Self::Zugzwang { files, engine } => {
                let (mut engine, mut agreement) = (engine.start()?, Agreement::default());
                for sample in sample::read_all(&files)? {
                    if let Some(themes) = sample.themes.as_ref().filter(|_| sample.is_held_out()) {
                        let ours = zugzwang::occurs(&mut engine, &sample.turns)?;
                        agreement.record(ours, themes.contains(&zugzwang::TAG.into()));
                    }
                }
                table([(zugzwang::TAG, agreement)], &mut output)?;
            }
            Self::Ratings { files } => {
                for file in files {
                    let report = ratings::report(&sample::read(&file)?, |turns| {
                        rating::rating(turns).into()
                    });
                    write!(output, "{}: {report}", file.display())?;
                }
            }
            Self::Search {
                file,
                millis,
                nodes,
            } => {
                search(&file, Duration::from_millis(millis), nodes, &mut output)?;
            }
        }
        Ok(output.flush()?)
    }
}

fn tags(samples: &[sample::Sample], output: &mut impl Write) -> Result<()> {
    let mut agreements: BTreeMap<&str, Agreement> = BTreeMap::new();
    let mut rows = 0;
    for sample in samples {
        let Some(themes) = &sample.themes else {
            continue;
        };
        let ours = motifs::tags(&sample.turns);
        rows += 1;
        for Theme { tag, .. } in Theme::ALL {
            let actual = themes.iter().any(|theme| theme == tag);
            agreements
                .entry(tag)
                .or_default()
                .record(ours.contains(tag), actual);
        }
    }
    writeln!(output, "{rows} puzzles")?;
    table(agreements, output)
}

fn table<'a>(
    agreements: impl IntoIterator<Item = (&'a str, Agreement)>,
    output: &mut impl Write,
) -> Result<()> {
    writeln!(
        output,
        "{:18}{:>8}{:>8}{:>8}{:>8}",
        "tag", "Lichess", "ours", "both", "F1"
    )?;
    for (tag, agreement) in agreements {
        let Agreement {
            actual,
            predicted,
            both,
        } = agreement;
        writeln!(
            output,
            "{tag:18}{actual:8}{predicted:8}{both:8}{:8.3}",
            agreement.f1()
        )?;
    }
    Ok(())
}

fn search(file: &Path, time: Duration, nodes: Option<u64>, output: &mut impl Write) -> Result<()> {
    let text = String::from_utf8(io::read(file, MOST_SUITE_BYTES)?)?;
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let progress = io::progress(lines.len(), "Searching");
    let mut solved = 0;
    for line in progress.wrap_iter(lines.iter()) {
        let (position, best) =
            best_moves(line).with_context(|| format!("no best move in: {line}"))?;
        let started = Instant::now();
        let keep_going =
            |spent| nodes.map_or_else(|| started.elapsed() < time, |most| spent < most);
        let outcome = Search::new(1 << 20).best(&position, u8::MAX, &keep_going);
        solved += usize::from(
            outcome
                .line
                .first()
                .is_some_and(|found| best.contains(found)),
        );
    }
    progress.finish_and_clear();
    Ok(writeln!(output, "solved {solved} of {}", lines.len())?)
}

fn best_moves(epd: &str) -> Option<(Chess, Vec<Move>)> {
    let (position, operations) = epd.split_once(" bm ")?;
    let position = fen::parse(position).ok()?;
    let moves = operations.split(';').next()?.split_whitespace();
    let moves = moves
        .map(|text| notation::parse_move(&position, text).ok())
        .collect::<Option<_>>()?;
    Some((position, moves))
}
