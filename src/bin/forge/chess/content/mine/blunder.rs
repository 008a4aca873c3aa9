//! The moves that tempt a person, and which of them a quick search punishes.

use anyhow::Result;
use shakmaty::{Chess, Move, Position};
use triptych::chess::engine::material::{after, exchange, settled_balance};
use triptych::chess::engine::search::evaluate;

use super::SCREENS;
use crate::chess::content::soundness::MOST_HEAD_START;
use crate::chess::content::uci::{Evaluation, Score, Stockfish, Variation};

const PUNISH_NODES: u32 = 1_200;
/// Besides captures and checks, this many of the best-looking moves count as tempting.
const FAVOURITES: usize = 18;
/// The least lead, in winning chances, that makes a punishment worth a longer look.
const PROMISING: f64 = 0.42;

/// A tempting move, and the quick search that punishes it.
pub struct Blunder {
    pub before: Chess,
    pub tempting: Move,
    pub answer: Variation,
}

/// Those of the `suspects`, each a move from `before` and its result, that a quick search punishes.
pub fn punish(
    engine: &mut Stockfish,
    before: &Chess,
    suspects: Vec<(Move, Chess)>,
) -> Result<Vec<Blunder>> {
    let (moves, positions): (Vec<Move>, Vec<Chess>) = suspects.into_iter().unzip();
    engine.evaluate_by(Evaluation::Classical)?;
    let answers = engine.search_all(&positions, 2, PUNISH_NODES)?;
    let blunder = |(tempting, answers): (Move, Vec<Variation>)| {
        let [answer, second]: [Variation; 2] = answers.try_into().ok()?;
        let lead = answer.score.winning_chances() - second.score.winning_chances();
        let promising = answer.score.centipawns() >= SCREENS[0].winning && lead >= PROMISING;
        (promising || matches!(answer.score, Score::Mate(1..))).then(|| Blunder {
            before: before.clone(),
            tempting,
            answer,
        })
    };
    Ok(moves.into_iter().zip(answers).filter_map(blunder).collect())
}

pub fn is_forcing(mv: Move, next: &Chess) -> bool {
    mv.is_capture() || next.is_check()
}

/// The moves that a person might play, best-looking first, each with the position it leads to.
/// Unless that person is `careless`, none of them simply leaves a piece to be taken.
pub fn tempting_moves(position: &Chess, careless: bool) -> Vec<(Move, Chess)> {
    let mover = position.turn();
    let floor = (settled_balance(position, mover) - 1).max(-MOST_HEAD_START);
    let mut moves = Vec::new();
    for mv in position.legal_moves() {
        let next = after(position, mv);
        let settled = settled_balance(&next, mover);
        // The piece that just moved is too easy to see. One that it stopped guarding is not.
        let overlooked = careless && exchange(position.board(), mv) >= 0;
        if settled >= floor || overlooked {
            moves.push(((-settled.max(floor + 1), evaluate(&next)), mv, next));
        }
    }
    moves.sort_by_key(|(looks, ..)| *looks);
    let ranked = moves.into_iter().enumerate();
    ranked
        .filter(|(rank, (_, mv, next))| *rank < FAVOURITES || is_forcing(*mv, next))
        .map(|(_, (_, mv, next))| (mv, next))
        .collect()
}
