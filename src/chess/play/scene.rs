//! What the board shows, and which moves it may offer.

use shakmaty::{Bitboard, Chess, Move, Position, Role, Square};

use super::{Outcome, Session, session::Phase};
use crate::chess::{LastMove, Line, notation};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub position: Chess,
    pub last_move: Option<LastMove>,
    /// A verdict on the last move, shown on the square it went to.
    pub mark: Option<Mark>,
    pub hinted: Option<Square>,
    /// Empty while it is not the player's turn.
    pub legal: Vec<Move>,
    /// Something is playing out that a touch cuts short, such as a wrong move or its refutation.
    pub astray: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    Wrong,
}

/// What taking a piece to a square amounts to.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Illegal,
    Move(Move),
    /// To a queen, a knight, a rook and a bishop, in that order.
    Promotion(Vec<Move>),
}

impl Scene {
    /// The square of a king in check.
    pub fn check(&self) -> Option<Square> {
        let position = &self.position;
        position
            .board()
            .king_of(position.turn())
            .filter(|_| position.is_check())
    }

    pub fn can_pick_up(&self, square: Square) -> bool {
        !self.legal.is_empty() && self.position.us().contains(square)
    }

    /// The squares on which the piece on `from` may be put down.
    pub fn destinations(&self, from: Square) -> Bitboard {
        let moves = self.legal.iter().filter(|m| m.from() == Some(from));
        moves.flat_map(|&m| landings(m)).collect()
    }

    pub fn choose(&self, from: Square, to: Square) -> Choice {
        let promotes_to = |role| {
            self.moves_between(from, to)
                .find(|m| m.promotion() == Some(role))
        };
        match self.moves_between(from, to).next() {
            None => Choice::Illegal,
            Some(m) if !m.is_promotion() => Choice::Move(m),
            Some(_) => {
                let roles = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];
                Choice::Promotion(roles.into_iter().filter_map(promotes_to).collect())
            }
        }
    }

    fn moves_between(&self, from: Square, to: Square) -> impl Iterator<Item = Move> {
        let joins = move |&m: &Move| m.from() == Some(from) && landings(m).contains(&to);
        self.legal.iter().copied().filter(joins)
    }
}

/// A king castles by going two squares, or onto its rook.
fn landings(m: Move) -> [Square; 2] {
    [m.to(), notation::destination(m)]
}

impl Session {
    pub fn scene(&self) -> Scene {
        let moves = self.moves_on_board();
        let position = self.position_after(&moves);
        let takes_moves = match &self.phase {
            Phase::PlayersTurn => true,
            Phase::Finished(analysis) => !analysis.awaits_answer(),
            _ => false,
        };
        let last_move = match moves.last() {
            Some(&m) => m.from().map(|from| LastMove {
                from,
                to: notation::destination(m),
            }),
            None => self.puzzle.last_move(),
        };
        Scene {
            legal: if takes_moves {
                position.legal_moves().to_vec()
            } else {
                Vec::new()
            },
            position,
            last_move,
            mark: self.mark(moves.len()),
            hinted: self.hinted().filter(|_| takes_moves),
            astray: self.is_astray(),
        }
    }

    /// The moves that have been found so far, numbered as in a book: `1. Nf7+`, `Kg8`.
    pub fn score_sheet(&self) -> Vec<String> {
        let start = self.puzzle.start();
        let black_starts = usize::from(start.turn().is_black());
        let numbered = |(index, san): (usize, String)| {
            let ply = index + black_starts;
            match (ply % 2, index) {
                (0, _) => format!("{}. {san}", ply / 2 + 1),
                (_, 0) => format!("1… {san}"),
                _ => san,
            }
        };
        let sans = notation::san_line(start, &self.line[..self.cursor]);
        sans.into_iter().enumerate().map(numbered).collect()
    }

    /// The position at the player's latest turn.
    pub fn resting_position(&self) -> Chess {
        self.position_after(&self.line[..self.cursor / 2 * 2])
    }

    /// How many moves of the score sheet are on the board.
    pub fn viewed(&self) -> usize {
        match &self.phase {
            Phase::Finished(analysis) => analysis.at,
            _ => self.cursor,
        }
    }

    pub fn can_step_back(&self) -> bool {
        self.is_finished() && !self.moves_on_board().is_empty()
    }

    pub fn can_step_forward(&self) -> bool {
        matches!(&self.phase, Phase::Finished(analysis) if analysis.detour.is_empty() && analysis.at < self.cursor)
    }

    pub(super) fn moves_on_board(&self) -> Line {
        let extra = match &self.phase {
            Phase::Finished(analysis) => return analysis.moves(&self.line),
            Phase::Proving(m) | Phase::Wrong(m) | Phase::Asking(m) => std::slice::from_ref(m),
            Phase::Refuting { moves, shown, .. } => &moves[..*shown],
            Phase::PlayersTurn | Phase::Replying | Phase::Demonstrating => &[],
        };
        [&self.line[..self.cursor], extra].concat()
    }

    fn mark(&self, moves_on_board: usize) -> Option<Mark> {
        match &self.phase {
            Phase::Wrong(_) | Phase::Asking(_) => Some(Mark::Wrong),
            Phase::Replying => Some(Mark::Right),
            Phase::Finished(analysis) => {
                let own_move = analysis.detour.is_empty() && moves_on_board % 2 == 1;
                (own_move && self.outcome == Some(Outcome::Solved)).then_some(Mark::Right)
            }
            _ => None,
        }
    }
}
