//! Makes the bundled levels.
//!
//! The main path comes from the table here, and the side chapters from theirs. A level that is in
//! neither, as in the first chapter, has its file as its source and only gets its line from the solver.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use triptych::one_line::{
    Level, LevelId,
    campaign::{CHAPTER_COUNT, CHAPTERS, Chapter, LEVELS_PER_CHAPTER},
    generator::{Brief, Style, in_style, prove},
    level::write_levels,
};

use super::{read_all, renamed, side_chapters};
use crate::io;

/// A level's name, the bits to aim for, and which take to use. Raise that to get another level.
type Entry = (&'static str, f64, u64);

/// The main path, from its second chapter on.
#[rustfmt::skip]
const GENERATED: [(Style, [Entry; LEVELS_PER_CHAPTER as usize]); CHAPTERS.len() - 1] = [
    (Style::Doors, [
        ("Front Door", 0.6, 1),
        ("Two Ways In", 0.9, 2),
        ("The Pantry", 1.2, 1),
        ("Back Stairs", 1.5, 2),
        ("Guest Wing", 1.7, 0),
        ("Servants' Passage", 1.4, 2),
        ("Open House", 2.3, 1),
        ("The Long Gallery", 1.8, 1),
        ("Locked Study", 2.5, 1),
        ("Night Porter", 2.8, 0),
        ("Room Service", 3.1, 0),
        ("Last One Out", 3.5, 0),
    ]),
    (Style::Tiles, [
        ("Stepping Stones", 0.8, 0),
        ("Hopscotch", 1.3, 2),
        ("Kitchen Floor", 1.6, 0),
        ("Garden Path", 1.8, 2),
        ("Draughts", 2.3, 0),
        ("Corner Piece", 2.5, 0),
        ("Harlequin", 2.8, 2),
        ("Loose Tile", 1.7, 1),
        ("Roof Slates", 3.1, 2),
        ("Running Bond", 3.4, 0),
        ("Cobbled Lane", 3.7, 0),
        ("Grand Foyer", 4.3, 1),
    ]),
    (Style::Honeycomb, [
        ("Homeward", 1.3, 1),
        ("Worker Bee", 1.7, 0),
        ("Nectar", 2.3, 1),
        ("Waggle Dance", 2.6, 2),
        ("Beeswax", 2.9, 0),
        ("Drone", 3.2, 2),
        ("Pollen Count", 2.5, 1),
        ("Basalt", 3.5, 0),
        ("Swarm", 3.7, 2),
        ("Royal Jelly", 4.3, 2),
        ("Smoke Out", 4.6, 2),
        ("The Queen's Cell", 5.0, 0),
    ]),
    (Style::Courtyards, [
        ("Fresh Air", 1.6, 0),
        ("The Well", 2.3, 0),
        ("Village Green", 2.7, 0),
        ("Cloister", 3.0, 0),
        ("Market Day", 3.3, 0),
        ("Sundial", 3.6, 0),
        ("Orangery", 2.8, 0),
        ("Quadrangle", 4.3, 0),
        ("Fountain Court", 4.5, 0),
        ("Secret Garden", 4.8, 0),
        ("Palace Yard", 5.1, 0),
        ("Alhambra", 5.5, 0),
    ]),
    (Style::Rings, [
        ("Ripple", 1.7, 0),
        ("Roundabout", 2.5, 2),
        ("Picture Frame", 3.0, 2),
        ("Cartwheel", 3.3, 0),
        ("Tree Rings", 3.7, 2),
        ("Clock Face", 4.3, 0),
        ("Saturn", 3.4, 2),
        ("Ziggurat", 4.6, 1),
        ("Whirlpool", 5.0, 0),
        ("Astrolabe", 5.3, 0),
        ("Eclipse", 5.6, 2),
        ("Eye of the Storm", 6.5, 1),
    ]),
    (Style::Patchwork, [
        ("Offcuts", 2.5, 0),
        ("Running Stitch", 3.2, 0),
        ("Log Cabin", 3.7, 0),
        ("Allotments", 4.3, 0),
        ("Hand-Me-Down", 4.6, 0),
        ("Hedgerows", 4.9, 0),
        ("Loose Thread", 3.6, 0),
        ("Crazy Quilt", 5.2, 0),
        ("Jigsaw", 5.5, 0),
        ("Thimble", 6.4, 0),
        ("Flying Geese", 6.7, 0),
        ("Heirloom", 7.0, 0),
    ]),
    (Style::Glass, [
        ("First Light", 2.7, 0),
        ("Sea Glass", 3.5, 0),
        ("Fanlight", 4.3, 0),
        ("Dragonfly", 4.7, 0),
        ("Lead Lines", 5.1, 0),
        ("Kaleidoscope", 5.5, 0),
        ("Frost", 4.5, 0),
        ("Moth Wing", 6.4, 0),
        ("Prism", 6.7, 0),
        ("Evensong", 7.0, 0),
        ("Shattered", 7.4, 0),
        ("Rose Window", 7.8, 0),
    ]),
    (Style::Nests, [
        ("Nest Egg", 2.5, 1),
        ("Inner Pocket", 3.4, 0),
        ("Matryoshka", 4.3, 0),
        ("Locket", 4.8, 2),
        ("Cuckoo", 5.2, 1),
        ("False Bottom", 5.6, 2),
        ("Sealed Letter", 4.6, 2),
        ("Puzzle Box", 6.4, 2),
        ("Onion Skin", 6.8, 1),
        ("Ship in a Bottle", 7.2, 1),
        ("Rookery", 7.6, 0),
        ("Wheels Within Wheels", 8.2, 1),
    ]),
    (Style::Labyrinth, [
        ("The Threshold", 5.5, 0),
        ("Ball of Thread", 6.6, 2),
        ("Blind Alley", 7.2, 2),
        ("Echoes", 7.8, 0),
        ("Daedalus", 8.3, 1),
        ("Wax Wings", 8.8, 2),
        ("Torchlight", 7.5, 1),
        ("Bull's Horns", 9.3, 1),
        ("No Way Back", 9.8, 0),
        ("Ariadne", 10.4, 1),
        ("The Minotaur", 11.0, 0),
        ("One Line Too Many", 12.0, 0),
    ]),
];

pub fn write(numbers: &[u8]) -> Result<()> {
    let exists = |number: &u8| Chapter::all().any(|chapter| chapter.number == *number);
    ensure!(
        numbers.iter().all(exists),
        "chapters are numbered from 1 to {CHAPTER_COUNT}"
    );
    let is_wanted = |chapter: &&Chapter| numbers.is_empty() || numbers.contains(&chapter.number);
    for chapter in Chapter::all().filter(is_wanted) {
        let path = chapter.path();
        let progress = io::progress(LEVELS_PER_CHAPTER as usize, chapter.slug);
        let levels: Result<Vec<Level>> = (progress.wrap_iter(chapter.levels()))
            .map(|id| generated(chapter, id).unwrap_or_else(|| designed(&path, id)))
            .collect();
        fs::write(&path, write_levels(&levels?)).with_context(|| format!("cannot write {path}"))?;
    }
    Ok(())
}

/// The level as its chapter's file has it, with the solver's line.
fn designed(path: &str, id: LevelId) -> Result<Level> {
    let level = (read_all(Path::new(path))?.into_iter())
        .find(|level| level.id == id)
        .with_context(|| format!("{path} has no level {id}"))?;
    let (proven, _) = prove(level.into_puzzle())
        .with_context(|| format!("level {id} has no line that is fit to ship"))?;
    Ok(proven)
}

/// `None` for a level that is in no table.
fn generated(chapter: &Chapter, id: LevelId) -> Option<Result<Level>> {
    let seed = |take| 1000 * id + take;
    let (name, bits, level) = if chapter.is_side() {
        let &(_, name, style, rules, cells, bits, take) =
            side_chapters::GENERATED.iter().find(|it| it.0 == id)?;
        let brief = Brief {
            style,
            rules,
            cells,
            bits,
        };
        (name, bits, brief.make(seed(take)))
    } else {
        let (style, entries) = GENERATED[chapter.index().checked_sub(1)?];
        let (name, bits, take) = entries[(id - chapter.levels().start()) as usize];
        (name, bits, in_style(style, bits, seed(take)))
    };
    let level = level.with_context(|| format!("level {id} could not be made with {bits} bits"));
    Some(level.and_then(|level| renamed(level, id, name.into())))
}
