//! Endless levels and dailies.

use triptych::{
    common::{daily::Day, random::stable_hash},
    one_line::{
        Level, Rule,
        advice::difficulty_of,
        generator::{daily, generate, generate_with},
        play::{Outcome, Tolerance, replay},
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
fn without_its_rule_a_generated_level_is_won_by_a_line_that_the_rule_forbade() {
    for rule in Rule::ALL {
        for difficulty in 1..=5 {
            let level = generate_with(difficulty, 1, &[rule]).unwrap();
            assert_eq!(level.rules(), [rule]);
            assert_eq!(difficulty_of(solved(&level).bits), difficulty);
            assert_fit_to_ship(&level);
            let freer = Level::try_from(level.without(rule)).unwrap();
            let outcome = replay(&level, &solved(&freer).path, Tolerance::Strict);
            assert_ne!(outcome, Outcome::Won, "{rule:?} at {difficulty}");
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

#[test]
fn rules_join_the_daily_in_february_2027() {
    let monday = Day::new(2027, 2, 1).unwrap();
    let pinned = levels_in("tests/fixtures/one-line/dailies-from-2027-02-01.json");
    let on = |day| daily(monday.plus_days(day)).unwrap();
    assert_eq!(Vec::from_iter((0..7).map(on)), pinned);
    let rules: Vec<_> = pinned.iter().flat_map(|level| level.rules()).collect();
    assert_eq!(rules, [Rule::Order, Rule::OneWay, Rule::Gate, Rule::Twice]);
    for weekday in [-6, -5, -4, -2] {
        assert_eq!(on(weekday).rules(), []);
    }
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
