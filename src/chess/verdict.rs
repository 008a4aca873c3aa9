//! What the engine tells the page. Moves are written by their squares: `e2e4`.

use serde::{Deserialize, Serialize};
use shakmaty::{Board, Color, Role, Square};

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
    /// What on the board makes a wrong move fail.
    pub reason: Option<Reason>,
}

/// A piece, as a sentence names it: "the knight on f6".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    #[serde(with = "RoleCode")]
    pub role: Role,
    #[serde(with = "square_code")]
    pub square: Square,
}

impl Placed {
    pub fn on(board: &Board, square: Square) -> Option<Self> {
        board.role_at(square).map(|role| Self { role, square })
    }
}

/// A piece is the opponent's unless it is said to be the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It takes the piece that moved, on this square.
    Covers(Placed, #[serde(with = "square_code")] Square),
    /// The player's piece would take back, but is pinned.
    Pinned(Placed),
    /// The player's piece was guarding this square before it moved.
    LeftItsPost(Placed, #[serde(with = "square_code")] Square),
    /// The move opened this piece's line to the square.
    OpenedLine(Placed, #[serde(with = "square_code")] Square),
    /// The player's piece was already under attack, and still is.
    StillAttacked(Placed),
    /// The mate was already threatened on this square.
    StillThreatened(#[serde(with = "square_code")] Square),
    /// The answer attacks these two of the player's pieces.
    Forks(Placed, Placed),
    /// The checked king has this square.
    KingEscapes(#[serde(with = "square_code")] Square),
    BlocksCheck(Placed),
    /// It takes back, and nothing has been gained.
    OnlyTrades(Placed),
    /// It has moved out of danger.
    Saved(Placed),
    /// It now guards the square.
    Guards(Placed, #[serde(with = "square_code")] Square),
    /// It now stands in the way of an attack.
    ClosesLine(Placed),
    /// The king now has this square to run to.
    MakesRoom(#[serde(with = "square_code")] Square),
    /// It gives check, and the player has to answer that first.
    ChecksFirst(Placed),
    /// The move leaves this piece no longer pinned.
    Unpinned(Placed),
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

mod square_code {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use shakmaty::Square;

    pub fn serialize<S: Serializer>(square: &Square, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(u8::from(*square))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        Square::try_from(u8::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// What can be worked out about a puzzle from its position and moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    pub tags: Vec<String>,
    pub rating: u16,
    pub difficulty: Difficulty,
}
