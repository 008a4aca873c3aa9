//! The moves that a player might choose without looking further.

use anyhow::Result;
use shakmaty::{Chess, Move, Position};
use triptych::chess::engine::material::{after, exchange};

use crate::chess::content::engine::{Engine, Limit, Search, Variation};

/// Sees a piece left to be taken, and little else.
const GLANCE: Search = Search {
    limit: Limit::Depth(1),
    variations: 9,
};
/// At a glance, a tempting quiet move is no more centipawns than this behind the best.
const LIKED: i32 = 150;

/// For each position, the moves that look best at a glance, then the captures and checks that
/// seem to cost nothing.
pub fn moves(engine: &mut dyn Engine, positions: &[Chess]) -> Result<Vec<Vec<Move>>> {
    let glances = positions.iter().zip(engine.search_all(positions, GLANCE)?);
    Ok(glances
        .map(|(position, liked)| among(position, &liked))
        .collect())
}

fn among(position: &Chess, liked: &[Variation]) -> Vec<Move> {
    let least = liked.first().map_or(0, |best| best.score.centipawns()) - LIKED;
    let close = liked.iter().filter(|it| it.score.centipawns() >= least);
    let mut moves: Vec<Move> = close.map(|variation| variation.moves[0]).collect();
    for mv in position.legal_moves() {
        let is_forcing = mv.is_capture() || after(position, mv).is_check();
        if is_forcing && exchange(position.board(), mv) >= 0 && !moves.contains(&mv) {
            moves.push(mv);
        }
    }
    moves
}
