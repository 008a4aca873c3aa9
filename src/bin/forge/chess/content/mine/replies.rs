//! Saving a win whose best reply leaves the player two ways on, by a reply that is as good.

use anyhow::Result;
use shakmaty::Move;
use triptych::chess::engine::material::after;

use crate::chess::content::engine::{Engine, Limit, Score, Search};
use crate::chess::content::line::Line;
use crate::chess::content::soundness::{REPLY_TOLERANCE, Referee, Standard};

const MOST_REPLIES: usize = 4;
/// The full search will judge the reply again, and may see it a little differently.
const TOLERANCE: f64 = 0.7 * REPLY_TOLERANCE;

/// The win where `line` starts, by the best replies or else by one other that is as good.
pub fn follow_any(
    engine: &mut dyn Engine,
    standard: Standard,
    line: &Line,
    most_moves: usize,
) -> Result<Option<Line>> {
    let mut referee = Referee::new(engine, standard);
    if let Some(found) = referee.follow(line, most_moves)? {
        return Ok(Some(found));
    }
    let (mut position, mut moves, mut turns) = (line.start.clone(), Vec::new(), Vec::new());
    while turns.len() + 1 < most_moves
        && let Some(best) = referee.only_move_in(&position, line.task)?
        && let [mv, reply, ..] = best.moves[..]
    {
        moves.push(mv);
        position = after(&position, mv);
        turns.push((moves.clone(), position.clone(), reply));
        moves.push(reply);
        position = after(&position, reply);
    }
    let search = Search {
        limit: Limit::Nodes(standard.nodes),
        variations: MOST_REPLIES,
    };
    for (moves, position, tried) in turns.into_iter().rev() {
        let replies = engine.search(&position, search)?;
        let Some(best) = replies.first().map(|it| it.score) else {
            continue;
        };
        let others = replies.iter().filter(|it| it.moves[0] != tried);
        for reply in others.filter(|it| is_as_good(it.score, best)) {
            let opening: Vec<Move> = [&moves[..], &reply.moves[..1]].concat();
            let found = Referee::new(engine, standard).follow_after(line, &opening, most_moves)?;
            if found.is_some() {
                return Ok(found);
            }
        }
    }
    Ok(None)
}

fn is_as_good(score: Score, best: Score) -> bool {
    match score {
        Score::Mate(_) => score == best,
        Score::Centipawns(_) => best.winning_chances() - score.winning_chances() <= TOLERANCE,
    }
}
