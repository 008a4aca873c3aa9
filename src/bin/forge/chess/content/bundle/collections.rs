//! The bundled collections, and which new puzzles belong in each.

use std::ops::RangeBounds;

use triptych::chess::Puzzle;

use crate::chess::content::line::Line;
use crate::chess::content::table::VERY_HARD;

pub struct Collection {
    /// Progress is saved under this, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub intake: Intake,
}

/// Which new puzzles a collection takes. A theme has first choice.
pub enum Intake {
    Closed,
    Theme(fn(&Puzzle) -> bool),
    Ratings(fn(&Puzzle) -> bool),
}

/// A theme takes no more, so that the collections that give no clue get their share of it.
pub const THEME_CAPACITY: usize = 200;

fn has(puzzle: &Puzzle, tags: &[&str]) -> bool {
    let own = &puzzle.definition().tags;
    own.iter().any(|tag| tags.contains(&tag.as_str()))
}

/// A win of two moves or more.
fn is_a_win_rated(puzzle: &Puzzle, ratings: impl RangeBounds<u16>) -> bool {
    ratings.contains(&puzzle.rating()) && puzzle.solution().len() > 1 && is_a_win(puzzle)
}

fn is_a_win(puzzle: &Puzzle) -> bool {
    !puzzle.definition().is_a_defence()
}

fn is_a_named_mate(puzzle: &Puzzle) -> bool {
    (puzzle.definition().tags.iter()).any(|tag| tag.ends_with("Mate"))
}

const fn closed(id: &'static str, title: &'static str, description: &'static str) -> Collection {
    Collection {
        id,
        title,
        description,
        intake: Intake::Closed,
    }
}

/// In the library's order, which is a learner's.
pub const COLLECTIONS: [Collection; 30] = [
    closed(
        "mate-in-one",
        "Mate in one",
        "One move ends the game. The place to start.",
    ),
    closed(
        "first-tactics",
        "First tactics",
        "Win a piece in a move or two.",
    ),
    closed(
        "more-mate-in-one",
        "More mates in one",
        "A second helping, until the patterns jump out at you.",
    ),
    Collection {
        id: "real-games-1",
        title: "Real games 1: first wins",
        description: "Short wins, in and around games that people played. Look at every check and capture.",
        intake: Intake::Ratings(|puzzle| {
            is_a_win(puzzle) && (puzzle.rating() < 1000 || puzzle.solution().len() == 1)
        }),
    },
    closed(
        "mate-in-two",
        "Mate in two",
        "Force the reply, then finish.",
    ),
    closed(
        "forks",
        "Forks",
        "Attack two things at once, and take the one that stays.",
    ),
    Collection {
        id: "double-attacks",
        title: "Double attacks",
        description: "One move makes two threats, and only one can be met.",
        intake: Intake::Theme(|puzzle| {
            has(puzzle, &["fork"]) && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    closed(
        "lines-of-attack",
        "Pins, skewers and discoveries",
        "What happens when pieces share a line.",
    ),
    Collection {
        id: "mating-patterns",
        title: "Mating patterns",
        description: "The back rank, the smothered king, and the other mates that have names.",
        intake: Intake::Theme(is_a_named_mate),
    },
    Collection {
        id: "real-games-2",
        title: "Real games 2: two moves ahead",
        description: "See the reply before you move.",
        intake: Intake::Ratings(|puzzle| is_a_win_rated(puzzle, 1000..1350)),
    },
    Collection {
        id: "pins",
        title: "Pinned pieces",
        description: "A piece that cannot move is a poor guard and an easy target.",
        intake: Intake::Theme(|puzzle| {
            has(puzzle, &["pin"]) && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    Collection {
        id: "discoveries",
        title: "Discoveries and skewers",
        description: "One piece steps off a line, and the one behind it is in play.",
        intake: Intake::Theme(|puzzle| {
            has(
                puzzle,
                &["discoveredAttack", "doubleCheck", "skewer", "xRayAttack"],
            ) && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    Collection {
        id: "defenders",
        title: "Remove the defender",
        description: "Take it, draw it away or cut it off, and what it guarded falls.",
        intake: Intake::Theme(|puzzle| {
            has(puzzle, &["capturingDefender", "deflection", "interference"])
                && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    closed(
        "club-tactics",
        "Club tactics",
        "The combinations that decide everyday games, with no clue to the theme.",
    ),
    Collection {
        id: "traps",
        title: "Trapped pieces",
        description: "Count its squares, and take the last one away.",
        intake: Intake::Theme(|puzzle| {
            has(puzzle, &["trappedPiece"]) && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    closed(
        "endgame-tactics",
        "Endgame tactics",
        "No queens, few pieces, and one exact way to win.",
    ),
    Collection {
        id: "real-games-3",
        title: "Real games 3: club strength",
        description: "The best move is not always a check.",
        intake: Intake::Ratings(|puzzle| is_a_win_rated(puzzle, 1350..1700)),
    },
    Collection {
        id: "defences",
        title: "Hold the game",
        description: "There is nothing to win. One move holds, and every other loses.",
        intake: Intake::Ratings(|puzzle| puzzle.definition().is_a_defence()),
    },
    closed(
        "king-hunts",
        "King hunts",
        "Mates in three or more. See the whole line before you start.",
    ),
    Collection {
        id: "sacrifices",
        title: "Sacrifices",
        description: "Give something up, and get more back.",
        intake: Intake::Theme(|puzzle| {
            has(puzzle, &["sacrifice"]) && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    Collection {
        id: "preparations",
        title: "Prepare the blow",
        description: "Lure a piece, clear a line or slip in a move before the one that wins.",
        intake: Intake::Theme(|puzzle| {
            has(puzzle, &["attraction", "clearance", "intermezzo"])
                && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    Collection {
        id: "far-pawns",
        title: "Far-advanced pawns",
        description: "Near the last rank, a pawn can be worth a piece.",
        intake: Intake::Theme(|puzzle| {
            has(puzzle, &["advancedPawn", "promotion"]) && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    Collection {
        id: "endings",
        title: "Pawn, rook and minor-piece endings",
        description: "Count the moves. Here a single tempo decides.",
        intake: Intake::Theme(|puzzle| {
            has(
                puzzle,
                &[
                    "pawnEndgame",
                    "rookEndgame",
                    "bishopEndgame",
                    "knightEndgame",
                ],
            ) && puzzle.mate_in().is_none()
                && is_a_win_rated(puzzle, ..VERY_HARD)
        }),
    },
    Collection {
        id: "quiet-moves",
        title: "Quiet first moves",
        description: "No check and no capture, and still no answer.",
        intake: Intake::Theme(|puzzle| {
            Line::from(puzzle).opens_quietly() && is_a_win_rated(puzzle, 1500..VERY_HARD)
        }),
    },
    closed(
        "hard-tactics",
        "Hard tactics",
        "Quiet moves, long lines and mates that are easy to miss. Take your time.",
    ),
    Collection {
        id: "real-games-4",
        title: "Real games 4: tournament strength",
        description: "Several moves look good. Work each one out to the end.",
        intake: Intake::Ratings(|puzzle| is_a_win_rated(puzzle, 1700..VERY_HARD)),
    },
    Collection {
        id: "real-games-5",
        title: "Real games 5: the hardest",
        description: "Wins that even a strong player could miss.",
        intake: Intake::Ratings(|puzzle| is_a_win_rated(puzzle, VERY_HARD..)),
    },
    closed("mixed-bag", "Mixed bag", "Anything might be on the board."),
    closed(
        "daily-mix",
        "A year of dailies",
        "The dailies until January 2027: a little of everything, two moves or more.",
    ),
    closed(
        "daily-weeks",
        "Dailies by weekday",
        "The dailies from February 2027, from an easy Monday to a hard Sunday.",
    ),
];
