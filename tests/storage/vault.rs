use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use triptych::{
    common::settings::{Settings, Theme},
    store::vault::{Backend, Change, Fault, Vault},
};

const KEY: &str = "triptych:settings";
const RECOVERED: &str = "triptych:recovered:triptych:settings";
const DARK: &str = r#"{"theme":"dark"}"#;

/// One origin's storage, which every clone shares as tabs do.
#[derive(Clone, Default)]
struct Origin(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    values: BTreeMap<String, String>,
    quota: Option<usize>,
    blocked: bool,
}

impl Origin {
    fn holding(text: &str) -> Self {
        let origin = Self::default();
        origin.put(text);
        origin
    }

    fn put(&self, text: &str) {
        self.0.borrow_mut().values.insert(KEY.into(), text.into());
    }

    fn value(&self, key: &str) -> Option<String> {
        self.0.borrow().values.get(key).cloned()
    }

    fn open(&self) -> Vault<Self> {
        let mut vault = Vault::new(self.clone());
        vault.read::<Settings>(KEY);
        vault
    }
}

impl Backend for Origin {
    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        if self.0.borrow().blocked {
            Err(Fault::Blocked)
        } else {
            Ok(self.value(key))
        }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let replaced = self.get(key)?.map_or(0, |old| old.len());
        let mut contents = self.0.borrow_mut();
        let used: usize = contents.values.values().map(String::len).sum();
        if contents
            .quota
            .is_some_and(|quota| used - replaced + text.len() > quota)
        {
            return Err(Fault::Full);
        }
        contents.values.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.0.borrow_mut().values.remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(self.0.borrow().values.keys().cloned().collect())
    }
}

#[test]
fn damaged_text_is_copied_and_reported_before_it_is_replaced() {
    let origin = Origin::holding("{broken");
    let mut vault = origin.open();
    assert_eq!(origin.value(RECOVERED).unwrap(), "{broken");
    assert!(vault.take_damage()[0].cause.contains("not valid JSON"));
    assert_eq!(vault.write(KEY, DARK.into()), Ok(()));
    assert_eq!(origin.value(RECOVERED).unwrap(), "{broken");
}

#[test]
fn a_second_damaged_value_does_not_cost_the_first_copy() {
    let origin = Origin::holding("first");
    origin.open();
    origin.open();
    origin.put("second");
    origin.open();
    assert_eq!(origin.value(RECOVERED).unwrap(), "second");
    assert_eq!(origin.value(&format!("{RECOVERED}:1")).unwrap(), "first");
    assert_eq!(origin.value(&format!("{RECOVERED}:2")), None);
}

#[test]
fn damaged_text_stays_in_place_while_there_is_no_room_for_its_copy() {
    let damaged = "x".repeat(100);
    let origin = Origin::holding(&damaged);
    origin.0.borrow_mut().quota = Some(150);
    let mut vault = origin.open();
    assert_eq!(vault.write(KEY, DARK.into()), Err(Fault::Full));
    assert_eq!(origin.value(KEY).unwrap(), damaged);

    origin.0.borrow_mut().quota = None;
    assert_eq!(vault.write(KEY, DARK.into()), Ok(()));
    assert_eq!(origin.value(RECOVERED).unwrap(), damaged);
}

#[test]
fn what_is_readable_is_salvaged() {
    let mut vault = Vault::new(Origin::holding(r#"{"theme":"dark","sound":"loud"}"#));
    let Change::Stored(decoded) = vault.read::<Settings>(KEY) else {
        panic!("nothing was read")
    };
    assert_eq!(decoded.value.theme, Theme::Dark);
    assert!(vault.take_damage()[0].salvaged);
}

#[test]
fn a_newer_value_is_never_overwritten() {
    let origin = Origin::holding(r#"{"version":2}"#);
    let mut vault = origin.open();
    for _ in 0..2 {
        assert_eq!(vault.read::<Settings>(KEY), Change::None);
        assert_eq!(vault.write(KEY, DARK.into()), Err(Fault::Newer));
    }
    assert_eq!(origin.value(KEY).unwrap(), r#"{"version":2}"#);
    assert_eq!(vault.text(KEY).unwrap(), DARK);
}

#[test]
fn a_full_store_keeps_the_last_good_save_and_resumes_when_there_is_room() {
    let origin = Origin::holding("{}");
    origin.0.borrow_mut().quota = Some(5);
    let mut vault = origin.open();
    assert_eq!(vault.write(KEY, DARK.into()), Err(Fault::Full));
    assert_eq!(
        (origin.value(KEY).unwrap(), vault.faults()),
        ("{}".into(), vec![Fault::Full])
    );

    origin.0.borrow_mut().quota = None;
    assert_eq!(vault.write(KEY, DARK.into()), Ok(()));
    assert!(vault.faults().is_empty() && vault.is_all_saved());
}

#[test]
fn blocked_storage_is_reported_on_reading_and_values_stay_in_memory() {
    let origin = Origin::default();
    origin.0.borrow_mut().blocked = true;
    let mut vault = origin.open();
    assert_eq!(vault.faults(), [Fault::Blocked]);
    assert_eq!(vault.write(KEY, DARK.into()), Err(Fault::Blocked));
    assert_eq!(
        (vault.keys(), vault.text(KEY).unwrap()),
        (vec![KEY.into()], DARK.into())
    );
}

#[test]
fn a_tab_sees_each_change_of_another_once_and_its_own_never() {
    let origin = Origin::default();
    let (mut one, mut other) = (origin.open(), origin.open());
    one.write(KEY, DARK.into()).unwrap();
    assert_eq!(one.read::<Settings>(KEY), Change::None);
    assert!(matches!(other.read::<Settings>(KEY), Change::Stored(_)));
    assert_eq!(other.read::<Settings>(KEY), Change::None);
    one.remove(KEY);
    assert_eq!(other.read::<Settings>(KEY), Change::Removed);
}
