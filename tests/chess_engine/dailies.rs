//! Which bundled puzzle each date has.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use triptych::chess::trainer::daily;
use triptych::chess::{PuzzleCollection, PuzzleDefinition};
use triptych::common::{daily::Day, random::stable_hash};

use crate::in_repository;

struct Dailies(BTreeMap<&'static str, Vec<PuzzleDefinition>>);

impl Dailies {
    fn read() -> Self {
        let read = |id| {
            let text = fs::read(in_repository(&format!("puzzles/chess/{id}.json"))).unwrap();
            let collection: PuzzleCollection = serde_json::from_slice(&text).unwrap();
            (id, collection.puzzles)
        };
        Self([daily::MIX, daily::WEEKS].map(read).into())
    }

    fn of(&self, day: Day) -> &PuzzleDefinition {
        let (collection, index) = daily::place(day);
        &self.0[collection][index as usize]
    }
}

fn first_monday() -> Day {
    Day::new(2027, 2, 1).unwrap()
}

#[test]
fn a_dates_puzzle_never_changes() {
    let pins: BTreeMap<Day, String> =
        serde_json::from_str(include_str!("../fixtures/chess/daily-pins.json")).unwrap();
    let dailies = Dailies::read();
    for (day, fen) in pins {
        assert_eq!(dailies.of(day).fen, fen, "{day}");
    }
    let ids = |days: std::ops::Range<i64>| {
        let id = |days| dailies.of(first_monday().plus_days(days)).id.as_str();
        stable_hash(days.map(id).collect::<String>().as_bytes())
    };
    assert_eq!(
        (ids(-366..0), ids(0..364)),
        (0x76a8_b2ec_ddd4_28c5, 0x5279_49d8_6fa4_f368)
    );
}

#[test]
fn no_daily_repeats_within_a_year() {
    let dailies = Dailies::read();
    let id = |days| &dailies.of(first_monday().plus_days(days)).id;
    assert_eq!((-366..364).map(id).collect::<BTreeSet<_>>().len(), 730);
}

#[test]
fn from_february_2027_the_daily_rises_from_monday_to_sunday() {
    let dailies = Dailies::read();
    for week in 0..120_i64 {
        let rating = |weekday: i64| {
            dailies
                .of(first_monday().plus_days(7 * week + weekday))
                .rating
        };
        let ratings = Vec::from_iter((0..7).filter_map(rating));
        assert!(ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
        assert!(ratings[0] < 1200 && ratings[6] >= 1700, "{ratings:?}");
    }
}
