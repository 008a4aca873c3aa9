//! Whose move is it? Decides how many moves of a line are played before the puzzle starts.

use shakmaty::{Chess, Color, Move, Position};

use crate::chess::library::report::{Fault, FirstMove, Options};

/// What a file says about where a puzzle starts.
#[derive(Clone, Copy)]
pub enum Sign {
    None,
    /// After this many moves.
    After(usize),
    /// It comes from a site that puts the opponent's move first.
    OpponentFirstSite,
}

impl Sign {
    /// `name` is that of the player's colour.
    pub fn of_colour(name: &str, start: &Chess) -> Option<Self> {
        let player = match name.to_ascii_lowercase().as_str() {
            "white" | "w" => Color::White,
            "black" | "b" => Color::Black,
            _ => return None,
        };
        Some(Self::After(usize::from(player != start.turn())))
    }
}

/// `end` is the position after `line`.
pub fn moves_before(
    sign: Sign,
    line: &[Move],
    end: &Chess,
    options: &Options,
) -> Result<usize, Fault> {
    let first_side_ends = line.len() % 2 == 1;
    let decided = match sign {
        Sign::After(count) => count,
        // No site has its player mated, so such a line has lost its first move already.
        Sign::OpponentFirstSite => usize::from(!(first_side_ends && end.is_checkmate())),
        Sign::None => usize::from(!first_side_ends && end.is_checkmate()),
    };
    let chosen = match (options.first_move, decided % 2) {
        (Some(FirstMove::Player), 1) => 0,
        (Some(FirstMove::Opponent), 0) => 1,
        _ => decided,
    };
    let count = match (options.flip, chosen) {
        (false, _) => chosen,
        (true, 0) => 1,
        (true, _) => chosen - 1,
    };
    match line.len() {
        0 => Err(Fault::NoMoves),
        length if length <= count => Err(Fault::OnlyOpponentsMove),
        _ => Ok(count),
    }
}
