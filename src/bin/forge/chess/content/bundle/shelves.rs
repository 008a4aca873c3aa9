//! The bundled collections, and which puzzles belong in each.

use triptych::chess::{Difficulty, PuzzleDefinition};

pub struct Shelf {
    /// Progress is saved under this, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    /// Where the library lists it.
    pub place: u8,
    /// A full shelf is never touched again.
    pub room: usize,
    pub takes: fn(&PuzzleDefinition) -> bool,
}

const ROOM: usize = 400;
/// Less, so that the collections that give no clue to the theme get their share of each.
const THEME_ROOM: usize = 100;

fn has(puzzle: &PuzzleDefinition, tags: &[&str]) -> bool {
    puzzle.tags.iter().any(|tag| tags.contains(&tag.as_str()))
}

fn suits_a_daily(puzzle: &PuzzleDefinition) -> bool {
    puzzle.solution.len() > 1
        && puzzle
            .rating
            .is_some_and(|rating| (850..1700).contains(&rating))
}

/// A new puzzle goes on the first shelf that takes it and has room.
pub const SHELVES: [Shelf; 12] = [
    Shelf {
        id: "daily-mix",
        title: "A year of dailies",
        description: "The puzzles that the daily draws on: a little of everything, two moves or more.",
        place: 12,
        room: 366,
        takes: suits_a_daily,
    },
    Shelf {
        id: "mate-in-one",
        title: "Mate in one",
        description: "One move ends the game. The place to start.",
        place: 1,
        room: 250,
        takes: |puzzle| has(puzzle, &["mateIn1"]),
    },
    Shelf {
        id: "more-mate-in-one",
        title: "More mates in one",
        description: "A second helping, until the patterns jump out at you.",
        place: 3,
        room: ROOM,
        takes: |puzzle| has(puzzle, &["mateIn1"]),
    },
    Shelf {
        id: "hard-tactics",
        title: "Hard tactics",
        description: "Quiet moves, long lines and mates that are easy to miss. Take your time.",
        place: 10,
        room: ROOM,
        takes: |puzzle| puzzle.difficulty == Difficulty::Advanced,
    },
    Shelf {
        id: "mate-in-two",
        title: "Mate in two",
        description: "Force the reply, then finish.",
        place: 4,
        room: ROOM,
        takes: |puzzle| has(puzzle, &["mateIn2"]),
    },
    Shelf {
        id: "king-hunts",
        title: "King hunts",
        description: "Mates in three or more. See the whole line before you start.",
        place: 9,
        room: ROOM,
        takes: |puzzle| has(puzzle, &["mateIn3", "mateIn4", "mateIn5"]),
    },
    Shelf {
        id: "lines-of-attack",
        title: "Pins, skewers and discoveries",
        description: "What happens when pieces share a line.",
        place: 6,
        room: THEME_ROOM,
        takes: |puzzle| has(puzzle, &["pin", "skewer", "discoveredAttack"]),
    },
    Shelf {
        id: "endgame-tactics",
        title: "Endgame tactics",
        description: "No queens, few pieces, and one exact way to win.",
        place: 8,
        room: THEME_ROOM,
        takes: |puzzle| {
            has(puzzle, &["endgame"])
                && !puzzle
                    .fen
                    .split(' ')
                    .take(1)
                    .any(|board| board.contains(['Q', 'q']))
        },
    },
    Shelf {
        id: "forks",
        title: "Forks",
        description: "Attack two things at once, and take the one that stays.",
        place: 5,
        room: THEME_ROOM,
        takes: |puzzle| has(puzzle, &["fork"]),
    },
    Shelf {
        id: "club-tactics",
        title: "Club tactics",
        description: "The combinations that decide everyday games, with no clue to the theme.",
        place: 7,
        room: ROOM,
        takes: |puzzle| puzzle.difficulty == Difficulty::Intermediate,
    },
    Shelf {
        id: "first-tactics",
        title: "First tactics",
        description: "Win a piece in a move or two.",
        place: 2,
        room: ROOM,
        takes: |puzzle| puzzle.rating.is_some_and(|rating| rating < 900),
    },
    Shelf {
        id: "mixed-bag",
        title: "Mixed bag",
        description: "Anything might be on the board.",
        place: 11,
        room: usize::MAX,
        takes: |_| true,
    },
];
