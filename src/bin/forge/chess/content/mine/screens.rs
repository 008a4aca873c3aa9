//! The short searches that a candidate must pass before it gets the full one.

use super::sketch::Look;
use crate::chess::content::soundness::{SOUND, Standard};

/// A short search sees only part of a deep win, so the first two looks ask for little: asking for
/// more would keep the easy puzzles and lose the hard ones.
pub const FIRST_LOOK: Look = Look {
    nodes: 2_000,
    lead: 0.42,
    winning: 200,
};
/// A file's own evaluations may have seen further than the first look.
pub const STATED_LOOK: Look = Look {
    nodes: 12_000,
    ..FIRST_LOOK
};
pub const SECOND_LOOK: Look = Look {
    nodes: 8_000,
    lead: 0.56,
    winning: 220,
};
/// A scarce win that fails even this is too far from sound for a longer search or a detour to help.
pub const NEARLY_SOUND: Standard = Standard {
    nodes: 5_000,
    afresh: false,
    lead: 0.48,
    winning: 190,
    ..SOUND
};
pub const SCARCE_SCREEN: Standard = Standard {
    nodes: 30_000,
    afresh: false,
    lead: 0.68,
    winning: 245,
    ..SOUND
};
/// Other wins are plentiful, so only those that will hardly fail get the full check.
pub const COMMON_SCREEN: Standard = Standard {
    nodes: 15_000,
    afresh: false,
    lead: 0.72,
    winning: 265,
    ..SOUND
};
/// At the second look.
pub const COMMON_LEAD: f64 = 0.66;
pub const DEFENCE_SCREENS: [Standard; 2] = [
    Standard {
        nodes: 3_000,
        afresh: false,
        holding: -110,
        lost: -250,
        ..SOUND
    },
    Standard {
        nodes: 30_000,
        afresh: false,
        holding: -65,
        lost: -340,
        ..SOUND
    },
];
