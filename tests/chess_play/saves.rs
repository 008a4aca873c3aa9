//! The saved forms.

use serde_json::{Value, json};
use triptych::{
    chess::{
        play::{Bookmark, Preferences, Progress},
        trainer::{Trainer, Unfinished},
    },
    common::{
        document::{DecodeError, Document},
        time::Timestamp,
    },
};

use crate::support::Player;

pub const SPEC_SESSION: &str = include_str!("../fixtures/chess/session-spec.json");
pub const SESSION: &str = include_str!("../fixtures/chess/session-v1.json");
pub const PREFERENCES: &str = include_str!("../fixtures/chess/preferences-v1.json");
pub const TRAINER: &str = include_str!("../fixtures/chess/trainer-v1.json");
pub const TRAINER_WITH_ARCHIVE: &str = include_str!("../fixtures/chess/trainer-v1-archived.json");
pub const ARCHIVE_ENTRY: &str = include_str!("../fixtures/chess/archive-entry-v1.json");
pub const UNFINISHED: &str = include_str!("../fixtures/chess/unfinished-v1.json");

fn open<D: Document>(text: &str) -> D {
    let decoded = D::decode(text).unwrap();
    assert_eq!(decoded.damage, None);
    decoded.value
}

fn with_field(text: &str, name: &str, value: Value) -> Value {
    let mut object: Value = serde_json::from_str(text).unwrap();
    object[name] = value;
    object
}

pub fn assert_kept_whole<D: Document>(fixture: &str) {
    let saved = with_field(fixture, "later", json!([1]));
    let again: Value = serde_json::from_str(&open::<D>(&saved.to_string()).encode()).unwrap();
    assert_eq!(again, saved);
    let newer = with_field(fixture, "version", json!(2)).to_string();
    assert_eq!(D::decode(&newer).err(), Some(DecodeError::Newer(2)));
}

#[test]
fn each_format_keeps_unknown_fields_and_refuses_a_newer_version() {
    assert_kept_whole::<Progress>(SESSION);
    assert_kept_whole::<Preferences>(PREFERENCES);
    assert_kept_whole::<Trainer>(TRAINER);
    assert_kept_whole::<Trainer>(TRAINER_WITH_ARCHIVE);
    assert_kept_whole::<Unfinished>(UNFINISHED);
}

#[test]
fn a_save_with_only_the_documented_fields_resumes_the_solution() {
    let progress: Progress = open(SPEC_SESSION);
    assert!(progress.auto_advance && progress.solved.contains("ladder"));
    let mut player = Player::resuming("fork", &progress.bookmark);
    assert_eq!(player.sheet(), "1. Nc7+ Kd7");
    assert_eq!(player.play("Nxa8").detail(), "0:01, 1 wrong move, 1 hint");
}

#[test]
fn a_bookmark_that_does_not_fit_falls_back_to_the_solution() {
    let past_the_end = Bookmark {
        cursor: 9,
        ..Bookmark::default()
    };
    assert_eq!(Player::resuming("fork", &past_the_end).sheet(), "");
    let foreign_line = Bookmark {
        cursor: 1,
        line: vec!["e2e4".into()],
        ..Bookmark::default()
    };
    assert_eq!(Player::resuming("fork", &foreign_line).sheet(), "1. Nc7+");
}

#[test]
fn a_damaged_field_costs_no_solved_marks() {
    let damaged = with_field(SPEC_SESSION, "moveCursor", json!(-3)).to_string();
    let decoded = Progress::decode(&damaged).unwrap();
    assert!(decoded.damage.unwrap().contains("moveCursor"));
    assert!(decoded.value.solved.contains("ladder"));
}

#[test]
fn two_copies_pool_their_solves_and_the_later_place_wins_whatever_the_clock() {
    let older: Progress = open(SPEC_SESSION);
    let mut newer = older.clone();
    newer.solved.clear();
    newer.record(
        "rulings",
        Player::on("two-mates").play("Ra8").session.bookmark(),
        Timestamp(0),
    );
    for (mut mine, theirs) in [(older.clone(), newer.clone()), (newer, older)] {
        mine.merge(theirs);
        assert_eq!(Vec::from_iter(mine.solved), ["ladder", "two-mates"]);
        assert_eq!(mine.bookmark.puzzle_id, "two-mates");
    }
}

#[test]
fn each_trainer_mode_keeps_its_latest_puzzle() {
    let stale: Unfinished = open(UNFINISHED);
    let mut current = stale.clone();
    current.set(
        "rated",
        "rulings",
        Player::on("ladder").session.bookmark(),
        Timestamp(0),
    );
    current.set(
        "review",
        "rulings",
        Player::on("castling").session.bookmark(),
        Timestamp(0),
    );
    current.merge(stale);
    let ids = ["rated", "review"].map(|mode| &current.get(mode).unwrap().1.puzzle_id);
    assert_eq!(ids, ["ladder", "castling"]);
}
