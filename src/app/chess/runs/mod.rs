//! The screen of Storm, Streak and Cycles, and the workflows around it.
//!
//! The saved run is what counts. A tab takes in any other tab's before each thing that the player
//! does, and then [`RunPlay::settle`] works out what follows.

mod acting;
mod loading;
pub mod played;
pub mod sets;
mod supply;

use std::mem;

use self::supply::Supply;
use super::{
    ArchiveFailure, Lookup,
    archive::Archive,
    play::{self, Request},
};
use crate::{
    app::{
        failure::WorkerFailure,
        flow::{Context, Effect, Flow},
    },
    chess::{
        library::LibraryError,
        play::{Action, Outcome, Scene, Session},
        runs::{Run, RunKind, Score, Set},
        trainer::{PuzzleRef, archive::Updated},
        typing::Typed,
    },
};

pub struct RunPlay {
    pub kind: RunKind,
    pub run: Run,
    /// What a cycle goes through.
    pub set: Option<Set>,
    /// Of the earlier runs.
    pub best: Option<Score>,
    /// Counts the puzzles that were set up, so that the board knows a new one from a move.
    pub deals: u32,
    /// What the player's last move or skip came to.
    pub news: Option<News>,
    /// Shown in place of the board.
    pub stop: Option<Stop>,
    pub ending: Option<Ending>,
    /// Whether the last typed move was played, and so may be cleared from its field.
    pub took_typed_move: bool,
    board: Option<OnBoard>,
    supply: Supply,
    archive: Archive,
    is_open: bool,
    is_hidden: bool,
    has_been_saved: bool,
    needs_saving: bool,
    effects: Vec<Effect<Self>>,
}

struct OnBoard {
    session: Session,
    puzzle: PuzzleRef,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    InPlay,
    /// Decided, and left up for the player to see.
    Lingering,
    /// It stands there only until the next is ready.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Solved,
    Missed,
    Skipped,
    /// Seconds added to Storm's clock.
    Bonus(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    NoSet,
    NoPuzzles,
    /// The set's collection is not on this device.
    NoCollection,
    Unreadable(LibraryError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub cause: Cause,
    pub score: Score,
    /// Whether it beat an earlier run, and every other.
    pub is_best: bool,
}

/// How a finished run stands with the player's earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    First,
    /// By how many puzzles it passed this best score, or fell short of it.
    WithBest {
        ahead: i64,
        best: u32,
    },
    /// By how many seconds it was faster than the cycle before, which had this score.
    WithLastCycle {
        saved: i64,
        last: Score,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    TimeUp,
    Missed,
    OutOfPuzzles,
    /// By the player, here or in another tab.
    Stopped,
}

#[derive(Clone, Debug)]
pub enum Intent {
    /// Carries on with the saved run, or starts one.
    Open,
    Act(Action),
    Type(Typed),
    Skip,
    /// Leaves a puzzle that is decided.
    Next,
    End,
    ReadPieces,
    /// The player has chosen whether imported puzzles take part.
    SourcesChanged,
    /// The page was hidden or left, or has come back.
    Hidden(bool),
    SavesChanged,
    LookedUp(Lookup),
    Archived(Result<Updated, ArchiveFailure>),
    SearchFailed(WorkerFailure),
    /// The clock has reached a whole second, or a request that has no outcome is over.
    Tick,
}

/// A run makes the board screen's requests, and so gets its answers.
impl From<play::Intent> for Intent {
    fn from(answer: play::Intent) -> Self {
        match answer {
            play::Intent::LookedUp(lookup) => Self::LookedUp(lookup),
            play::Intent::Archived(reply) => Self::Archived(reply),
            play::Intent::Act(action) => Self::Act(action),
            play::Intent::SearchFailed(failure) => Self::SearchFailed(failure),
            _ => Self::Tick,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Deal,
    /// A pause or a search.
    Wait,
    Clock,
    WarmUp,
    Archive,
    Report,
}

/// What the board screen would say, after any news.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(pub Option<News>, pub play::Message);

impl RunPlay {
    pub fn new(kind: RunKind) -> Self {
        Self {
            kind,
            run: Run::default(),
            set: None,
            best: None,
            deals: 0,
            news: None,
            stop: None,
            ending: None,
            took_typed_move: false,
            board: None,
            supply: Supply::default(),
            archive: Archive::default(),
            is_open: false,
            is_hidden: false,
            has_been_saved: false,
            needs_saving: false,
            effects: Vec::new(),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.board.as_ref().map(|board| &board.session)
    }

    /// A touch during the reply has it played at once, so that the next move need not wait.
    pub fn scene(&self) -> Scene {
        let mut scene = self.session().map(Session::scene).unwrap_or_default();
        scene.astray |= self.session().is_some_and(Session::is_replying);
        if !self.is_in_play() {
            (scene.legal, scene.astray) = (Vec::new(), false);
        }
        scene
    }

    pub fn is_in_play(&self) -> bool {
        self.stage() == Stage::InPlay
    }

    /// Of the puzzle on the board, from 1.
    pub fn number(&self) -> usize {
        (self.run.marks.len() + usize::from(self.is_in_play())).max(1)
    }

    /// On Storm's clock, rounded up.
    pub fn seconds_left(&self) -> u64 {
        self.run.millis_left().div_ceil(1000)
    }

    pub fn may_skip(&self) -> bool {
        self.kind == RunKind::Streak && self.is_in_play() && self.run.has_skip()
    }

    pub fn has_next(&self) -> bool {
        self.stage() == Stage::Lingering && self.ending.is_none()
    }

    /// A cycle is only ever left for later.
    pub fn may_end(&self) -> bool {
        !self.kind.is_cycle() && self.ending.is_none() && self.run.has_score()
    }

    pub fn comparison(&self) -> Option<Comparison> {
        let score = self.ending?.score;
        let last = (self.set.as_ref()).and_then(|set| set.cycles.scores.last().copied());
        let seconds = |it: Score| (it.millis / 1000) as i64;
        Some(match (last, self.best) {
            (Some(last), _) => Comparison::WithLastCycle {
                saved: seconds(last) - seconds(score),
                last,
            },
            (None, Some(best)) => Comparison::WithBest {
                ahead: i64::from(score.solved) - i64::from(best.solved),
                best: best.solved,
            },
            (None, None) => Comparison::First,
        })
    }

    /// For a solve that stays up, and for an end that is no miss.
    pub fn celebrates(&self) -> bool {
        match self.ending {
            Some(ending) => ending.cause != Cause::Missed && ending.score.solved > 0,
            None => {
                self.stage() == Stage::Lingering
                    && self.session().and_then(Session::outcome) == Some(Outcome::Solved)
            }
        }
    }

    fn stage(&self) -> Stage {
        self.board.as_ref().map_or(Stage::Done, |board| board.stage)
    }

    fn set_stage(&mut self, stage: Stage) {
        if let Some(board) = &mut self.board {
            board.stage = stage;
        }
    }

    fn ask(&mut self, task: Task, request: Request) {
        self.effects.push(Effect::Ask(task, request));
    }
}

impl Flow for RunPlay {
    type Intent = Intent;
    type Request = Request;
    type Task = Task;
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let has_moved_on = self.follow_other_tabs(cx);
        self.run_clock(cx);
        match intent {
            Intent::Open => self.open(cx),
            // These were meant for what was on the board before.
            Intent::Act(_)
            | Intent::Type(_)
            | Intent::Skip
            | Intent::Next
            | Intent::LookedUp(_)
            | Intent::SearchFailed(_)
                if has_moved_on => {}
            Intent::Act(action) => self.act(action, cx),
            Intent::Type(typed) => self.type_move(&typed, cx),
            Intent::Skip => self.skip(),
            Intent::Next if self.has_next() => self.set_stage(Stage::Done),
            Intent::End if self.may_end() => self.finish(Cause::Stopped, cx),
            Intent::ReadPieces => self.read_pieces(),
            Intent::SourcesChanged => self.change_sources(cx),
            Intent::Hidden(is_hidden) => self.set_hidden(is_hidden),
            Intent::SavesChanged => self.look_for_set(cx),
            Intent::LookedUp(lookup) => self.supply.receive(lookup, self.kind),
            Intent::Archived(reply) => {
                let update = self.archive.receive(reply, cx.saves);
                self.ask_archive(update);
            }
            Intent::SearchFailed(failure) => self.take_search_failure(failure, cx),
            Intent::Next | Intent::End | Intent::Tick => {}
        }
        self.settle(cx);
        mem::take(&mut self.effects)
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::SavesChanged)
    }
}
