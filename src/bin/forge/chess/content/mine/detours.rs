//! Other ways that a game might have come to the same idea.
//!
//! Many wins just miss the standard, because a second move is good enough. Two tempting moves
//! on the way change little, and can be enough to leave the win the only one.

use std::collections::HashSet;

use anyhow::Result;
use shakmaty::{Chess, Move, Position};
use triptych::chess::engine::material::after;

use super::candidates::Candidate;
use super::games::Game;
use super::sketch::Look;
use super::tempting;
use crate::chess::content::engine::Engine;
use crate::chess::content::line::Line;
use crate::chess::content::soundness::is_already_won;

const FIRST_LOOK: Look = Look {
    nodes: 1_200,
    lead: 0.55,
    winning: 200,
};
const SECOND_LOOK: Look = Look {
    nodes: 10_000,
    lead: 0.68,
    winning: 250,
};
const MOST_AT_SECOND_LOOK: usize = 10;

/// The candidates near `candidate` in which the first move of `idea` wins, the clearest first.
pub fn find(
    engine: &mut dyn Engine,
    game: &Game,
    candidate: &Candidate,
    idea: &Line,
) -> Result<Vec<Candidate>> {
    let key = idea.moves[0];
    let mut seen = HashSet::from([idea.start.clone()]);
    let mut near = Vec::new();
    // The two moves before the blunder are replaced, or two are put in before it.
    for index in [candidate.index.checked_sub(2), Some(candidate.index)] {
        let Some(index) = index else { continue };
        for (detour, before) in pairs_of_moves(engine, &game.plies[index].before)? {
            if let Some(start) = played(&before, &[candidate.last_move])
                && played(&start, &idea.moves).is_some()
                && !is_already_won(&start)
                && seen.insert(start)
            {
                near.push(Candidate {
                    index,
                    detour,
                    ..candidate.clone()
                });
            }
        }
    }
    near = clearest(engine, FIRST_LOOK, game, near, key)?;

    // With the win in its table, a glance would see through the blunder.
    engine.forget()?;
    let befores = Vec::from_iter(near.iter().map(|it| it.before(game)));
    let tempting = near.into_iter().zip(tempting::moves(engine, &befores)?);
    let still_tempting = tempting.filter(|(it, moves)| moves.contains(&it.last_move));
    let near = still_tempting.map(|(it, _)| it).take(MOST_AT_SECOND_LOOK);
    clearest(engine, SECOND_LOOK, game, near.collect(), key)
}

/// A tempting move by each side, and where the two lead.
fn pairs_of_moves(engine: &mut dyn Engine, start: &Chess) -> Result<Vec<(Vec<Move>, Chess)>> {
    let firsts = tempting::moves(engine, std::slice::from_ref(start))?.concat();
    let middles = Vec::from_iter(firsts.iter().map(|mv| after(start, *mv)));
    let seconds = tempting::moves(engine, &middles)?;
    let mut pairs = Vec::new();
    for ((first, middle), seconds) in firsts.into_iter().zip(middles).zip(seconds) {
        pairs.extend((seconds.into_iter()).map(|mv| (vec![first, mv], after(&middle, mv))));
    }
    Ok(pairs)
}

fn played(start: &Chess, moves: &[Move]) -> Option<Chess> {
    (moves.iter()).try_fold(start.clone(), |position, mv| position.play(*mv).ok())
}

fn clearest(
    engine: &mut dyn Engine,
    look: Look,
    game: &Game,
    candidates: Vec<Candidate>,
    key: Move,
) -> Result<Vec<Candidate>> {
    let mut leads = Vec::new();
    for candidate in candidates {
        let sketch = look.at(engine, &candidate.line(game))?;
        leads.extend(
            sketch
                .filter(|it| it.key == key)
                .map(|it| (it.lead, candidate)),
        );
    }
    leads.sort_by(|one, other| other.0.total_cmp(&one.0));
    Ok(leads.into_iter().map(|(_, it)| it).collect())
}
