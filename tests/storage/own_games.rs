//! The player's chess games and analysis board, in a backup.

use std::collections::BTreeMap;

use triptych::{
    app::{backup::Mode, daily::Game},
    chess::{
        analysis::SavedAnalysis,
        library::{imported::games::examined_key, own::MISTAKES},
    },
    common::database::{Database, Write},
};

use crate::device::{Device, now, texts};

#[test]
fn waiting_and_examined_games_and_the_analysis_come_back_from_a_backup() {
    let analysis = include_str!("../fixtures/chess/analysis-v1.json");
    let games = include_str!("../fixtures/chess/games/stored-v1.json");
    let games: BTreeMap<String, String> = serde_json::from_str(games).unwrap();
    let mut first = Device::new().with(SavedAnalysis::KEY, analysis);
    let writes = games
        .clone()
        .into_iter()
        .map(|(key, text)| Write::Put(key, text));
    now(first.disk.write(writes.collect())).unwrap();
    let file = first.backup();

    for mode in [Mode::Merge, Mode::Replace] {
        let mut second = Device::new();
        second.restore(&file, mode).unwrap();
        assert_eq!(
            second.json(SavedAnalysis::KEY),
            first.json(SavedAnalysis::KEY)
        );
        let held =
            |device: &Device| BTreeMap::from_iter(now(device.disk.entries("chess/")).unwrap());
        assert_eq!(held(&second), games);
        second.reset(Game::Chess);
        assert!(held(&second).is_empty() && second.local.value(SavedAnalysis::KEY).is_none());
    }
}

#[test]
fn my_mistakes_gains_a_backups_puzzles_and_stays_one_collection() {
    let file = (Device::new().with_collection(MISTAKES, 1, &["a", "c"]))
        .with_solved(MISTAKES, &["c"])
        .backup();
    let mut device =
        (Device::new().with_collection(MISTAKES, 2, &["a", "b"])).with_solved(MISTAKES, &["b"]);
    let merged = (texts(&["a", "b", "c"]), texts(&["b", "c"]));
    assert!(!device.merge(&file).is_empty());
    assert_eq!(device.collections(), [(MISTAKES.into(), merged)].into());

    let before = device.collections();
    assert!(device.merge(&file).is_empty());
    assert_eq!(device.collections(), before);
}

#[test]
fn an_older_backup_does_not_queue_a_game_that_has_been_examined_since() {
    let games = include_str!("../fixtures/chess/games/stored-v1.json");
    let mut device = Device::new();
    device
        .disk
        .entries
        .replace(serde_json::from_str(games).unwrap());
    let file = device.backup();
    let waiting = now(device.disk.keys("chess/games/waiting/"))
        .unwrap()
        .remove(0);
    let mark = examined_key(&waiting).unwrap();
    now(device.disk.write(vec![
        Write::Delete(waiting.clone()),
        Write::Put(mark, "true".into()),
    ]))
    .unwrap();
    device.merge(&file);
    assert_eq!(now(device.disk.get(&waiting)), Ok(None));
}
