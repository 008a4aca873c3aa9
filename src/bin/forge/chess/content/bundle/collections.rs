//! The bundled collections, and which puzzles belong in each.

use triptych::chess::{Difficulty, PuzzleDefinition};

pub struct Collection {
    /// Progress is saved under this, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    /// Where the library lists it.
    pub place: u8,
    /// A full collection is never touched again.
    pub capacity: usize,
    pub takes: fn(&PuzzleDefinition) -> bool,
}

const CAPACITY: usize = 400;
/// Less, so that the collections that give no clue to the theme get their share of each.
const THEME_CAPACITY: usize = 100;

fn has(puzzle: &PuzzleDefinition, tags: &[&str]) -> bool {
    puzzle.tags.iter().any(|tag| tags.contains(&tag.as_str()))
}

fn suits_a_daily(puzzle: &PuzzleDefinition) -> bool {
    puzzle.solution.len() > 1
        && puzzle
            .rating
            .is_some_and(|rating| (850..1700).contains(&rating))
}

/// A new puzzle goes into the first collection that takes it and has room.
pub const COLLECTIONS: [Collection; 12] = [
    Collection {
        id: "daily-mix",
        title: "A year of dailies",
        description: "The puzzles that the daily draws on: a little of everything, two moves or more.",
        place: 12,
        capacity: 366,
        takes: suits_a_daily,
    },
    Collection {
        id: "mate-in-one",
        title: "Mate in one",
        description: "One move ends the game. The place to start.",
        place: 1,
        capacity: 250,
        takes: |puzzle| has(puzzle, &["mateIn1"]),
    },
    Collection {
        id: "more-mate-in-one",
        title: "More mates in one",
        description: "A second helping, until the patterns jump out at you.",
        place: 3,
        capacity: CAPACITY,
        takes: |puzzle| has(puzzle, &["mateIn1"]),
    },
    Collection {
        id: "hard-tactics",
        title: "Hard tactics",
        description: "Quiet moves, long lines and mates that are easy to miss. Take your time.",
        place: 10,
        capacity: CAPACITY,
        takes: |puzzle| puzzle.difficulty == Difficulty::Advanced,
    },
    Collection {
        id: "mate-in-two",
        title: "Mate in two",
        description: "Force the reply, then finish.",
        place: 4,
        capacity: CAPACITY,
        takes: |puzzle| has(puzzle, &["mateIn2"]),
    },
    Collection {
        id: "king-hunts",
        title: "King hunts",
        description: "Mates in three or more. See the whole line before you start.",
        place: 9,
        capacity: CAPACITY,
        takes: |puzzle| has(puzzle, &["mateIn3", "mateIn4", "mateIn5"]),
    },
    Collection {
        id: "lines-of-attack",
        title: "Pins, skewers and discoveries",
        description: "What happens when pieces share a line.",
        place: 6,
        capacity: THEME_CAPACITY,
        takes: |puzzle| has(puzzle, &["pin", "skewer", "discoveredAttack"]),
    },
    Collection {
        id: "endgame-tactics",
        title: "Endgame tactics",
        description: "No queens, few pieces, and one exact way to win.",
        place: 8,
        capacity: THEME_CAPACITY,
        takes: |puzzle| {
            has(puzzle, &["endgame"])
                && !puzzle
                    .fen
                    .split(' ')
                    .take(1)
                    .any(|board| board.contains(['Q', 'q']))
        },
    },
    Collection {
        id: "forks",
        title: "Forks",
        description: "Attack two things at once, and take the one that stays.",
        place: 5,
        capacity: THEME_CAPACITY,
        takes: |puzzle| has(puzzle, &["fork"]),
    },
    Collection {
        id: "club-tactics",
        title: "Club tactics",
        description: "The combinations that decide everyday games, with no clue to the theme.",
        place: 7,
        capacity: CAPACITY,
        takes: |puzzle| puzzle.difficulty == Difficulty::Intermediate,
    },
    Collection {
        id: "first-tactics",
        title: "First tactics",
        description: "Win a piece in a move or two.",
        place: 2,
        capacity: CAPACITY,
        takes: |puzzle| puzzle.rating.is_some_and(|rating| rating < 900),
    },
    Collection {
        id: "mixed-bag",
        title: "Mixed bag",
        description: "Anything might be on the board.",
        place: 11,
        capacity: usize::MAX,
        takes: |_| true,
    },
];
