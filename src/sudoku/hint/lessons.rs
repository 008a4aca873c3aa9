//! The techniques in the order they are taught, each with an example that the solver works out.

use serde::{Deserialize, Serialize};

use super::Hint;
use crate::sudoku::{Grid, Rules, Technique, Technique::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    OneDigit,
    Wings,
    Uniqueness,
    Chains,
    AlmostLocked,
    LastResorts,
    Killer,
    OtherVariants,
}

#[rustfmt::skip]
pub const LESSONS: &[(Family, &[Technique])] = &[
    (Family::Singles, &[FullHouse, HiddenSingle, NakedSingle]),
    (Family::Intersections, &[Pointing, Claiming]),
    (Family::Subsets, &[NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad]),
    (Family::Fish, &[XWing, Swordfish, Jellyfish, FinnedXWing, FinnedSwordfish, FinnedJellyfish, FrankenFish]),
    (Family::OneDigit, &[Skyscraper, TwoStringKite, EmptyRectangle, Colouring]),
    (Family::Wings, &[XyWing, XyzWing, WWing, WxyzWing]),
    (Family::Uniqueness, &[UniqueRectangle, RectangleSix, HiddenRectangle, AvoidableRectangle, UniqueLoop, BugPlusOne]),
    (Family::Chains, &[RemotePair, XChain, XyChain, Medusa, Aic, GroupedAic]),
    (Family::AlmostLocked, &[AlsXz, SueDeCoq, AlsXyWing, AlsChain, DeathBlossom, AlsAic]),
    (Family::LastResorts, &[Nishio, ForcingChain, ForcingNet]),
    (Family::Killer, &[CageCombinations, RuleOf45, CageDigit, InniesAndOuties, CageClash]),
    (Family::OtherVariants, &[DiagonalIntersection, CommonPeers, Leftovers, DirectRule]),
];

pub fn next_lesson(technique: Technique) -> Option<Technique> {
    let all = LESSONS
        .iter()
        .flat_map(|(_, members)| members.iter().copied());
    all.skip_while(|&it| it != technique).nth(1)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub rules: Rules,
    pub clues: Grid,
    /// The clues and the digits found before the step.
    pub digits: Grid,
    pub step: Hint,
}
