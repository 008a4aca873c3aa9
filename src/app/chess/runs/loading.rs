//! Taking up the saved run, getting its next puzzle onto the board, and ending it.

use std::{mem, sync::Arc};

use shakmaty::Position;

use super::{Cause, Ending, Intent, Message, OnBoard, RunPlay, Stage, Stop, Task, supply::Supply};
use crate::{
    app::{
        chess::{
            Mode, events,
            play::{self, Request},
        },
        flow::{Context, Cue, Effect},
        saves::Fault,
    },
    chess::{
        Puzzle,
        play::{Bookmark, Pending, Progress, Session},
        runs::{Drawn, InProgress, Mark, Results, RunKind, Score, Verdict},
        trainer::{PuzzleRef, archive::Update},
    },
};

impl RunPlay {
    pub(super) fn open(&mut self, cx: &mut Context) {
        (self.ending, self.has_been_saved) = (None, false);
        self.set_stage(Stage::Done);
        self.load(cx);
        let update = self.archive.refresh(cx.saves);
        self.ask_archive(update);
        // A move that may mate in another way is checked there.
        self.ask(Task::WarmUp, Request::WarmUp);
    }

    /// Says whether another tab has taken the run further, or ended it.
    pub(super) fn follow_other_tabs(&mut self, cx: &mut Context) -> bool {
        if !self.is_open || self.ending.is_some() || self.stop == Some(Stop::NoSet) {
            return false;
        }
        cx.saves.sync(InProgress::KEY);
        let runs = cx.saves.get_or_default::<InProgress>(InProgress::KEY);
        let is_behind = match runs.get(self.kind) {
            Some(saved) if saved.is_on_puzzle_of(&self.run) => {
                let (theirs, ours) = (&saved.place, &self.run.place);
                !theirs.is_level_with(ours) || theirs.elapsed_ms > ours.elapsed_ms
            }
            Some(_) if self.has_been_saved => true,
            Some(_) => (runs.unscored(self.kind, &cx.saves.get_or_default(Results::KEY))).is_some(),
            None => self.has_been_saved,
        };
        if is_behind {
            cx.saves.sync(Results::KEY);
            self.load(cx);
        }
        is_behind
    }

    pub(super) fn look_for_set(&mut self, cx: &mut Context) {
        let results = cx.saves.get_or_default::<Results>(Results::KEY);
        if results.scores(self.kind).is_none() {
            self.load(cx);
        }
    }

    /// A run that has not begun starts afresh. Any other changes from its next puzzle.
    pub(super) fn change_sources(&mut self, cx: &mut Context) {
        if self.ending.is_some() || self.kind.is_cycle() {
            return;
        }
        if !self.run.has_begun() {
            self.run.puzzles.truncate(self.run.marks.len());
            (self.run.place, self.needs_saving) = (Bookmark::default(), true);
            self.set_stage(Stage::Done);
        }
        self.restock(cx);
    }

    pub(super) fn set_hidden(&mut self, is_hidden: bool) {
        // A page that is hidden may never come back, so the time so far is saved.
        self.needs_saving |= is_hidden && !self.is_hidden && self.is_in_play();
        self.is_hidden = is_hidden;
        self.wait();
    }

    /// Brings the run's time up to the present, and ends a Storm that has none left.
    pub(super) fn run_clock(&mut self, cx: &mut Context) {
        let runs = self.clock_runs();
        if let Some(board) = self.board.as_mut().filter(|it| it.stage == Stage::InPlay) {
            board.session.set_running(runs, cx.now);
            self.run.place.elapsed_ms = board.session.elapsed(cx.now);
        }
        if self.kind == RunKind::Storm && self.is_under_way() && self.run.millis_left() == 0 {
            self.finish(Cause::TimeUp, cx);
        }
    }

    /// Does whatever the state now calls for. A hidden tab leaves dealing to the one in use.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        self.run_clock(cx);
        if self.is_under_way() && !self.is_hidden {
            self.advance(cx);
        }
        if self.is_under_way() && !self.is_hidden {
            let dealt = self.run.marks.len() + usize::from(self.is_in_play());
            if let Some(query) =
                (self.supply).query(self.kind, &self.run, self.set.as_ref(), dealt, cx)
            {
                self.ask(Task::Deal, Request::LookUp(query));
            }
        }
        self.run_clock(cx);
        if mem::take(&mut self.needs_saving) && self.ending.is_none() {
            self.save(cx);
        }
        if self.kind == RunKind::Storm && self.clock_runs() {
            let to_next_second = (self.run.millis_left().saturating_sub(1) % 1000 + 1) as u32;
            (self.effects).push(Effect::After(Task::Clock, to_next_second, Intent::Tick));
        }
    }

    pub(super) fn finish(&mut self, cause: Cause, cx: &mut Context) {
        if self.is_in_play() {
            self.set_stage(Stage::Done);
        }
        let now = cx.now.wall;
        // In this order, so that a page killed between the two writes does not lose the score.
        (cx.saves.edit_or_default::<Results>(Results::KEY)).record(self.kind, &self.run, now);
        (cx.saves.edit_or_default::<InProgress>(InProgress::KEY)).set(self.kind, None, now);
        self.end_with(cause, self.run.score(now));
        if cause == Cause::TimeUp {
            self.effects.push(Effect::Cue(Cue::Win));
        }
        let update = self.archive.refresh(cx.saves);
        self.ask_archive(update);
    }

    pub(super) fn ask_archive(&mut self, update: Option<Update>) {
        if let Some(update) = update {
            self.ask(Task::Archive, Request::Archive(Box::new(update)));
        }
    }

    /// Whether the run has been opened, and can go on.
    fn is_under_way(&self) -> bool {
        self.is_open && self.ending.is_none() && self.stop.is_none()
    }

    fn clock_runs(&self) -> bool {
        let pending = self.session().and_then(Session::pending);
        self.is_in_play()
            && !self.is_hidden
            && !matches!(pending, Some(Pending::Search(..)))
            && (self.kind != RunKind::Storm || self.run.has_begun())
    }

    fn end_with(&mut self, cause: Cause, score: Score) {
        let is_best = self.best.is_some_and(|best| score.beats(&best, self.kind));
        self.stop = None;
        self.ending = Some(Ending {
            cause,
            score,
            is_best,
        });
    }

    fn load(&mut self, cx: &mut Context) {
        let results = cx.saves.get_or_default::<Results>(Results::KEY);
        let Some(scores) = results.scores(self.kind) else {
            (self.board, self.stop) = (None, Some(Stop::NoSet));
            return;
        };
        if let Some(score) = scores.of(&self.run).filter(|_| self.has_been_saved) {
            self.set_stage(Stage::Done);
            return self.end_with(Cause::Stopped, score);
        }
        let runs = cx.saves.get_or_default::<InProgress>(InProgress::KEY);
        let saved = runs.unscored(self.kind, &results);
        let run = saved
            .cloned()
            .unwrap_or_else(|| scores.new_run(cx.now.wall));
        let before = mem::replace(&mut self.run, run);
        (self.set, self.best) = (results.set(self.kind).cloned(), scores.best(self.kind));
        (self.stop, self.news, self.is_open) = (None, None, true);
        self.has_been_saved = saved.is_some();
        match &mut self.board {
            Some(OnBoard {
                session,
                stage: Stage::InPlay,
                ..
            }) if before.is_on_puzzle_of(&self.run) => {
                *session = Session::resume(session.puzzle().clone(), &self.run.place);
            }
            _ => {
                self.set_stage(Stage::Done);
                self.restock(cx);
            }
        }
        self.wait();
    }

    /// Rated's puzzle is kept out, since a try here would let the player skip it there.
    fn restock(&mut self, cx: &mut Context) {
        let rated = Mode::Rated
            .place(cx.saves)
            .filter(|(_, place)| place.outcome.is_none());
        let results = cx.saves.get_or_default::<Results>(Results::KEY);
        let last = results.scores(self.kind).and_then(|it| it.last.as_ref());
        let stale = last
            .iter()
            .flat_map(|run| &run.puzzles)
            .map(|it| it.puzzle().key());
        self.supply = Supply::new(
            Vec::from_iter(rated.map(|(puzzle, _)| puzzle.key())),
            stale.collect(),
        );
        self.effects.push(Effect::Cancel(Task::Deal));
    }

    fn advance(&mut self, cx: &mut Context) {
        while self.stage() == Stage::Done
            && let Some(next) = self.supply.ready.pop_front()
        {
            match next {
                Some((puzzle, checked)) => self.set_up(puzzle, checked, cx),
                None => self.mark(Verdict::Gone),
            }
        }
        let is_through =
            (self.set.as_ref()).is_some_and(|set| self.run.marks.len() >= set.puzzles.len());
        let end = match is_through {
            true => Some(Stop::NoPuzzles),
            false => self.supply.end.filter(|_| self.stage() == Stage::Done),
        };
        match end {
            Some(Stop::NoPuzzles) if self.run.has_score() => self.finish(Cause::OutOfPuzzles, cx),
            Some(Stop::NoPuzzles) => {
                // The next visit starts afresh, by when there may be puzzles again.
                (self.stop, self.needs_saving) = (end, false);
                if let Some(runs) = cx.saves.edit::<InProgress>(InProgress::KEY) {
                    runs.set(self.kind, None, cx.now.wall);
                }
            }
            _ => self.stop = end,
        }
    }

    /// Decides the puzzle that was next or in play.
    pub(super) fn mark(&mut self, verdict: Verdict) {
        let millis = mem::take(&mut self.run.place).elapsed_ms;
        self.run.marks.push(Mark(verdict, millis));
        self.needs_saving = true;
    }

    fn set_up(&mut self, puzzle: PuzzleRef, checked: Arc<Puzzle>, cx: &mut Context) {
        if self.set.is_none() && self.run.puzzles.len() <= self.run.marks.len() {
            let PuzzleRef { collection, id } = puzzle.clone();
            self.run
                .puzzles
                .push(Drawn(collection, id, checked.rating()));
            self.needs_saving = true;
        }
        let session = Session::resume(checked, &self.run.place);
        if self.needs_saving && self.set.is_none() {
            self.run.place = session.bookmark();
        }
        let mut progress = Progress::default();
        progress.auto_advance = true;
        progress.record(&puzzle.collection, session.bookmark(), cx.now.wall);
        let (name, detail) = events::load(session.puzzle().definition(), &progress);
        let dealt =
            play::Message::Dealt(session.prompt(), session.scene().position.board().clone());
        (self.effects).extend([
            Effect::Emit(name, detail),
            Effect::Announce(Message(self.news, dealt)),
        ]);
        // A new edition of the puzzle may end where the saved place stands.
        let is_over = session.outcome().is_some();
        self.board = Some(OnBoard {
            session,
            puzzle,
            stage: Stage::InPlay,
        });
        self.deals += 1;
        if is_over {
            self.mark(Verdict::Gone);
            self.set_stage(Stage::Done);
        }
        self.wait();
    }

    fn save(&mut self, cx: &mut Context) {
        let runs = cx.saves.edit_or_default::<InProgress>(InProgress::KEY);
        runs.set(self.kind, Some(self.run.clone()), cx.now.wall);
        self.has_been_saved = true;
        if !cx.saves.is_stored(InProgress::KEY) {
            let fault = cx.saves.faults().first().copied().unwrap_or(Fault::Blocked);
            self.ask(Task::Report, Request::ReportUnsaved(fault));
        }
    }
}
