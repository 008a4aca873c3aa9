//! Progress, Endless and settings, as they are saved.

use std::sync::Arc;

use rand::RngExt;
use serde_json::{Value, json};
use triptych::{
    common::{
        document::{DecodeError, Document},
        random::seeded,
        time::Timestamp,
    },
    one_line::{
        Rule,
        campaign::LAST_LEVEL,
        play::{Endless, Lines, Preferences, Progress, RunId, SideProgress},
    },
};

use crate::boards::{dot, level, points};

const PROGRESS: &str = include_str!("../fixtures/one-line/progress-v1.json");
const UNVERSIONED: &str = include_str!("../fixtures/one-line/progress-unversioned.json");
const ENDLESS: &str = include_str!("../fixtures/one-line/endless-v1.json");
const ENDLESS_WITH_RULE: &str = include_str!("../fixtures/one-line/endless-v2.json");
const PREFERENCES: &str = include_str!("../fixtures/one-line/preferences-v1.json");
const SIDE: &str = include_str!("../fixtures/one-line/side-chapters-v1.json");
const PICTURES: &str = include_str!("../fixtures/one-line/pictures-v1.json");
const RESTING: &str = include_str!("../fixtures/one-line/resting-v1.json");
const TOTALS: &str = include_str!("../fixtures/one-line/endless-v1-totals.json");

#[track_caller]
fn whole<D: Document>(text: &str) -> D {
    let decoded = D::decode(text).unwrap();
    assert_eq!(decoded.damage, None);
    decoded.value
}

fn written(document: &impl Document) -> Value {
    serde_json::from_str(&document.encode()).unwrap()
}

#[test]
fn documented_progress_is_written_back_unchanged() {
    let progress: Progress = whole(PROGRESS);
    assert_eq!(written(&progress), PROGRESS.parse::<Value>().unwrap());
    assert!(progress.is_unlocked(6) && !progress.is_unlocked(7));
    assert_eq!(progress.next_level(), Some(6));
}

#[test]
fn a_win_unlocks_the_next_level_and_a_replay_takes_nothing_back() {
    let mut progress: Progress = whole(PROGRESS);
    progress.record_win(6, Timestamp(0));
    progress.record_win(2, Timestamp(1000));
    let expected = json!({
        "version": 1,
        "completedLevels": [1, 2, 3, 4, 5, 6],
        "highestUnlocked": 7,
        "lastPlayed": "1970-01-01T00:00:01.000Z",
    });
    assert_eq!(written(&progress), expected);
}

#[test]
fn older_progress_is_migrated_and_newer_progress_is_left_alone() {
    let expected = json!({"version": 1, "completedLevels": [1, 2, 3], "highestUnlocked": 4});
    for old in [
        UNVERSIONED,
        r#"{"version": 0, "completedLevels": [1, 2, 2, 3.0]}"#,
    ] {
        assert_eq!(written(&whole::<Progress>(old)), expected);
    }
    let newer = Progress::decode(r#"{"version": 2, "completedLevels": {}}"#);
    assert_eq!(newer, Err(DecodeError::Newer(2)));
}

#[test]
fn damaged_progress_keeps_what_can_be_read() {
    let text = r#"{"version": "x", "completedLevels": [1, "two", -3, 4], "highestUnlocked": [],
        "lastPlayed": "yesterday", "stars": 9}"#;
    let decoded = Progress::decode(text).unwrap();
    assert!(decoded.damage.is_some());
    assert_eq!(
        written(&decoded.value),
        json!({"version": 1, "completedLevels": [1, 4], "highestUnlocked": 5, "stars": 9})
    );
}

#[test]
fn progress_from_two_tabs_merges_the_same_either_way() {
    let first: Progress = whole(PROGRESS);
    let second: Progress = whole(r#"{"completedLevels": [7], "highestUnlocked": 20}"#);
    let (mut one_way, mut other_way) = (first.clone(), second.clone());
    one_way.merge(second);
    other_way.merge(first);
    assert_eq!(one_way, other_way);
    assert_eq!(one_way.completed_among(1..=LAST_LEVEL), 6);
    assert_eq!(one_way.next_level(), Some(20));
}

#[test]
fn after_the_last_level_a_skipped_one_is_offered_and_then_none() {
    let mut progress = Progress::default();
    for level in (1..=LAST_LEVEL).filter(|&level| level != 9) {
        progress.record_win(level, Timestamp(0));
    }
    assert_eq!(progress.next_level(), Some(9));
    progress.record_win(9, Timestamp(0));
    assert_eq!(progress.next_level(), None);
}

#[test]
fn an_endless_level_counts_once_however_often_it_is_won() {
    let mut endless: Endless = whole(ENDLESS);
    let in_play = endless.level(2).unwrap();
    endless.record_win(2, &level([dot(9., 9.)]), RunId::new(1), Timestamp(0));
    assert_eq!(endless.wins(2), 1);
    endless.record_win(2, &in_play, RunId::new(1), Timestamp(0));
    endless.record_win(2, &in_play, RunId::new(1), Timestamp(0));
    assert_eq!((endless.wins(1), endless.wins(2)), (4, 2));
    assert_eq!(endless.level(2), None);
}

#[test]
fn a_stale_tab_does_not_bring_back_an_endless_level_even_if_the_clock_went_back() {
    let stale: Endless = whole(ENDLESS);
    let mut fresh = stale.clone();
    fresh.record_win(2, &stale.level(2).unwrap(), RunId::new(1), Timestamp(0));
    fresh.begin(5, Arc::new(level([dot(9., 9.)])), Timestamp(0));
    let expected = fresh.clone();
    fresh.merge(stale);
    assert_eq!(fresh, expected);
    assert_eq!(whole::<Endless>(&fresh.encode()), expected);
}

#[test]
fn endless_is_version_2_only_while_its_level_has_a_rule() {
    let mut endless: Endless = whole(ENDLESS_WITH_RULE);
    let in_play = endless.level(1).unwrap();
    assert_eq!(in_play.rules(), [Rule::Order]);
    assert_eq!(written(&endless)["version"], 2);
    assert_eq!(whole::<Endless>(&endless.encode()), endless);
    endless.record_win(1, &in_play, RunId::new(1), Timestamp(0));
    endless.begin(1, Arc::new(level([dot(9., 9.)])), Timestamp(0));
    assert_eq!(written(&endless)["version"], 1);
}

#[test]
fn a_damaged_endless_level_costs_no_wins() {
    let decoded = Endless::decode(&ENDLESS.replace("\"radius\": 12", "\"radius\": 0")).unwrap();
    assert!(decoded.damage.unwrap().contains("level"));
    assert_eq!((decoded.value.wins(2), decoded.value.level(2)), (1, None));
}

#[test]
fn settings_keep_fields_from_a_later_release() {
    let text = PREFERENCES.replace("\"version\"", "\"nib\": 3, \"version\"");
    let preferences: Preferences = whole(&text);
    assert!(preferences.relaxed && !preferences.raised_tip);
    assert_eq!(written(&preferences), text.parse::<Value>().unwrap());
}

#[test]
fn side_chapters_pictures_and_resting_lines_are_written_back_unchanged() {
    let unchanged =
        |written: Value, text: &str| assert_eq!(written, text.parse::<Value>().unwrap());
    unchanged(written(&whole::<SideProgress>(SIDE)), SIDE);
    unchanged(written(&whole::<Lines>(PICTURES)), PICTURES);
    unchanged(written(&whole::<Lines>(RESTING)), RESTING);
    unchanged(written(&whole::<Endless>(TOTALS)), TOTALS);
    assert_eq!(
        whole::<Lines>(PICTURES).get(1),
        points(&[(50., 50.), (150., 200.5), (250., 350.)])
    );
}

#[test]
fn a_stale_tab_brings_back_no_line_and_a_backup_replaces_none() {
    let stale: Lines = whole(PICTURES);
    let mut fresh = stale.clone();
    fresh.set(1, &[], Timestamp(0));
    fresh.set(2, &points(&[(1., 2.)]), Timestamp(0));
    let expected = fresh.clone();
    fresh.merge(stale.clone());
    assert_eq!(fresh, expected);
    let mut other_device = stale.clone();
    other_device.restore(fresh);
    assert_eq!(other_device.get(1), stale.get(1));
    assert!(other_device.has(2));
}

/// Whatever is read from a mangled save is then written as a sound one.
fn survives_mangling<D: Document>(text: &str) {
    const SCRAPS: [&str; 10] = ["", "-", "9e99", "0", "null", "[", "}", "\"", ".5", "é"];
    let mut read = 0;
    for seed in 0..2000 {
        let mut random = seeded(seed);
        let from = random.random_range(0..text.len());
        let to = (from + random.random_range(0..4)).min(text.len());
        let scrap = SCRAPS[random.random_range(0..SCRAPS.len())];
        if let Ok(decoded) = D::decode(&[&text[..from], scrap, &text[to..]].concat()) {
            whole::<D>(&decoded.value.encode());
            read += 1;
        }
    }
    assert!(read > 100, "only {read} mangled saves could be read");
}

#[test]
fn mangled_saves_are_refused_or_salvaged() {
    survives_mangling::<Progress>(PROGRESS);
    survives_mangling::<Endless>(ENDLESS);
    survives_mangling::<SideProgress>(SIDE);
    survives_mangling::<Lines>(PICTURES);
    survives_mangling::<Preferences>(PREFERENCES);
}
