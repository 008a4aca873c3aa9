use serde_json::{Value, json};
use triptych::{
    app::backup::{Failure, Item, Mode, SaveName, restore::Gap},
    common::database::DatabaseError,
};

use crate::device::{Device, record, texts};

fn with_mates(import: u32, puzzles: &[&str], solved: &[&str]) -> Device {
    (Device::new().with_collection("mates", import, puzzles)).with_solved("mates", solved)
}

fn contents(device: &Device) -> Vec<(Vec<String>, Vec<String>)> {
    let mut contents = Vec::from_iter(device.collections().into_values());
    contents.sort();
    contents
}

fn assert_nothing_more_comes_in(device: &mut Device, file: &str) {
    let before = device.state();
    assert_eq!(device.merge(file), [].into());
    assert_eq!(device.state(), before);
}

#[test]
fn a_collection_with_the_same_id_and_other_puzzles_is_kept_beside_ours() {
    // The second shares even the name of our chunks, as an edited file can.
    for import in [2, 1] {
        let mut here = with_mates(1, &["a", "b"], &["a"]);
        let mut there = with_mates(import, &["b", "c"], &["b", "c"]);
        let file = there.backup();
        let came_in = here.merge(&file);
        assert_eq!(
            (
                came_in[&Item::ChessCollections],
                came_in[&Item::ChessSolved]
            ),
            (1, 2)
        );
        let both = [
            (texts(&["a", "b"]), texts(&["a"])),
            (texts(&["b", "c"]), texts(&["b", "c"])),
        ];
        assert_eq!(contents(&here), both);
        assert_eq!(here.collections()["mates"], both[0]);
        assert_nothing_more_comes_in(&mut here, &file);

        let file = here.backup();
        there.merge(&file);
        assert_eq!(contents(&there), both);
        assert_eq!(there.collections()["mates"], both[1]);
        assert_nothing_more_comes_in(&mut there, &file);
        assert_eq!(here.merge(&there.backup()), [].into());
        assert_eq!(contents(&here), both);
    }
}

#[test]
fn reviews_follow_a_collection_to_its_new_id() {
    let review = json!({"tries": [], "reviews": [["mates", "c", 1_796_119_260_000_i64, 0]]});
    let mut there = with_mates(2, &["c"], &["c"]).with("triptych:chess:trainer", review);
    let mut here = with_mates(1, &["a"], &["a"]);
    assert_eq!(here.merge(&there.backup())[&Item::ChessReviews], 1);
    let new_id = here.collections().into_keys().find(|id| id != "mates");
    let trainer = here.local.value("triptych:chess:trainer").unwrap();
    assert!(
        trainer.contains(&new_id.unwrap()) && !trainer.contains("\"mates\""),
        "{trainer}"
    );
}

#[test]
fn one_file_imported_on_two_devices_stays_one_collection() {
    let mut here = with_mates(1, &["a", "b"], &["a"]);
    let database = here.state().1;
    let came_in = here.merge(&with_mates(2, &["a", "b"], &["b"]).backup());
    assert_eq!(came_in, [(Item::ChessSolved, 1)].into());
    assert_eq!(here.state().1, database);
    assert_eq!(contents(&here), [(texts(&["a", "b"]), texts(&["a", "b"]))]);
}

#[test]
fn a_collection_gives_way_to_another_apps_key() {
    let file = with_mates(1, &["a"], &["a"]).backup();
    let mut here = Device::new().with("mates", "\"its secret\"");
    assert_eq!(
        here.restore(&file, Mode::Replace),
        Err(Failure::IdInUse("mates".into()))
    );
    here.merge(&file);
    assert_eq!(here.json("mates"), "its secret");
    assert_eq!(contents(&here), [(texts(&["a"]), texts(&["a"]))]);
    assert_nothing_more_comes_in(&mut here, &file);
}

#[test]
fn a_collection_that_is_damaged_here_is_mended() {
    let mut device = with_mates(1, &["a"], &["a"]);
    let (file, whole) = (device.backup(), device.state().1);
    (device.disk.entries.borrow_mut()).retain(|key, _| !key.contains("/puzzles/"));
    device.merge(&file);
    assert_eq!(device.state().1, whole);
}

#[test]
fn a_collection_that_is_damaged_in_the_backup_is_named_and_left_out() {
    let damages: [fn(&str, &mut String) -> bool; 3] = [
        |key, _| !key.contains("/rows/"),
        |key, text| {
            if key.contains("/puzzles/") {
                text.truncate(text.find('\n').unwrap() + 1);
            }
            true
        },
        |key, text| {
            if key.contains("/head/") {
                *text = "{broken".into();
            }
            true
        },
    ];
    for (damage, mode) in damages
        .into_iter()
        .flat_map(|it| [(it, Mode::Merge), (it, Mode::Replace)])
    {
        let mut there = with_mates(1, &["a", "b"], &["a"]).with_levels_won(&[1]);
        (there.disk.entries.borrow_mut()).retain(|key, text| damage(key, text));
        let file = there.backup();

        let mut empty = Device::new();
        let outcome = empty.restore(&file, mode).unwrap();
        assert_eq!(outcome.gaps, [Gap::DamagedCollections(texts(&["mates"]))]);
        assert!(
            outcome
                .arrivals
                .iter()
                .all(|it| it.item != Item::ChessCollections)
        );
        assert_eq!(empty.state().1, [].into());
        assert_eq!(
            empty.json("one-line-progress")["completedLevels"],
            json!([1])
        );

        let mut here = with_mates(2, &["x"], &["x"]);
        here.restore(&file, mode).unwrap();
        assert_eq!(contents(&here), [(texts(&["x"]), texts(&["x"]))]);
    }
}

#[test]
fn a_record_counts_once_whether_it_is_in_the_history_or_the_database() {
    let device = |recent: &str, archived: [&str; 2]| {
        let device = Device::new().with("sudoku:history", json!([record(recent)]));
        archived
            .into_iter()
            .fold(device, Device::with_archived_record)
    };
    let mut here = device("a", ["b", "c"]);
    let file = device("b", ["a", "d"]).backup();
    assert_eq!(here.merge(&file), [(Item::SudokuRecords, 1)].into());
    assert!(here.state().1.contains_key("sudoku/d"));
    assert_nothing_more_comes_in(&mut here, &file);
}

#[test]
fn this_device_keeps_its_settings() {
    let themed = |theme| Device::new().with("triptych:settings", json!({"theme": theme}));
    let mut here = themed("light");
    here.merge(&themed("dark").backup());
    assert_eq!(here.json("triptych:settings")["theme"], "light");
}

#[test]
fn without_the_database_only_a_backup_that_does_not_need_it_is_merged() {
    let mut here = Device::new();
    here.disk.is_unavailable.set(true);
    let refused = Err(DatabaseError::Unavailable.into());
    let file = with_mates(1, &["a"], &["a"]).backup();
    assert_eq!(here.restore(&file, Mode::Merge), refused);
    let file = Device::new().with_levels_won(&[1]).backup();
    assert_eq!(here.restore(&file, Mode::Replace), refused);
    assert_eq!(here.local.values(), [].into());
    assert_eq!(here.merge(&file), [(Item::LineLevelsWon, 1)].into());
}

#[test]
fn a_merge_that_does_not_fit_in_local_storage_says_so() {
    let mut here = Device::new();
    here.local.set_quota(Some(10));
    let file = Device::new().with_levels_won(&[1]).backup();
    assert_eq!(
        here.restore(&file, Mode::Merge).unwrap().gaps,
        [Gap::NotSaved]
    );
}

#[test]
fn a_merge_that_is_killed_is_finished_by_merging_again() {
    let file = with_mates(2, &["c"], &["c"]).with_levels_won(&[1]).backup();
    let mut whole = with_mates(1, &["a"], &["a"]);
    whole.merge(&file);
    for writes in 0..8 {
        let mut here = with_mates(1, &["a"], &["a"]);
        here.local.kill_after(writes);
        _ = here.restore(&file, Mode::Merge);
        here.restart();
        here.merge(&file);
        assert_eq!(here.collections(), whole.collections(), "after {writes}");
        assert_eq!(
            here.json("one-line-progress"),
            whole.json("one-line-progress")
        );
    }
}

#[test]
fn a_save_that_cannot_be_read_refuses_the_file_by_name() {
    let mut file: Vec<Value> = serde_json::from_str(&Device::new().backup()).unwrap();
    file.push(
        json!({"store": "local", "key": "sudoku:current-session", "value": "{\"board\":[]}"}),
    );
    let refused = Device::new().restore(&json!(file).to_string(), Mode::Merge);
    assert!(
        matches!(refused, Err(Failure::Save(SaveName::SudokuGame, _))),
        "{refused:?}"
    );
}

#[test]
fn a_backup_from_the_first_release_opens_whole() {
    let file = include_str!("../fixtures/shell/backup-v1-full.json");
    let entries: Vec<Value> = serde_json::from_str(file).unwrap();
    let holds = [
        (Item::SolvedDailies, 2),
        (Item::SudokuGames, 1),
        (Item::SudokuRecords, 3),
        (Item::ChessSolved, 1),
        (Item::ChessTries, 2),
        (Item::ChessReviews, 1),
        (Item::ChessCollections, 2),
        (Item::LineLevelsWon, 5),
        (Item::LineEndlessWins, 5),
        (Item::LineOwnLevels, 1),
        (Item::LineDrafts, 1),
    ];
    let (mut merged, mut replaced) = (Device::new(), Device::new());
    assert_eq!(merged.merge(file), holds.into());
    assert_nothing_more_comes_in(&mut merged, file);
    assert_eq!(Device::new().merge(&merged.backup()), holds.into());

    assert_eq!(replaced.restore(file, Mode::Replace).unwrap().gaps, []);
    let (local, database) = replaced.state();
    assert_eq!(local.len() + database.len(), entries.len() - 1);
    for entry in &entries[1..] {
        let (key, value) = (entry["key"].as_str().unwrap(), &entry["value"]);
        let stored = local.get(key).or(database.get(key)).unwrap();
        let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        assert!(
            value == stored || parse(value.as_str().unwrap()) == parse(stored),
            "{key}"
        );
    }
}
