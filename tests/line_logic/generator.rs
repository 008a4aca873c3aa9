//! Endless levels and dailies.

use triptych::{
    common::daily::Day,
    one_line::{
        advice::difficulty_of,
        generator::{daily, generate},
    },
};

use crate::support::*;

#[test]
fn generated_levels_are_in_their_band_and_fit_to_ship() {
    for difficulty in 1..=5 {
        for seed in 0..4 {
            let level = generate(difficulty, seed).unwrap();
            assert_eq!(level.difficulty, difficulty);
            assert_eq!(difficulty_of(solved(&level).bits), difficulty);
            assert_fit_to_ship(&level);
        }
    }
}

#[test]
fn there_is_no_level_outside_the_five_difficulties() {
    assert_eq!((generate(0, 1), generate(6, 1)), (None, None));
}

/// If this fails, past dailies have changed. Keep the old generator for dates up to the release.
#[test]
fn a_week_of_dailies_never_changes_and_gets_harder() {
    let monday = Day::new(2025, 6, 2).unwrap();
    let pinned = levels_in("tests/fixtures/one-line/dailies-from-2025-06-02.json");
    let week: Vec<_> = (0..7)
        .map(|day| daily(monday.plus_days(day)).unwrap())
        .collect();
    assert_eq!(week, pinned);
    assert!(week.iter().map(|level| solved(level).bits).is_sorted());
}
