//! Merging a backup.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;
use triptych::{
    app::{
        backup::{Arrival, Item},
        chess::{forget_collection, play::Intent, restore},
        saves::Saves,
    },
    chess::{
        play::{Action, Preferences, Progress},
        trainer::{Log, archive},
    },
    common::database::{Database, Write},
};

use crate::{
    archive::veteran,
    device::{DAY, Device, MINUTE, finish},
    support::rulings,
};

const SAME: &[(&str, &str)] = &[("rulings", "rulings")];

fn merge(here: &mut Device, there: &Device, ids: &[(&str, &str)]) -> Vec<(Item, usize)> {
    let ids = BTreeMap::from_iter(ids.iter().map(|&(from, to)| (from.into(), to.into())));
    let (mut backup, held) = (Saves::new(there.memory.values()), here.disk.archived());
    let merged = (here.tab)
        .run(|cx| restore::merge(cx.saves, &mut backup, &ids, &held, &there.disk.archived()));
    let batch = merged
        .entries
        .into_iter()
        .map(|(key, text)| Write::Put(key, text));
    finish(here.disk.write(batch.collect())).unwrap();
    Vec::from_iter(
        merged
            .arrivals
            .into_iter()
            .map(|Arrival { item, count }| (item, count)),
    )
}

fn rows(device: &mut Device) -> Log {
    Log::pooled([
        archive::read(&device.disk.archived()),
        device.trainer().rows(),
    ])
}

fn solved(device: &mut Device) -> BTreeSet<String> {
    device
        .tab
        .saves
        .get_or_default::<Progress>("rulings")
        .solved
        .clone()
}

#[test]
fn a_merge_keeps_this_devices_settings_and_places_and_reports_what_came_in() {
    let (mut here, mut there) = (Device::new(), Device::new());
    here.open("rated").open("rulings/two-mates").solve();
    there.tab.wait(DAY);
    there
        .open("rated")
        .act(Action::Hint)
        .send(Intent::Next)
        .open("themes/promotion");
    there
        .open("rulings/castling")
        .solve()
        .send(Intent::SetAutoAdvance(true));
    let settings = here.stored(Preferences::KEY);

    let arrivals = merge(&mut here, &there, SAME);
    assert_eq!(
        arrivals,
        [
            (Item::ChessSolved, 1),
            (Item::ChessTries, 2),
            (Item::ChessReviews, 1)
        ]
    );
    assert_eq!(here.stored(Preferences::KEY), settings);
    assert_eq!(here.open("rulings").puzzle_id(), "two-mates");
    assert!(!here.play.auto_advances());
    assert_eq!(here.open("rated").puzzle_id(), "fork");
}

#[test]
fn a_collection_that_comes_in_under_a_new_id_brings_its_own_progress() {
    let (mut here, mut there) = (Device::new(), veteran(300));
    there.open("rulings/two-mates").settle().solve();
    here.open("rulings/ladder").solve();
    merge(&mut here, &there, &[("rulings", "rulings-2")]);
    assert_eq!(here.stored("rulings")["solvedPuzzles"], json!(["ladder"]));
    let moved = here.stored("rulings-2");
    assert_eq!(
        (&moved["collectionId"], &moved["solvedPuzzles"]),
        (&json!("rulings-2"), &json!(["two-mates"]))
    );

    here.library.insert("rulings-2".into(), Ok(rulings()));
    assert_eq!(
        here.open("review")
            .play
            .current
            .as_ref()
            .unwrap()
            .puzzle
            .collection,
        "rulings-2"
    );
    assert_eq!(here.dashboard().totals.tries, 302);
}

#[test]
fn a_backup_brings_back_the_reviews_of_a_deleted_collection() {
    let (mut here, there) = (veteran(300), veteran(300));
    here.dashboard();
    here.tab.run(|cx| forget_collection(cx, "rulings"));
    assert_eq!(here.dashboard().due, Some(0));
    merge(&mut here, &there, SAME);
    assert_eq!(here.dashboard().due, Some(100));
}

#[test]
fn rows_that_have_been_archived_since_the_backup_are_no_news() {
    let mut here = veteran(300);
    here.dashboard();
    let before = here.memory.values();
    assert_eq!(merge(&mut here, &veteran(300), SAME), []);
    assert_eq!(here.memory.values(), before);
}

#[test]
fn the_totals_of_a_backup_without_its_archive_go_only_to_a_device_with_no_tries() {
    let (mut played, mut new, mut there) = (veteran(20), Device::new(), veteran(300));
    let (own, theirs) = (played.dashboard().totals, there.dashboard().totals);
    there.disk = Default::default();
    merge(&mut played, &there, SAME);
    merge(&mut new, &there, SAME);
    assert_eq!(played.dashboard().totals, own);
    assert_eq!(new.dashboard().totals.rating(), theirs.rating());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(24)
    })]

    #[test]
    fn two_devices_merge_to_everything_from_both_and_a_second_merge_changes_nothing(
        past in [0..260i64, 0..260i64],
        steps in prop::collection::vec((0..2usize, 0..6usize, any::<bool>(), 0..30u64), 0..12),
    ) {
        let mut devices = past.map(veteran);
        for (device, puzzle, misses, minutes) in steps {
            let device = &mut devices[device];
            device.tab.wait(minutes * MINUTE);
            device.open(&format!("rulings/{}", rulings()[puzzle].id)).settle();
            if misses {
                device.act(Action::Hint);
            }
            device.solve();
        }
        let [a, b] = &mut devices;
        let (all_rows, all_solved) = (Log::pooled([rows(a), rows(b)]), &solved(a) | &solved(b));
        merge(a, b, SAME);
        merge(b, a, SAME);
        let merged = (a.memory.values(), a.disk.archived());
        prop_assert_eq!(merge(a, b, SAME), []);
        prop_assert_eq!((a.memory.values(), a.disk.archived()), merged);

        let [first, second] = [a.dashboard(), b.dashboard()].map(|it| (it.totals.tries, it.totals.rating()));
        prop_assert_eq!(first, second);
        prop_assert_eq!(first.0 as usize, all_rows.tries.len());
        for device in [a, b] {
            prop_assert_eq!(&rows(device), &all_rows);
            prop_assert_eq!(&solved(device), &all_solved);
        }
    }
}
