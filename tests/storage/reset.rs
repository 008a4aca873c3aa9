use serde_json::json;
use triptych::{
    app::{backup::reset::Message, daily::Game},
    common::database::DatabaseError,
    one_line::play::Progress,
};

use crate::{
    device::{BUNDLED, Device, record},
    tab::Tab,
};

fn played() -> Device {
    (Device::new().with("another-app", "its secret"))
        .with("triptych:daily", json!({"dailies": []}))
        .with("sudoku:history", json!([record("new")]))
        .with_archived_record("old")
        .with_collection("mates", 1, &["a"])
        .with_solved("mates", &["a"])
        .with(BUNDLED, "{broken")
        .with_levels_won(&[1, 2])
}

#[test]
fn one_game_is_erased_from_both_stores_and_nothing_else() {
    for (game, prefixes) in [
        (Game::Sudoku, &["sudoku"][..]),
        (Game::Chess, &["chess/", "mates", BUNDLED]),
        (Game::OneLine, &["one-line"]),
    ] {
        let mut device = played();
        let (mut local, mut database) = device.state();
        for store in [&mut local, &mut database] {
            store.retain(|key, _| !prefixes.iter().any(|prefix| key.starts_with(prefix)));
        }
        assert_eq!(device.reset(game), [Message::Done(game)]);
        assert_eq!(device.state(), (local, database));
    }
}

#[test]
fn a_reset_that_cannot_reach_the_database_says_so() {
    let mut device = played();
    device.disk.is_unavailable.set(true);
    let partial = Message::Partial(Game::Chess, DatabaseError::Unavailable.into());
    assert_eq!(device.reset(Game::Chess), [partial]);
    assert_eq!(device.local.value("mates"), None);
    assert_eq!(device.state().1, played().state().1);
    assert_eq!(device.reset(Game::OneLine), [Message::Done(Game::OneLine)]);
}

#[test]
fn a_full_store_can_be_reset() {
    let mut device = played();
    device.local.set_quota(Some(0));
    assert_eq!(device.reset(Game::Sudoku), [Message::Done(Game::Sudoku)]);
    assert_eq!(device.local.value("sudoku:history"), None);
}

#[test]
fn a_tab_that_slept_through_a_reset_starts_afresh() {
    let mut device = played();
    let mut other = Tab::open(&device.local);
    other.saves.get::<Progress>(Progress::KEY);
    device.reset(Game::OneLine);
    let device = device.with_levels_won(&[5]);

    other.run(|cx| cx.saves.sync_all());
    other.saves.resume();
    other.run(|cx| _ = cx.saves.edit::<Progress>(Progress::KEY));
    assert_eq!(device.json(Progress::KEY)["completedLevels"], json!([5]));
}
