//! Lines that are sound, but not worth a player's time, or not to be rated fairly.

use shakmaty::Position;
use triptych::chess::engine::material::exchange;

use crate::chess::content::line::{Line, Task};
use crate::chess::content::soundness::PLAIN_GAIN;

/// Among fewer legal moves than this, a defence can be guessed.
const FEWEST_CHOICES: usize = 4;
/// Nearly all the one-move puzzles that the rating model was fitted to are mates. It overrates
/// some of the others by a thousand points.
const MOST_FOR_ONE_MOVE: u16 = 1400;

pub fn is_overrated(line: &Line, rating: impl FnOnce() -> u16) -> bool {
    line.moves.len() == 1 && !line.ends_in_mate() && rating() > MOST_FOR_ONE_MOVE
}

pub fn is_dull(line: &Line) -> bool {
    let Some(&first) = line.moves.first() else {
        return true;
    };
    let gain = exchange(line.start.board(), first);
    match line.task {
        // It takes a piece that was just put en prise, and any more of it is noise.
        Task::Win => {
            line.last_move.is_some_and(|(_, to)| to == first.to())
                && gain >= PLAIN_GAIN
                && !line.ends_in_mate()
        }
        Task::Defend => gain > 0 || line.start.legal_moves().len() < FEWEST_CHOICES,
    }
}
