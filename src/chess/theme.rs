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
        Self::new("mateIn1"),
        Self::new("mateIn2"),
        Self::new("mateIn3"),
        Self::new("mateIn4"),
        Self::new("mateIn5"),
        Self::new("backRankMate"),
        Self::new("smotheredMate"),
        Self::new("anastasiaMate"),
        Self::new("hookMate"),
        Self::new("arabianMate"),
        Self::new("bodenMate"),
        Self::new("doubleBishopMate"),
        Self::new("dovetailMate"),
        Self::new("fork"),
        Self::new("pin"),
        Self::new("skewer"),
        Self::new("discoveredAttack"),
        Self::new("doubleCheck"),
        Self::new("sacrifice"),
        Self::new("deflection"),
        Self::new("attraction"),
        Self::new("clearance"),
        Self::new("interference"),
        Self::new("intermezzo"),
        Self::new("capturingDefender"),
        Self::new("xRayAttack"),
        Self::new("zugzwang"),
        Self::new("hangingPiece"),
        Self::new("trappedPiece"),
        Self::new("promotion"),
        Self::new("quietMove"),
        Self::new("defensiveMove"),
        Self::new("advancedPawn"),
        Self::new("enPassant"),
        Self::new("attackingF2F7"),
        Self::new("exposedKing"),
        Self::new("kingsideAttack"),
        Self::new("queensideAttack"),
        Self::new("opening"),
        Self::new("middlegame"),
        Self::new("endgame"),
        Self::new("pawnEndgame"),
        Self::new("knightEndgame"),
        Self::new("bishopEndgame"),
        Self::new("rookEndgame"),
        Self::new("queenEndgame"),
        Self::new("queenRookEndgame"),
    ];

    const fn new(tag: &'static str) -> Self {
        Self { tag }
    }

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
