//! The motifs that a puzzle can be tagged with, under Lichess's names for them.

use serde::Serialize;

/// A tag that the app knows, and can explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Theme {
    /// As it stands in a puzzle's `tags`.
    pub tag: &'static str,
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
        Self { tag: "mateIn1" },
        Self { tag: "mateIn2" },
        Self { tag: "mateIn3" },
        Self { tag: "mateIn4" },
        Self { tag: "mateIn5" },
        Self {
            tag: "backRankMate",
        },
        Self {
            tag: "smotheredMate",
        },
        Self { tag: "fork" },
        Self { tag: "pin" },
        Self { tag: "skewer" },
        Self {
            tag: "discoveredAttack",
        },
        Self { tag: "doubleCheck" },
        Self { tag: "sacrifice" },
        Self { tag: "deflection" },
        Self {
            tag: "hangingPiece",
        },
        Self {
            tag: "trappedPiece",
        },
        Self { tag: "promotion" },
        Self { tag: "quietMove" },
        Self { tag: "opening" },
        Self { tag: "middlegame" },
        Self { tag: "endgame" },
    ];

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.tag == tag)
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
    fn only_tags_known_to_be_harmless_show_early() {
        assert!(Theme::spoils("fork") && Theme::spoils("queen trap"));
        assert!(!Theme::spoils("endgame") && !Theme::spoils("rookEndgame"));
    }
}
