//! The puzzle on the screen: takes actions to its session, and its events to storage, sound and
//! scripts.

mod saving;
mod telling;

use std::sync::Arc;

use leptos::prelude::*;
use shakmaty::Position;

use super::{
    documents::{notify_scripts, preferences, progress, trainer},
    mode::{Halt, Mode, Request},
    search,
};
use crate::{
    chess::{
        Puzzle,
        library::query::{Filter, Found},
        play::{Action, Bookmark, Notification, Progress, Session, speech},
        trainer::PuzzleRef,
    },
    common::streak::{Game, Stage},
    ui::{
        platform::{Task, now},
        today,
        widgets::{announce, notify, warn, watch},
    },
};

const AUTO_ADVANCE_MILLIS: u32 = 1400;

/// Where the puzzle stands in its collection.
#[derive(Clone, Default, PartialEq)]
pub struct Place {
    pub collection_id: String,
    pub collection_title: String,
    pub index: u32,
    pub count: u32,
}

#[derive(Clone, Copy)]
pub struct Table {
    mode: StoredValue<Mode>,
    session: RwSignal<Option<Session>>,
    pub place: RwSignal<Place>,
    /// Counts the puzzles that were set up, so that the board knows a new one from a move.
    pub deals: RwSignal<u32>,
    pub filter: RwSignal<Filter>,
    /// Shown in place of the board.
    pub halt: RwSignal<Option<Halt>>,
    /// Whether to show the card for a finished collection.
    pub completed: RwSignal<bool>,
    loading: Task,
    waiting: Task,
}

impl Table {
    pub fn new(mode: Mode) -> Self {
        let table = Self {
            mode: StoredValue::new(mode),
            session: RwSignal::default(),
            place: RwSignal::default(),
            deals: RwSignal::default(),
            filter: RwSignal::default(),
            halt: RwSignal::default(),
            completed: RwSignal::default(),
            loading: Task::new(),
            waiting: Task::new(),
        };
        watch(move || table.follow_other_tabs());
        table
    }

    pub fn mode(self) -> Mode {
        self.mode.get_value()
    }

    /// Reads the session, or gives a default while there is none. Reactive.
    pub fn read<R: Default>(self, read: impl FnOnce(&Session) -> R) -> R {
        self.session.read().as_ref().map(read).unwrap_or_default()
    }

    fn peek<R>(self, read: impl FnOnce(&Session) -> R) -> Option<R> {
        self.session.read_untracked().as_ref().map(read)
    }

    pub fn load(self, request: Request) {
        self.loading.run(async move {
            match self.mode().deal(request, self.filter.get_untracked()).await {
                Ok((found, bookmark)) => self.take_found(found, &bookmark),
                Err(Halt::Finished) => self.completed.set(true),
                Err(Halt::Edge) => notify("This is the first puzzle that matches the filter."),
                Err(Halt::Failed(message)) if self.deals.get_untracked() > 0 => warn(message),
                Err(halt) => self.halt.set(Some(halt)),
            }
        });
    }

    /// A rated puzzle cannot be skipped, or the rating would mean nothing. Reactive.
    pub fn has_next(self) -> bool {
        self.read(|session| match self.mode() {
            Mode::Rated => session.first_try().is_some() || self.has_been_tried(),
            Mode::Daily(_) => false,
            _ => true,
        })
    }

    /// Reactive.
    pub fn has_previous(self) -> bool {
        matches!(self.mode(), Mode::Collection(_)) && self.place.read().index > 0
    }

    pub fn next(self) {
        if let Some(current) = self.current().filter(|_| untrack(|| self.has_next())) {
            self.load(Request::After(current));
        }
    }

    pub fn previous(self) {
        if let Some(current) = self.current().filter(|_| untrack(|| self.has_previous())) {
            self.load(Request::Before(current));
        }
    }

    pub fn retry(self) {
        if let Some(puzzle) = self.peek(|session| session.puzzle().clone()) {
            self.set_up(Session::new(puzzle, now()));
        }
    }

    pub fn act(self, action: Action) {
        let before = self.peek(Session::prompt);
        let Some(events) = self
            .session
            .write()
            .as_mut()
            .map(|session| session.apply(action, now()))
        else {
            return;
        };
        // The first try goes in before the place, so that a page killed in between loses neither.
        events.iter().for_each(|event| self.record(event));
        self.save();
        self.tell(&events, before != self.peek(Session::prompt));
        self.carry_on();
    }

    pub fn set_auto_advance(self, on: bool) {
        preferences().update_or_default(|now| now.auto_advance = Some(on));
        if let Mode::Collection(id) = self.mode() {
            progress(&id).update(|saved| saved.auto_advance = on);
        }
    }

    pub fn current(self) -> Option<PuzzleRef> {
        let collection = self.place.read_untracked().collection_id.clone();
        self.peek(|session| PuzzleRef {
            collection,
            id: session.puzzle().id().into(),
        })
    }

    fn has_been_tried(self) -> bool {
        let current = self.current();
        trainer().with_or_default(|record| {
            current.is_some_and(|puzzle| record.first_try(&puzzle).is_some())
        })
    }

    fn take_found(self, found: Found, bookmark: &Bookmark) {
        let Found {
            collection_id,
            collection_title,
            index,
            count,
            definition,
        } = found;
        match Puzzle::try_from(definition) {
            Ok(puzzle) => {
                self.place.set(Place {
                    collection_id,
                    collection_title,
                    index,
                    count,
                });
                self.set_up(Session::resume(Arc::new(puzzle), bookmark, now()));
            }
            Err(error) => {
                let message =
                    format!("This puzzle cannot be played: {error}. Your progress is safe.");
                self.halt.set(Some(Halt::Failed(message)));
            }
        }
    }

    fn set_up(self, session: Session) {
        let (puzzle, bookmark, prompt) = (
            session.puzzle().clone(),
            session.bookmark(),
            session.prompt(),
        );
        self.session.set(Some(session));
        self.deals.update(|deals| *deals += 1);
        self.halt.set(None);
        self.completed.set(false);
        self.save();

        let state = match self.mode() {
            Mode::Collection(id) => progress(&id).peek_or_default(),
            mode => {
                let mut state = Progress::default();
                state.auto_advance = untrack(|| mode.auto_advances());
                state.record(
                    &self.place.read_untracked().collection_id,
                    bookmark,
                    now().wall,
                );
                state
            }
        };
        if let Mode::Daily(day) = self.mode() {
            today::record(Game::Chess, day, Stage::Started);
        }
        notify_scripts(&Notification::load(puzzle.definition(), &state));
        announce(format!(
            "{}. {}",
            prompt.heading,
            speech::pieces(puzzle.start().board())
        ));
        self.wait_if_pending();
    }

    fn carry_on(self) {
        self.wait_if_pending();
        if self.peek(Session::may_advance) == Some(true) && untrack(|| self.mode().auto_advances())
        {
            self.waiting.after(AUTO_ADVANCE_MILLIS, move || {
                if !self.completed.get_untracked() && !untrack(|| self.loading.is_running()) {
                    self.next();
                }
            });
        }
    }

    fn wait_if_pending(self) {
        match self.peek(Session::pending).flatten() {
            Some(pending) => self
                .waiting
                .run(async move { self.act(search::resolve(pending).await) }),
            None => self.waiting.cancel(),
        }
    }
}
