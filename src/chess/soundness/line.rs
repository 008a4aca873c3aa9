//! A puzzle's position and moves, without its wording.

use crate::chess::engine::material::after;
use crate::chess::{Puzzle, notation};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position, Role, Square};

/// What the player's moves achieve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    #[default]
    Win,
    /// Holding a game that every other move loses.
    Defend,
}

/// A puzzle reduced to what soundness depends on.
#[derive(Clone)]
pub struct Line {
    pub start: Chess,
    /// The squares of the opponent's previous move.
    pub last_move: Option<(Square, Square)>,
    pub moves: Vec<Move>,
    pub task: Task,
}

impl From<&Puzzle> for Line {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.start().clone(),
            last_move: puzzle.last_move().map(|last| (last.from, last.to)),
            moves: puzzle.solution().to_vec(),
            task: match puzzle.definition().is_a_defence() {
                true => Task::Defend,
                false => Task::Win,
            },
        }
    }
}

impl Line {
    pub fn ends_in_mate(&self) -> bool {
        notation::position_after(&self.start, &self.moves).is_checkmate()
    }

    pub fn opens_with_check(&self) -> bool {
        (self.moves.first()).is_some_and(|first| after(&self.start, *first).is_check())
    }

    /// Whether the first move is no check and no capture.
    pub fn opens_quietly(&self) -> bool {
        !self.opens_with_check() && self.moves.first().is_some_and(|first| !first.is_capture())
    }

    /// Whether the first move only takes back on the square where the opponent just captured.
    pub fn opens_with_recapture(&self) -> bool {
        let (Some((from, to)), Some(first)) = (self.last_move, self.moves.first()) else {
            return false;
        };
        // A capture resets the halfmove clock. So does a pawn's push, which keeps to its file.
        let pushed = self.start.board().role_at(to) == Some(Role::Pawn) && from.file() == to.file();
        first.to() == to && self.start.halfmoves() == 0 && !pushed
    }

    /// The same key move on nearly the same board.
    pub fn resembles(&self, other: &Self) -> bool {
        const MOST_CHANGED_SQUARES: usize = 8;
        let (ours, theirs) = (self.start.board(), other.start.board());
        let changed = || {
            let occupied = ours.occupied() | theirs.occupied();
            let differs = |square: &Square| ours.piece_at(*square) != theirs.piece_at(*square);
            occupied.into_iter().filter(differs).count()
        };
        self.moves.first() == other.moves.first() && changed() <= MOST_CHANGED_SQUARES
    }
}
