use serde_json::json;
use triptych::{
    app::{
        backup::{
            Failure, Mode, Texts,
            recovery::{Intent, Recovery},
        },
        saves::Fault,
    },
    common::database::DatabaseError,
    one_line::play::Progress,
};

use crate::{
    device::{Device, record},
    tab::Tab,
};

fn old() -> Device {
    (Device::new().with("another-app", "its secret"))
        .with_levels_won(&[7])
        .with("triptych:settings", json!({"theme": "dark"}))
        .with_collection("mates", 1, &["a"])
        .with_solved("mates", &["a"])
        .with_collection("forks", 2, &["f"])
        .with_archived_record("ours")
}

fn file() -> String {
    let history = Vec::from_iter((0..9).map(|number| record(&number.to_string())));
    (Device::new().with_levels_won(&[1, 2]))
        .with("sudoku:history", json!(history))
        .with_collection(
            "mates",
            3,
            &["b", "c", "d", "e", "f", "g", "h", "i", "j", "k"],
        )
        .with_solved("mates", &["b"])
        .with_archived_record("theirs")
        .backup()
}

fn new() -> Device {
    let mut device = old();
    device.restore(&file(), Mode::Replace).unwrap();
    device
}

/// As the next sweep leaves it.
fn swept(device: &Device) -> (Texts, Texts) {
    let (local, mut database) = device.state();
    let heads = database.iter().filter(|it| it.0.starts_with("chess/head/"));
    let heads: String = heads.map(|(_, head)| head.as_str()).collect();
    database.retain(|key, _| !key.starts_with("chess/data/") || heads.contains(&key[11..33]));
    (local, database)
}

fn levels_won(tab: &mut Tab) -> usize {
    let progress = tab.saves.get_or_default::<Progress>(Progress::KEY);
    progress.completed_among(1..=10)
}

#[test]
fn whatever_the_backup_lacks_is_erased_from_both_stores() {
    let (local, database) = new().state();
    let local = Vec::from_iter(local.keys());
    assert_eq!(
        local,
        [
            "another-app",
            "mates",
            "one-line-progress",
            "sudoku:history"
        ]
    );
    let chunks = "chess/data/1798241400000-00000003";
    assert_eq!(
        Vec::from_iter(database.keys()),
        [
            &format!("{chunks}/puzzles/0"),
            &format!("{chunks}/rows/0"),
            "chess/head/mates",
            "sudoku/theirs"
        ]
    );
}

#[test]
fn it_is_all_or_nothing_wherever_the_page_is_killed() {
    let (file, before, after) = (file(), old().state(), new().state());
    let (mut undone, mut finished) = (0, 0);
    for (writes, writes_of_recovery) in (0..16).flat_map(|it| (0..9).map(move |then| (it, then))) {
        let mut device = old();
        device.local.kill_after(writes);
        _ = device.restore(&file, Mode::Replace);
        device.tab = Tab::open(&device.local);
        device.local.kill_after(writes_of_recovery);
        device.recover(&mut Recovery::default());
        let was_undone = !device.restart().is_empty();

        assert!(!device.tab.saves.is_held());
        let state = swept(&device);
        assert!(
            state == before || (state == after && !was_undone),
            "after {writes}: {state:#?}"
        );
        undone += usize::from(was_undone);
        finished += usize::from(state == after);
    }
    assert!(undone > 0 && finished > 0);
}

#[test]
fn it_is_all_or_nothing_when_the_worker_dies() {
    for (crash, expected) in [((1, true), old()), ((2, false), old()), ((2, true), new())] {
        let mut device = old();
        device.crash = Some(crash);
        let outcome = device.restore(&file(), Mode::Replace);
        assert_eq!(outcome.is_ok(), crash == (2, true));
        assert!(!device.tab.saves.is_held());
        assert_eq!(swept(&device), expected.state(), "{crash:?}");
    }
}

#[test]
fn it_is_all_or_nothing_however_little_room_either_store_has() {
    let (file, before, after) = (file(), old().state(), new().state());
    let mut outcomes = Vec::new();
    for (spare, is_local) in (0..4000)
        .step_by(50)
        .flat_map(|it| [(it, true), (it, false)])
    {
        let mut device = old();
        match is_local {
            true => device.local.set_quota(Some(device.local.used() + spare)),
            false => device.disk.quota.set(Some(device.disk.used() + spare)),
        }
        let failure = device.restore(&file, Mode::Replace).err();
        assert_eq!(
            &device.state(),
            if failure.is_some() { &before } else { &after },
            "{spare}"
        );
        assert!(!device.tab.saves.is_held() && device.tab.saves.is_all_saved());
        if !outcomes.contains(&failure) {
            outcomes.push(failure);
        }
    }
    let full = [Failure::Storage(Fault::Full), DatabaseError::Full.into()];
    assert_eq!(
        outcomes,
        [Some(full[0].clone()), Some(full[1].clone()), None]
    );
}

#[test]
fn chunks_that_were_swept_away_fail_the_restore() {
    let (mut device, mut jobs) = (old(), 0);
    let failed = device.restore_while(&file(), Mode::Replace, |device| {
        jobs += 1;
        if jobs == 4 {
            device.disk.entries.replace(swept(device).1);
        }
    });
    assert_eq!(failed, Err(DatabaseError::Failed.into()));
    assert_eq!(device.state(), old().state());
}

#[test]
fn a_second_tab_does_not_bring_back_what_was_replaced() {
    for hears_events in [true, false] {
        let mut device = old();
        let mut other = Tab::open(&device.local);
        assert_eq!(levels_won(&mut other), 1);
        let play = |tab: &mut Tab| tab.run(|cx| _ = cx.saves.edit::<Progress>(Progress::KEY));
        let restored = device.restore_while(&file(), Mode::Replace, |_| {
            if hears_events {
                play(&mut other);
            }
        });
        restored.unwrap();
        play(&mut other);
        assert!(other.saves.is_held());

        other.send(&mut Recovery::default(), Intent::Start);
        assert_eq!(levels_won(&mut other), 2);
        play(&mut other);
        assert_eq!(device.json(Progress::KEY)["completedLevels"], json!([1, 2]));
    }
}

#[test]
fn a_replacement_that_fails_keeps_progress_that_is_only_in_memory() {
    let mut device = old();
    device.local.set_quota(Some(device.local.used() + 60));
    let many = Device::new().with_levels_won(&Vec::from_iter(1..60));
    let progress = Tab::open(&many.local)
        .saves
        .get_or_default::<Progress>(Progress::KEY);
    device
        .tab
        .run(|cx| cx.saves.set(Progress::KEY, (*progress).clone()));
    assert!(!device.tab.saves.is_all_saved());
    assert_eq!(
        device.restore(&file(), Mode::Replace),
        Err(Failure::Storage(Fault::Full))
    );
    assert_eq!(levels_won(&mut device.tab), 10);
}

#[test]
fn an_interrupted_restore_waits_for_the_database_and_shows_nothing_meanwhile() {
    let mut device = old();
    device.local.kill_after(6);
    _ = device.restore(&file(), Mode::Replace);
    device.tab = Tab::open(&device.local);
    device.disk.is_unavailable.set(true);
    let recovery = &mut Recovery::default();
    device.recover(recovery);
    assert_eq!(recovery.problem(), Some(&DatabaseError::Unavailable.into()));
    assert_eq!(levels_won(&mut device.tab), 0);

    device.disk.is_unavailable.set(false);
    assert_eq!(device.recover(recovery).len(), 1);
    assert_eq!(levels_won(&mut device.tab), 1);
}
