//! Zugzwang, the one tag that takes Stockfish: our own search is too shallow to see it.

use shakmaty::{Chess, Position};
use triptych::chess::engine::turn::Turn;

use super::engine::{Engine, Limit, Result, Search};

pub const TAG: &str = "zugzwang";

const SEARCH: Search = Search {
    limit: Limit::Nodes(150_000),
    variations: 1,
};
/// With more moves than this, or more pieces besides pawns and kings, one move is always harmless.
const MOST_MOVES: usize = 15;
const MOST_PIECES: usize = 4;
/// What having to move must cost, in winning chances.
const LEAST_COST: f64 = 0.3;

/// Whether one of the player's moves leaves an opponent who would do far better to pass.
pub fn occurs(engine: &mut dyn Engine, turns: &[Turn]) -> Result<bool> {
    for turn in turns.iter().filter(|turn| is_cramped(&turn.after)) {
        // A side in check cannot pass.
        let Ok(passed) = turn.after.clone().swap_turn() else {
            continue;
        };
        engine.forget()?;
        let mut chances = |position| -> Result<_> {
            let variations = engine.search(position, SEARCH)?;
            Ok(variations.first().map(|best| best.score.winning_chances()))
        };
        if let Some((moving, opponents)) = chances(&turn.after)?.zip(chances(&passed)?)
            && -opponents - moving > LEAST_COST
        {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_cramped(position: &Chess) -> bool {
    let board = position.board();
    let pieces = board.occupied() & !board.pawns() & !board.kings();
    pieces.count() <= MOST_PIECES && position.legal_moves().len() <= MOST_MOVES
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::content::scripted::{Scripted, moves, position};

    #[test]
    fn it_is_zugzwang_only_where_passing_would_hold() {
        let start = "4k3/8/3K4/4P3/8/8/8/8 w - - 0 1";
        let (before, after) = (position(start, ""), position(start, "e6"));
        let turns = Turn::all(&before, None, &moves(&before, "e6"));
        for (after_a_pass, expected) in [(0, true), (800, false)] {
            let mut engine = Scripted::default()
                .says(after.clone(), &[(-800, "Kd8")])
                .says(after.clone().swap_turn().unwrap(), &[(after_a_pass, "e7")]);
            assert_eq!(occurs(&mut engine, &turns).unwrap(), expected);
        }
    }
}
