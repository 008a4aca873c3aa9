//! Endless levels and dailies.

use triptych::{
    common::{daily::Day, random::stable_hash},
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

/// Each line is a date, a hash of its level's elements, and the level's name.
#[test]
fn dailies_across_the_years_never_change() {
    let pinned = text_of("tests/fixtures/one-line/daily-hashes.txt");
    let afresh = |line: &str| {
        let day: Day = line[..10].parse().unwrap();
        let level = daily(day).unwrap();
        let hash = stable_hash(serde_json::json!(level)["elements"].to_string().as_bytes());
        format!("{day} {hash:016x} {}\n", level.name)
    };
    assert_eq!(pinned.lines().map(afresh).collect::<String>(), pinned);
}
