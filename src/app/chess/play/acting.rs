//! Takes actions to the session, and its events to the saves, the player and scripts.

use shakmaty::Position;

use super::{Current, Intent, Message, Play, Request, Task};
use crate::{
    app::{
        chess::{Mode, dealing::Wanted, events, place::mark_solved},
        daily::{self, Game},
        failure::WorkerFailure,
        flow::{Context, Effect},
        saves::Fault,
    },
    chess::{
        fen,
        play::{Action, Event, Hint, LastPlayed, Pending, Progress, Prompt, Search, Session},
        trainer::{FirstTry, Trainer},
        typing::Typed,
        verdict::Proof,
    },
};

const AUTO_ADVANCE_MILLIS: u32 = 1400;

impl Play {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        let prompt = self.prompt();
        let Some(Current { session, .. }) = &mut self.current else {
            return;
        };
        let pending = session.pending();
        let is_hint = action == Action::Hint;
        let events = session.apply(action, cx.now);
        let waits_anew = !events.is_empty() || session.pending() != pending;
        // The result goes in before the place, so that a page killed in between loses neither.
        let is_last_unsolved = events
            .iter()
            .any(|event| self.completes_collection(event, cx));
        events.iter().for_each(|event| self.record(event, cx));
        self.save(cx);
        self.has_just_solved |= events.iter().any(|it| matches!(it, Event::Solved { .. }));
        self.step_on_events(&events);
        // A hint that is asked for again is said again.
        self.report(&events, prompt.filter(|_| !is_hint));
        if waits_anew {
            self.wait();
        }
        // The card of a finished collection would cover what went wrong in the game.
        let has_more_to_show = self.session().is_some_and(Session::can_show_punishment);
        if is_last_unsolved && !has_more_to_show && self.dealing.is_none() {
            self.deal(Wanted::AnyUnsolved, cx);
        }
        if waits_anew && self.may_auto_advance() {
            (self.effects).push(Effect::After(
                Task::Wait,
                AUTO_ADVANCE_MILLIS,
                Intent::AutoAdvance,
            ));
        }
    }

    pub(super) fn type_move(&mut self, typed: &Typed, cx: &mut Context) {
        self.took_typed_move = false;
        self.act(Action::Resume, cx);
        let scene = self.session().map(Session::scene).unwrap_or_default();
        let refusal = match typed.read(&scene.position) {
            _ if scene.legal.is_empty() => Message::NotYourMove,
            Err(error) => Message::BadMove(typed.text.trim().into(), error),
            Ok(m) => {
                self.took_typed_move = true;
                return self.act(Action::Play(m), cx);
            }
        };
        self.effects.push(Effect::Notify(refusal));
    }

    pub(super) fn take_search_failure(&mut self, failure: WorkerFailure, cx: &mut Context) {
        let action = match self.session().and_then(Session::pending) {
            Some(Pending::Search(_, Search::MateProof { .. })) => Action::Proved(Proof::Unknown),
            _ => Action::Explained(None),
        };
        self.act(action, cx);
        self.effects
            .push(Effect::Warn(Message::SearchFailed(failure)));
    }

    pub(super) fn read_pieces(&mut self) {
        let board = self.session().map(|it| it.scene().position.board().clone());
        (self.effects).extend(board.map(|board| Effect::Announce(Message::Pieces(board))));
    }

    pub(super) fn set_auto_advance(&mut self, on: bool, cx: &mut Context) {
        if self.current.is_some() {
            self.mode.set_auto_advance(cx.saves, on);
            self.refresh_status(cx);
        }
    }

    pub(super) fn auto_advance(&mut self, cx: &mut Context) {
        if self.may_auto_advance() && self.completion.is_none() && self.dealing.is_none() {
            self.next(cx);
        }
    }

    fn may_auto_advance(&self) -> bool {
        self.auto_advances() && self.session().is_some_and(Session::may_advance)
    }

    /// Waits for whatever the session is waiting for.
    pub(super) fn wait(&mut self) {
        self.effects
            .push(match self.session().and_then(Session::pending) {
                Some(Pending::Pause { millis }) => {
                    Effect::After(Task::Wait, millis, Intent::Act(Action::Continue))
                }
                Some(Pending::Search(position, search)) => {
                    Effect::Ask(Task::Wait, Request::Search(position, search))
                }
                None => Effect::Cancel(Task::Wait),
            });
    }

    /// A page that is hidden may never come back, so the time so far is saved.
    pub(super) fn set_hidden(&mut self, is_hidden: bool, cx: &mut Context) {
        self.is_hidden = is_hidden;
        self.run_clock(cx);
        if !is_hidden {
            return;
        }
        cx.saves.sync_all();
        if self.is_saved(cx) {
            if self.session().is_some_and(|it| it.outcome().is_none()) {
                self.save_place(cx);
            }
            self.note_last_played(cx);
        }
    }

    pub(super) fn run_clock(&mut self, cx: &mut Context) {
        if let Some(current) = &mut self.current {
            current.session.set_running(!self.is_hidden, cx.now);
        }
    }

    /// Whether the saved place is the one on the board.
    pub(super) fn is_saved(&self, cx: &mut Context) -> bool {
        self.current.as_ref().is_some_and(|current| {
            self.mode.place(cx.saves).is_some_and(|(puzzle, bookmark)| {
                puzzle == current.puzzle && bookmark.is_level_with(&current.session.bookmark())
            })
        })
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        if !self.is_saved(cx) {
            self.save_place(cx);
        }
    }

    /// For Home, which cannot be seen during play. So this is left out of each move's work.
    pub(super) fn note_last_played(&self, cx: &mut Context) {
        if let Some(current) = &self.current {
            let last = LastPlayed {
                route: self.mode.route(),
                caption: current.collection_title.clone(),
                place: Some((current.index + 1, current.count)),
                fen: fen::write(&current.session.resting_position()),
            };
            self.mode.note_last_played(cx.saves, last);
        }
    }

    fn save_place(&mut self, cx: &mut Context) {
        if let Some(Current {
            session, puzzle, ..
        }) = &self.current
            && !self
                .mode
                .save_place(cx, &puzzle.collection, session.bookmark())
        {
            let fault = cx.saves.faults().first().copied();
            self.ask(
                Task::Report,
                Request::ReportUnsaved(fault.unwrap_or(Fault::Blocked)),
            );
        }
    }

    pub(super) fn note_daily(&self, event: daily::Event, cx: &mut Context) {
        if let Mode::Daily(day) = self.mode {
            daily::note(cx, Game::Chess, day, event);
        }
    }

    fn record(&mut self, event: &Event, cx: &mut Context) {
        match (event, &self.current) {
            (
                &Event::FirstTry { won },
                Some(Current {
                    session, puzzle, ..
                }),
            ) => {
                let rated = self.mode == Mode::Rated;
                let first = FirstTry::new(
                    &puzzle.collection,
                    session.puzzle(),
                    won,
                    rated,
                    cx.now.wall,
                );
                (cx.saves.edit_or_default::<Trainer>(Trainer::KEY))
                    .record(first, &self.archive.history);
            }
            (Event::Judged { correct: false, .. }, _) => self.note_daily(daily::Event::Missed, cx),
            (Event::Hinted(_), _) => self.note_daily(daily::Event::Hint, cx),
            (Event::SolutionShown, _) => self.note_daily(daily::Event::SolutionShown, cx),
            (Event::Solved { .. }, Some(current)) if !self.mode.is_collection() => {
                self.note_daily(daily::Event::Won { millis: None }, cx);
                mark_solved(cx.saves, &current.puzzle);
            }
            _ => {}
        }
        if matches!(
            (event, &self.mode),
            (Event::FirstTry { .. }, _) | (Event::Solved { .. }, Mode::Daily(_))
        ) {
            self.refresh_status(cx);
        }
    }

    /// Ask before the solve is saved: solving a puzzle again completes nothing.
    fn completes_collection(&self, event: &Event, cx: &mut Context) -> bool {
        let (Event::Solved { .. }, Mode::Collection(id), Some(current)) =
            (event, &self.mode, &self.current)
        else {
            return false;
        };
        let solved = &cx.saves.get_or_default::<Progress>(id).solved;
        !solved.contains(&current.puzzle.id) && solved.len() + 1 >= current.count as usize
    }

    /// Tells what happened: to a screen reader, by sound, and to scripts.
    fn report(&mut self, events: &[Event], prompt_before: Option<Prompt>) {
        let Some(Current {
            session, puzzle, ..
        }) = &self.current
        else {
            return;
        };
        let played = Message::played(events, session, self.prompt(), prompt_before);
        self.effects.extend(played.map(Effect::Announce));
        self.effects.extend(events::effects(events, &puzzle.id));
        for event in events {
            if let Event::Hinted(Hint::Clue(clue)) = event {
                let report = Request::ReportClue(puzzle.id.clone(), clue.clone());
                self.effects.push(Effect::Ask(Task::Hint, report));
            }
        }
    }
}

impl Message {
    /// What to say of `events`, if anything, given the prompt after them and before.
    pub(in crate::app::chess) fn played(
        events: &[Event],
        session: &Session,
        prompt: Option<Prompt>,
        before: Option<Prompt>,
    ) -> Option<Self> {
        let moves = Vec::from_iter(events.iter().filter_map(|event| match event {
            Event::Moved(moved) => Some(*moved),
            _ => None,
        }));
        let in_full = session.pending().is_none();
        let is_verdict = events.iter().any(|it| matches!(it, Event::Judged { .. }));
        let prompt = prompt.filter(|it| Some(it) != before.as_ref() && (in_full || is_verdict));
        (prompt.is_some() || !moves.is_empty()).then_some(Self::Played {
            moves,
            prompt,
            in_full,
        })
    }
}
