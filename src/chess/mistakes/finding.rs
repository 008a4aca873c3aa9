//! Finding the moves of a game that threw winning chances away.

use shakmaty::{Chess, Move, Position};

use super::{
    PlayedGame,
    puzzle::{self, Draft},
};
use crate::chess::{
    PuzzleDefinition,
    engine::material::after,
    uci::{Engine, Limit, Result, Search, Variation},
};

/// The least loss of winning chances, which run from -1 to 1, that makes a mistake.
const LEAST_LOSS: f64 = 0.3;
/// Beyond this, a little over three pawns, a game is lost already or still easily won.
const DECIDED: f64 = 0.55;
/// A loss has the errors of two searches in it, so it must clear its bound by this much more.
const LOSS_ERROR: f64 = 0.05;

/// A search of the positions before and after a move, and what its [`Swing::margin`] then means.
struct Round {
    nodes: u32,
    /// Below this it is no mistake.
    least: f64,
    /// From this on, with the loss less [`LOSS_ERROR`], it needs no deeper search.
    sure: f64,
}

/// Every position gets this, unless the file has its evaluation. A shallow search sees only part
/// of a loss, so it lets through much smaller ones.
const SCREEN: Round = Round {
    nodes: 5000,
    least: -0.18,
    sure: f64::INFINITY,
};
/// The last is for the borderline, and asks for a margin, so that a still deeper search seldom
/// disagrees.
const ROUNDS: [Round; 4] = [
    Round {
        nodes: 12_000,
        least: -0.13,
        sure: f64::INFINITY,
    },
    Round {
        nodes: 40_000,
        least: -0.06,
        sure: 0.16,
    },
    Round {
        nodes: 150_000,
        least: 0.05,
        sure: 0.08,
    },
    Round {
        nodes: 300_000,
        least: 0.05,
        sure: 0.05,
    },
];

/// The player's winning chances around one of their moves.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    pub before: f64,
    pub after: f64,
}

impl Swing {
    /// By how much it meets the rule for a mistake. Negative if it does not.
    pub fn margin(self) -> f64 {
        self.margin_over(LEAST_LOSS)
    }

    fn margin_over(self, least_loss: f64) -> f64 {
        (self.before - self.after - least_loss)
            .min(self.before + DECIDED)
            .min(DECIDED - self.after)
    }
}

/// A move that a deep search has found to be a mistake.
pub(super) struct Confirmed<'a> {
    pub position: &'a Chess,
    pub last_move: Option<Move>,
    pub played: Move,
    pub swing: Swing,
    /// The best line after it. Empty if it ended the game.
    pub reply: Vec<Move>,
}

/// A puzzle for each of the player's mistakes, in the order of the game. It counts nodes, so one
/// engine always gives the same puzzles.
pub fn examine(engine: &mut dyn Engine, game: &PlayedGame) -> Result<Vec<PuzzleDefinition>> {
    let Some((start, moves)) = game.line() else {
        return Ok(Vec::new());
    };
    let mut positions = vec![start];
    for (ply, &m) in moves.iter().enumerate() {
        positions.push(after(&positions[ply], m));
    }
    engine.forget()?;
    let chances = screen(engine, game, &positions)?;
    let mut drafts = Vec::new();
    for (ply, &played) in moves.iter().enumerate() {
        let position = &positions[ply];
        let swing = Swing {
            before: chances[ply],
            after: -chances[ply + 1],
        };
        if position.turn() != game.side() || swing.margin() < SCREEN.least {
            continue;
        }
        // The file's evaluations come from a deeper search than the first round's.
        let is_stated = stated(game, &positions, ply).and(stated(game, &positions, ply + 1));
        let rounds = &ROUNDS[usize::from(is_stated.is_some())..];
        if let Some((swing, reply)) = confirm(engine, position, played, rounds)? {
            let mistake = Confirmed {
                position,
                last_move: moves[..ply].last().copied(),
                played,
                swing,
                reply,
            };
            drafts.extend(puzzle::make(engine, game, mistake)?);
        }
    }
    // Only now, because a replay runs all of the above again for each answer.
    Ok(drafts.into_iter().filter_map(Draft::annotated).collect())
}

/// The winning chances of the side to move in each position.
fn screen(engine: &mut dyn Engine, game: &PlayedGame, positions: &[Chess]) -> Result<Vec<f64>> {
    let plies = 0..positions.len();
    let mut chances = Vec::from_iter(plies.clone().map(|ply| stated(game, positions, ply)));
    // From the end, so that the hash table tells each search what became of the game.
    let open = Vec::from_iter(plies.rev().filter(|&ply| chances[ply].is_none()));
    let unknown = Vec::from_iter(open.iter().map(|&ply| positions[ply].clone()));
    for (ply, found) in (open.into_iter()).zip(engine.search_all(&unknown, best_at(SCREEN.nodes))?)
    {
        chances[ply] = Some(worth(&positions[ply], &found));
    }
    Ok(chances.into_iter().flatten().collect())
}

fn stated(game: &PlayedGame, positions: &[Chess], ply: usize) -> Option<f64> {
    let position = &positions[ply];
    let for_white = (*game.evals.get(ply.checked_sub(1)?)?)?.winning_chances();
    (!position.is_game_over()).then(|| position.turn().fold_wb(for_white, -for_white))
}

fn confirm(
    engine: &mut dyn Engine,
    position: &Chess,
    played: Move,
    rounds: &[Round],
) -> Result<Option<(Swing, Vec<Move>)>> {
    let next = after(position, played);
    for round in rounds {
        let replies = engine.search(&next, best_at(round.nodes))?;
        let choices = engine.search(position, best_at(round.nodes))?;
        let swing = Swing {
            before: worth(position, &choices),
            after: -worth(&next, &replies),
        };
        if swing.margin() < round.least || choices.iter().any(|best| best.moves[0] == played) {
            break;
        }
        if swing.margin_over(LEAST_LOSS + LOSS_ERROR) >= round.sure {
            let reply = replies.into_iter().next().map(|best| best.moves);
            return Ok(Some((swing, reply.unwrap_or_default())));
        }
    }
    Ok(None)
}

pub(super) fn best_at(nodes: u32) -> Search {
    Search {
        limit: Limit::Nodes(nodes),
        variations: 1,
    }
}

fn worth(position: &Chess, variations: &[Variation]) -> f64 {
    match variations.first() {
        Some(best) => best.score.winning_chances(),
        None if position.is_checkmate() => -1.0,
        None => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::uci::Score;

    /// White is level, and loses so many centipawns with any move but the first.
    struct Losing {
        centipawns: i32,
        deepest: Option<Limit>,
    }

    impl Engine for Losing {
        fn forget(&mut self) -> Result<()> {
            Ok(())
        }

        fn search_all(&mut self, all: &[Chess], search: Search) -> Result<Vec<Vec<Variation>>> {
            self.deepest = Some(search.limit);
            let best = |position: &Chess| Variation {
                score: Score::Centipawns(position.turn().fold_wb(0, self.centipawns)),
                moves: vec![position.legal_moves()[0]],
            };
            Ok(all.iter().map(|position| vec![best(position)]).collect())
        }
    }

    #[test]
    fn only_a_borderline_loss_gets_the_deepest_search_and_it_must_then_be_clear() {
        let start = Chess::default();
        for (centipawns, is_mistake, nodes) in [
            (180, false, 150_000),
            (215, false, 300_000),
            (240, true, 300_000),
            (270, true, 150_000),
        ] {
            let deepest = None;
            let mut engine = Losing {
                centipawns,
                deepest,
            };
            let found = confirm(&mut engine, &start, start.legal_moves()[1], &ROUNDS).unwrap();
            assert_eq!(found.is_some(), is_mistake, "{centipawns}");
            assert_eq!(engine.deepest, Some(Limit::Nodes(nodes)), "{centipawns}");
        }
    }
}
