//! A device with both stores, which answers the flows as the page and the worker do.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    pin::pin,
    task::{Context, Poll, Waker},
};

use serde_json::{Value, json};
use triptych::{
    app::{
        backup::{
            Access, Arrival, Failure, Item, Mode, Survey, Texts, database,
            download::{self, Download, Place},
            recovery::{self, Recovery},
            reset::{self, Reset},
            restore::{self, Outcome, Restore, Screen},
        },
        daily::Game,
        flow::{Effect, Flow},
    },
    common::database::{Database, DatabaseError, Write},
};

use crate::tab::{Memory, Tab};

pub const BUNDLED: &str = "starter";

#[derive(Default)]
pub struct Disk {
    pub entries: RefCell<Texts>,
    /// In bytes of values.
    pub quota: Cell<Option<usize>>,
    pub is_unavailable: Cell<bool>,
    /// The two stores die together.
    page: Memory,
}

impl Disk {
    pub fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }

    fn open(&self) -> Result<Texts, DatabaseError> {
        match self.is_unavailable.get() {
            true => Err(DatabaseError::Unavailable),
            false => Ok(self.entries.borrow().clone()),
        }
    }
}

impl Database for Disk {
    async fn get(&self, key: &str) -> Result<Option<String>, DatabaseError> {
        Ok(self.open()?.remove(key))
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        let keys = self.open()?.into_keys();
        Ok(keys.filter(|key| key.starts_with(prefix)).collect())
    }

    async fn write(&self, batch: Vec<Write>) -> Result<(), DatabaseError> {
        let mut entries = self.open()?;
        for change in batch {
            match change {
                Write::Put(key, text) => drop(entries.insert(key, text)),
                Write::Delete(key) => drop(entries.remove(&key)),
                Write::DeletePrefix(prefix) => entries.retain(|key, _| !key.starts_with(&prefix)),
            }
        }
        if self
            .quota
            .get()
            .is_some_and(|it| entries.values().map(String::len).sum::<usize>() > it)
        {
            return Err(DatabaseError::Full);
        }
        if self.page.survives_write() {
            self.entries.replace(entries);
        }
        Ok(())
    }
}

pub struct Device {
    pub local: Memory,
    pub disk: Disk,
    pub tab: Tab,
    /// The worker dies at this commit, counted from 1, and its second try fails. It dies after
    /// making the commit if true, or else before.
    pub crash: Option<(u32, bool)>,
}

impl Device {
    pub fn new() -> Self {
        let local = Memory::default();
        Self {
            tab: Tab::open(&local),
            disk: Disk {
                page: local.clone(),
                ..Disk::default()
            },
            local,
            crash: None,
        }
    }

    pub fn with(self, key: &str, value: impl ToString) -> Self {
        self.local.put(key, &value.to_string());
        self
    }

    /// A collection as the first release stored it, of puzzles that are all solved by one move.
    pub fn with_collection(self, id: &str, import: u32, puzzles: &[&str]) -> Self {
        let (import, fen) = (
            format!("1798241400000-{import:08x}"),
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1",
        );
        let puzzle = |id: &&str| {
            format!(
                "{}\n",
                json!({"id": id, "title": id, "fen": fen, "solution": ["Ra8#"]})
            )
        };
        let row = |id: &&str| json!([id, id, "beginner", false, 900, "mateIn1"]);
        let head = json!({"title": id, "description": "", "count": puzzles.len(), "import": import, "firstFen": fen});
        self.disk.entries.borrow_mut().extend([
            (format!("chess/head/{id}"), head.to_string()),
            (
                format!("chess/data/{import}/puzzles/0"),
                puzzles.iter().map(puzzle).collect(),
            ),
            (
                format!("chess/data/{import}/rows/0"),
                Value::from_iter(puzzles.iter().map(row)).to_string(),
            ),
        ]);
        self
    }

    pub fn with_solved(self, id: &str, solved: &[&str]) -> Self {
        let progress =
            json!({"collectionId": id, "currentPuzzleId": solved[0], "solvedPuzzles": solved});
        self.with(id, progress)
    }

    pub fn with_levels_won(self, won: &[u32]) -> Self {
        let progress = json!({"completedLevels": won, "highestUnlocked": won[won.len() - 1] + 1});
        self.with("one-line-progress", progress)
    }

    pub fn with_archived_record(self, id: &str) -> Self {
        let text = json!([record(id)]).to_string();
        (self.disk.entries.borrow_mut()).insert(format!("sudoku/{id}"), text);
        self
    }

    pub fn json(&self, key: &str) -> Value {
        (self.local.value(key)).map_or(Value::Null, |text| serde_json::from_str(&text).unwrap())
    }

    /// Each imported collection's puzzles, and which of them are solved.
    pub fn collections(&self) -> BTreeMap<String, (Vec<String>, Vec<String>)> {
        let entries = self.disk.entries.borrow();
        let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let collection = |(key, head): (&String, &String)| {
            let id = key.strip_prefix("chess/head/")?;
            let chunk = format!("chess/data/{}/puzzles/0", text(&parse(head)["import"]));
            let puzzles = entries[&chunk].lines().map(|line| text(&parse(line)["id"]));
            let solved = serde_json::from_value(self.json(id)["solvedPuzzles"].take());
            Some((id.into(), (puzzles.collect(), solved.unwrap_or_default())))
        };
        entries.iter().filter_map(collection).collect()
    }

    /// Both stores, without the keys that are about the device and not the player.
    pub fn state(&self) -> (Texts, Texts) {
        let mut local = self.local.values();
        for key in [
            "triptych:backup",
            "triptych:generation",
            "triptych:chess:importing",
        ] {
            local.remove(key);
        }
        (local, self.disk.entries.borrow().clone())
    }

    /// Opens the page afresh, and does what it does when it finds itself held.
    pub fn restart(&mut self) -> Vec<recovery::Undone> {
        let (now, seed) = (self.tab.now, self.tab.seed);
        self.tab = Tab::open(&self.local);
        (self.tab.now, self.tab.seed) = (now, seed);
        self.recover(&mut Recovery::default())
    }

    pub fn recover(&mut self, flow: &mut Recovery) -> Vec<recovery::Undone> {
        use recovery::{Intent, Request};
        self.drive(flow, Intent::Start, |device, request| match request {
            Request::Lock => Intent::Locked(Ok((Box::new(()), true))),
            Request::Read(key) => Intent::Read(now(device.disk.get(&key)).map_err(Into::into)),
            Request::Forget(removal) => {
                _ = now(device.disk.write(vec![removal]));
                Intent::Undone
            }
        })
    }

    pub fn try_backup(&mut self) -> (String, Vec<download::Message>) {
        use download::{Intent, Request};
        let mut file = String::new();
        let flow = &mut Download::<String>::default();
        let messages = self.drive(flow, Intent::Start, |device, request| match request {
            Request::Lock => Intent::Locked(Ok(device.access())),
            Request::Export(Place::Memory) => Intent::Exported(Ok(String::new())),
            Request::Export(Place::Disk) => {
                let (text, more) = now(database::export(&device.disk, "")).unwrap();
                assert_eq!(more, None);
                Intent::Exported(Ok(text))
            }
            Request::Save {
                start, pieces, end, ..
            } => {
                file = start + &pieces.concat() + end;
                Intent::Saved(true)
            }
        });
        (file, messages)
    }

    pub fn backup(&mut self) -> String {
        let (file, messages) = self.try_backup();
        assert_eq!(messages, []);
        file
    }

    pub fn restore(&mut self, file: &str, mode: Mode) -> Result<Outcome, Failure> {
        self.restore_while(file, mode, |_| ())
    }

    /// `meanwhile` runs before each of the worker's jobs.
    pub fn restore_while(
        &mut self,
        file: &str,
        mode: Mode,
        mut meanwhile: impl FnMut(&Self),
    ) -> Result<Outcome, Failure> {
        use restore::{Intent, Request};
        let pause = async |_| Ok(());
        let mut commits = 0;
        let mut answer = |device: &mut Self, request: Request<String>| {
            meanwhile(device);
            let disk = &device.disk;
            match request {
                Request::Lock => Intent::Locked(Ok(device.access())),
                Request::Inspect(file) => Intent::Inspected(
                    now(database::inspect(file.as_bytes(), pause)).map_err(Failure::Refused),
                ),
                Request::Stage(file, plan) => Intent::Staged(
                    now(database::stage(disk, file.as_bytes(), plan, pause))
                        .map_err(Failure::Refused),
                ),
                Request::Commit(commit) => {
                    commits += 1;
                    let crash = device.crash.filter(|&(at, _)| at == commits);
                    let made = match crash {
                        Some((_, false)) => Ok(()),
                        _ => now(database::commit(disk, commit)).map_err(Into::into),
                    };
                    Intent::Written(crash.map_or(made, |_| Err(DatabaseError::Failed.into())))
                }
                Request::Read(key) => Intent::Read(now(disk.get(&key)).map_err(Into::into)),
                Request::Discard(chunks) => {
                    Intent::Written(now(database::discard(disk, &chunks)).map_err(Into::into))
                }
            }
        };
        let flow = &mut Restore::default();
        for intent in [
            Intent::Open,
            Intent::Choose(file.into()),
            Intent::Confirm(mode),
        ] {
            let messages = self.drive(flow, intent, &mut answer);
            let is_whole = flow.outcome().is_some_and(|it| it.gaps.is_empty());
            assert_eq!(messages == [restore::Message::Restored], is_whole);
        }
        match flow.screen() {
            Screen::Choosing(Some(cause)) => Err(cause),
            Screen::Checked(preview) => Ok(Outcome {
                arrivals: Vec::new(),
                gaps: preview.gaps,
            }),
            _ => Ok(flow.outcome().unwrap().clone()),
        }
    }

    /// What came in.
    pub fn merge(&mut self, file: &str) -> BTreeMap<Item, usize> {
        let Outcome { arrivals, gaps } = self.restore(file, Mode::Merge).unwrap();
        assert_eq!(gaps, []);
        let pair = |Arrival { item, count }| (item, count);
        arrivals.into_iter().map(pair).collect()
    }

    pub fn reset(&mut self, game: Game) -> Vec<reset::Message> {
        use reset::{Intent, Request};
        self.drive(
            &mut Reset::default(),
            Intent::Confirm(game),
            |device, request| match request {
                Request::Lock => Intent::Locked(Ok(device.access())),
                Request::Erase(removal) => {
                    Intent::Erased(now(device.disk.write(vec![removal])).map_err(Into::into))
                }
            },
        )
    }

    fn access(&self) -> Access {
        Access {
            lock: Box::new(()),
            survey: Survey {
                bundled_ids: vec![BUNDLED.into()],
                holdings: now(database::holdings(&self.disk)).map_err(Into::into),
            },
        }
    }

    /// Answers each request at once, and gives what the player was told.
    pub fn drive<F: Flow>(
        &mut self,
        flow: &mut F,
        intent: F::Intent,
        mut answer: impl FnMut(&mut Self, F::Request) -> F::Intent,
    ) -> Vec<F::Message> {
        let (mut intents, mut messages) = (vec![intent], Vec::new());
        while let Some(intent) = intents.pop() {
            for effect in self.tab.send(flow, intent) {
                match effect {
                    Effect::Ask(_, request) => intents.push(answer(self, request)),
                    Effect::Notify(message) | Effect::Warn(message) => messages.push(message),
                    _ => {}
                }
            }
        }
        messages
    }
}

pub fn record(id: &str) -> Value {
    json!({
        "recordId": id, "puzzleId": id, "completedAt": 1_760_686_400_000_i64, "totalTime": 300_000,
        "errorCount": 1, "difficultyLevel": 1,
        "isPersonalBest": {"fastestTime": false, "fewestErrors": false},
    })
}

pub fn texts(items: &[&str]) -> Vec<String> {
    items.iter().map(|&item| item.into()).collect()
}

/// Nothing in memory ever has to wait.
pub fn now<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!(),
    }
}
