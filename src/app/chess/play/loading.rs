//! Getting a puzzle onto the board.

use std::{mem, sync::Arc};

use shakmaty::Position;

use super::{Completion, Current, Intent, Message, Play, Request, Task};
use crate::{
    app::{
        chess::{
            ArchiveFailure, Halt, Lookup, Mode,
            dealing::{Dealing, Step, Wanted},
            events,
        },
        daily::{self, Game, Stage},
        flow::{Context, Effect},
    },
    chess::{
        Puzzle,
        library::query::{Filter, Found},
        play::{Bookmark, Outcome, Progress, Session},
        trainer::{
            PuzzleRef,
            archive::{Update, Updated},
        },
    },
};

/// Long enough for the board and its pieces to have had the network to themselves.
const IDLE_MILLIS: u32 = 1000;
/// How long to leave a reply to the tab that made the move, in case that tab has been closed.
const OTHER_TAB_MILLIS: u32 = 3000;

impl Play {
    pub(super) fn open(&mut self, id: Option<String>, cx: &mut Context) {
        if id.is_some() {
            // The saved place takes over, so that a reload does not come back to this puzzle.
            (self.effects).push(Effect::Rewrite(format!("#/chess/{}", self.mode.route())));
        }
        self.archive.failure = None;
        self.deal(id.map_or(Wanted::Saved, Wanted::Puzzle), cx);
    }

    pub(super) fn next(&mut self, cx: &mut Context) {
        if let Some(current) = self.current.as_ref().filter(|_| self.has_next()) {
            self.deal(Wanted::After(current.puzzle.clone()), cx);
        }
    }

    pub(super) fn previous(&mut self, cx: &mut Context) {
        if let Some(current) = self.current.as_ref().filter(|_| self.has_previous()) {
            self.deal(Wanted::Before(current.puzzle.clone()), cx);
        }
    }

    pub(super) fn retry(&mut self, cx: &mut Context) {
        if let Some(current) = self.current.as_mut().filter(|_| self.halt.is_none()) {
            current.session =
                Session::resume(current.session.puzzle().clone(), &Bookmark::default());
            self.set_up(cx);
        }
    }

    pub(super) fn deal(&mut self, wanted: Wanted, cx: &mut Context) {
        self.deferred = None;
        if self.mode.follows_history() {
            self.refresh_archive(cx);
            let is_known = matches!(wanted, Wanted::Saved | Wanted::Followed(_));
            if !is_known && self.archive.is_awaited(cx.saves) {
                (self.dealing, self.deferred) = (None, Some(wanted));
                return self.effects.push(Effect::Cancel(Task::Deal));
            }
        }
        let dealing = Dealing::new(wanted, &self.mode, self.filter(), &self.archive, cx);
        self.take_step(dealing.step(), dealing, cx);
    }

    pub(super) fn take_lookup(&mut self, lookup: Lookup, cx: &mut Context) {
        if let Some(mut dealing) = self.dealing.take() {
            self.take_step(dealing.receive(lookup, &self.mode, cx), dealing, cx);
        }
    }

    fn take_step(&mut self, step: Step, dealing: Dealing, cx: &mut Context) {
        self.dealing = None;
        match (step, &dealing.wanted) {
            (Step::Ask(query), _) => {
                self.dealing = Some(dealing);
                self.ask(Task::Deal, Request::LookUp(query));
            }
            (Step::Deal(_) | Step::Stop(Some(_)), Wanted::AnyUnsolved) => {}
            (Step::Deal(_), Wanted::AnyMatch { forward: true }) => self.finish_filter(cx),
            (Step::Deal(_), Wanted::AnyMatch { forward: false }) => {
                self.effects.push(Effect::Notify(Message::FirstOfFilter));
            }
            (Step::Deal(found), wanted) => {
                self.take_found(
                    *found,
                    matches!(wanted, Wanted::Saved | Wanted::Followed(_)),
                    cx,
                );
            }
            (Step::Stop(_), Wanted::Followed(_)) => {}
            (Step::Stop(Some(halt)), _) => self.stop(halt),
            (Step::Stop(None), Wanted::Saved) => self.deal(Wanted::First, cx),
            (Step::Stop(None), Wanted::AnyMatch { .. }) => {
                self.completion = Some(Completion::NoMatch)
            }
            (Step::Stop(None), wanted @ (Wanted::After(_) | Wanted::Before(_)))
                if !self.filter().is_empty() =>
            {
                let forward = matches!(wanted, Wanted::After(_));
                self.deal(Wanted::AnyMatch { forward }, cx);
            }
            (Step::Stop(None), Wanted::Before(_)) => {}
            (Step::Stop(None), _) => self.completion = Some(Completion::Collection),
        }
    }

    fn finish_filter(&mut self, cx: &mut Context) {
        let progress = cx.saves.get_or_default::<Progress>(&self.mode.route());
        let count = self.current.as_ref().map_or(0, |current| current.count);
        self.completion = Some(match progress.solved.len() < count as usize {
            true => Completion::Filter,
            false => Completion::Collection,
        });
    }

    pub(super) fn set_filter(&mut self, filter: Filter, cx: &mut Context) {
        if let (Mode::Collection(id), Some(_)) = (&self.mode, &self.current)
            && filter != *self.filter()
        {
            (cx.saves.edit_or_default::<Progress>(id)).set_filter(filter, cx.now.wall);
            self.completion = None;
            self.refresh_status(cx);
        }
    }

    /// A failure leaves the puzzle that is on the board where it is.
    fn stop(&mut self, halt: Halt) {
        let keeps_board = halt.is_failure() || halt == Halt::PuzzleGone;
        if keeps_board && self.current.is_some() && self.halt.is_none() {
            return self.effects.push(Effect::Warn(Message::Halted(halt)));
        }
        (self.current, self.halt) = (None, Some(halt));
        self.effects.push(Effect::Cancel(Task::Wait));
    }

    fn take_found(&mut self, found: Found, resumes: bool, cx: &mut Context) {
        let checked = match Puzzle::try_from(found.definition) {
            Ok(checked) => Arc::new(checked),
            Err(error) => return self.stop(Halt::Unplayable(error)),
        };
        let puzzle = PuzzleRef {
            collection: found.collection_id,
            id: checked.id().into(),
        };
        let saved = self
            .mode
            .place(cx.saves)
            .filter(|(saved, _)| resumes && *saved == puzzle);
        let (mut index, mut count, mut solved_in) = (found.index, found.count, None);
        if let Mode::LookThrough(list) = &self.mode
            && let Some(place) = list.place_of(&puzzle)
        {
            (index, count, solved_in) = (
                place as u32,
                list.puzzles.len() as u32,
                list.puzzles[place].1,
            );
        }
        let bookmark = (saved.map(|(_, bookmark)| bookmark))
            .or_else(|| Some(solved(&checked, solved_in?)))
            .or_else(|| self.solved_daily(&checked, cx))
            .unwrap_or_default();
        self.current = Some(Current {
            session: Session::resume(checked, &bookmark),
            puzzle,
            collection_title: found.collection_title,
            index,
            count,
        });
        self.set_up(cx);
        self.effects
            .push(Effect::After(Task::Idle, IDLE_MILLIS, Intent::Idle));
    }

    /// A daily stays solved after its place has gone, or if it was solved on another device.
    fn solved_daily(&self, puzzle: &Puzzle, cx: &mut Context) -> Option<Bookmark> {
        let Mode::Daily(day) = self.mode else {
            return None;
        };
        (daily::record(cx.saves, Game::Chess, day)?.stage == Stage::Won).then(|| solved(puzzle, 0))
    }

    fn set_up(&mut self, cx: &mut Context) {
        (self.halt, self.completion) = (None, None);
        (self.deals, self.has_just_solved) = (self.deals + 1, false);
        self.step_on_deal(cx);
        // An earlier release kept this only in the place.
        let is_shown = self.session().and_then(Session::outcome) == Some(Outcome::Shown);
        self.note_daily(
            if is_shown {
                daily::Event::SolutionShown
            } else {
                daily::Event::Started
            },
            cx,
        );
        self.run_clock(cx);
        self.save(cx);
        self.note_last_played(cx);
        self.refresh_status(cx);
        let (
            Some(Current {
                session, puzzle, ..
            }),
            Some(prompt),
        ) = (&self.current, self.prompt())
        else {
            return;
        };
        let progress = match &self.mode {
            Mode::Collection(id) => cx.saves.get_or_default::<Progress>(id),
            _ => {
                let mut progress = Progress::default();
                progress.auto_advance = self.auto_advances();
                progress.record(&puzzle.collection, session.bookmark(), cx.now.wall);
                progress.into()
            }
        };
        let (name, detail) = events::load(session.puzzle().definition(), &progress);
        let board = session.scene().position.board().clone();
        (self.effects).extend([
            Effect::Emit(name, detail),
            Effect::Announce(Message::Dealt(prompt, board)),
        ]);
        self.wait();
    }

    pub(super) fn follow_other_tabs(&mut self, cx: &mut Context) {
        if self.current.is_none() {
            return;
        }
        if self.has_warmed_up && self.archive.failure.is_none() && !self.archive.is_read(cx.saves) {
            self.refresh_archive(cx);
        }
        if !self.is_saved(cx)
            && let Some((puzzle, bookmark)) = self.mode.place(cx.saves)
        {
            (self.effects).push(Effect::After(
                Task::Wait,
                OTHER_TAB_MILLIS,
                Intent::TakeOver,
            ));
            match self
                .current
                .as_mut()
                .filter(|current| current.puzzle == puzzle)
            {
                Some(Current { session, .. }) => {
                    *session = Session::resume(session.puzzle().clone(), &bookmark)
                }
                None => self.deal(Wanted::Followed(puzzle), cx),
            }
            (self.first_step, self.has_just_solved) = (None, false);
            self.run_clock(cx);
        }
        self.refresh_status(cx);
    }

    pub(super) fn use_idle_time(&mut self, cx: &mut Context) {
        self.refresh_archive(cx);
        if !mem::replace(&mut self.has_warmed_up, true) {
            self.ask(Task::WarmUp, Request::WarmUp);
        }
    }

    pub(super) fn take_archive(
        &mut self,
        reply: Result<Updated, ArchiveFailure>,
        cx: &mut Context,
    ) {
        let update = self.archive.receive(reply, cx.saves);
        self.ask_archive(update);
        self.refresh_status(cx);
        if let Some(wanted) = self.deferred.take() {
            self.deal(wanted, cx);
        }
    }

    fn refresh_archive(&mut self, cx: &mut Context) {
        let update = self.archive.refresh(cx.saves);
        self.ask_archive(update);
    }

    fn ask_archive(&mut self, update: Option<Update>) {
        if let Some(update) = update {
            self.ask(Task::Archive, Request::Archive(Box::new(update)));
        }
    }
}

fn solved(puzzle: &Puzzle, elapsed_ms: u64) -> Bookmark {
    Bookmark {
        cursor: puzzle.solution().len(),
        outcome: Some(Outcome::Solved),
        elapsed_ms,
        ..Bookmark::default()
    }
}
