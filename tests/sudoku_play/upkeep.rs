//! The archive, the theme and the format number, which are looked after on every screen.

use serde_json::{Value, json};
use triptych::{
    app::{
        flow::Effect,
        sudoku::{
            archive,
            upkeep::{Intent, Upkeep},
        },
    },
    common::settings::SETTINGS_KEY,
    sudoku::play::{Archive, History, Preferences, SchemaVersion, Session},
};

use crate::{
    player::{SESSION, json, whole},
    preferences::PREFERENCES,
    records::HISTORY,
    screen::Screen,
    tab::{Memory, Tab},
};

/// Starts the upkeep, and gives the records that it asks to have moved.
pub fn settle(tab: &mut Tab) -> (Upkeep, Option<History>) {
    let mut upkeep = Upkeep::default();
    tab.send(&mut upkeep, Intent::Start);
    let moving = moving(tab.send(&mut upkeep, Intent::Settled));
    (upkeep, moving)
}

fn moving(mut effects: Vec<Effect<Upkeep>>) -> Option<History> {
    match effects.pop()? {
        Effect::Ask(_, records) => Some(records),
        _ => None,
    }
}

pub fn many_records(name: &str, count: i64) -> String {
    let sample = json(HISTORY)[0].clone();
    let record = |number| {
        let mut record = sample.clone();
        (record["recordId"], record["completedAt"]) =
            (json!(format!("{name}-{number}")), json!(number));
        record
    };
    (0..count).map(record).collect::<Value>().to_string()
}

fn counts(memory: &Memory) -> (usize, usize) {
    let archive: Archive = memory
        .value(Archive::KEY)
        .map(|it| whole(&it))
        .unwrap_or_default();
    let history: History = whole(&memory.value(History::KEY).unwrap());
    (history.records().len(), archive.waiting().records().len())
}

#[test]
fn records_past_the_limit_wait_until_the_database_has_them() {
    let memory = Memory::holding(&[(History::KEY, &many_records("game", 1003))]);
    let mut tab = Tab::open(&memory);
    let (mut upkeep, records) = settle(&mut tab);
    assert!(archive::entries(&records.unwrap()).all(|(key, text)| archive::is_sound(&key, &text)));
    tab.send(&mut upkeep, Intent::Moved(false));
    assert_eq!(counts(&memory), (1000, 3));
    assert!(moving(tab.send(&mut upkeep, Intent::ArchiveChanged)).is_some());
    assert!(moving(tab.send(&mut upkeep, Intent::Moved(true))).is_none());
    assert_eq!(counts(&memory), (1000, 0));
}

#[test]
fn a_full_store_drops_no_record_before_the_database_has_it() {
    let memory = Memory::holding(&[(History::KEY, &many_records("game", 1003))]);
    memory.set_quota(Some(memory.used()));
    let mut tab = Tab::open(&memory);
    let (mut upkeep, _) = settle(&mut tab);
    assert_eq!(counts(&memory), (1003, 0));
    tab.send(&mut upkeep, Intent::Moved(true));
    let spare = moving(tab.send(&mut upkeep, Intent::StorageFull)).unwrap();
    assert_eq!((spare.records().len(), counts(&memory).0), (500, 1000));
    tab.send(&mut upkeep, Intent::Moved(true));
    assert_eq!(counts(&memory), (500, 0));
}

#[test]
fn a_later_format_number_keeps_the_documented_values_from_being_overwritten() {
    let memory = Memory::holding(&[(SchemaVersion::KEY, "3"), (Session::KEY, SESSION)]);
    let (before, mut tab) = (memory.values(), Tab::open(&memory));
    settle(&mut tab);
    let mut screen = Screen {
        tab,
        board: Default::default(),
        told: Vec::new(),
    };
    screen.reopen();
    screen.play(81);
    assert_eq!(memory.values(), before);
}

#[test]
fn dark_mode_from_outside_sets_the_theme_once_and_then_follows_it() {
    let memory = Memory::holding(&[(Preferences::KEY, PREFERENCES)]);
    let (mut tab, mut upkeep) = (Tab::open(&memory), Upkeep::default());
    let saved = |key| json(&memory.value(key).unwrap());
    tab.send(&mut upkeep, Intent::Theme { is_dark: false });
    assert_eq!(saved(SETTINGS_KEY)["theme"], "dark");
    tab.send(&mut upkeep, Intent::Theme { is_dark: false });
    assert_eq!(saved(Preferences::KEY)["theme"]["darkMode"], false);
}
