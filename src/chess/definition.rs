//! Puzzles and collections in their documented JSON form. Nothing here has been checked yet:
//! [`Puzzle`](super::Puzzle) does that.

use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use crate::common::random::stable_hash;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleCollection {
    /// Also the storage key of the player's progress.
    pub id: String,
    pub title: String,
    pub description: String,
    pub puzzles: Vec<PuzzleDefinition>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PuzzleDefinition {
    pub id: String,
    pub title: String,
    /// The side to move is the player.
    pub fen: String,
    /// The moves of both sides in turn, starting with the player's.
    pub solution: Vec<String>,
    pub variants: Vec<PuzzleVariant>,
    pub difficulty: Difficulty,
    pub tags: Vec<String>,
    pub author: String,
    pub hint: Option<String>,
    pub source_pgn: Option<String>,
    /// On Lichess's scale.
    pub rating: Option<u16>,
    /// The opponent's move that led to `fen`, by its squares: `e7e5`.
    pub last_move: Option<String>,
    /// What the player is asked to do, shown from the start.
    pub task: Option<String>,
    pub feedback: Vec<Feedback>,
    pub mistake: Option<Box<Mistake>>,
}

/// What happened in the game that a puzzle comes from. Moves are by their squares: `d3h7`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// In place of the solution.
    pub played: String,
    /// The moves after it, starting with the opponent's best.
    #[serde(default)]
    pub punishment: Vec<String>,
    /// The themes of the punishment.
    #[serde(default)]
    pub allowed: Vec<String>,
    /// In hundredths of winning chances, which run from -1 to 1.
    #[serde(default)]
    pub loss: u8,
    #[serde(default)]
    pub opponent: String,
    /// As much of `2026-12-25` as is known.
    #[serde(default)]
    pub date: String,
}

/// What the author says about a wrong move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feedback {
    /// From the puzzle's first position. The last is the wrong move.
    pub moves: Vec<String>,
    pub text: String,
}

/// Another accepted line. Like the solution, it starts from the puzzle's first position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleVariant {
    pub id: String,
    pub label: String,
    pub moves: Vec<String>,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Beginner,
    #[default]
    Intermediate,
    Advanced,
}

impl PuzzleDefinition {
    pub const MAX_TITLE_CHARS: usize = 120;
    pub const MAX_TAGS: usize = 10;
    pub const MAX_VARIANTS: usize = 1000;
    /// Moves of either side in one line. Long enough for any game that was ever played.
    pub const MAX_LINE_MOVES: usize = 1000;

    /// Lichess's tag for a puzzle that saves a lost game.
    pub const DEFENCE_TAG: &str = "equality";

    pub fn is_a_defence(&self) -> bool {
        self.tags.iter().any(|tag| tag == Self::DEFENCE_TAG)
    }

    /// Whether its title and hint are the app's own, and not an author's.
    pub fn is_bundled(&self) -> bool {
        self.id == Self::bundled_id(&self.fen)
    }

    /// The id of the bundled puzzle that starts from `fen`.
    pub fn bundled_id(fen: &str) -> String {
        format!("{:010x}", stable_hash(fen.as_bytes()) >> 24)
    }
}

/// JSON leaves an absent field out, while the worker's binary messages need every field in place.
impl Serialize for PuzzleDefinition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let every_field = !serializer.is_human_readable();
        let mut out = serializer.serialize_struct("PuzzleDefinition", 15)?;
        out.serialize_field("id", &self.id)?;
        out.serialize_field("title", &self.title)?;
        out.serialize_field("fen", &self.fen)?;
        out.serialize_field("solution", &self.solution)?;
        out.serialize_field("variants", &self.variants)?;
        out.serialize_field("difficulty", &self.difficulty)?;
        out.serialize_field("tags", &self.tags)?;
        out.serialize_field("author", &self.author)?;
        optional(&mut out, "hint", &self.hint, every_field)?;
        optional(&mut out, "sourcePgn", &self.source_pgn, every_field)?;
        optional(&mut out, "rating", &self.rating, every_field)?;
        optional(&mut out, "lastMove", &self.last_move, every_field)?;
        optional(&mut out, "task", &self.task, every_field)?;
        match every_field || !self.feedback.is_empty() {
            true => out.serialize_field("feedback", &self.feedback)?,
            false => out.skip_field("feedback")?,
        }
        optional(&mut out, "mistake", &self.mistake, every_field)?;
        out.end()
    }
}

fn optional<S: SerializeStruct>(
    out: &mut S,
    name: &'static str,
    value: &Option<impl Serialize>,
    even_if_absent: bool,
) -> Result<(), S::Error> {
    if value.is_some() || even_if_absent {
        out.serialize_field(name, value)
    } else {
        out.skip_field(name)
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Advanced];

    pub fn of_rating(rating: u16) -> Self {
        match rating {
            ..1200 => Self::Beginner,
            1200..1700 => Self::Intermediate,
            1700.. => Self::Advanced,
        }
    }

    /// Stands in for the rating of a puzzle that has none.
    pub fn typical_rating(self) -> u16 {
        match self {
            Self::Beginner => 950,
            Self::Intermediate => 1450,
            Self::Advanced => 1950,
        }
    }

    /// As files write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Advanced => "advanced",
        }
    }

    /// Reads the name in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let matches = |level: &Self| level.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(matches)
    }
}
