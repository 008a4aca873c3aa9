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
    pub title: &'static str,
    /// What is new, in one sentence.
    pub idea: &'static str,
}

#[rustfmt::skip]
pub const CHAPTERS: [Chapter; 10] = [
    chapter(1, "first-lines", "First Lines", "Touch every dot, pass through each shape once, and keep off the red."),
    chapter(2, "doors", "Rooms and Doors", "Cross a room as often as you like, but each door only once."),
    chapter(3, "tiles", "Tiles", "Shapes that touch make a maze. Leave no tile behind."),
    chapter(4, "honeycomb", "Honeycomb", "The line must finish in the marked shape, so plan from the end."),
    chapter(5, "courtyards", "Courtyards", "Open ground is never spent. Come back to it, and leave another way."),
    chapter(6, "rings", "Rings", "Go all the way round, and you cut the inside off from the outside."),
    chapter(7, "patchwork", "Patchwork", "A long shape has many neighbours, and can join only two of them."),
    chapter(8, "glass", "Stained Glass", "No start is marked. Find the ends before you begin."),
    chapter(9, "nests", "Nests", "A door inside a shape is still inside it. Finish each shape before you leave it."),
    chapter(10, "labyrinth", "The Labyrinth", "Everything at once, and hardly a line to spare."),
];

/// A line of advice for each level of the first chapter.
const TIPS: [&str; LEVELS_PER_CHAPTER as usize] = [
    "Drag one line from the ring, through the square, to the other dot.",
    "Never touch the red.",
    "Go into every shape, but into none twice.",
    "Once you are across, there is no way back.",
    "Leave this shape, and you cannot come back into it.",
    "Cross by one bridge, and finish on the other.",
    "A room with one door is a place to end.",
    "Step straight from one shape into the next.",
    "Finish outside before you go in.",
    "Take it slowly. There is no clock.",
    "Open ground can be crossed again and again.",
    "Find the whole route before you draw.",
];

/// What to tell a player on a level that brings something new.
pub fn tip(level: LevelId) -> Option<&'static str> {
    let chapter = Chapter::of(level)?;
    let place = (level - chapter.levels().start()) as usize;
    match chapter.number {
        1 => Some(TIPS[place]),
        _ => (place < 3).then_some(chapter.idea),
    }
}

const fn chapter(
    number: u8,
    slug: &'static str,
    title: &'static str,
    idea: &'static str,
) -> Chapter {
    Chapter {
        number,
        slug,
        title,
        idea,
    }
}

impl Chapter {
    pub fn of(level: LevelId) -> Option<&'static Self> {
        CHAPTERS.iter().find(|each| each.levels().contains(&level))
    }

    pub fn levels(&self) -> RangeInclusive<LevelId> {
        let last = LevelId::from(self.number) * LEVELS_PER_CHAPTER;
        last - LEVELS_PER_CHAPTER + 1..=last
    }

    /// Where the chapter's levels are, from the root of the repository.
    pub fn path(&self) -> String {
        format!("puzzles/one-line/{:02}-{}.json", self.number, self.slug)
    }
}
