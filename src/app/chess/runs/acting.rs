//! What a move, a skip or the solution does to a run.

use shakmaty::Position;

use super::{Cause, Intent, Message, News, OnBoard, RunPlay, Stage, Task};
use crate::{
    app::{
        chess::{
            events,
            place::mark_solved,
            play::{self, Request},
        },
        failure::WorkerFailure,
        flow::{Context, Effect},
    },
    chess::{
        play::{Action, Event, Outcome, Pending, Session},
        runs::{RunKind, Verdict},
        trainer::{FirstTry, Trainer},
        typing::Typed,
        verdict::Proof,
    },
};

/// Time for the player's own piece to land.
const STORM_REPLY_MILLIS: u32 = 200;
/// How long a solved puzzle stays up where there is no clock to beat.
const LINGER_MILLIS: u32 = 700;

impl RunPlay {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        let kind = self.kind;
        let Some(OnBoard { session, stage, .. }) = &mut self.board else {
            return;
        };
        let action = match (action, *stage) {
            (Action::Resume, Stage::InPlay) if session.is_replying() => Action::Continue,
            (Action::Continue, Stage::InPlay | Stage::Lingering) => Action::Continue,
            (it @ (Action::Play(_) | Action::Proved(_) | Action::Resume), Stage::InPlay) => it,
            (Action::ShowSolution, Stage::InPlay) if kind.is_cycle() => Action::ShowSolution,
            _ => return,
        };
        let (pending, prompt) = (session.pending(), session.prompt());
        let mut events = session.apply(action, cx.now);
        if kind == RunKind::Storm && session.is_replying() && session.moves_left() == 1 {
            events.extend(session.apply(Action::Continue, cx.now));
        }
        if events.is_empty() && session.pending() == pending {
            return;
        }
        if *stage == Stage::InPlay {
            (self.run.place, self.needs_saving) = (session.bookmark(), true);
        }
        let played = play::Message::played(&events, session, Some(session.prompt()), Some(prompt));
        events.iter().for_each(|event| self.record(event, cx));
        if let Some(board) = &self.board {
            self.effects
                .extend(events::effects(&events, &board.puzzle.id));
        }
        let bonus = self.news.filter(|news| matches!(news, News::Bonus(_)));
        (self.effects).extend(played.map(|it| Effect::Announce(Message(bonus, it))));
        self.wait();
    }

    pub(super) fn type_move(&mut self, typed: &Typed, cx: &mut Context) {
        self.took_typed_move = false;
        self.act(Action::Resume, cx);
        let scene = self.scene();
        let refusal = match typed.read(&scene.position) {
            _ if scene.legal.is_empty() => play::Message::NotYourMove,
            Err(error) => play::Message::BadMove(typed.text.trim().into(), error),
            Ok(m) => {
                self.took_typed_move = true;
                return self.act(Action::Play(m), cx);
            }
        };
        self.effects.push(Effect::Notify(Message(None, refusal)));
    }

    pub(super) fn skip(&mut self) {
        if self.may_skip() {
            self.news = Some(News::Skipped);
            self.decide(Verdict::Skipped, Stage::Done);
            self.wait();
        }
    }

    pub(super) fn take_search_failure(&mut self, failure: WorkerFailure, cx: &mut Context) {
        self.act(Action::Proved(Proof::Unknown), cx);
        (self.effects).push(Effect::Warn(Message(
            None,
            play::Message::SearchFailed(failure),
        )));
    }

    pub(super) fn read_pieces(&mut self) {
        let pieces = play::Message::Pieces(self.scene().position.board().clone());
        self.effects.push(Effect::Announce(Message(None, pieces)));
    }

    /// Waits for whatever the board is waiting for. A solution that was shown waits for Next.
    pub(super) fn wait(&mut self) {
        let session = self
            .session()
            .filter(|_| self.stage() != Stage::Done && !self.is_hidden);
        let is_solved = session.and_then(Session::outcome) == Some(Outcome::Solved);
        self.effects.push(match session.and_then(Session::pending) {
            Some(Pending::Pause { millis }) => {
                let millis = if self.kind == RunKind::Storm {
                    STORM_REPLY_MILLIS
                } else {
                    millis
                };
                Effect::After(Task::Wait, millis, Intent::Act(Action::Continue))
            }
            Some(Pending::Search(position, search)) => {
                Effect::Ask(Task::Wait, Request::Search(position, search))
            }
            None if is_solved => Effect::After(Task::Wait, LINGER_MILLIS, Intent::Next),
            None => Effect::Cancel(Task::Wait),
        });
    }

    fn record(&mut self, event: &Event, cx: &mut Context) {
        let Some(OnBoard {
            session, puzzle, ..
        }) = &self.board
        else {
            return;
        };
        let is_storm = self.kind == RunKind::Storm;
        match *event {
            Event::FirstTry { won } => {
                let first = FirstTry::new(
                    &puzzle.collection,
                    session.puzzle(),
                    won,
                    false,
                    cx.now.wall,
                );
                (cx.saves.edit_or_default::<Trainer>(Trainer::KEY))
                    .record(first, &self.archive.history);
            }
            Event::Judged { correct, .. } => {
                self.news = self
                    .run
                    .note_move(correct)
                    .filter(|_| is_storm)
                    .map(News::Bonus);
                if !correct && !self.kind.is_cycle() {
                    self.news = Some(News::Missed);
                    self.decide(Verdict::Missed, Stage::Done);
                    if !is_storm {
                        self.finish(Cause::Missed, cx);
                    }
                }
            }
            Event::Solved { attempts, .. } => {
                mark_solved(cx.saves, puzzle);
                if is_storm {
                    self.news.get_or_insert(News::Solved);
                }
                let verdict = if attempts == 0 {
                    Verdict::Solved
                } else {
                    Verdict::Missed
                };
                self.decide(
                    verdict,
                    if is_storm {
                        Stage::Done
                    } else {
                        Stage::Lingering
                    },
                );
            }
            Event::SolutionShown => self.decide(Verdict::Missed, Stage::Lingering),
            _ => {}
        }
    }

    fn decide(&mut self, verdict: Verdict, stage: Stage) {
        self.mark(verdict);
        self.set_stage(stage);
        self.supply.forget_failure();
    }
}
