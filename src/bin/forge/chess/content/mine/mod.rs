//! `forge chess mine`: finds puzzles in engine games, screening cheaply before it spends nodes.

mod assault;
mod blunder;
mod contest;
mod game;
mod handicap;
mod probe;
pub mod record;

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use shakmaty::uci::UciMove;
use shakmaty::{Move, Position};
use triptych::chess::Difficulty;
use triptych::chess::engine::material::after;
use triptych::chess::engine::rating::rating;
use triptych::chess::engine::turn::Turn;
use triptych::common::random::{seeded, stable_hash};

use self::assault::Assault;
use self::blunder::Blunder;
use self::contest::Contest;
use self::game::Game;
use self::handicap::without_an_idle_piece;
use self::record::Record;
use super::soundness::{Line, Referee, SOUND, Standard, flaw_on_sight, gain_is_plain};
use super::uci::{EngineOption, Evaluation, Score, Stockfish};
use crate::io;

const MOST_MOVES: usize = 5;
const MOST_HANDICAPS: usize = 2;
/// How often in one game the same line is looked at.
const MOST_TRIES: usize = 3;
/// The classical evaluation values a spare piece at little over half the neural one's figure, so
/// the first screen asks for less. The last asks for more than [`SOUND`], so that few puzzles fail
/// at full price and few sit on the edge of soundness.
const SCREENS: [Standard; 3] = [
    Standard {
        evaluation: Evaluation::Classical,
        nodes: 3_000,
        lead: 0.45,
        winning: 180,
    },
    Standard {
        evaluation: Evaluation::Neural,
        nodes: 6_000,
        lead: 0.63,
        winning: 220,
    },
    Standard {
        evaluation: Evaluation::Neural,
        nodes: 30_000,
        lead: 0.72,
        winning: 270,
    },
];
/// A side that is further behind than this has lost before any blunder.
const STILL_FIGHTING: i32 = -170;
/// Confirms that the game was not lost before the blunder.
const SECOND_LOOK_NODES: u32 = 15_000;

#[derive(clap::Args)]
pub struct Options {
    /// Append to this file, carrying on from its last game [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Stop at this many puzzles, counting those already in the file
    #[arg(long, default_value_t = 100)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Spend the full check only on advanced puzzles
    #[arg(long)]
    only_advanced: bool,
    /// Look for one kind of puzzle [default: both]
    #[arg(long, value_enum)]
    goal: Option<Goal>,
    #[command(flatten)]
    engine: EngineOption,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Goal {
    Mate,
    Material,
}

pub fn run(options: &Options) -> Result<()> {
    let mut miner = Miner {
        engine: options.engine.start()?,
        only_advanced: options.only_advanced,
        goal: options.goal,
        found: Vec::new(),
    };
    let mut first_game = 0;
    let mut output: Box<dyn Write> = match &options.out {
        Some(path) => {
            let (file, records) =
                resume(path).with_context(|| format!("cannot carry on {}", path.display()))?;
            for record in &records {
                miner.keep(record.line()?);
                if record.seed == options.seed {
                    first_game = record.game + 1;
                }
            }
            Box::new(file)
        }
        None => Box::new(std::io::stdout()),
    };
    let progress = io::progress(options.count, "Mining").with_position(miner.found.len() as u64);
    for game in first_game.. {
        let wanted = options.count.saturating_sub(miner.found.len());
        if wanted == 0 {
            break;
        }
        for (blunder, line) in miner.mine_game(options.seed, game, wanted)? {
            let record = Record::new(options.seed, game, blunder, &line);
            output.write_all((serde_json::to_string(&record)? + "\n").as_bytes())?;
            progress.inc(1);
        }
        if progress.is_hidden() && game % 25 == 0 {
            eprintln!(
                "game {game}: {} of {} puzzles",
                miner.found.len(),
                options.count
            );
        }
    }
    progress.finish_and_clear();
    Ok(())
}

/// Opens `path` for appending, less any record that an interrupted run left unfinished.
fn resume(path: &Path) -> Result<(File, Vec<Record>)> {
    let mut file = OpenOptions::new()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let records = Record::read_all(&text)?;
    let finished = text.rfind('\n').map_or(0, |end| end + 1);
    let rest = &text[finished..];
    anyhow::ensure!(
        Record::could_begin_with(rest),
        "it does not hold mined puzzles"
    );
    file.set_len(finished as u64)?;
    Ok((file, records))
}

/// The kinds of puzzle whose share is limited, because they are the easiest to find.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    MateInOne,
    OneMove,
    MateInTwo,
    LongerMate,
    Longer,
}

impl Kind {
    fn of(line: &Line) -> Self {
        match (line.moves.len(), line.ends_in_mate()) {
            (1, true) => Self::MateInOne,
            (1, false) => Self::OneMove,
            (3, true) => Self::MateInTwo,
            (_, true) => Self::LongerMate,
            _ => Self::Longer,
        }
    }

    /// The three kinds of mate have to fill a run between them, where it is for mates alone.
    fn most_percent(self, goal: Option<Goal>) -> usize {
        match self {
            Self::MateInOne if goal == Some(Goal::Mate) => 35,
            Self::MateInTwo if goal == Some(Goal::Mate) => 50,
            Self::LongerMate if goal == Some(Goal::Mate) => 20,
            Self::MateInOne => 24,
            Self::OneMove => 15,
            Self::MateInTwo => 28,
            Self::LongerMate => 14,
            Self::Longer => 100,
        }
    }
}

struct Miner {
    engine: Stockfish,
    only_advanced: bool,
    goal: Option<Goal>,
    found: Vec<(Kind, Line)>,
}

impl Miner {
    fn keep(&mut self, line: Line) {
        self.found.push((Kind::of(&line), line));
    }

    /// Advanced puzzles are the scarce ones, so no limit applies to them.
    fn wants(&self, line: &Line, only_advanced: bool) -> bool {
        let kind = Kind::of(line);
        let has_room = || {
            let alike = self
                .found
                .iter()
                .filter(|(other, _)| *other == kind)
                .count();
            alike * 100 <= kind.most_percent(self.goal) * self.found.len()
        };
        let is_advanced = || {
            let turns = Turn::all(&line.start, line.last_move.map(|(_, to)| to), &line.moves);
            turns.len() > 1 && Difficulty::of_rating(rating(&turns)) == Difficulty::Advanced
        };
        self.goal
            .is_none_or(|goal| (goal == Goal::Mate) == line.ends_in_mate())
            && flaw_on_sight(line).is_none()
            && !line.is_padded()
            && ((!only_advanced && has_room()) || is_advanced())
            && !self.found.iter().any(|(_, other)| other.resembles(line))
    }

    fn mine_game(&mut self, seed: u64, number: u64, wanted: usize) -> Result<Vec<(Move, Line)>> {
        let random = seeded(stable_hash(format!("{seed}/{number}").as_bytes()));
        let mut game: Box<dyn Game> = match (self.goal, number % 4) {
            (Some(Goal::Mate), _) | (None, 3) => Box::new(Assault::open(&mut self.engine, random)?),
            _ => Box::new(Contest::open(&mut self.engine, random)?),
        };
        let mut puzzles: Vec<(Move, Line)> = Vec::new();
        let mut tried: HashMap<Vec<Move>, usize> = HashMap::new();
        while puzzles.len() < wanted
            && let Some(blunders) = game.advance(&mut self.engine)?
        {
            for blunder in blunders {
                let tries = tried.entry(first_guess(&blunder).moves).or_default();
                *tries += 1;
                if *tries > MOST_TRIES || puzzles.len() == wanted {
                    continue;
                }
                // A threat often stands for several turns, and is one idea however it is allowed.
                let is_fresh =
                    |line: &Line| !puzzles.iter().any(|(_, old)| share_an_idea(old, line));
                let tempting = blunder.tempting;
                if let Some(line) = self.salvage(blunder, is_fresh)? {
                    self.keep(line.clone());
                    puzzles.push((tempting, line));
                }
            }
        }
        Ok(puzzles)
    }

    /// Refines a blunder as it was played, and then, if it is advanced, with a handicap.
    fn salvage(
        &mut self,
        blunder: Blunder,
        is_fresh: impl Fn(&Line) -> bool,
    ) -> Result<Option<Line>> {
        let versions = std::iter::successors(Some(blunder), without_an_idle_piece);
        for (handicaps, version) in (0..=MOST_HANDICAPS).zip(versions) {
            let only_advanced = self.only_advanced || handicaps > 0;
            if let Some(line) = self.refine(&version, only_advanced, &is_fresh)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Turns a blunder into a sound puzzle, or gives up as cheaply as it can.
    fn refine(
        &mut self,
        blunder: &Blunder,
        only_advanced: bool,
        is_fresh: impl Fn(&Line) -> bool,
    ) -> Result<Option<Line>> {
        let mut line = first_guess(blunder);
        for screen in SCREENS {
            if !is_fresh(&line) || !self.wants(&line, only_advanced) {
                return Ok(None);
            }
            let mut referee = Referee::new(&mut self.engine, screen);
            let Some(moves) = referee.follow(&line.start, MOST_MOVES)? else {
                return Ok(None);
            };
            line.moves = moves;
        }
        if !is_fresh(&line) || !self.wants(&line, only_advanced) {
            return Ok(None);
        }
        let before = self.engine.search(&blunder.before, 1, SECOND_LOOK_NODES)?;
        if before
            .first()
            .is_none_or(|best| best.score.centipawns() < STILL_FIGHTING)
        {
            return Ok(None);
        }
        let mut referee = Referee::new(&mut self.engine, SOUND);
        let Some(moves) = referee.follow(&line.start, MOST_MOVES)? else {
            return Ok(None);
        };
        line.moves = moves;
        Ok((!line.is_padded() && referee.check(&line)?.is_none()).then_some(line))
    }
}

/// The quick search's answer to a blunder, cut where a puzzle would end.
fn first_guess(blunder: &Blunder) -> Line {
    let start = after(&blunder.before, blunder.tempting);
    let mut rest = blunder.answer.clone();
    let mut position = start.clone();
    let mut moves = vec![rest.moves[0]];
    while rest.moves.len() > 2
        && (matches!(rest.score, Score::Mate(_)) || !gain_is_plain(&start, &position, &rest))
    {
        moves.extend(&rest.moves[1..3]);
        rest.moves
            .drain(..2)
            .for_each(|mv| position.play_unchecked(mv));
    }
    let last_move = UciMove::from_standard(blunder.tempting);
    Line {
        start,
        last_move: last_move.from().zip(last_move.to()),
        moves,
    }
}

/// Whether two lines from one game begin or end with the same piece landing on the same square.
fn share_an_idea(one: &Line, other: &Line) -> bool {
    let landing = |mv: Option<&Move>| mv.map(|mv| (mv.role(), mv.to()));
    one.start.turn() == other.start.turn()
        && (landing(one.moves.first()) == landing(other.moves.first())
            || landing(one.moves.last()) == landing(other.moves.last()))
}
