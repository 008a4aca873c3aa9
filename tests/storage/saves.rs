use serde::{Deserialize, Serialize};
use triptych::{
    app::saves::{Fault, Saves},
    common::{
        document::{self, DecodeError, Decoded, Document},
        settings::{SETTINGS_KEY as KEY, Settings, Theme},
    },
};

use crate::tab::Memory;

const RECOVERED: &str = "triptych:recovered:triptych:settings";

fn open(memory: &Memory) -> Saves {
    let mut saves = Saves::new(memory.clone());
    saves.get::<Settings>(KEY);
    saves.flush();
    saves
}

/// Says whether the change reached storage.
fn go_dark(saves: &mut Saves) -> bool {
    saves.edit_or_default::<Settings>(KEY).theme = Theme::Dark;
    saves.is_stored(KEY)
}

fn theme(saves: &mut Saves) -> Theme {
    saves.get_or_default::<Settings>(KEY).theme
}

#[test]
fn damaged_text_is_copied_and_reported_before_it_is_replaced() {
    let memory = Memory::holding(&[(KEY, "{broken")]);
    let mut saves = open(&memory);
    assert_eq!(memory.value(RECOVERED).unwrap(), "{broken");
    assert_eq!(saves.take_damage()[0].cause, DecodeError::NotJson);
    assert!(go_dark(&mut saves));
    assert_eq!(memory.value(RECOVERED).unwrap(), "{broken");
}

#[test]
fn a_second_damaged_value_does_not_cost_the_first_copy() {
    let memory = Memory::holding(&[(KEY, "first")]);
    open(&memory);
    open(&memory);
    memory.put(KEY, "second");
    open(&memory);
    assert_eq!(memory.value(RECOVERED).unwrap(), "second");
    assert_eq!(memory.value(&format!("{RECOVERED}:1")).unwrap(), "first");
    assert_eq!(memory.value(&format!("{RECOVERED}:2")), None);
}

#[test]
fn damaged_text_stays_in_place_while_there_is_no_room_for_its_copy() {
    let damaged = "x".repeat(100);
    let memory = Memory::holding(&[(KEY, &damaged)]);
    memory.set_quota(Some(150));
    let mut saves = open(&memory);
    assert!(!go_dark(&mut saves));
    assert_eq!(memory.value(KEY).unwrap(), damaged);

    memory.set_quota(None);
    saves.retry();
    assert!(saves.is_all_saved());
    assert_eq!(memory.value(RECOVERED).unwrap(), damaged);
}

#[test]
fn what_is_readable_is_salvaged() {
    let memory = Memory::holding(&[(KEY, r#"{"theme":"dark","sound":"loud"}"#)]);
    let mut saves = open(&memory);
    assert_eq!(theme(&mut saves), Theme::Dark);
    assert!(saves.take_damage()[0].salvaged);
}

#[test]
fn a_newer_value_is_never_overwritten() {
    let memory = Memory::holding(&[(KEY, r#"{"version":2}"#)]);
    let mut saves = open(&memory);
    for _ in 0..2 {
        assert!(!go_dark(&mut saves));
        assert_eq!(saves.faults(), [Fault::Newer]);
    }
    assert_eq!(memory.value(KEY).unwrap(), r#"{"version":2}"#);
    assert!(saves.text(KEY).unwrap().contains("dark"));
}

#[test]
fn a_full_store_keeps_the_last_good_save_and_resumes_when_there_is_room() {
    let memory = Memory::holding(&[(KEY, "{}")]);
    memory.set_quota(Some(5));
    let mut saves = open(&memory);
    assert!(!go_dark(&mut saves));
    assert_eq!(memory.value(KEY).unwrap(), "{}");
    assert_eq!(saves.faults(), [Fault::Full]);

    memory.set_quota(None);
    saves.retry();
    assert!(saves.is_all_saved() && saves.faults().is_empty());
    assert_eq!(theme(&mut open(&memory)), Theme::Dark);
}

#[test]
fn blocked_storage_is_reported_on_reading_and_values_stay_in_memory() {
    let memory = Memory::default();
    memory.set_blocked(true);
    let mut saves = open(&memory);
    assert_eq!(saves.faults(), [Fault::Blocked]);
    assert!(!go_dark(&mut saves));
    assert_eq!(saves.keys(), [KEY]);
    assert_eq!(theme(&mut saves), Theme::Dark);
}

#[test]
fn a_tab_sees_each_change_of_another_once_and_its_own_never() {
    let memory = Memory::default();
    let (mut one, mut other) = (open(&memory), open(&memory));
    let news = |saves: &mut Saves| {
        saves.take_changed();
        saves.sync_all();
        saves.take_changed().len()
    };
    go_dark(&mut one);
    assert_eq!(
        [news(&mut one), news(&mut other), news(&mut other)],
        [0, 1, 0]
    );
    assert_eq!(theme(&mut other), Theme::Dark);
    one.remove(KEY);
    assert_eq!((news(&mut other), other.get::<Settings>(KEY)), (1, None));
}

#[test]
fn a_stale_tab_edits_what_the_other_stored() {
    let memory = Memory::default();
    let (mut one, mut stale) = (open(&memory), open(&memory));
    go_dark(&mut one);
    stale.edit_or_default::<Settings>(KEY).sound = true;
    stale.flush();
    let stored = open(&memory).get_or_default::<Settings>(KEY);
    assert_eq!((stored.theme, stored.sound), (Theme::Dark, true));
}

#[derive(Clone, Serialize, Deserialize)]
struct Follower {}

impl Document for Follower {
    const WAITS_FOR: Option<&'static str> = Some(KEY);

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, 1)
    }

    fn encode(&self) -> String {
        document::write(self, 1)
    }

    fn merge(&mut self, _incoming: Self) {}
}

#[test]
fn a_document_is_not_written_until_the_one_it_waits_for_is() {
    let memory = Memory::default();
    memory.set_quota(Some(20));
    let mut saves = open(&memory);
    saves.set("follower", Follower {});
    go_dark(&mut saves);
    assert!(memory.values().is_empty());

    memory.set_quota(None);
    memory.kill_after(1);
    saves.retry();
    saves.flush();
    assert_eq!(Vec::from_iter(memory.values().into_keys()), [KEY]);
}
