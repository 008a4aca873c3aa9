//! `forge chess mine`: finds puzzles in games, screening cheaply before it spends nodes.

mod candidates;
mod detours;
pub mod dull;
mod games;
mod kind;
mod output;
pub mod record;
mod replies;
mod screens;
mod selection;
mod self_play;
mod sharpness;
mod side_lines;
mod sketch;
mod stock;
mod tempting;
#[cfg(test)]
mod tests;
mod wanted;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use triptych::chess::library::import::WholeGames;
use triptych::chess::library::report::ImportError;
use triptych::common::random::{seeded, stable_hash};
use triptych::i18n::Words;

use self::games::Game;
pub use self::kind::HARD;
use self::output::{Output, Progress};
use self::record::Source;
use self::selection::Selection;
use self::stock::Stock;
use self::wanted::Wanted;
use super::engine::Engine;
use super::uci::EngineOption;
use crate::io;

const BUNDLED: &str = "puzzles/chess";
/// The engine's own games never run out.
const SELF_PLAY_COUNT: usize = 100;
const GAMES_BETWEEN_TALLIES: u64 = 200;

#[derive(clap::Args)]
pub struct Options {
    /// Real games in PGN, plain or packed as .zst [default: Stockfish plays itself]
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// Append to this file, carrying on after the last game done [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Stop at this many puzzles, counting those already in the file
    /// [default: no limit with --games, and otherwise 100]
    #[arg(long)]
    count: Option<usize>,
    /// Mine short lines that the games might have taken, in place of the games themselves
    #[arg(long, requires = "games", conflicts_with = "only_played")]
    side_lines: bool,
    /// Chooses the side lines, or the games that Stockfish plays against itself
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Take every other game, so that a second process can take the rest
    #[arg(long, value_enum)]
    part: Option<Part>,
    /// Collections whose puzzles must not be repeated [default: puzzles/chess, if it is there]
    #[arg(long, value_name = "FOLDER")]
    bundled: Option<PathBuf>,
    #[command(flatten)]
    wanted: Wanted,
    #[command(flatten)]
    engine: EngineOption,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Odd,
    Even,
}

pub fn run(options: &Options) -> Result<()> {
    mine(options, &mut options.engine.start()?)
}

fn mine(options: &Options, engine: &mut dyn Engine) -> Result<()> {
    let Some(path) = &options.games else {
        let mut run = Run::open(options, Source::Seed(options.seed), "")?;
        for number in 1.. {
            if run.is_complete() {
                break;
            } else if run.takes(number) {
                let game = self_play::play(engine, options.seed, number)?;
                run.mine(engine, number, &game)?;
            }
        }
        run.print_tally();
        return Ok(());
    };

    let unreadable = |error: ImportError| {
        anyhow!(
            "cannot read the games in {}: {}",
            path.display(),
            error.words()
        )
    };
    let mut reader = WholeGames::open(io::open(path)?).map_err(unreadable)?;
    let mut next = reader.read().map_err(unreadable)?;
    let first_game = next.as_ref().map(games::fingerprint).unwrap_or_default();
    let mut name = name(path, &first_game);
    if options.wanted.only_played {
        // The games are still there to be mined for their tempting moves.
        name += ", as played";
    } else if options.side_lines {
        name += &format!(", side lines {}", options.seed);
    }
    let mut run = Run::open(options, Source::Games(name), &first_game)?;
    let (mut number, mut skipped) = (0, 0);
    while let Some(text) = next.filter(|_| !run.is_complete()) {
        number += 1;
        if run.takes(number) {
            match games::play(&text) {
                Ok(game) => run.mine(engine, number, &game)?,
                Err(reason) => {
                    eprintln!("Skipped game {number}: {reason}");
                    skipped += 1;
                }
            }
        }
        next = reader.read().map_err(unreadable)?;
    }
    ensure!(
        skipped < number || run.is_complete(),
        "{} has no game of standard chess in PGN",
        path.display()
    );
    run.print_tally();
    Ok(())
}

/// What progress is kept under: the same wherever the file lies, and whether or not it is packed.
fn name(path: &Path, first_game: &str) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match name.trim_end_matches(".zst").trim_end_matches(".pgn") {
        "-" => format!("input-{first_game}"),
        name => name.into(),
    }
}

struct Run<'a> {
    options: &'a Options,
    source: Source,
    stock: Stock,
    output: Option<Output>,
    /// As it stood when the run began.
    done: Progress,
    count: usize,
    games_mined: u64,
}

impl<'a> Run<'a> {
    fn open(options: &'a Options, source: Source, first_game: &str) -> Result<Self> {
        let usual = Some(Path::new(BUNDLED)).filter(|folder| folder.exists());
        let mut stock = match options.bundled.as_deref().or(usual) {
            Some(folder) => Stock::bundled(folder)
                .with_context(|| format!("cannot read the collections in {}", folder.display()))?,
            None => {
                eprintln!("There is no {BUNDLED} here, so a bundled puzzle may be found again");
                Stock::default()
            }
        };
        let open = |path: &PathBuf| {
            Output::open(path, &source, first_game, &mut stock)
                .with_context(|| format!("cannot carry on {}", path.display()))
        };
        let (output, done) = options.out.as_ref().map(open).transpose()?.unzip();
        let count = options.count.unwrap_or(match source {
            Source::Games(_) => usize::MAX,
            Source::Seed(_) => SELF_PLAY_COUNT,
        });
        Ok(Self {
            options,
            source,
            stock,
            output,
            done: done.unwrap_or_default(),
            count,
            games_mined: 0,
        })
    }

    fn is_complete(&self) -> bool {
        self.stock.mined >= self.count
    }

    fn takes(&self, number: u64) -> bool {
        let is_ours = |part| (part == Part::Even) == number.is_multiple_of(2);
        self.options.part.is_none_or(is_ours) && !self.done.covers(number)
    }

    fn mine(&mut self, engine: &mut dyn Engine, number: u64, game: &Game) -> Result<()> {
        let mut side_lines = Vec::new();
        if self.options.side_lines {
            let seed = stable_hash(format!("{}/{number}", self.options.seed).as_bytes());
            side_lines = side_lines::of(engine, game, &mut seeded(seed))?;
        }
        let mut selection = Selection::new(engine, &self.stock, self.options.wanted, game);
        let (most, mut records) = (self.count - self.stock.mined, Vec::new());
        for line in side_lines
            .iter()
            .chain((!self.options.side_lines).then_some(game))
        {
            selection.turn_to(line);
            records.extend(selection.mine(&self.source, number, most)?);
        }
        if let Some(output) = &mut self.output {
            let stored = output.store(number, &records, self.count, &mut self.stock);
            stored.with_context(|| format!("cannot store game {number}"))?;
        } else {
            for record in &records {
                writeln!(std::io::stdout(), "{}", serde_json::to_string(record)?)?;
                self.stock.add_mined(record)?;
            }
        }
        self.games_mined += 1;
        if self.games_mined.is_multiple_of(GAMES_BETWEEN_TALLIES) {
            eprintln!("After game {number}");
            self.print_tally();
        }
        Ok(())
    }

    fn print_tally(&self) {
        let Stock { mined, all, .. } = &self.stock;
        eprint!("{mined} mined. With the bundled puzzles:\n{all}");
    }
}
