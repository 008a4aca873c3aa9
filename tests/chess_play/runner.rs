//! The screen of a run on a [`Device`], with timers that go off as its clock moves.

use std::collections::VecDeque;

use triptych::{
    app::{
        chess::{
            Query,
            play::Request,
            runs::{
                Intent, RunPlay, Task,
                played::{Played, of_last_run},
            },
        },
        flow::Effect,
    },
    chess::{
        PuzzleDefinition,
        library::query::Draw,
        play::Action,
        runs::{Results, RunKind, Score, Verdict},
    },
};

use crate::{device::Device, support::definition, tab::Tab};

pub struct Runner {
    pub device: Device,
    pub run: RunPlay,
    pub draws: Vec<Draw>,
    /// While it is set, look-ups get no answer.
    pub is_library_slow: bool,
    pub unanswered: Option<Query>,
    /// Each with the reading of the clock at which it is due.
    timers: Vec<(u64, Task, Intent)>,
}

/// Copies `p0`, `p1`… of a ruling, each rated 10 more than the last.
pub fn copies(id: &str, count: u16) -> Vec<PuzzleDefinition> {
    let original = definition(id);
    let copy = |n| PuzzleDefinition {
        id: format!("p{n}"),
        rating: Some(500 + 10 * n),
        ..original.clone()
    };
    (0..count).map(copy).collect()
}

impl Runner {
    /// With `puzzles` as the collection `rulings`.
    pub fn new(kind: RunKind, puzzles: Vec<PuzzleDefinition>) -> Self {
        let mut device = Device::new();
        device.library.insert("rulings".into(), Ok(puzzles));
        Self::on(device, kind)
    }

    pub fn on(device: Device, kind: RunKind) -> Self {
        let mut runner = Self {
            device,
            run: RunPlay::new(kind),
            draws: Vec::new(),
            is_library_slow: false,
            unanswered: None,
            timers: Vec::new(),
        };
        runner.restart();
        runner
    }

    pub fn second_tab(&self) -> Self {
        let mut device = self.device.second_tab();
        (device.library, device.tab.now) = (self.device.library.clone(), self.device.tab.now);
        Self::on(device, self.run.kind)
    }

    /// As after the page was killed: it gets no chance to save.
    pub fn restart(&mut self) -> &mut Self {
        self.device.tab.saves = Tab::open(&self.device.memory).saves;
        self.run = RunPlay::new(self.run.kind);
        self.timers.clear();
        self.send(Intent::Open)
    }

    pub fn send(&mut self, intent: Intent) -> &mut Self {
        let mut intents = VecDeque::from([intent]);
        while let Some(intent) = intents.pop_front() {
            for effect in self.device.tab.send(&mut self.run, intent) {
                if let Effect::Ask(task, _) | Effect::After(task, ..) | Effect::Cancel(task) =
                    effect
                {
                    self.timers.retain(|(_, held, _)| *held != task);
                }
                match effect {
                    Effect::Ask(_, Request::LookUp(query)) if self.is_library_slow => {
                        self.unanswered = Some(query)
                    }
                    Effect::Ask(_, Request::LookUp(query)) => {
                        if let Query::Draw(draw) = &query {
                            self.draws.push(draw.clone());
                        }
                        intents.push_back(Intent::LookedUp(self.device.look_up(query)));
                    }
                    Effect::After(task, millis, intent) => {
                        let due = self.device.tab.now.monotonic + u64::from(millis);
                        self.timers.push((due, task, intent));
                    }
                    Effect::Emit(name, detail) => {
                        self.device.events.push((name, detail.parse().unwrap()))
                    }
                    _ => {}
                }
            }
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.device.tab.now.monotonic + millis;
        loop {
            self.timers.sort_by_key(|&(due, ..)| due);
            let now = self.device.tab.now.monotonic;
            if self.timers.first().is_none_or(|&(due, ..)| due > end) {
                self.device.tab.wait(end - now);
                return self;
            }
            let (due, _, intent) = self.timers.remove(0);
            self.device.tab.wait(due.saturating_sub(now));
            self.send(intent);
        }
    }

    /// Hears of what other tabs have stored.
    pub fn sync(&mut self) -> &mut Self {
        self.device.tab.run(|cx| cx.saves.sync_all());
        self.send(Intent::SavesChanged)
    }

    pub fn plays(&mut self, text: &str) -> &mut Self {
        self.send(Intent::Type(text.into()))
    }

    /// With no time passing, but for the moment that a solved puzzle stays up.
    pub fn solve(&mut self) -> &mut Self {
        let solution = self.run.session().unwrap().puzzle().solution().to_vec();
        for &m in solution.iter().step_by(2) {
            self.send(Intent::Act(Action::Resume))
                .send(Intent::Act(Action::Play(m)));
        }
        if self.run.has_next() {
            self.wait(700);
        }
        self
    }

    pub fn solve_many(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |runner, _| runner.solve())
    }

    pub fn puzzle_id(&self) -> &str {
        self.run.session().unwrap().puzzle().id()
    }

    pub fn results(&mut self) -> std::rc::Rc<Results> {
        self.device.tab.saves.get_or_default(Results::KEY)
    }

    pub fn scores(&mut self) -> Vec<Score> {
        let kind = self.run.kind;
        self.results().scores(kind).unwrap().scores.clone()
    }

    pub fn played(&mut self) -> Vec<Played> {
        let kind = self.run.kind;
        of_last_run(&self.results(), kind)
    }

    pub fn verdicts(&mut self) -> Vec<Verdict> {
        self.played().iter().map(|it| it.verdict).collect()
    }

    /// The ids of the puzzles that Review holds.
    pub fn reviews(&mut self) -> Vec<String> {
        let reviews = self.device.trainer().rows().reviews;
        reviews.into_iter().map(|it| it.puzzle.id).collect()
    }
}
