//! The chapters of the bundled levels. Each is one file in `puzzles/one-line/`.

use std::ops::RangeInclusive;

use super::{
    LevelId,
    Rule::{self, Gate, OneWay, Order, Twice},
};

pub const LEVELS_PER_CHAPTER: LevelId = 12;
/// Of the main path.
pub const LAST_LEVEL: LevelId = CHAPTERS.len() as LevelId * LEVELS_PER_CHAPTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// From 1.
    pub number: u8,
    /// Names the chapter's file and its look.
    pub slug: &'static str,
    /// The rules that its levels use.
    pub rules: &'static [Rule],
    /// For a side chapter, the number of the chapter whose last level opens it.
    pub branches_from: Option<u8>,
}

/// The main path.
pub const CHAPTERS: [Chapter; 10] = [
    Chapter::new(1, "first-lines"),
    Chapter::new(2, "doors"),
    Chapter::new(3, "tiles"),
    Chapter::new(4, "honeycomb"),
    Chapter::new(5, "courtyards"),
    Chapter::new(6, "rings"),
    Chapter::new(7, "patchwork"),
    Chapter::new(8, "glass"),
    Chapter::new(9, "nests"),
    Chapter::new(10, "labyrinth"),
];

/// They bring in the [`Rule`]s, and then combine them.
pub const SIDE_CHAPTERS: [Chapter; 7] = [
    Chapter::new(11, "numbers").beside(1, &[Order]),
    Chapter::new(12, "keys").beside(2, &[Gate]),
    Chapter::new(13, "currents").beside(3, &[OneWay]),
    Chapter::new(14, "crossroads").beside(4, &[Twice]),
    Chapter::new(15, "clockwork").beside(6, &[Order, Gate]),
    Chapter::new(16, "whirlpools").beside(8, &[Twice, OneWay]),
    Chapter::new(17, "orrery").beside(9, &Rule::ALL),
];

pub const CHAPTER_COUNT: usize = CHAPTERS.len() + SIDE_CHAPTERS.len();
pub const LEVEL_COUNT: LevelId = CHAPTER_COUNT as LevelId * LEVELS_PER_CHAPTER;

/// What to tell a player on a level that brings something new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// Each level of the first chapter has its own.
    Lesson(LevelId),
    /// The first few levels of a later chapter repeat its idea.
    Idea(&'static Chapter),
}

impl Tip {
    pub fn on(level: LevelId) -> Option<Self> {
        let chapter = Chapter::of(level)?;
        match chapter.number {
            1 => Some(Self::Lesson(level)),
            _ => (level - chapter.levels().start() < 3).then_some(Self::Idea(chapter)),
        }
    }
}

impl Chapter {
    const fn new(number: u8, slug: &'static str) -> Self {
        Self {
            number,
            slug,
            rules: &[],
            branches_from: None,
        }
    }

    const fn beside(mut self, chapter: u8, rules: &'static [Rule]) -> Self {
        (self.branches_from, self.rules) = (Some(chapter), rules);
        self
    }

    /// The main path, and then the side chapters.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        CHAPTERS.iter().chain(&SIDE_CHAPTERS)
    }

    pub fn is_side(&self) -> bool {
        self.branches_from.is_some()
    }

    /// The level of the main path that must be won first. 0 for the first chapter.
    pub fn opens_after(&self) -> LevelId {
        LevelId::from(self.branches_from.unwrap_or(self.number - 1)) * LEVELS_PER_CHAPTER
    }

    /// The side chapter that this one opens.
    pub fn branch(&self) -> Option<&'static Self> {
        (SIDE_CHAPTERS.iter()).find(|side| side.branches_from == Some(self.number))
    }

    /// Its place in [`Chapter::all`].
    pub fn index(&self) -> usize {
        usize::from(self.number - 1)
    }

    pub fn of(level: LevelId) -> Option<&'static Self> {
        Self::all().find(|each| each.levels().contains(&level))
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
