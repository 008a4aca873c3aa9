//! What goes into a session, what comes out of it, and what it can be waiting for.

use shakmaty::{Chess, Color, Move, Square};

use crate::chess::engine::clue::Clue;
use crate::chess::verdict::{Explanation, Proof};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Move),
    Hint,
    ShowSolution,
    /// Asks what is wrong with the last wrong move.
    WhyNot,
    /// Leaves a wrong move or its refutation, and goes back to the puzzle.
    Resume,
    AnotherDefence,
    /// Plays out what the move of the player's own game allowed.
    ShowPunishment,
    /// Shows a finished puzzle after this many moves of its line.
    View(usize),
    StepBack,
    StepForward,
    /// Ends a [`Pending::Pause`].
    Continue,
    /// Ends a [`Search::MateProof`].
    Proved(Proof),
    /// Ends any other [`Search`], with nothing if that failed.
    Explained(Option<Explanation>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved(Moved),
    /// The player's move was judged. `cursor` is where the line stands afterwards.
    Judged {
        san: String,
        correct: bool,
        cursor: usize,
    },
    Hinted(Hint),
    SolutionShown,
    /// The first try is over: solved unaided, or else spoilt by a wrong move or by help.
    FirstTry {
        won: bool,
    },
    /// Once for each solve, however many more defences are tried.
    Solved {
        attempts: u32,
        duration_ms: u64,
    },
}

/// A piece moved forward on the board, whoever moved it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moved {
    pub by: Color,
    pub m: Move,
    pub gives_check: bool,
    pub gives_mate: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The author's own.
    Text(String),
    Clue(Clue),
    /// The square of the piece to move.
    Origin(Square),
}

/// What must happen before the session can go on by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Pending {
    Pause { millis: u32 },
    Search(Box<Chess>, Search),
}

/// A question about a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    /// Does `m` force mate within `moves_left` of the player's moves, itself included?
    MateProof { m: Move, moves_left: usize },
    /// How is `wrong` punished, where `solution` was the rest of the line?
    Refutation { wrong: Move, solution: Vec<Move> },
    /// What is the best answer to a move that the player is trying out?
    Answer,
}
