//! The chapters of the bundled levels. Each is one file in `puzzles/one-line/`.

use std::ops::RangeInclusive;

use super::LevelId;

pub const LEVELS_PER_CHAPTER: LevelId = 12;
pub const LAST_LEVEL: LevelId = CHAPTERS.len() as LevelId * LEVELS_PER_CHAPTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// From 1.
    pub number: u8,
    /// Names the chapter's file and its look.
    pub slug: &'static str,
}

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
        Self { number, slug }
    }

    /// Its place in [`CHAPTERS`].
    pub fn index(&self) -> usize {
        usize::from(self.number - 1)
    }

    pub fn of(level: LevelId) -> Option<&'static Self> {
        CHAPTERS.iter().find(|each| each.levels().contains(&level))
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
