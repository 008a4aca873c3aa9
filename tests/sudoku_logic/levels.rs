//! What each level promises.

use std::collections::{HashMap, HashSet};

use triptych::{
    common::{
        daily::Day,
        random::{seeded, stable_hash},
    },
    sudoku::{
        Grid, Level, Puzzle, daily_level, disguise,
        generate::{Generator, Walk, banked, fingerprint, generate, prove},
        logic::Grade,
        solve, starter,
    },
};

use crate::support::{PUZZLE, grid};

const DAILIES: &str = include_str!("../../puzzles/sudoku/daily.txt");

fn daily(day: Day) -> Puzzle {
    triptych::sudoku::daily(DAILIES, day).unwrap()
}

#[test]
fn a_list_of_dailies_that_is_cut_short_gives_no_puzzle() {
    let day = Day::from_number(4);
    assert_eq!(
        triptych::sudoku::daily(&DAILIES[..DAILIES.len() / 2], day),
        None
    );
    assert_eq!(triptych::sudoku::daily("<!doctype html>", day), None);
}

#[test]
fn a_starter_is_a_proper_puzzle_of_its_level_and_seldom_the_same() {
    let mut seen = HashSet::new();
    for (level, seed) in Level::all()
        .take(3)
        .flat_map(|level| (0..60).map(move |it| (level, it)))
    {
        let puzzle = starter(level, &mut seeded(seed)).unwrap();
        assert_eq!(prove(&puzzle.clues, level), Some(puzzle));
        assert!(seen.insert(puzzle.clues));
    }
}

#[test]
fn every_level_keeps_its_clue_count_and_rates_above_the_last() {
    let clue_counts = [
        46..=50,
        40..=45,
        35..=39,
        31..=34,
        28..=30,
        26..=27,
        24..=25,
        22..=23,
        20..=21,
        17..=19,
    ];
    let random = &mut seeded(10);
    let mut medians = Vec::new();
    for (level, counts) in Level::all().zip(clue_counts) {
        let mut ratings = [(); 3].map(|()| {
            let puzzle = generate(level, random);
            let grade = Grade::of(&puzzle.clues);
            assert!(counts.contains(&puzzle.clue_count()), "{level}");
            assert_eq!(solve(&puzzle.clues).unique(), Some(puzzle.solution));
            assert!(grade.solved && !grade.needs_forcing());
            assert_eq!(Level::of_puzzle(puzzle.clue_count(), grade.rating()), level);
            assert_eq!(Level::of_clue_count(puzzle.clue_count()), level);
            grade.rating()
        });
        ratings.sort();
        medians.push(ratings[1]);
    }
    assert!(medians[1..].is_sorted_by(|a, b| a < b), "{medians:?}");
}

#[test]
fn the_banks_hold_enough_essentially_different_puzzles() {
    for level in Level::all().skip(7) {
        let bank: Vec<Grid> = banked(level).into_iter().map(grid).collect();
        let different: HashSet<_> = bank.iter().map(fingerprint).collect();
        assert!(
            different.len() == bank.len() && bank.len() >= 500,
            "level {level}"
        );
        assert!(bank.iter().all(|it| solve(it).unique().is_some()));
    }
    let sparsest = banked(Level::HARDEST)
        .into_iter()
        .filter(|it| grid(it).filled().len() == 17);
    assert!(sparsest.count() >= 50);
}

/// Grades the whole bank, each puzzle in a disguise as it is served.
fn assert_varied(number: u8, percentage: usize) {
    let (level, random) = (Level::new(number).unwrap(), &mut seeded(number.into()));
    let bank = banked(level);
    let mut counts = HashMap::new();
    for line in &bank {
        let grade = Grade::of(&disguise(&grid(line), random));
        if level.ratings().contains(&grade.rating()) && !grade.needs_forcing() {
            *counts
                .entry(grade.hardest().unwrap().technique)
                .or_insert(0) += 1;
        }
    }
    // The generator passes over the odd puzzle that a disguise takes out of its level.
    let served: usize = counts.values().sum();
    assert!(
        served * 100 >= bank.len() * 98,
        "{served} of {}",
        bank.len()
    );
    assert!(
        counts
            .values()
            .all(|count| count * 100 <= served * percentage),
        "{counts:?}"
    );
}

#[test]
fn no_technique_is_the_hardest_step_of_over_35_percent_of_level_8() {
    assert_varied(8, 35);
}

#[test]
fn no_technique_is_the_hardest_step_of_over_35_percent_of_level_9() {
    assert_varied(9, 35);
}

#[test]
fn no_technique_is_the_hardest_step_of_over_half_of_level_10() {
    assert_varied(10, 50);
}

#[test]
fn a_series_from_a_bank_does_not_repeat_itself() {
    let (mut generator, random) = (Generator::new(Level::new(8).unwrap()), &mut seeded(8));
    let series = (0..80).map(|_| fingerprint(&generator.generate(random).clues));
    assert_eq!(series.collect::<HashSet<_>>().len(), 80);
}

#[test]
fn a_disguise_changes_the_look_but_not_the_fingerprint() {
    let (original, random) = (grid(PUZZLE), &mut seeded(3));
    for _ in 0..200 {
        let disguised = disguise(&original, random);
        assert_ne!(disguised, original);
        assert_eq!(fingerprint(&disguised), fingerprint(&original));
        assert!(solve(&disguised).unique().is_some());
    }
}

#[test]
fn the_walk_gets_below_where_random_removal_stalls() {
    let (mut walk, random) = (Walk::down_to(20), &mut seeded(5));
    let reached = (0..40).find_map(|_| walk.step(random).pop()).unwrap();
    assert_eq!(reached.filled().len(), 20);
    assert!(solve(&reached).unique().is_some());
}

#[test]
fn a_dates_puzzle_never_changes() {
    let pinned = include_str!("../fixtures/sudoku/dailies.txt");
    assert!(pinned.lines().count() >= 7);
    for (day, clues) in pinned.lines().filter_map(|line| line.split_once(' ')) {
        assert_eq!(
            daily(day.parse().unwrap()).clues.to_string(),
            clues,
            "{day}"
        );
    }
}

#[test]
fn dailies_rise_through_the_week_and_do_not_come_round_for_two_years() {
    let monday = Day::new(2026, 12, 21).unwrap();
    let week: Vec<_> = (0..7)
        .map(|days| daily_level(monday.plus_days(days)))
        .collect();
    assert!(week.is_sorted_by(|a, b| a < b));
    let mut different = HashSet::new();
    for days in 0..735 {
        let puzzle = daily(monday.plus_days(days));
        assert!(puzzle.level.clues().contains(&puzzle.clue_count()));
        assert!(different.insert(fingerprint(&puzzle.clues)));
        if days < 14 && puzzle.level == week[6] {
            // The list is fixed, and many of its Sundays turn on the W-Wing, which is of level 8.
            let grade = Grade::of(&puzzle.clues);
            assert!(grade.rating() > *week[5].ratings().end() && !grade.needs_forcing());
        } else if days < 14 {
            assert!(prove(&puzzle.clues, puzzle.level).is_some());
        }
    }
}

#[test]
fn the_list_of_dailies_is_as_released() {
    assert_eq!(stable_hash(DAILIES.as_bytes()), 0x276a_7467_4a15_3df3);
}
