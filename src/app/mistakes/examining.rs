//! Examining the games that wait, newest first, on whatever screen the player is.

use crate::{
    app::{
        failure::{EngineFailure, Never},
        flow::{Context, Effect, Flow},
        saves::Saves,
    },
    chess::{
        library::{ImportId, LibraryError, own::KeepError},
        mistakes::Queue,
        play::Preferences,
        uci::{Answer, Question, Step, Transcript},
    },
    common::database::DatabaseError,
};

/// For the estimate, until this device has been timed.
const TYPICAL_GAME_MILLIS: u64 = 5000;
const BUSY_RETRY_MILLIS: u32 = 5000;

#[derive(Default)]
pub struct Examining {
    queue: Option<Queue>,
    /// Of the game that is next in the queue. It outlasts a pause, and a failure of the engine.
    transcript: Transcript,
    is_wanted: bool,
    has_engine: bool,
    is_hidden: bool,
    /// How many analysis boards want the engine.
    borrowers: u32,
    failure: Option<Failure>,
    waiting_for: Option<Wait>,
    pace: Pace,
}

#[derive(Clone, Copy, PartialEq)]
enum Wait {
    Queue,
    Game,
}

#[derive(Default)]
struct Pace {
    /// When the current game was begun, unless it has been interrupted since.
    since: Option<u64>,
    games: u64,
    millis: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Engine(EngineFailure),
    Keep(KeepError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// No game is waiting.
    Idle,
    Paused,
    NeedsEngine,
    Running {
        seconds_left: u64,
    },
    Failed(Failure),
}

pub enum Intent {
    /// Reads the queue again, and carries on if the player has not paused.
    Refresh,
    /// Also ends a pause, or a failure.
    Start,
    Pause,
    DropWaiting,
    EngineReady(bool),
    Hidden(bool),
    /// An analysis board has opened, or has closed.
    EngineBorrowed(bool),
    SavesChanged,
    QueueRead(Result<Queue, KeepError>),
    Examined(Result<Step<Queue>, KeepError>),
    Answered(Result<Answer, EngineFailure>),
    /// The database may be free again.
    Due,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    ReadQueue,
    EmptyQueue,
    Examine {
        key: String,
        answers: Vec<Answer>,
        import: ImportId,
    },
    Search(Question),
}

/// Whether a visit should take up the work by itself.
pub fn is_wanted(saves: &mut Saves) -> bool {
    (saves.get_or_default::<Preferences>(Preferences::KEY)).examines_games
}

impl Flow for Examining {
    type Intent = Intent;
    type Request = Request;
    type Task = ();
    type Message = Never;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::SavesChanged if self.is_wanted == is_wanted(cx.saves) => {}
            Intent::Refresh | Intent::SavesChanged => {
                self.is_wanted = is_wanted(cx.saves);
                return self.read_queue(Request::ReadQueue);
            }
            Intent::Start => {
                self.want(true, cx);
                return self.read_queue(Request::ReadQueue);
            }
            Intent::DropWaiting => return self.read_queue(Request::EmptyQueue),
            Intent::Pause => self.want(false, cx),
            Intent::EngineReady(is_ready) => self.has_engine = is_ready,
            Intent::Hidden(is_hidden) => self.is_hidden = is_hidden,
            Intent::EngineBorrowed(true) => self.borrowers += 1,
            Intent::EngineBorrowed(false) => self.borrowers = self.borrowers.saturating_sub(1),
            Intent::Examined(Err(KeepError::Library(LibraryError::Database(
                DatabaseError::Busy,
            )))) => {
                self.pace.since = None;
                return vec![Effect::After((), BUSY_RETRY_MILLIS, Intent::Due)];
            }
            reply => {
                self.waiting_for = None;
                self.take(reply, cx);
            }
        }
        Vec::from_iter(self.carry_on(cx))
    }

    fn on_saves_changed() -> Option<Intent> {
        Some(Intent::SavesChanged)
    }
}

impl Examining {
    /// `None` until it has been read.
    pub fn queue(&self) -> Option<&Queue> {
        self.queue.as_ref()
    }

    pub fn activity(&self) -> Activity {
        let waiting = self.queue.as_ref().map_or(0, |queue| queue.waiting);
        match self.failure {
            Some(failure) => Activity::Failed(failure),
            None if waiting == 0 => Activity::Idle,
            None if !self.is_wanted => Activity::Paused,
            None if !self.has_engine => Activity::NeedsEngine,
            None => {
                // The guess counts as one game, so that one short game does not set the pace.
                let each = (self.pace.millis + TYPICAL_GAME_MILLIS) / (self.pace.games + 1);
                let seconds_left = (each * u64::from(waiting)).div_ceil(1000);
                Activity::Running { seconds_left }
            }
        }
    }

    fn want(&mut self, is_wanted_now: bool, cx: &mut Context) {
        self.is_wanted = is_wanted_now;
        if is_wanted(cx.saves) != is_wanted_now {
            (cx.saves.edit_or_default::<Preferences>(Preferences::KEY)).examines_games =
                is_wanted_now;
        }
    }

    fn read_queue(&mut self, request: Request) -> Vec<Effect<Self>> {
        (self.failure, self.waiting_for) = (None, Some(Wait::Queue));
        vec![Effect::Ask((), request)]
    }

    fn take(&mut self, reply: Intent, cx: &mut Context) {
        match reply {
            Intent::QueueRead(Ok(queue)) => self.take_queue(queue, cx),
            Intent::Examined(Ok(Step::Ask(questions))) => {
                self.transcript.questions = questions.into()
            }
            Intent::Examined(Ok(Step::Done(queue))) => {
                if let Some(since) = self.pace.since.take() {
                    self.pace.games += 1;
                    self.pace.millis += cx.now.monotonic.saturating_sub(since);
                }
                self.transcript = Transcript::default();
                self.take_queue(queue, cx);
            }
            Intent::Answered(Ok(answer)) => self.transcript.answer(answer),
            Intent::Answered(Err(failure)) => self.failure = Some(Failure::Engine(failure)),
            Intent::QueueRead(Err(error)) | Intent::Examined(Err(error)) => {
                self.failure = Some(Failure::Keep(error));
            }
            _ => {}
        }
    }

    fn take_queue(&mut self, queue: Queue, cx: &mut Context) {
        if self.queue.as_ref().is_none_or(|old| old.next != queue.next) {
            self.transcript = Transcript::default();
        }
        if queue.next.is_none() {
            self.want(false, cx);
        }
        self.queue = Some(queue);
    }

    fn carry_on(&mut self, cx: &Context) -> Option<Effect<Self>> {
        let is_running = matches!(self.activity(), Activity::Running { .. });
        if !is_running || self.is_hidden || self.borrowers > 0 {
            self.pace.since = None;
            let stopped = self.waiting_for.take_if(|wait| *wait == Wait::Game);
            return stopped.map(|_| Effect::Cancel(()));
        }
        let key = (self.queue.as_ref()?.next.clone()).filter(|_| self.waiting_for.is_none())?;
        self.waiting_for = Some(Wait::Game);
        if self.transcript == Transcript::default() {
            self.pace.since = Some(cx.now.monotonic);
        }
        let request = match self.transcript.questions.front() {
            Some(question) => Request::Search(question.clone()),
            None => Request::Examine {
                key,
                answers: self.transcript.answers.clone(),
                import: ImportId::new(cx.now.wall, cx.seed as u32),
            },
        };
        Some(Effect::Ask((), request))
    }
}
