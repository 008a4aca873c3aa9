//! Where a player stands in one puzzle, as it is saved.

use shakmaty::Position;

use super::Outcome;
use crate::{
    chess::{Line, Puzzle, notation},
    common::fields::{Extra, Fields},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub puzzle_id: String,
    pub cursor: usize,
    pub attempts: u32,
    pub hints: u32,
    /// The whole line being played. Without it, the line is the solution.
    pub line: Vec<String>,
    pub outcome: Option<Outcome>,
    pub elapsed_ms: u64,
}

impl Bookmark {
    /// Reads the bookmark's share of a saved object.
    pub fn read(fields: &mut Fields) -> Self {
        Self {
            puzzle_id: fields.salvage("currentPuzzleId").unwrap_or_default(),
            cursor: fields.salvage::<u32>("moveCursor").unwrap_or(0) as usize,
            attempts: fields.salvage("attempts").unwrap_or(0),
            hints: fields.salvage("hintUsage").unwrap_or(0),
            line: fields.salvage("line").unwrap_or_default(),
            outcome: match fields.salvage::<String>("outcome").as_deref() {
                Some("solved") => Some(Outcome::Solved),
                Some("shown") => Some(Outcome::Shown),
                _ => None,
            },
            elapsed_ms: fields.salvage("elapsedMs").unwrap_or(0),
        }
    }

    pub fn write(&self, object: &mut Extra) {
        let mut put = |name: &str, value| object.insert(name.into(), value);
        put("currentPuzzleId", self.puzzle_id.as_str().into());
        put("moveCursor", self.cursor.into());
        put("attempts", self.attempts.into());
        put("hintUsage", self.hints.into());
        put("line", self.line.as_slice().into());
        put("elapsedMs", self.elapsed_ms.into());
        match self.outcome {
            Some(Outcome::Solved) => put("outcome", "solved".into()),
            Some(Outcome::Shown) => put("outcome", "shown".into()),
            None => None,
        };
    }

    /// Whether both stand at the same point, whatever their clocks say.
    pub fn is_level_with(&self, other: &Self) -> bool {
        let point = |mark: &Self| (mark.cursor, mark.attempts, mark.hints, mark.outcome);
        self.puzzle_id == other.puzzle_id && self.line == other.line && point(self) == point(other)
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
