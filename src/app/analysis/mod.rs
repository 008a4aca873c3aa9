//! The analysis board: moving through variations, with the engine's view of each position.

mod composing;
mod evaluating;
mod moving;

pub use composing::{Composing, MOST_PLAYERS_MOVES};
pub use evaluating::{Assessment, EngineLine, EngineState, LINES};
use shakmaty::{Board, Color, Move};

use super::{
    failure::{EngineFailure, JobError},
    flow::{Context, Effect, Flow},
};
use crate::chess::{
    PuzzleDefinition,
    analysis::{NodeId, OpenError, Opened, Tree},
    library::{ImportId, own::KeepError},
    notation::MoveError,
    play::Moved,
    soundness::Flaw,
    typing::Typed,
    uci::{Answer, Question, Step, Transcript},
};

#[derive(Default)]
pub struct Analysis {
    pub tree: Tree,
    /// The move that led to the position on the board.
    pub at: NodeId,
    /// Counts the games that were opened, so that the board knows a new one from a move.
    pub openings: u32,
    /// What follows `#/chess/` in the address to return to.
    pub back: String,
    /// Why the last text was not opened.
    pub refusal: Option<JobError<OpenError>>,
    pub composing: Composing,
    pub took_typed_move: bool,
    pub is_engine_off: bool,
    black_at_bottom: bool,
    has_engine: bool,
    is_hidden: bool,
    evaluation: evaluating::Evaluation,
    /// The puzzle that is being checked.
    draft: Option<(PuzzleDefinition, Transcript)>,
    /// What the engine, or the worker on its behalf, is busy with.
    busy_with: Option<Purpose>,
    effects: Vec<Effect<Self>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Evaluation,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Node(NodeId),
    Back,
    Forward,
    Start,
    End,
    /// Another move in place of this one.
    NextAlternative,
    PreviousAlternative,
}

pub enum Intent {
    /// With the segments of the address after its route. With none, it opens what was saved.
    Open(Vec<String>),
    /// A FEN, or PGN.
    Paste(String),
    Pasted(Result<Opened, JobError<OpenError>>),
    NewGame,
    Play(Move),
    Type(Typed),
    /// The first move of one of the engine's lines, from 0.
    PlayLine(usize),
    Go(Goal),
    Flip,
    Promote,
    Delete,
    ReadPosition,
    SetEngine(bool),
    EngineReady(bool),
    Hidden(bool),
    Retry,
    /// The search so far, and the rank of the line that has just changed.
    Thinking(Answer, usize),
    Evaluated(Result<Answer, EngineFailure>),
    /// Checks the moves from `first` to `last`, and keeps them as a puzzle.
    Compose {
        first: NodeId,
        last: NodeId,
        title: String,
    },
    Checked(Result<Step<Result<String, Flaw>>, KeepError>),
    Answered(Result<Answer, EngineFailure>),
    StopComposing,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    Read(String),
    Evaluate(Question),
    Check {
        puzzle: Box<PuzzleDefinition>,
        answers: Vec<Answer>,
        import: ImportId,
    },
    Search(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Read,
    Engine,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Moved(Moved),
    AtStart,
    Position(Board, Vec<EngineLine>),
    BadMove(String, MoveError),
    BadAddress,
    Full,
    /// What was left out of a text: so many ends of variations, and its further games.
    OpenedInPart(u32, bool),
}

impl Flow for Analysis {
    type Intent = Intent;
    type Request = Request;
    type Task = Task;
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        match intent {
            Intent::Open(segments) => self.open(&segments, cx),
            Intent::Paste(text) => self.paste(text, cx),
            Intent::Pasted(outcome) => self.take_pasted(outcome, cx),
            Intent::NewGame => self.set_up(Tree::default(), cx),
            Intent::Play(m) => self.play(m, cx),
            Intent::Type(typed) => self.type_move(&typed, cx),
            Intent::PlayLine(index) => self.play_line(index, cx),
            Intent::Go(goal) => self.go(goal, cx),
            Intent::Flip => {
                self.black_at_bottom ^= true;
                self.save(cx);
            }
            Intent::Promote => self.edit(Tree::promote, cx),
            Intent::Delete => self.edit(Tree::delete, cx),
            Intent::ReadPosition => self.read_position(),
            Intent::SetEngine(is_on) => {
                self.is_engine_off = !is_on;
                self.evaluation = Default::default();
                self.save(cx);
            }
            Intent::EngineReady(is_ready) => self.has_engine = is_ready,
            Intent::Hidden(is_hidden) => self.is_hidden = is_hidden,
            Intent::Retry => self.evaluation.failure = None,
            Intent::Thinking(answer, rank) => self.take_thought(&answer, rank),
            Intent::Evaluated(outcome) => self.take_evaluation(outcome),
            Intent::Compose { first, last, title } => self.compose(first, last, &title),
            Intent::Checked(step) => self.take_check(step),
            Intent::Answered(answer) => self.take_answer(answer),
            Intent::StopComposing => (self.draft, self.composing) = (None, Composing::Choosing),
        }
        self.direct_engine(cx);
        std::mem::take(&mut self.effects)
    }
}

impl Analysis {
    pub fn bottom(&self) -> Color {
        Color::from_black(self.black_at_bottom)
    }

    /// The check of a puzzle comes before the position on the board, and a hidden page gets neither.
    fn direct_engine(&mut self, cx: &Context) {
        let purpose = match self.draft {
            _ if self.is_hidden || !self.has_engine => None,
            Some(_) => Some(Purpose::Puzzle),
            None => self.wants_evaluation().then_some(Purpose::Evaluation),
        };
        if std::mem::replace(&mut self.busy_with, purpose) == purpose {
            return;
        }
        let request = purpose.and_then(|purpose| match purpose {
            Purpose::Evaluation => Some(self.evaluation_request()),
            Purpose::Puzzle => self.check_request(cx),
        });
        let ask = |request| Effect::Ask(Task::Engine, request);
        (self.effects).push(request.map_or(Effect::Cancel(Task::Engine), ask));
    }
}
