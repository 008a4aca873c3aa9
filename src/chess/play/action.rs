//! What goes into a session, what comes out of it, and what it can be waiting for.

use shakmaty::{Chess, Color, Move, Square};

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
    /// Shows a finished puzzle after this many moves of its line.
    View(usize),
    StepBack,
    StepForward,
    /// Ends a [`Pending::Pause`].
    Continue,
    /// Ends any other [`Pending`] with what the search found: the moves that follow, by their
    /// squares, and its words about them. No moves means that it found nothing.
    Searched {
        moves: Vec<String>,
        comment: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A piece moved forward on the board, whoever moved it.
    Moved {
        by: Color,
        m: Move,
        gives_check: bool,
        gives_mate: bool,
    },
    /// The player's move was judged. `cursor` is where the line stands afterwards.
    Judged {
        san: String,
        correct: bool,
        cursor: usize,
    },
    Hinted(Hint),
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Text(String),
    /// The square of the piece to move.
    Origin(Square),
}

/// What must happen before the session can go on by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Pending {
    Pause {
        millis: u32,
    },
    /// Does `m` force mate within `moves_left` of the player's moves, itself included?
    MateProof {
        position: Chess,
        m: Move,
        moves_left: usize,
    },
    /// How is `wrong` punished, where `solution` was the rest of the line?
    Refutation {
        position: Chess,
        wrong: Move,
        solution: Vec<Move>,
    },
    /// What is the best answer to a move that the player is trying out?
    Answer {
        position: Chess,
    },
}
