//! A device for the chess flows: its storage, its database, its library and a board screen.

use std::{
    cell::Cell,
    collections::{BTreeMap, VecDeque},
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use serde_json::Value;
use triptych::{
    app::{
        chess::{
            ArchiveFailure, Lookup, Mode, Query,
            overview::{self, Overview},
            play::{Intent, Message, Play, Request, Task},
        },
        failure::JobError,
        flow::Effect,
    },
    chess::{
        PuzzleDefinition,
        library::{
            LibraryError,
            query::{Filter, Found, Pick, puzzle_key},
        },
        play::Action,
        trainer::{
            Trainer,
            archive::{self, Update, Updated},
            daily,
        },
    },
    common::database::{Database, DatabaseError, MemoryDatabase, Write},
};

use crate::{
    support::{definition, rulings},
    tab::{Memory, Tab},
};

pub const MINUTE: u64 = 60_000;
pub const DAY: u64 = 24 * 60 * MINUTE;

pub fn finish<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => panic!("a database in memory never waits"),
    }
}

/// Clones share their entries and their fault.
#[derive(Clone, Default)]
pub struct Disk {
    pub entries: MemoryDatabase,
    pub fault: Rc<Cell<Option<DatabaseError>>>,
}

impl Disk {
    pub fn archived(&self) -> Vec<String> {
        let entries = finish(self.entries.entries(archive::PREFIX)).unwrap();
        entries.into_iter().map(|(_, text)| text).collect()
    }

    fn open(&self) -> Result<&MemoryDatabase, DatabaseError> {
        (self.fault.get().filter(|&it| it != DatabaseError::Full)).map_or(Ok(&self.entries), Err)
    }

    fn update(&self, update: Update) -> Result<Updated, ArchiveFailure> {
        finish(update.apply(self)).map_err(|error| ArchiveFailure(JobError::Refused(error)))
    }
}

impl Database for Disk {
    async fn get(&self, key: &str) -> Result<Option<String>, DatabaseError> {
        self.open()?.get(key).await
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        self.open()?.keys(prefix).await
    }

    async fn write(&self, batch: Vec<Write>) -> Result<(), DatabaseError> {
        self.fault.get().map_or(Ok(()), Err)?;
        self.entries.write(batch).await
    }
}

pub struct Device {
    pub memory: Memory,
    pub disk: Disk,
    pub tab: Tab,
    pub play: Play,
    pub library: BTreeMap<String, Result<Vec<PuzzleDefinition>, LibraryError>>,
    pub requests: Vec<Request>,
    pub events: Vec<(&'static str, Value)>,
    pub messages: Vec<Message>,
    timers: Vec<(Task, u32, Intent)>,
}

impl Device {
    pub fn new() -> Self {
        Self::on(Memory::default(), Disk::default())
    }

    pub fn on(memory: Memory, disk: Disk) -> Self {
        let dailies = vec![definition("two-mates"); daily::MIX_COUNT as usize];
        let library = [("rulings", rulings()), (daily::MIX, dailies)];
        Self {
            tab: Tab::open(&memory),
            memory,
            disk,
            play: Play::new(Mode::Rated),
            library: library.map(|(id, puzzles)| (id.into(), Ok(puzzles))).into(),
            requests: Vec::new(),
            events: Vec::new(),
            messages: Vec::new(),
            timers: Vec::new(),
        }
    }

    pub fn second_tab(&self) -> Self {
        Self::on(self.memory.clone(), self.disk.clone())
    }

    /// Loads the page afresh at what follows `#/chess/`.
    pub fn open(&mut self, route: &str) -> &mut Self {
        self.tab.saves = Tab::open(&self.memory).saves;
        let (route, today) = (
            Vec::from_iter(route.split('/')),
            self.tab.run(|cx| cx.today()),
        );
        let (mode, id) = Mode::parse(&route, today).unwrap();
        self.play = Play::new(mode);
        self.timers.clear();
        self.send(Intent::Open(id.map(String::from)))
    }

    /// Answers each request but a search, which is the test's to answer.
    pub fn send(&mut self, intent: Intent) -> &mut Self {
        let mut intents = VecDeque::from([intent]);
        while let Some(intent) = intents.pop_front() {
            for effect in self.tab.send(&mut self.play, intent) {
                if let Effect::Ask(task, _) | Effect::After(task, ..) | Effect::Cancel(task) =
                    effect
                {
                    self.timers.retain(|(held, ..)| *held != task);
                }
                match effect {
                    Effect::Ask(_, request) => {
                        self.requests.push(request.clone());
                        intents.extend(match request {
                            Request::LookUp(query) => Some(Intent::LookedUp(self.look_up(query))),
                            Request::Archive(update) => {
                                Some(Intent::Archived(self.disk.update(*update)))
                            }
                            _ => None,
                        });
                    }
                    Effect::After(task, millis, intent) => self.timers.push((task, millis, intent)),
                    Effect::Emit(name, detail) => self.events.push((name, detail.parse().unwrap())),
                    Effect::Notify(it) | Effect::Warn(it) | Effect::Announce(it) => {
                        self.messages.push(it)
                    }
                    _ => {}
                }
            }
        }
        self
    }

    /// Lets every timer run out.
    pub fn settle(&mut self) -> &mut Self {
        while let Some((_, millis, intent)) = self.timers.pop() {
            self.tab.wait(millis.into());
            self.send(intent);
        }
        self
    }

    /// Hears of what other tabs have stored.
    pub fn sync(&mut self) -> &mut Self {
        self.tab.run(|cx| cx.saves.sync_all());
        self.send(Intent::SavesChanged)
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.send(Intent::Act(action)).settle()
    }

    pub fn plays(&mut self, text: &str) -> &mut Self {
        self.send(Intent::Type(text.into())).settle()
    }

    pub fn solve(&mut self) -> &mut Self {
        let solution = self.play.session().unwrap().puzzle().solution().to_vec();
        for &m in solution.iter().step_by(2) {
            self.act(Action::Play(m));
        }
        self
    }

    pub fn puzzle_id(&self) -> &str {
        &self.play.current.as_ref().unwrap().puzzle.id
    }

    pub fn details(&self, name: &str) -> Vec<&Value> {
        let named = self.events.iter().filter(|(it, _)| *it == name);
        named.map(|(_, detail)| detail).collect()
    }

    pub fn stored(&self, key: &str) -> Value {
        self.memory.value(key).unwrap().parse().unwrap()
    }

    pub fn trainer(&mut self) -> Rc<Trainer> {
        self.tab.saves.get_or_default(Trainer::KEY)
    }

    /// The dashboard, once it has read the archive.
    pub fn dashboard(&mut self) -> Overview {
        let (mut flow, mut next) = (Overview::default(), Some(overview::Intent::ReadArchive));
        while let Some(intent) = next.take() {
            if let Some(Effect::Ask((), update)) = self.tab.send(&mut flow, intent).pop() {
                next = Some(overview::Intent::Archived(Box::new(
                    self.disk.update(update),
                )));
            }
        }
        flow
    }

    /// A draw takes the first puzzle of `rulings` that fits.
    pub fn look_up(&self, query: Query) -> Lookup {
        let id = match &query {
            Query::Find { collection, .. } => collection,
            Query::Draw(_) => "rulings",
        };
        let puzzles = match self.library.get(id) {
            None => return Lookup::NoCollection,
            Some(Err(error)) => return Lookup::Unreadable(*error),
            Some(Ok(puzzles)) => puzzles,
        };
        let index = match &query {
            Query::Find { pick, filter, .. } => find(puzzles, pick, filter),
            Query::Draw(draw) => puzzles.iter().position(|it| {
                draw.theme.iter().all(|tag| it.tags.contains(tag))
                    && draw.seen.binary_search(&puzzle_key(id, &it.id)).is_err()
            }),
        };
        index.map_or(Lookup::NoPuzzle, |index| {
            Lookup::Found(Box::new(Found {
                collection_id: id.into(),
                collection_title: id.to_uppercase(),
                index: index as u32,
                count: puzzles.len() as u32,
                definition: puzzles[index].clone(),
            }))
        })
    }
}

fn find(puzzles: &[PuzzleDefinition], pick: &Pick, filter: &Filter) -> Option<usize> {
    let place = |id: &String| puzzles.iter().position(|it| it.id == *id);
    let passes = |&index: &usize| {
        filter
            .tag
            .iter()
            .all(|tag| puzzles[index].tags.contains(tag))
    };
    match pick {
        Pick::Id(id) => place(id),
        Pick::At(index) => Some(*index as usize).filter(|&index| index < puzzles.len()),
        Pick::After(id) => (place(id)? + 1..puzzles.len()).find(passes),
        Pick::Before(id) => (0..place(id)?).rfind(passes),
        Pick::Unsolved { solved, .. } => (0..puzzles.len())
            .filter(passes)
            .find(|&it| !solved.contains(&puzzles[it].id)),
    }
}
