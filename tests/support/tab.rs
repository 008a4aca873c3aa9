//! A browser for flows: one origin's storage, and tabs that share it.
#![allow(dead_code, reason = "each test crate uses its own share")]

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use triptych::{
    app::{
        flow::{Context, Effect, Flow},
        saves::{Backend, Fault, Saves},
    },
    common::time::{Now, Timestamp},
};

/// 25 December 2026, 09:00 UTC.
pub const START: Timestamp = Timestamp(1_798_189_200_000);

/// One origin's localStorage. Clones share it.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    values: BTreeMap<String, String>,
    quota: Option<usize>,
    blocked: bool,
    writes_left: Option<usize>,
}

impl Memory {
    pub fn holding(values: &[(&str, &str)]) -> Self {
        let memory = Self::default();
        values.iter().for_each(|(key, text)| memory.put(key, text));
        memory
    }

    pub fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().values.insert(key.into(), text.into());
    }

    pub fn value(&self, key: &str) -> Option<String> {
        self.0.borrow().values.get(key).cloned()
    }

    /// A copy of everything, which is itself a `Backend`.
    pub fn values(&self) -> BTreeMap<String, String> {
        self.0.borrow().values.clone()
    }

    pub fn used(&self) -> usize {
        self.0.borrow().values.values().map(String::len).sum()
    }

    /// In bytes of values.
    pub fn set_quota(&self, quota: Option<usize>) {
        self.0.borrow_mut().quota = quota;
    }

    pub fn set_blocked(&self, blocked: bool) {
        self.0.borrow_mut().blocked = blocked;
    }

    /// After so many more changes the page is dead: later ones are lost, until a tab is opened.
    pub fn kill_after(&self, writes: usize) {
        self.0.borrow_mut().writes_left = Some(writes);
    }

    /// Counts a write to some other store, and says whether the page lived to make it.
    pub fn survives_write(&self) -> bool {
        let mut is_alive = false;
        self.change(|_| is_alive = true);
        is_alive
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, String>)) {
        let contents = &mut *self.0.borrow_mut();
        if contents.writes_left != Some(0) {
            contents.writes_left = contents.writes_left.map(|left| left - 1);
            change(&mut contents.values);
        }
    }
}

impl Backend for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        match self.0.borrow().blocked {
            true => Err(Fault::Blocked),
            false => Ok(self.value(key)),
        }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let replaced = self.get(key)?.map_or(0, |old| old.len());
        let needed = self.used() - replaced + text.len();
        if text.len() > replaced && self.0.borrow().quota.is_some_and(|quota| needed > quota) {
            return Err(Fault::Full);
        }
        self.change(|values| drop(values.insert(key.into(), text.into())));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.get(key)?;
        self.change(|values| drop(values.remove(key)));
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Fault> {
        self.get("")?;
        Ok(self.values().into_keys().collect())
    }
}

/// A page with its own saves and its own clocks.
pub struct Tab {
    pub saves: Saves,
    pub now: Now,
    pub utc_offset: i32,
    /// It advances with each intent. Start two devices far apart.
    pub seed: u64,
}

impl Tab {
    pub fn open(memory: &Memory) -> Self {
        memory.0.borrow_mut().writes_left = None;
        Self {
            saves: Saves::new(memory.clone()),
            now: Now {
                wall: START,
                monotonic: 0,
            },
            utc_offset: 0,
            seed: 0,
        }
    }

    /// Does what the page does with an intent, and gives the effects for the test to play out.
    pub fn send<F: Flow>(&mut self, flow: &mut F, intent: F::Intent) -> Vec<Effect<F>> {
        self.run(|cx| flow.handle(intent, cx))
    }

    pub fn run<R>(&mut self, work: impl FnOnce(&mut Context) -> R) -> R {
        self.seed = self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let result = work(&mut Context {
            saves: &mut self.saves,
            now: self.now,
            utc_offset: self.utc_offset,
            seed: self.seed,
        });
        self.saves.flush();
        result
    }

    /// Hears of what other tabs have stored, and tells the flow.
    pub fn sync<F: Flow>(&mut self, flow: &mut F) -> Vec<Effect<F>> {
        self.run(|cx| cx.saves.sync_all());
        F::on_saves_changed().map_or(Vec::new(), |intent| self.send(flow, intent))
    }

    pub fn wait(&mut self, millis: u64) {
        self.now.monotonic += millis;
        self.now.wall.0 += millis as i64;
    }
}
