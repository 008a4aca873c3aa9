//! The player's chess games and analysis board, in a backup.

use std::collections::BTreeMap;

use triptych::{
    app::{backup::Mode, daily::Game},
    chess::analysis::SavedAnalysis,
    common::database::{Database, Write},
};

use crate::device::{Device, now};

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
