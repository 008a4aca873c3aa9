//! The screen on which puzzles are played, in any mode.

mod acting;
mod first_steps;
mod loading;
mod status;

pub use first_steps::FirstStep;
use shakmaty::{Board, Chess};
pub use status::{Completion, Offer, Standing};

use super::{
    ArchiveFailure, Halt, Lookup, Mode, Query,
    archive::Archive,
    dealing::{Dealing, Wanted},
};
use crate::{
    app::{
        failure::WorkerFailure,
        flow::{Context, Effect, Flow},
        saves::Fault,
    },
    chess::{
        engine::clue::Clue,
        library::query::Filter,
        notation::MoveError,
        play::{Action, Moved, Prompt, Search, Session},
        trainer::{
            PuzzleRef,
            archive::{Update, Updated},
        },
        typing::Typed,
    },
};

pub struct Play {
    pub mode: Mode,
    pub current: Option<Current>,
    /// Counts the puzzles that were set up, so that the board knows a new one from a move.
    pub deals: u32,
    /// Shown in place of the board.
    pub halt: Option<Halt>,
    pub completion: Option<Completion>,
    /// Whether the last typed move was played, and so may be cleared from its field.
    pub took_typed_move: bool,
    pub first_step: Option<FirstStep>,
    has_just_solved: bool,
    status: status::Status,
    dealing: Option<Dealing>,
    /// What to deal once the archive has been read.
    deferred: Option<Wanted>,
    archive: Archive,
    is_hidden: bool,
    has_warmed_up: bool,
    effects: Vec<Effect<Self>>,
}

pub struct Current {
    pub session: Session,
    pub puzzle: PuzzleRef,
    pub collection_title: String,
    /// Its place in the collection or the look-through, from 0.
    index: u32,
    count: u32,
}

#[derive(Clone, Debug)]
pub enum Intent {
    /// Deals the puzzle with this id, or else the one where the player left off.
    Open(Option<String>),
    /// From the collection's list.
    Pick(String),
    Next,
    Previous,
    Retry,
    Act(Action),
    Type(Typed),
    ReadPieces,
    SetFilter(Filter),
    SetAutoAdvance(bool),
    CloseCompletion,
    SkipFirstSteps,
    /// The page was hidden or left, or has come back.
    Hidden(bool),
    SavesChanged,
    LookedUp(Lookup),
    Archived(Result<Updated, ArchiveFailure>),
    SearchFailed(WorkerFailure),
    /// The tab that made the last move has not played the reply.
    TakeOver,
    AutoAdvance,
    /// The board has been up for a moment, so the worker may have the network.
    Idle,
    /// The end of a request that has no outcome.
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    LookUp(Query),
    Search(Box<Chess>, Search),
    /// Starts the worker, so that the first search is quick.
    WarmUp,
    Archive(Box<Update>),
    /// Sends `puzzle:persistence-warning`, which carries words.
    ReportUnsaved(Fault),
    /// Sends `puzzle:hint` for the puzzle with this id.
    ReportClue(String, Clue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Deal,
    /// A pause, a search or auto-advance.
    Wait,
    Idle,
    WarmUp,
    Archive,
    Report,
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Dealt(Prompt, Board),
    Pieces(Board),
    /// The moves on the board, then the prompt's heading alone or the whole of it.
    Played {
        moves: Vec<Moved>,
        prompt: Option<Prompt>,
        in_full: bool,
    },
    NotYourMove,
    BadMove(String, MoveError),
    FirstOfFilter,
    Halted(Halt),
    SearchFailed(WorkerFailure),
}

impl Play {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            current: None,
            deals: 0,
            halt: None,
            completion: None,
            took_typed_move: false,
            first_step: None,
            has_just_solved: false,
            status: Default::default(),
            dealing: None,
            deferred: None,
            archive: Archive::default(),
            is_hidden: false,
            has_warmed_up: false,
            effects: Vec::new(),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.current.as_ref().map(|current| &current.session)
    }

    fn ask(&mut self, task: Task, request: Request) {
        self.effects.push(Effect::Ask(task, request));
    }
}

impl Flow for Play {
    type Intent = Intent;
    type Request = Request;
    type Task = Task;
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Open(id) => self.open(id, cx),
            Intent::Pick(id) => self.deal(Wanted::Puzzle(id), cx),
            Intent::Next => self.next(cx),
            Intent::Previous => self.previous(cx),
            Intent::Retry => self.retry(cx),
            Intent::Act(action) => self.act(action, cx),
            Intent::Type(typed) => self.type_move(&typed, cx),
            Intent::ReadPieces => self.read_pieces(),
            Intent::SetFilter(filter) => self.set_filter(filter, cx),
            Intent::SetAutoAdvance(on) => self.set_auto_advance(on, cx),
            Intent::CloseCompletion => self.completion = None,
            Intent::SkipFirstSteps => self.skip_first_steps(cx),
            Intent::Hidden(is_hidden) => self.set_hidden(is_hidden, cx),
            Intent::SavesChanged => self.follow_other_tabs(cx),
            Intent::LookedUp(lookup) => self.take_lookup(lookup, cx),
            Intent::Archived(reply) => self.take_archive(reply, cx),
            Intent::SearchFailed(failure) => self.take_search_failure(failure, cx),
            Intent::TakeOver => self.wait(),
            Intent::AutoAdvance => self.auto_advance(cx),
            Intent::Idle => self.use_idle_time(cx),
            Intent::Done => {}
        }
        std::mem::take(&mut self.effects)
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::SavesChanged)
    }
}
