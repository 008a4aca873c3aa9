//! The bundled levels.

use std::collections::HashSet;

use triptych::one_line::{
    Element, Level, Point, Puzzle,
    advice::difficulty_of,
    campaign::{CHAPTERS, LAST_LEVEL},
    level::write_levels,
};

use crate::support::*;

fn campaign() -> Vec<Level> {
    CHAPTERS
        .iter()
        .flat_map(|each| levels_in(each.path()))
        .collect()
}

#[test]
fn there_are_120_different_levels_in_their_chapters() {
    for chapter in CHAPTERS {
        assert!(
            levels_in(chapter.path())
                .iter()
                .map(|level| level.id)
                .eq(chapter.levels())
        );
    }
    let levels = campaign();
    let names: HashSet<_> = levels.iter().map(|level| &level.name).collect();
    let layouts: HashSet<_> = levels.iter().map(|l| format!("{:?}", l.elements)).collect();
    assert_eq!((LAST_LEVEL, names.len(), layouts.len()), (120, 120, 120));
}

#[test]
fn every_chapter_is_written_back_byte_for_byte() {
    for path in CHAPTERS.map(|chapter| chapter.path()) {
        assert!(write_levels(&levels_in(&path)) == text_of(&path), "{path}");
    }
}

#[test]
fn the_first_level_is_first_steps() {
    let first = campaign().remove(0).into_puzzle();
    let dot = |x, y| Element::dot(0, Point::new(x, y), 15.0);
    let expected = Puzzle {
        name: "First Steps".into(),
        height: 400.0,
        start_hint: Some(Point::new(50., 50.)),
        solution_path: first.solution_path.clone(),
        ..puzzle([
            dot(50., 50.),
            dot(250., 350.),
            shape([100., 150., 200., 250.]),
        ])
    };
    assert_eq!(first, expected);
}

#[test]
fn every_solution_wins_clear_of_red_and_with_a_trembling_finger() {
    campaign().iter().for_each(assert_fit_to_ship);
}

#[test]
fn every_level_solves_within_the_band_of_its_difficulty() {
    let levels = campaign();
    for level in &levels {
        assert_eq!(
            difficulty_of(solved(level).bits),
            level.difficulty,
            "{}",
            level.name
        );
    }
    for difficulty in 3..=5 {
        assert!(
            levels
                .iter()
                .filter(|level| level.difficulty == difficulty)
                .count()
                >= 15
        );
    }
}
