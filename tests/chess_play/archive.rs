//! Moving old results to the database.

use serde_json::json;
use triptych::{
    app::chess::{
        Halt,
        play::{Intent, Standing},
    },
    chess::{
        play::Action,
        trainer::{History, Trainer, archive},
    },
    common::{
        database::{DatabaseError, MemoryDatabase},
        document::Document,
    },
};

use crate::{
    device::{DAY, Device},
    saves,
    support::tried,
    tab::START,
};

/// With a version 1 record of `count` tries, a third of them missed. The first is `rulings/fork`.
pub fn veteran(count: i64) -> Device {
    let id = |n| {
        if n == 0 {
            "fork".into()
        } else {
            format!("p{n}")
        }
    };
    let at = |n| START.0 - (count - n) * 3_600_000;
    let tries = (0..count).map(|n| {
        json!([
            "rulings",
            id(n),
            at(n),
            n % 3 > 0,
            true,
            900 + n * 37 % 900,
            ["pin"]
        ])
    });
    let reviews = (0..count)
        .step_by(3)
        .map(|n| json!(["rulings", id(n), at(n), 0]));
    let record =
        json!({ "version": 1, "tries": Vec::from_iter(tries), "reviews": Vec::from_iter(reviews) });
    let device = Device::new();
    device.memory.put(Trainer::KEY, &record.to_string());
    device
}

#[test]
fn ten_years_of_play_lose_no_review_result_or_rating_point() {
    let (mut device, mut whole, none) = (veteran(3000), Trainer::default(), History::default());
    whole.merge((*device.trainer()).clone());
    let mut later = Vec::new();
    for year in 0..10 {
        for n in year * 400..(year + 1) * 400 {
            let first = tried(format!("q{n}"), n % 2 == 0, START.0 / 60_000 + n);
            (device.tab.saves.edit_or_default::<Trainer>(Trainer::KEY))
                .record(first.clone(), &none);
            later.push(first);
        }
        device.tab.saves.flush();
        device.open("rulings").settle();
        assert!(device.memory.value(Trainer::KEY).unwrap().len() < 1000);
    }
    later
        .into_iter()
        .for_each(|first| whole.record(first, &none));

    device.tab.wait(3650 * DAY);
    let dashboard = device.dashboard();
    assert_eq!((dashboard.totals.tries, dashboard.due), (7000, Some(3000)));
    assert_eq!(dashboard.totals.rating(), whole.totals(&none).rating());
    let ratings = whole.ratings(&none);
    let points = dashboard.chart.unwrap().points;
    assert!(
        points
            .iter()
            .all(|&(count, rating)| ratings[count] == rating)
    );
    assert_eq!(points.last().unwrap().0, 7000);
    assert_eq!(device.open("review").puzzle_id(), "fork");
}

#[test]
fn an_archived_puzzle_is_not_new_again_and_its_review_moves_on() {
    let mut device = veteran(300);
    let before = device.dashboard();
    assert!(device.trainer().rows().is_empty());
    assert_eq!(device.open("rated").puzzle_id(), "ladder");
    device.open("rulings/fork").settle().solve();
    let after = device.dashboard();
    assert_eq!(
        (after.totals.tries, before.due, after.due),
        (300, Some(100), Some(99))
    );
}

#[test]
fn nothing_leaves_the_record_until_the_database_has_it() {
    for fault in [DatabaseError::Unavailable, DatabaseError::Full] {
        let mut device = veteran(300);
        device.disk.fault.set(Some(fault));
        assert_eq!(device.open("review").settle().puzzle_id(), "fork");
        assert_eq!(device.trainer().rows().len(), 400);
        device.disk.fault.set(None);
        assert!(device.open("review").trainer().rows().is_empty());
        assert_eq!(archive::read(&device.disk.archived()).len(), 400);
    }
}

#[test]
fn an_archive_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    let mut device = veteran(300);
    let before = device.dashboard();
    device.disk.fault.set(Some(DatabaseError::Unavailable));
    assert!(matches!(
        device.open("review").play.halt,
        Some(Halt::Archive(_))
    ));
    let dashboard = device.dashboard();
    assert!(dashboard.failure().is_some() && dashboard.due.is_none());
    assert_eq!(
        device.open("rated").play.standing(),
        Some(Standing::Rating(before.totals.rating(), None))
    );

    // The draw could not know that this puzzle had been tried.
    assert_eq!(device.solve().puzzle_id(), "fork");
    device.disk.fault.set(None);
    let after = device.dashboard();
    assert_eq!(
        (after.totals.rating(), after.totals.tries, after.due),
        (before.totals.rating(), 300, before.due)
    );
}

#[test]
fn a_page_killed_before_it_drops_the_moved_rows_counts_them_once() {
    let mut device = veteran(300);
    device.memory.kill_after(0);
    let before = device.dashboard().totals;
    assert_eq!(device.open("rulings").trainer().rows().len(), 400);
    assert_eq!(device.dashboard().totals, before);
    assert_eq!(device.disk.archived().len(), 1);
}

#[test]
fn the_rating_outlives_a_cleared_database() {
    let mut device = veteran(300);
    let before = device.dashboard().totals;
    device.disk.entries = MemoryDatabase::default();
    assert_eq!(device.dashboard().totals, before);
}

#[test]
fn a_second_tab_does_not_write_archived_rows_back() {
    let mut first = veteran(300);
    let mut second = first.second_tab();
    second.open("rulings/ladder").trainer();
    first.dashboard();
    second.sync().act(Action::Hint).send(Intent::SavesChanged);
    assert_eq!(first.sync().trainer().rows().len(), 2);
    assert_eq!(first.dashboard().totals.tries, 301);
}

#[test]
fn the_saved_samples_of_an_archive_open_whole() {
    assert!(archive::is_valid(saves::ARCHIVE_ENTRY) && !archive::is_valid("{"));
    let log = archive::read([&saves::ARCHIVE_ENTRY.into()]);
    assert_eq!((log.tries.len(), log.reviews.len()), (2, 1));
    let record = Trainer::decode(saves::TRAINER_WITH_ARCHIVE).unwrap().value;
    assert_eq!(record.totals(&History::default()).tries, 3);
}
