use serde_json::json;
use triptych::{
    app::backup::{
        Mode,
        download::Message,
        reminder::{self, BackupNotes},
        restore::Gap,
    },
    common::database::DatabaseError,
};

use crate::{
    device::{BUNDLED, Device, record},
    tab::START,
};

fn last_backup(device: &mut Device) -> Option<i64> {
    let notes = device.tab.saves.get::<BackupNotes>(BackupNotes::KEY)?;
    Some(notes.last_backup?.0)
}

#[test]
fn a_backup_holds_both_stores_and_nothing_of_another_app() {
    let mut device = (Device::new().with("another-app", "its secret"))
        .with_collection("mine", 1, &["a"])
        .with_solved("mine", &["a"])
        .with_solved(BUNDLED, &["b"])
        .with_archived_record("old");
    let file = device.backup();
    assert_eq!(last_backup(&mut device), Some(START.0));
    assert!(!file.contains("its secret"));

    let mut other = Device::new().with("another-app", "its secret");
    other.restore(&file, Mode::Replace).unwrap();
    assert_eq!(other.state().0, device.state().0);
    assert_eq!(other.collections(), device.collections());
    assert!(other.state().1.contains_key("sudoku/old"));
    assert_eq!(last_backup(&mut other), None);
}

#[test]
fn a_backup_without_the_database_says_so_when_it_is_made_and_when_it_is_restored() {
    let mut device = (Device::new().with_collection("mine", 1, &["a"])).with_solved("mine", &["a"]);
    device.disk.is_unavailable.set(true);
    let (file, messages) = device.try_backup();
    assert_eq!(
        messages,
        [Message::Partial(DatabaseError::Unavailable.into())]
    );
    assert_eq!(last_backup(&mut device), None);

    let mut other = Device::new();
    let outcome = other.restore(&file, Mode::Merge).unwrap();
    assert_eq!(outcome.gaps, [Gap::PartialBackup]);
    assert_eq!(other.json("mine")["solvedPuzzles"], json!(["a"]));

    device.disk.is_unavailable.set(false);
    assert!(device.backup().contains("chess/head/mine"));
}

#[test]
fn a_partial_backup_cannot_erase_what_it_lacks() {
    let mut device = Device::new().with_collection("mine", 1, &["a"]);
    let before = device.collections();
    device.disk.is_unavailable.set(true);
    let (file, _) = device.try_backup();
    device.disk.is_unavailable.set(false);
    device.restore(&file, Mode::Replace).unwrap();
    assert_eq!(device.collections(), before);
}

#[test]
fn a_damaged_save_travels_as_a_copy_beside_what_can_be_read_of_it() {
    let partly = json!([record("kept"), {"recordId": 7}]).to_string();
    let mut device = (Device::new().with("sudoku:history", &partly)).with(BUNDLED, "{broken");
    let mut other = Device::new().with("triptych:recovered:starter", "an earlier one");
    let file = device.backup();
    other.merge(&file);
    other.merge(&file);
    assert_eq!(other.json("sudoku:history")[0]["recordId"], "kept");
    let mut copies = other.local.values();
    copies.retain(|key, _| key.starts_with("triptych:recovered:"));
    assert_eq!(
        Vec::from_iter(copies.values()),
        ["an earlier one", "{broken", &partly]
    );
}

#[test]
fn the_reminder_comes_once_and_only_with_progress_that_no_backup_holds() {
    let is_due = |device: &mut Device| reminder::is_due(&mut device.tab.saves);
    assert!(!is_due(&mut Device::new().with_levels_won(&[1, 2])));
    let played = || {
        (Device::new().with_levels_won(&[1]))
            .with_solved(BUNDLED, &["a"])
            .with("sudoku:history", json!([record("one")]))
    };

    let mut device = played();
    assert!(is_due(&mut device));
    device.tab.run(|cx| reminder::note_shown(cx.saves));
    device.restart();
    assert!(!is_due(&mut device));

    let mut device = played();
    device.backup();
    assert!(!is_due(&mut device));
}

#[test]
fn the_first_format_of_the_notes_opens() {
    let notes = include_str!("../fixtures/shell/backup-notes-v1.json");
    let mut device = Device::new().with(BackupNotes::KEY, notes);
    assert_eq!(last_backup(&mut device), Some(START.0));
}
