//! The chapters beside the main path, which bring in the [`Rule`]s and then combine them.

use std::ops::RangeInclusive;

use super::{
    LevelId,
    Rule::{self, Gate, OneWay, Order, Twice},
    campaign::LEVELS_PER_CHAPTER,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideChapter {
    /// It goes on from the main path's last.
    pub number: u8,
    /// Names the chapter's file and its look.
    pub slug: &'static str,
    /// The rules that its levels use.
    pub rules: &'static [Rule],
}

pub const SIDE_CHAPTERS: [SideChapter; 7] = [
    SideChapter::new(11, "numbers", &[Order]),
    SideChapter::new(12, "keys", &[Gate]),
    SideChapter::new(13, "currents", &[OneWay]),
    SideChapter::new(14, "crossroads", &[Twice]),
    SideChapter::new(15, "clockwork", &[Order, Gate]),
    SideChapter::new(16, "whirlpools", &[Twice, OneWay]),
    SideChapter::new(17, "orrery", &Rule::ALL),
];

impl SideChapter {
    const fn new(number: u8, slug: &'static str, rules: &'static [Rule]) -> Self {
        Self {
            number,
            slug,
            rules,
        }
    }

    pub fn of(level: LevelId) -> Option<&'static Self> {
        SIDE_CHAPTERS
            .iter()
            .find(|each| each.levels().contains(&level))
    }

    pub fn levels(&self) -> RangeInclusive<LevelId> {
        let last = LevelId::from(self.number) * LEVELS_PER_CHAPTER;
        last - LEVELS_PER_CHAPTER + 1..=last
    }

    /// Where the chapter's levels are, in the repository and on the site.
    pub fn path(&self) -> String {
        format!("puzzles/one-line/{:02}-{}.json", self.number, self.slug)
    }
}
