//! A hint in words: what there is to play for, and the thing on the board that makes it possible.
//!
//! It speaks of the position as it stands, so it is as true in the middle of a line as at its
//! start. Which piece moves is left to the next hint.

mod features;

use shakmaty::{Color, Position, Role, Square};

use super::material::{balance, settled_balance, worth};
use super::turn::Turn;
use crate::chess::verdict::Placed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub prize: Prize,
    pub feature: Feature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// For this side, in this many moves.
    Mate(Color, usize),
    Promotion,
    Piece(Role),
    Material,
    /// The line wins nothing that can be counted.
    BestMove,
    Hold,
}

/// A piece is the opponent's unless it is said to be the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The opponent threatens mate on this square.
    MateThreat(Square),
    /// The player can threaten mate on this square.
    MateToThreaten(Square),
    /// The player's piece is under attack.
    Attacked(Placed),
    /// The player has this many ways out of check.
    InCheck(usize),
    Fork(Placed, Placed),
    /// The first stands, or will stand, in front of the second.
    InLine(Placed, Placed),
    Pinned(Placed),
    /// The player's piece is aimed at the second, through another of the player's.
    Masked(Placed, Placed),
    /// It guards the square, and can be made to leave.
    Overworked(Placed, Square),
    /// It guards the square, and can be taken.
    Defender(Placed, Square),
    /// The first guards the second from afar.
    DistantGuard(Placed, Placed),
    /// It can be drawn to a worse square.
    Lure(Placed),
    /// The player's piece needs a line that another of the player's blocks.
    NeedsRoom(Placed),
    /// The player's piece bears on the square through an enemy.
    XRay(Placed, Square),
    /// The recapture on this square can wait.
    Recapture(Square),
    Trapped(Placed),
    Loose(Placed),
    /// It has too few defenders, or is worth more than its attacker.
    Target(Placed),
    /// The player's pawn, and its steps to the last rank.
    Runner(Square, u32),
    /// The king, and the squares that it can go to.
    King(Square, Vec<Square>),
    /// The line turns on this square.
    KeySquare(Square),
}

impl Clue {
    /// For the first of `turns`, which run to the end of the line.
    pub fn new(turns: &[Turn], is_a_defence: bool) -> Option<Self> {
        let (first, last) = (turns.first()?, turns.last()?);
        let prize = match is_a_defence {
            true => Prize::Hold,
            false => prize(first, last, turns),
        };
        Some(Self {
            prize,
            feature: features::strongest(turns, prize)?,
        })
    }
}

fn prize(first: &Turn, last: &Turn, turns: &[Turn]) -> Prize {
    let player = first.before.turn();
    if last.after.is_checkmate() {
        return Prize::Mate(player, turns.len());
    }
    let gain = settled_balance(&last.after, player) - balance(first.before.board(), player);
    let mut taken: Vec<Role> = turns.iter().filter_map(|it| it.played.capture()).collect();
    // A piece that is only traded for its equal is not the point.
    for given in turns.iter().filter_map(|it| it.reply?.capture()) {
        if let Some(index) = taken.iter().position(|role| worth(*role) == worth(given)) {
            taken.remove(index);
        }
    }
    match taken.into_iter().max() {
        _ if gain <= 0 => Prize::BestMove,
        _ if turns.iter().any(|turn| turn.played.is_promotion()) => Prize::Promotion,
        // The queen for a rook is still winning the queen. A rook for a bishop is only material.
        Some(role) if role != Role::Pawn && gain * 9 >= worth(role) * 4 => Prize::Piece(role),
        _ => Prize::Material,
    }
}
