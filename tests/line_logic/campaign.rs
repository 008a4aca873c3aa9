//! The bundled levels.

use std::collections::HashSet;

use triptych::common::random::stable_hash;
use triptych::one_line::{
    Element, Level, Point, Puzzle, Rule,
    advice::{Verdict, difficulty_of},
    campaign::{CHAPTERS, Chapter, LAST_LEVEL, SIDE_CHAPTERS},
    level::write_levels,
    play::{Outcome, Tolerance, replay},
    solver::solve,
};

use crate::support::*;

fn campaign() -> Vec<Level> {
    Chapter::all()
        .flat_map(|each| levels_in(each.path()))
        .collect()
}

#[test]
fn there_are_204_different_levels_in_their_chapters() {
    for chapter in Chapter::all() {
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
    assert_eq!((LAST_LEVEL, names.len(), layouts.len()), (120, 204, 204));
}

#[test]
fn every_chapter_is_written_back_byte_for_byte() {
    for path in Chapter::all().map(Chapter::path) {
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

/// Saved progress and pictures name these levels by their ids.
#[test]
fn the_main_path_never_changes() {
    let files = CHAPTERS.map(|chapter| text_of(chapter.path())).concat();
    assert_eq!(stable_hash(files.as_bytes()), 0xb9c8_e2e3_db23_dcbe);
}

/// Whether, with `rule` taken away, a line that it forbade wins, or else no line does.
fn is_needed(level: &Level, rule: Rule) -> bool {
    let freer = Level::try_from(level.without(rule)).unwrap();
    if let Verdict::Unsolvable(_) = solve(&freer) {
        return true;
    }
    let wins = |level, line: &[Point]| replay(level, line, Tolerance::Forgiving) == Outcome::Won;
    let line = solved(&freer).path;
    let backwards = line.iter().rev().copied().collect();
    [line, backwards]
        .iter()
        .any(|line| wins(&freer, line) && !wins(level, line))
}

#[test]
fn a_side_level_uses_the_rules_of_its_chapter_and_each_one_matters() {
    for chapter in SIDE_CHAPTERS {
        for level in levels_in(chapter.path()) {
            let rules = level.rules();
            assert!(rules.len() >= chapter.rules.len().min(2), "{}", level.name);
            for rule in rules {
                assert!(chapter.rules.contains(&rule), "{}: {rule:?}", level.name);
                assert!(is_needed(&level, rule), "{}: {rule:?}", level.name);
            }
        }
    }
}

#[test]
fn a_side_chapter_opens_with_small_lessons_and_closes_with_a_hard_level() {
    for chapter in SIDE_CHAPTERS {
        let levels = levels_in(chapter.path());
        let lessons = if chapter.rules.len() == 1 { 3 } else { 2 };
        for lesson in &levels[..lessons] {
            let is_small = lesson.elements.len() <= 12 && lesson.difficulty <= 3;
            assert!(is_small, "{}", lesson.name);
        }
        let last = levels.last().unwrap();
        assert_eq!(last.difficulty, 5, "{}", last.name);
        assert_eq!(last.rules().len(), chapter.rules.len(), "{}", last.name);
    }
}

#[test]
fn the_combining_chapters_reach_a_median_of_8_bits() {
    for chapter in SIDE_CHAPTERS.iter().filter(|it| it.rules.len() > 1) {
        let levels = levels_in(chapter.path());
        let hard = levels.iter().filter(|level| solved(level).bits >= 8.0);
        assert!(hard.count() > levels.len() / 2, "{}", chapter.slug);
    }
}
