//! The positions in and beside a game that may be puzzles.
//!
//! Only evaluations decide, so a quiet refutation has the same chance as a check.

use std::ops::RangeInclusive;

use anyhow::Result;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use triptych::chess::engine::material::{after, exchange};

use super::games::Game;
use crate::chess::content::engine::{Engine, Limit, Score, Search, Variation};
use crate::chess::content::line::{Line, Task};
use crate::chess::content::soundness::is_already_won;

/// Stands in for an evaluation that the file does not give.
const ESTIMATE: Search = Search {
    limit: Limit::Nodes(600),
    variations: 1,
};
/// Sees a piece left to be taken, and little else.
const GLANCE: Search = Search {
    limit: Limit::Depth(1),
    variations: 8,
};
const REFUTATION: Search = Search {
    limit: Limit::Nodes(400),
    variations: 1,
};
/// Opening traps come up in game after game, so earlier moves are tried only if they were played.
const FIRST_TEMPTING_MOVE: u32 = 8;
// The rest are in centipawns.
/// At a glance, a tempting quiet move is no further than this behind the best.
const LIKED: i32 = 150;
/// A side that is further behind than this has lost before any blunder.
const STILL_FIGHTING: i32 = -170;
/// Where tempting moves are tried. A side that is worse leaves the opponent several good answers,
/// and one that is far better seldom loses by one move.
const OPEN_GAME: RangeInclusive<i32> = -20..=550;
/// A move that leaves its side this badly off, to a quick search, may have lost.
const LOSING: i32 = -100;
/// The same by a file's own evaluations, which see far enough to be taken at their word.
const STATED_LOSING: i32 = -250;
/// The least that a blunder costs.
const SWING: i32 = 220;
/// From here a side has nothing to win, but could have held.
const TENABLE: RangeInclusive<i32> = -120..=200;
/// A missed defence leaves its side at least this badly off.
const LOST: i32 = -280;

/// A move from a position of the game, after which the other side may have only one good answer.
pub struct Candidate {
    /// Of the game's ply that `last_move` is, or replaces.
    pub index: usize,
    pub last_move: Move,
    pub task: Task,
    /// Before `last_move`, for the side that answers it.
    pub score_before: Score,
    /// Whether the file's own evaluation calls `last_move` a blunder.
    pub is_stated: bool,
    /// How a quick search answers a tempting move.
    pub answer: Option<Move>,
}

impl Candidate {
    /// The puzzle, with no moves yet.
    pub fn line(&self, game: &Game) -> Line {
        let squares = UciMove::from_standard(self.last_move);
        Line {
            start: after(&game.plies[self.index].before, self.last_move),
            last_move: squares.from().zip(squares.to()),
            moves: Vec::new(),
            task: self.task,
        }
    }
}

/// The blunders that were played, the defences that were missed, and then the tempting moves.
pub fn find(engine: &mut dyn Engine, game: &Game, only_played: bool) -> Result<Vec<Candidate>> {
    engine.forget()?;
    let scores = scores(engine, game)?;
    let candidate = |index: usize, last_move, task, answer: Option<Move>| Candidate {
        index,
        last_move,
        task,
        score_before: scores[index].for_the_other_side(),
        is_stated: task == Task::Win && answer.is_none() && game.plies[index].stated.is_some(),
        answer,
    };
    let (mut blunders, mut defences, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for (index, ply) in game.plies.iter().enumerate() {
        let (was, is) = (scores[index].centipawns(), -scores[index + 1].centipawns());
        let losing = ply.stated.map_or(LOSING, |_| STATED_LOSING);
        if was >= STILL_FIGHTING && is <= losing.min(was - SWING) {
            blunders.push(candidate(index, ply.played, Task::Win, None));
        }
        if index > 0 && TENABLE.contains(&was) && is <= LOST {
            let threat = game.plies[index - 1].played;
            defences.push(candidate(index - 1, threat, Task::Defend, None));
        }
        if OPEN_GAME.contains(&was) && ply.before.fullmoves().get() >= FIRST_TEMPTING_MOVE {
            open.push(index);
        }
    }
    blunders.append(&mut defences);
    if only_played {
        return Ok(blunders);
    }

    // With the deeper searches still in its table, a glance would see too much.
    engine.forget()?;
    let positions: Vec<Chess> =
        (open.iter().map(|index| game.plies[*index].before.clone())).collect();
    for (index, liked) in open.into_iter().zip(engine.search_all(&positions, GLANCE)?) {
        let ply = &game.plies[index];
        let (moves, results): (Vec<Move>, Vec<Chess>) = tempting_moves(&ply.before, &liked)
            .filter(|(mv, _)| *mv != ply.played)
            .unzip();
        for (mv, answers) in moves
            .into_iter()
            .zip(engine.search_all(&results, REFUTATION)?)
        {
            let losing = LOSING.min(scores[index].centipawns() - SWING);
            if let Some(answer) = answers
                .first()
                .filter(|it| -it.score.centipawns() <= losing && !only_takes_it(mv, it))
            {
                blunders.push(candidate(index, mv, Task::Win, Some(answer.moves[0])));
            }
        }
    }
    Ok(blunders)
}

/// Whether `answer` just takes the piece that moved, which makes a bare or a dull puzzle.
fn only_takes_it(tempting: Move, answer: &Variation) -> bool {
    answer.moves[0].to() == tempting.to() && matches!(answer.score, Score::Centipawns(_))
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

/// The moves that look best at a glance, then the captures and checks that seem to cost nothing.
fn tempting_moves(position: &Chess, liked: &[Variation]) -> impl Iterator<Item = (Move, Chess)> {
    let least = liked.first().map_or(0, |best| best.score.centipawns()) - LIKED;
    let close = liked.iter().filter(|it| it.score.centipawns() >= least);
    let mut moves: Vec<Move> = close.map(|variation| variation.moves[0]).collect();
    for mv in position.legal_moves() {
        let is_forcing = mv.is_capture() || after(position, mv).is_check();
        if is_forcing && exchange(position.board(), mv) >= 0 && !moves.contains(&mv) {
            moves.push(mv);
        }
    }
    let results = moves.into_iter().map(|mv| (mv, after(position, mv)));
    results.filter(|(_, next)| !is_already_won(next))
}
