//! The motifs that a puzzle can be tagged with, under Lichess's names for them.

/// A tag that the app knows, and can explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Theme {
    /// As it stands in a puzzle's `tags`.
    pub tag: &'static str,
    pub name: &'static str,
    pub description: &'static str,
}

const fn theme(tag: &'static str, name: &'static str, description: &'static str) -> Theme {
    Theme {
        tag,
        name,
        description,
    }
}

/// Tags that say where a puzzle comes from, and nothing about its answer.
const HARMLESS_TAGS: [&str; 9] = [
    "opening",
    "middlegame",
    "endgame",
    "master",
    "masterVsMaster",
    "superGM",
    "tactic",
    "tactics",
    "study",
];

impl Theme {
    pub const ALL: &[Self] = &[
        theme("mateIn1", "Mate in 1", "One move gives checkmate."),
        theme(
            "mateIn2",
            "Mate in 2",
            "Force checkmate in two moves, whatever the defence.",
        ),
        theme(
            "mateIn3",
            "Mate in 3",
            "Force checkmate in three moves, whatever the defence.",
        ),
        theme(
            "mateIn4",
            "Mate in 4",
            "Force checkmate in four moves, whatever the defence.",
        ),
        theme(
            "mateIn5",
            "Mate in 5 or more",
            "Follow a long forcing line all the way to checkmate.",
        ),
        theme(
            "backRankMate",
            "Back-rank mate",
            "A king is mated on its home rank, shut in by its own pieces.",
        ),
        theme(
            "smotheredMate",
            "Smothered mate",
            "A knight mates a king that its own pieces surround.",
        ),
        theme(
            "fork",
            "Fork",
            "One piece attacks two at once, and only one can be saved.",
        ),
        theme(
            "pin",
            "Pin",
            "A piece cannot move without exposing a more valuable one behind it.",
        ),
        theme(
            "skewer",
            "Skewer",
            "A valuable piece must step aside, and the one behind it falls.",
        ),
        theme(
            "discoveredAttack",
            "Discovered attack",
            "One piece moves out of the way and uncovers an attack by another.",
        ),
        theme(
            "doubleCheck",
            "Double check",
            "Two pieces give check at once, so the king has to move.",
        ),
        theme(
            "sacrifice",
            "Sacrifice",
            "Give up material now to win more, or to mate.",
        ),
        theme(
            "deflection",
            "Deflection",
            "Draw a defender away from what it guards.",
        ),
        theme(
            "hangingPiece",
            "Hanging piece",
            "A piece has too few defenders, and can be taken.",
        ),
        theme(
            "trappedPiece",
            "Trapped piece",
            "A piece under attack has no safe square to go to.",
        ),
        theme(
            "promotion",
            "Promotion",
            "Get a pawn to the last rank, and choose what it becomes.",
        ),
        theme(
            "quietMove",
            "Quiet move",
            "No check and no capture, but a threat that cannot be met.",
        ),
        theme(
            "opening",
            "Opening",
            "Punish a mistake in the first moves of the game.",
        ),
        theme(
            "middlegame",
            "Middlegame",
            "Find the blow while the board is still full.",
        ),
        theme(
            "endgame",
            "Endgame",
            "With few pieces left, one exact move decides the game.",
        ),
    ];

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.tag == tag)
    }

    /// Any tag in a player's words: `attackingF2F7` becomes "Attacking f2 f7".
    pub fn label(tag: &str) -> String {
        if let Some(theme) = Self::from_tag(tag) {
            return theme.name.into();
        }
        if !tag.starts_with(|c: char| c.is_ascii_lowercase()) || tag.contains(' ') {
            return tag.replace('_', " ");
        }
        let mut label = String::new();
        for c in tag.chars() {
            if label.is_empty() {
                label.push(c.to_ascii_uppercase());
            } else if c.is_ascii_uppercase() {
                label.extend([' ', c.to_ascii_lowercase()]);
            } else {
                label.push(c);
            }
        }
        label
    }

    /// Whether a tag could give the answer away. One that is not known might.
    pub fn spoils(tag: &str) -> bool {
        !HARMLESS_TAGS.contains(&tag) && !tag.ends_with("Endgame")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_tag_reads_as_words() {
        assert_eq!(Theme::label("backRankMate"), "Back-rank mate");
        assert_eq!(Theme::label("kingsideAttack"), "Kingside attack");
        assert_eq!(Theme::label("Sicilian_Defense"), "Sicilian Defense");
    }

    #[test]
    fn only_tags_known_to_be_harmless_show_early() {
        assert!(Theme::spoils("fork") && Theme::spoils("queen trap"));
        assert!(!Theme::spoils("endgame") && !Theme::spoils("rookEndgame"));
    }
}
