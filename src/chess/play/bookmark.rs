//! Where a player stands in one puzzle, as it is saved.

use serde::{Deserialize, Serialize};
use shakmaty::Position;

use super::{HintStage, Outcome};
use crate::chess::{Line, Puzzle, notation};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Bookmark {
    #[serde(rename = "currentPuzzleId")]
    pub puzzle_id: String,
    #[serde(rename = "moveCursor")]
    pub cursor: usize,
    pub attempts: u32,
    #[serde(rename = "hintUsage")]
    pub hints: u32,
    /// The last hint that was given for the move at the cursor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint_stage: Option<HintStage>,
    /// The whole line being played. Without it, the line is the solution.
    pub line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    pub elapsed_ms: u64,
}

impl Bookmark {
    pub(super) const FIELDS: [&str; 8] = [
        "currentPuzzleId",
        "moveCursor",
        "attempts",
        "hintUsage",
        "hintStage",
        "line",
        "outcome",
        "elapsedMs",
    ];

    /// Whether both stand at the same point, whatever their clocks say.
    pub fn is_level_with(&self, other: &Self) -> bool {
        let point = |mark: &Self| (mark.cursor, mark.attempts, mark.hints, mark.outcome);
        self.puzzle_id == other.puzzle_id
            && self.line == other.line
            && self.hint_stage == other.hint_stage
            && point(self) == point(other)
    }

    /// The line to play and the cursor in it. A saved line is trusted only if the puzzle has it,
    /// or it ends with the player giving mate.
    pub(super) fn place_in(&self, puzzle: &Puzzle) -> (Line, usize) {
        let mates = |line: &Line| {
            line.len() % 2 == 1 && notation::position_after(puzzle.start(), line).is_checkmate()
        };
        let saved = notation::parse_line(puzzle.start(), &self.line).ok();
        let saved = saved.filter(|line| puzzle.lines().contains(line) || mates(line));
        match saved
            .iter()
            .chain(puzzle.lines())
            .find(|line| line.len() >= self.cursor)
        {
            Some(line) => (line.clone(), self.cursor),
            None => (puzzle.solution().to_vec(), 0),
        }
    }
}
