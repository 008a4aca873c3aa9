//! The positions in and beside a game that may be puzzles.
//!
//! Only evaluations decide, so a quiet refutation has the same chance as a check.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use anyhow::Result;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use triptych::chess::engine::material::after;
use triptych::chess::notation;

use super::games::Game;
use super::sharpness::{CALM, SHARP, sharpness};
use super::tempting;
use crate::chess::content::engine::{Engine, Limit, Score, Search, Variation};
use crate::chess::content::line::{Line, Task};
use crate::chess::content::soundness::{gain_is_plain, is_already_won};

/// Stands in for an evaluation that the file does not give.
pub const ESTIMATE: Search = Search {
    limit: Limit::Nodes(250),
    variations: 1,
};
/// For sharp positions. It sees about twice as many of the hardest wins as [`SHALLOW_REFUTATION`].
const REFUTATION: Search = Search {
    limit: Limit::Nodes(1_100),
    variations: 1,
};
const SHALLOW_REFUTATION: Search = Search {
    limit: Limit::Nodes(220),
    variations: 1,
};
/// Opening traps come up in game after game, so earlier moves are tried only if they were played.
pub const FIRST_TEMPTING_MOVE: u32 = 8;
// The rest are in centipawns.
/// A side that is further behind than this has lost before any blunder.
const STILL_FIGHTING: i32 = -170;
/// Where tempting moves are tried. A side that is worse leaves the opponent several good answers,
/// and one that is far better seldom loses by one move.
const OPEN_GAME: RangeInclusive<i32> = -50..=650;
/// A move that leaves its side this badly off, to a quick search, may have lost.
const LOSING: i32 = -160;
/// The same by a file's own evaluations, which see far enough to be taken at their word.
const STATED_LOSING: i32 = -250;
/// The least that a blunder costs.
const SWING: i32 = 250;
/// From here a side has nothing to win, but could have held.
const TENABLE: RangeInclusive<i32> = -120..=200;
/// A missed defence leaves its side at least this badly off.
const LOST: i32 = -280;

/// A position may call for a defence if every tempting move but the one played loses, and
/// there are this many.
const FEWEST_LOSING: usize = 3;
/// How many tempting moves with one answer are looked at in a game.
const MOST_WITH_AN_ANSWER: usize = 5;

/// Moves from a position of the game, after which the other side may have only one good answer.
#[derive(Clone)]
pub struct Candidate {
    /// Of the game's ply that the first of these moves is, or replaces.
    pub index: usize,
    /// The moves before `last_move` that were not played.
    pub detour: Vec<Move>,
    pub last_move: Move,
    pub task: Task,
    /// Of the game's position, for the side that answers `last_move`.
    pub score_before: Score,
}

impl Candidate {
    /// The position in which `last_move` is made.
    pub fn before(&self, game: &Game) -> Chess {
        notation::position_after(&game.plies[self.index].before, &self.detour)
    }

    pub fn was_played(&self, game: &Game) -> bool {
        game.branch.is_none()
            && self.detour.is_empty()
            && game.plies[self.index].played == self.last_move
    }

    /// Whether the file's own evaluation calls `last_move` a blunder.
    pub fn is_stated(&self, game: &Game) -> bool {
        self.was_played(game) && game.plies[self.index].stated.is_some()
    }

    /// The puzzle, with no moves yet.
    pub fn line(&self, game: &Game) -> Line {
        let squares = UciMove::from_standard(self.last_move);
        Line {
            start: after(&self.before(game), self.last_move),
            last_move: squares.from().zip(squares.to()),
            moves: Vec::new(),
            task: self.task,
        }
    }
}

/// The blunders that were played, then the tempting moves, and then the defences.
pub fn find(engine: &mut dyn Engine, game: &Game, only_played: bool) -> Result<Vec<Candidate>> {
    engine.forget()?;
    let scores = scores(engine, game)?;
    let candidate = |index: usize, last_move, task| Candidate {
        index,
        detour: Vec::new(),
        last_move,
        task,
        score_before: scores[index].for_the_other_side(),
    };
    // There is no end of side lines, so only their best positions are worth the time.
    let least_sharpness = game.branch.as_ref().map_or(CALM, |_| SHARP);
    let (mut blunders, mut defences, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for (index, ply) in game.plies.iter().enumerate() {
        let (was, is) = (scores[index].centipawns(), -scores[index + 1].centipawns());
        let losing = ply.stated.map_or(LOSING, |_| STATED_LOSING);
        if was >= STILL_FIGHTING && is <= losing.min(was - SWING) {
            blunders.push(candidate(index, ply.played, Task::Win));
        }
        if index > 0 && TENABLE.contains(&was) && is <= LOST {
            let threat = game.plies[index - 1].played;
            defences.push(candidate(index - 1, threat, Task::Defend));
        }
        if OPEN_GAME.contains(&was)
            && ply.before.fullmoves().get() >= FIRST_TEMPTING_MOVE
            && sharpness(&ply.before) >= least_sharpness
        {
            open.push(index);
        }
    }
    if only_played {
        return Ok([blunders, defences].concat());
    }

    // With the deeper searches still in its table, a glance would see too much.
    engine.forget()?;
    let positions: Vec<Chess> =
        (open.iter().map(|index| game.plies[*index].before.clone())).collect();
    let mut refuted = Vec::new();
    for (index, mut moves) in open.into_iter().zip(tempting::moves(engine, &positions)?) {
        let ply = &game.plies[index];
        moves.retain(|mv| *mv != ply.played && !is_already_won(&after(&ply.before, *mv)));
        let results = Vec::from_iter(moves.iter().map(|mv| after(&ply.before, *mv)));
        let was = scores[index].centipawns();
        let search = match sharpness(&ply.before) {
            SHARP.. => REFUTATION,
            _ => SHALLOW_REFUTATION,
        };
        let answers = engine.search_all(&results, search)?;
        let loses = |answers: &&Vec<Variation>| {
            (answers.first()).is_some_and(|it| -it.score.centipawns() <= LOST)
        };
        let losing_moves = answers.iter().filter(loses).count();
        // A defence that was missed is there already.
        if TENABLE.contains(&was)
            && -scores[index + 1].centipawns() > LOST
            && losing_moves >= FEWEST_LOSING.max(answers.len())
            && let Some(threat) = index.checked_sub(1)
        {
            defences.push(candidate(threat, game.plies[threat].played, Task::Defend));
        }
        let losing = LOSING.min(was - SWING);
        for ((mv, result), answers) in moves.into_iter().zip(&results).zip(answers) {
            if let Some(answer) = answers.first()
                && -answer.score.centipawns() <= losing
                && !is_obvious(mv, result, answer)
            {
                let cost = scores[index].winning_chances() + answer.score.winning_chances();
                refuted.push((cost, answer.moves[0], candidate(index, mv, Task::Win)));
            }
        }
    }
    refuted.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut answered: HashMap<Move, usize> = HashMap::new();
    for (_, answer, candidate) in refuted {
        let count = answered.entry(answer).or_default();
        *count += 1;
        if *count <= MOST_WITH_AN_ANSWER {
            blunders.push(candidate);
        }
    }
    Ok([blunders, defences].concat())
}

/// Whether `answer` just takes a loose piece or takes back. Played blunders give enough of those.
fn is_obvious(tempting: Move, result: &Chess, answer: &Variation) -> bool {
    let takes_back = tempting.is_capture() && answer.moves[0].to() == tempting.to();
    matches!(answer.score, Score::Centipawns(_))
        && (takes_back || gain_is_plain(result, result, &answer.moves))
}

/// An evaluation for the side to move before each ply, and one after the last.
fn scores(engine: &mut dyn Engine, game: &Game) -> Result<Vec<Score>> {
    let mut scores = vec![Score::Centipawns(0); game.plies.len() + 1];
    let (mut unknown, mut positions) = (Vec::new(), Vec::new());
    // From the end, so that each search finds in its table what the game went on to show.
    for (index, ply) in game.plies.iter().enumerate().rev() {
        match ply.stated {
            Some(score) => scores[index + 1] = score.for_the_other_side(),
            None => {
                unknown.push(index + 1);
                positions.push(after(&ply.before, ply.played));
            }
        }
    }
    for (index, found) in unknown
        .into_iter()
        .zip(engine.search_all(&positions, ESTIMATE)?)
    {
        if let Some(best) = found.first() {
            scores[index] = best.score;
        }
    }
    Ok(scores)
}
