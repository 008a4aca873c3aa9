//! What the engine tells the page. Moves are written by their squares: `e2e4`.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Role};

use super::Difficulty;

/// The reply to a wrong move, or the engine's turn in free play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Starts with the engine's move. Empty if the game is over.
    pub line: Vec<String>,
    pub comment: Comment,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comment {
    /// Who takes, wins, answers or leads.
    #[serde(with = "ColorCode")]
    pub side: Color,
    pub finding: Finding,
}

/// The numbers count the moves to mate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Checkmate,
    Stalemate,
    TooFewPieces,
    AllowsMate(i32),
    Promotes(#[serde(with = "RoleCode")] Role),
    Takes(#[serde(with = "RoleCode")] Role),
    Wins(#[serde(with = "RoleCode")] Role),
    WinsFor {
        #[serde(with = "RoleCode")]
        won: Role,
        #[serde(with = "RoleCode")]
        paid: Role,
    },
    WinsExchanges,
    /// The move mates, but the solution does in this many.
    SlowerMate(i32),
    OtherMate,
    KingEscapes,
    NotTheMove,
    /// The reply in standard algebraic notation, and what it leaves.
    Answers(String, Aftermath),
    HasMate(i32),
    WellAhead,
    Better,
    Level,
}

/// How a wrong move that loses nothing leaves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aftermath {
    /// The search was too shallow to say.
    Unclear,
    MissedMate(i32),
    GoodToo,
    Edge,
    /// It is the opponent who is.
    WellAhead,
    MateGone,
    ChanceGone,
    NoFault,
}

/// Whether a move forces mate in time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof<M = String> {
    /// The rest of the line, from the defence that lasts longest. Empty if the move mates.
    Mate(Vec<M>),
    NoMate,
    /// The search did not finish, so the move is neither right nor wrong.
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color")]
enum ColorCode {
    Black,
    White,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Role")]
enum RoleCode {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

/// What can be worked out about a puzzle from its position and moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    pub tags: Vec<String>,
    pub rating: u16,
    pub difficulty: Difficulty,
}
