//! Puzzles and collections in their documented JSON form. Nothing here has been checked yet:
//! [`Puzzle`](super::Puzzle) does that.

use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};
use serde_json::Value;

use super::json::object;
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

    /// The id of the bundled puzzle that starts from `fen`.
    pub fn bundled_id(fen: &str) -> String {
        format!("{:010x}", stable_hash(fen.as_bytes()) >> 24)
    }

    /// The same as `serde_json::to_value`, without adding a serialiser to the page.
    pub(super) fn to_json(&self) -> Value {
        let variant = |variant: &PuzzleVariant| {
            object(vec![
                ("id", variant.id.as_str().into()),
                ("label", variant.label.as_str().into()),
                ("moves", variant.moves.as_slice().into()),
            ])
        };
        let mut fields = vec![
            ("id", self.id.as_str().into()),
            ("title", self.title.as_str().into()),
            ("fen", self.fen.as_str().into()),
            ("solution", self.solution.as_slice().into()),
            ("variants", self.variants.iter().map(variant).collect()),
            (
                "difficulty",
                self.difficulty.label().to_ascii_lowercase().into(),
            ),
            ("tags", self.tags.as_slice().into()),
            ("author", self.author.as_str().into()),
            ("hint", self.hint.as_deref().into()),
            ("sourcePgn", self.source_pgn.as_deref().into()),
            ("rating", self.rating.into()),
            ("lastMove", self.last_move.as_deref().into()),
            ("task", self.task.as_deref().into()),
        ];
        fields.retain(|(_, value): &(_, Value)| !value.is_null());
        object(fields)
    }
}

/// JSON leaves an absent field out, while the worker's binary messages need every field in place.
impl Serialize for PuzzleDefinition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let every_field = !serializer.is_human_readable();
        let mut out = serializer.serialize_struct("PuzzleDefinition", 13)?;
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

    pub fn label(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Intermediate => "Intermediate",
            Self::Advanced => "Advanced",
        }
    }

    /// Reads the name in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let matches = |level: &Self| level.label().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(matches)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_carry_a_puzzle_as_a_file_holds_it() {
        let full = PuzzleDefinition {
            id: "id".into(),
            title: "title".into(),
            fen: "fen".into(),
            solution: vec!["e4".into()],
            variants: vec![PuzzleVariant {
                id: "line-b".into(),
                label: "Line B".into(),
                moves: vec!["d4".into()],
            }],
            difficulty: Difficulty::Advanced,
            tags: vec!["fork".into()],
            author: "author".into(),
            hint: Some("hint".into()),
            source_pgn: Some("source".into()),
            rating: Some(1800),
            last_move: Some("e7e5".into()),
            task: Some("task".into()),
        };
        for puzzle in [full, PuzzleDefinition::default()] {
            assert_eq!(puzzle.to_json(), serde_json::to_value(&puzzle).unwrap());
        }
    }
}
