//! Standings, reviews, and the document that they come from.

use rand::RngExt;
use triptych::{
    app::{
        backup::{Arrival, Item},
        sudoku::restore,
    },
    common::{document::Document, random::seeded, time::Timestamp},
    sudoku::{
        Technique::{self, NakedPair, XWing},
        coach::{Rank, Standings},
    },
};

use crate::{
    player::{altered, json, whole},
    tab::{Memory, START, Tab},
};

const SAMPLE: &str = include_str!("../fixtures/sudoku/drills-v1.json");
const DAY: i64 = 24 * 60;

fn at(minutes: i64) -> Timestamp {
    Timestamp(START.0 + minutes * 60_000)
}

#[test]
fn a_miss_comes_back_at_longer_and_longer_intervals_and_then_no_more() {
    let mut standings = Standings::default();
    standings.record(XWing, 0, false, at(0));
    // Straight after the pattern was shown, this is no review.
    standings.record(XWing, 1, true, at(1));
    let mut now = 0;
    for wait in [10, DAY, 3 * DAY, 7 * DAY] {
        now += wait;
        assert_eq!(standings.due(at(now - 1)), []);
        assert_eq!(standings.due(at(now)), [XWing]);
        assert_eq!(standings.next_to_practise(at(now)), XWing);
        standings.record(XWing, 2, true, at(now));
    }
    assert_eq!(standings.of(XWing, at(1000 * DAY)).rank, Rank::Solid);
}

#[test]
fn a_clock_that_is_set_back_neither_reorders_tries_nor_loses_a_review() {
    let mut standings = Standings::default();
    standings.record(XWing, 0, true, at(400 * DAY));
    standings.record(XWing, 1, false, at(0));
    assert_eq!(standings.positions_seen(XWing), [0, 1]);
    assert_eq!(standings.due(at(11)), [XWing]);
}

#[test]
fn the_saved_sample_opens_whole_and_unknown_parts_survive() {
    let standings: Standings = whole(SAMPLE);
    assert_eq!(standings.of(XWing, START).rank, Rank::Due);
    assert_eq!(standings.of(NakedPair, START).right, 2);
    assert_eq!(json(&standings.encode()), json(SAMPLE));
    let later = altered(SAMPLE, "/techniques/1/id", "yet-to-come".into());
    assert_eq!(json(&whole::<Standings>(&later).encode()), json(&later));
}

#[test]
fn a_damaged_try_is_the_only_loss() {
    let damaged = altered(SAMPLE, "/techniques/0/tries/0/at", "soon".into());
    let decoded = Standings::decode(&damaged).unwrap();
    assert!(decoded.damage.is_some());
    assert_eq!(
        [NakedPair, XWing].map(|it| decoded.value.of(it, START).tries),
        [1, 1]
    );
}

#[test]
fn two_copies_merge_to_the_same_bounded_result_in_either_order() {
    let mut random = seeded(5);
    let mut copies = [Standings::default(), Standings::default()];
    for minute in 0..400 {
        let technique = Technique::ALL[random.random_range(0..3)];
        copies[random.random_range(0..2)].record(
            technique,
            minute as usize,
            random.random(),
            at(minute),
        );
    }
    let [mut a, mut b] = copies.clone();
    a.merge(copies[1].clone());
    b.merge(copies[0].clone());
    assert_eq!(a, b);
    a.merge(b.clone());
    assert_eq!(a, b);
    assert_eq!(a.positions_seen(Technique::ALL[0]).len(), 40);
}

#[test]
fn a_backup_adds_its_tries_once() {
    let mut own = Standings::default();
    own.record(XWing, 3, true, START);
    let mut here = Tab::open(&Memory::holding(&[(Standings::KEY, &own.encode())])).saves;
    let mut backup = Tab::open(&Memory::holding(&[(Standings::KEY, SAMPLE)])).saves;
    let (item, count) = (Item::SudokuDrills, 3);
    assert_eq!(
        restore::merge(&mut here, &mut backup),
        [Arrival { item, count }]
    );
    assert_eq!(restore::merge(&mut here, &mut backup), []);
    assert_eq!(
        here.get_or_default::<Standings>(Standings::KEY)
            .positions_seen(XWing),
        [12, 3]
    );
}

#[test]
fn mixed_practice_has_a_variant_technique_only_once_it_has_been_tried() {
    let mut standings = Standings::default();
    let practise = |standings: &mut Standings, minutes: std::ops::Range<i64>| {
        let next = |minute| {
            let technique = standings.next_to_practise(at(minute));
            standings.record(technique, minute as usize, true, at(minute));
            technique
        };
        minutes.map(next).collect::<Vec<_>>()
    };
    standings.record(Technique::ForcingNet, 0, true, START);
    let classic = practise(&mut standings, 1..30);
    assert!(!classic.iter().any(|it| it.is_for_variants()));
    standings.record(Technique::RuleOf45, 0, true, at(30));
    assert!(practise(&mut standings, 31..40).contains(&Technique::RuleOf45));
}
