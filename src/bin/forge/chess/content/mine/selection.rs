//! Turns a game's candidates into sound puzzles, and gives up on each as cheaply as it can.

use std::collections::HashMap;

use anyhow::Result;
use shakmaty::{Move, Position};
use triptych::chess::{fen, notation};

use super::candidates::{self, Candidate};
use super::dull::is_dull;
use super::games::Game;
use super::kind::{HARD, Kind};
use super::record::{Analysis, Background, Record, Source};
use super::stock::{Stock, rate, turns};
use crate::chess::content::engine::Engine;
use crate::chess::content::line::{Line, Task};
use crate::chess::content::soundness::{Referee, SOUND, Standard, flaw_on_sight, is_already_won};
use crate::chess::content::zugzwang;

const MOST_MOVES: usize = 6;
const MOST_DEFENCE_MOVES: usize = 3;
const MOST_FROM_A_GAME: usize = 3;
/// How many tempting moves with the same answer are screened in one game.
const MOST_TRIES: usize = 3;
/// A short search sees only part of a deep win, so the early screens ask for little: asking for
/// more would keep the easy puzzles and lose the hard ones. This one judges only a first move.
const FIRST_LOOK: Standard = Standard {
    nodes: 2_000,
    afresh: false,
    lead: 0.4,
    winning: 110,
    holding: -150,
    lost: -180,
};
/// A win grows with depth, so even the last asks a little less of one than [`SOUND`] does.
const SCREENS: [Standard; 2] = [
    Standard {
        nodes: 7_000,
        afresh: false,
        lead: 0.54,
        winning: 170,
        holding: -100,
        lost: -270,
    },
    Standard {
        nodes: 40_000,
        afresh: false,
        lead: 0.67,
        winning: 240,
        holding: -70,
        lost: -330,
    },
];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Goal {
    Mate,
    Material,
    Defence,
}

/// With no goal and without `only_advanced`, every kind is kept up to its share.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Wanted {
    /// Spend the full check only on advanced puzzles
    #[arg(long)]
    pub only_advanced: bool,
    /// Look for one kind of puzzle [default: all, each up to its share]
    #[arg(long, value_enum)]
    pub goal: Option<Goal>,
    /// Leave the tempting moves that were not played, which is quicker but takes more games
    #[arg(long)]
    pub only_played: bool,
}

pub struct Selection<'a> {
    pub engine: &'a mut dyn Engine,
    pub stock: &'a Stock,
    pub wanted: Wanted,
}

/// A sound line, with the referee's best two variations at each of the player's moves.
type Verified = (Line, Vec<Vec<Analysis>>);

impl Selection<'_> {
    /// At most `most` puzzles from `game`, which is game `number` of `source`.
    pub fn mine(
        &mut self,
        source: &Source,
        number: u64,
        game: &Game,
        most: usize,
    ) -> Result<Vec<Record>> {
        let (mut records, mut kept) = (Vec::new(), Vec::new());
        let mut tries: HashMap<Move, usize> = HashMap::new();
        for candidate in candidates::find(self.engine, game, self.wanted.only_played)? {
            if records.len() == most.min(MOST_FROM_A_GAME) {
                break;
            }
            if let Some(answer) = candidate.answer {
                let count = tries.entry(answer).or_default();
                *count += 1;
                if *count > MOST_TRIES {
                    continue;
                }
            }
            let Some((line, analysis)) = self.refine(&candidate, game, &kept)? else {
                continue;
            };
            records.push(Record {
                source: source.clone(),
                game: number,
                link: game.link.clone(),
                fen: fen::write(&line.start),
                last_move: notation::uci(candidate.last_move),
                moves: line.moves.iter().copied().map(notation::uci).collect(),
                task: line.task,
                rating: Some(rate(&line)),
                zugzwang: zugzwang::occurs(self.engine, &turns(&line))?,
                background: Some(background(&candidate, game, analysis)),
            });
            kept.push(line);
        }
        Ok(records)
    }

    /// `kept` are the puzzles that this game has already given.
    fn refine(
        &mut self,
        candidate: &Candidate,
        game: &Game,
        kept: &[Line],
    ) -> Result<Option<Verified>> {
        let mut line = candidate.line(game);
        if !self.could_want(&line) {
            return Ok(None);
        }
        let is_new = |line: &Line| {
            !kept.iter().any(|other| share_an_idea(other, line)) && !self.stock.has_one_like(line)
        };
        let is_fit = |line: &Line| flaw_on_sight(line).is_none() && !is_dull(line) && is_new(line);
        let most_moves = match line.task {
            Task::Win => MOST_MOVES,
            Task::Defend => MOST_DEFENCE_MOVES,
        };
        let mut referee = Referee::new(self.engine, FIRST_LOOK);
        let is_promising = match referee.follow(&line, 1)? {
            Some(short) => is_fit(&short) && self.wants(&short),
            // A game's own evaluations may have seen further than this look.
            None => candidate.is_stated || referee.has_only_move(&line)?,
        };
        if !is_promising {
            return Ok(None);
        }
        for screen in SCREENS {
            match Referee::new(self.engine, screen).follow(&line, most_moves)? {
                // The same line again needs no second rating.
                Some(found) if found.moves == line.moves => {}
                Some(found) if is_fit(&found) && self.wants(&found) => line = found,
                _ => return Ok(None),
            }
        }
        // The screened line goes first: among equal replies, the full search may pick one after
        // which the player has two ways to win.
        let mut referee = Referee::new(self.engine, SOUND);
        if referee.check(&line)?.is_some() {
            // What is paid for stays, even if it is now of a kind that is full.
            match referee.follow(&line, most_moves)? {
                Some(found) if is_fit(&found) && self.wanted.allows(&found) => line = found,
                _ => return Ok(None),
            }
            if referee.check(&line)?.is_some() {
                return Ok(None);
            }
        }
        let analysis = turns(&line)
            .iter()
            .filter_map(|turn| referee.seen(&turn.before))
            .map(|variations| variations.iter().map(Analysis::from).collect())
            .collect();
        Ok(Some((line, analysis)))
    }

    /// What can be told before any search.
    fn could_want(&self, line: &Line) -> bool {
        match (line.task, self.wanted.goal) {
            (Task::Defend, None) => self.stock.has_room_for(Kind::Defence),
            (Task::Defend, Some(goal)) => goal == Goal::Defence,
            (Task::Win, goal) => goal != Some(Goal::Defence) && !is_already_won(&line.start),
        }
    }

    fn wants(&self, line: &Line) -> bool {
        match self.wanted.goal.is_some() || self.wanted.only_advanced {
            true => self.wanted.allows(line),
            false => self.stock.has_room_for(Kind::of(line, || rate(line))),
        }
    }
}

impl Wanted {
    fn allows(self, line: &Line) -> bool {
        let goal = match line.task {
            Task::Defend => Goal::Defence,
            Task::Win if line.ends_in_mate() => Goal::Mate,
            Task::Win => Goal::Material,
        };
        self.goal.is_none_or(|wanted| wanted == goal)
            && (!self.only_advanced || (line.moves.len() > 1 && rate(line) >= HARD))
    }
}

fn background(candidate: &Candidate, game: &Game, analysis: Vec<Vec<Analysis>>) -> Background {
    let ply = &game.plies[candidate.index];
    let played = ply.played == candidate.last_move;
    let next = game.plies.get(candidate.index + 1).filter(|_| played);
    Background {
        ply: candidate.index + 1,
        played,
        fen_before: fen::write(&ply.before),
        score_before: candidate.score_before,
        game_move: next.map(|next| notation::uci(next.played)),
        white_elo: game.white_elo,
        black_elo: game.black_elo,
        analysis,
    }
}

/// A threat often stands for several turns, and is one idea however it is allowed or met.
fn share_an_idea(one: &Line, other: &Line) -> bool {
    let landing = |mv: Option<&Move>| mv.map(|mv| (mv.role(), mv.to()));
    if one.start.turn() != other.start.turn() {
        let apart = (one.start.fullmoves().get()).abs_diff(other.start.fullmoves().get());
        return one.task != other.task && apart <= 1;
    }
    landing(one.moves.first()) == landing(other.moves.first())
        || landing(one.moves.last()) == landing(other.moves.last())
}
