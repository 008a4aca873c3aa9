//! One puzzle being solved.

use std::sync::Arc;

use shakmaty::{Chess, Move, Position, Square};

use super::{Action, Bookmark, Event, Pending, study::Study};
use crate::{
    chess::{Line, Puzzle, notation},
    common::time::Now,
};

const REPLY_PAUSE_MS: u32 = 450;
const WRONG_MOVE_PAUSE_MS: u32 = 700;
const DEMONSTRATION_PAUSE_MS: u32 = 750;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub(super) puzzle: Arc<Puzzle>,
    /// The line being played: the first that matches the moves so far.
    pub(super) line: Line,
    /// How many moves of `line` have been played, replies included.
    pub(super) cursor: usize,
    pub(super) phase: Phase,
    pub(super) attempts: u32,
    pub(super) hints: u32,
    /// The piece that a hint points at, until the right move is made.
    pub(super) hinted: Option<Square>,
    /// Whether a hint came after the last move, and so is what the prompt should say.
    pub(super) hint_is_fresh: bool,
    /// The last wrong move at this point of the line.
    pub(super) mistake: Option<Move>,
    /// Decided once, so that playing more defences changes nothing.
    pub(super) outcome: Option<Outcome>,
    /// Lines that were played to their end, to tell which defences are left.
    pub(super) finished_lines: Vec<Line>,
    pub(super) elapsed_ms: u64,
    last_action_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved,
    Shown,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phase {
    PlayersTurn,
    Replying,
    /// The move is in no line, but may mate just as fast.
    Proving(Move),
    /// The move stays on the board for a moment before it is taken back.
    Wrong(Move),
    Asking(Move),
    /// `moves` starts with the wrong move, and the first `shown` of them are on the board.
    Refuting {
        moves: Line,
        shown: usize,
        comment: String,
    },
    Demonstrating,
    Finished(Study),
}

impl Session {
    pub fn new(puzzle: Arc<Puzzle>, now: Now) -> Self {
        Self::resume(puzzle, &Bookmark::default(), now)
    }

    /// Carries on from a bookmark. One that does not fit the puzzle starts it again.
    pub fn resume(puzzle: Arc<Puzzle>, bookmark: &Bookmark, now: Now) -> Self {
        let (line, cursor) = bookmark.place_in(&puzzle);
        let ended = (cursor == line.len()).then_some(Outcome::Solved);
        let mut session = Self {
            outcome: bookmark
                .outcome
                .filter(|_| cursor == bookmark.cursor)
                .or(ended),
            puzzle,
            line,
            cursor,
            phase: Phase::PlayersTurn,
            attempts: bookmark.attempts,
            hints: bookmark.hints,
            hinted: None,
            hint_is_fresh: bookmark.hints > 0 && cursor == 0,
            mistake: None,
            finished_lines: Vec::new(),
            elapsed_ms: bookmark.elapsed_ms,
            last_action_at: now.monotonic,
        };
        session.settle();
        session
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            puzzle_id: self.puzzle.id().into(),
            cursor: self.cursor,
            attempts: self.attempts,
            hints: self.hints,
            line: self.line.iter().copied().map(notation::uci).collect(),
            outcome: self.outcome,
            elapsed_ms: self.elapsed_ms,
        }
    }

    /// An action that makes no sense at this point, such as an illegal move, changes nothing.
    pub fn apply(&mut self, action: Action, now: Now) -> Vec<Event> {
        if self.outcome.is_none() {
            let thinking = now.monotonic.saturating_sub(self.last_action_at);
            self.elapsed_ms = self.elapsed_ms.saturating_add(thinking);
        }
        self.last_action_at = now.monotonic;

        let mut events = Vec::new();
        let on_first_try = self.first_try().is_none();
        match action {
            Action::AnotherDefence => self.try_another_defence(),
            _ if self.is_finished() => self.study(action, &mut events),
            Action::Play(m) => self.play(m, &mut events),
            Action::Hint => self.hint(&mut events),
            Action::ShowSolution => self.show_solution(),
            Action::WhyNot => self.ask_why_not(&mut events),
            Action::Resume if self.is_astray() => self.settle(),
            Action::Continue => self.carry_on(&mut events),
            Action::Searched { moves, comment } => self.take_search(&moves, comment, &mut events),
            Action::Resume | Action::View(_) | Action::StepBack | Action::StepForward => {}
        }
        if let Some(won) = self.first_try().filter(|_| on_first_try) {
            events.insert(0, Event::FirstTry { won });
        }
        events
    }

    pub fn pending(&self) -> Option<Pending> {
        let pause = |millis| Some(Pending::Pause { millis });
        match &self.phase {
            Phase::PlayersTurn => None,
            Phase::Replying => pause(REPLY_PAUSE_MS),
            Phase::Wrong(_) => pause(WRONG_MOVE_PAUSE_MS),
            Phase::Demonstrating => pause(DEMONSTRATION_PAUSE_MS),
            Phase::Refuting { moves, shown, .. } if *shown < moves.len() => {
                pause(DEMONSTRATION_PAUSE_MS)
            }
            Phase::Refuting { .. } => None,
            &Phase::Proving(m) => Some(Pending::MateProof {
                position: self.position(),
                m,
                moves_left: self.moves_to_mate()?,
            }),
            &Phase::Asking(wrong) => Some(Pending::Refutation {
                position: self.position(),
                wrong,
                solution: self.line[self.cursor..].to_vec(),
            }),
            Phase::Finished(study) => study.awaits_answer().then(|| Pending::Answer {
                position: self.position_after(&study.moves(&self.line)),
            }),
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Finished(_))
    }

    /// Whether auto-advance may move on: it waits for a player who has more to look at.
    pub fn may_advance(&self) -> bool {
        self.outcome == Some(Outcome::Solved)
            && self.phase == Phase::Finished(Study::at(self.line.len()))
            && !self.has_another_defence()
    }

    /// Whether the first try was won, once that is decided.
    pub fn first_try(&self) -> Option<bool> {
        if self.attempts > 0 || self.hints > 0 {
            return Some(false);
        }
        self.outcome.map(|outcome| outcome == Outcome::Solved)
    }

    pub(super) fn position(&self) -> Chess {
        self.position_after(&self.line[..self.cursor])
    }

    pub(super) fn position_after(&self, moves: &[Move]) -> Chess {
        notation::position_after(self.puzzle.start(), moves)
    }

    fn is_mating_line(&self, line: &[Move]) -> bool {
        line.len() % 2 == 1 && self.position_after(line).is_checkmate()
    }

    /// The player's moves that are left, if the line ends with the player giving mate.
    fn moves_to_mate(&self) -> Option<usize> {
        let left = (self.line.len() - self.cursor).div_ceil(2);
        self.is_mating_line(&self.line).then_some(left)
    }

    /// Enters the phase that the cursor calls for, with nothing else on the board.
    pub(super) fn settle(&mut self) {
        self.phase = if self.cursor == self.line.len() {
            self.finished_lines.push(self.line.clone());
            Phase::Finished(Study::at(self.cursor))
        } else if self.outcome == Some(Outcome::Shown) {
            Phase::Demonstrating
        } else if self.cursor % 2 == 1 {
            Phase::Replying
        } else {
            Phase::PlayersTurn
        };
    }

    fn play(&mut self, m: Move, events: &mut Vec<Event>) {
        let position = self.position();
        if self.phase != Phase::PlayersTurn || !position.is_legal(m) {
            return;
        }
        events.push(moved(&position, m));
        self.hint_is_fresh = false;
        let played = [&self.line[..self.cursor], &[m]].concat();
        let mut lines = std::iter::once(&self.line).chain(self.puzzle.lines());
        if self.is_mating_line(&played) {
            self.accept(played, events);
        } else if let Some(line) = lines.find(|line| line.starts_with(&played)) {
            self.accept(line.clone(), events);
        } else if self.moves_to_mate().is_some_and(|left| left > 1) {
            self.phase = Phase::Proving(m);
        } else {
            self.reject(m, events);
        }
    }

    /// Takes up `line`, whose move at the cursor the player has just made.
    fn accept(&mut self, line: Line, events: &mut Vec<Event>) {
        let san = notation::san(&self.position(), line[self.cursor]);
        events.push(Event::Judged {
            san,
            correct: true,
            cursor: self.cursor + 1,
        });
        self.line = line;
        self.advance(events);
    }

    fn reject(&mut self, m: Move, events: &mut Vec<Event>) {
        let san = notation::san(&self.position(), m);
        events.push(Event::Judged {
            san,
            correct: false,
            cursor: self.cursor,
        });
        self.attempts = self.attempts.saturating_add(1);
        self.mistake = Some(m);
        self.phase = Phase::Wrong(m);
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        self.cursor += 1;
        self.hinted = None;
        self.mistake = None;
        self.settle();
        if self.is_finished() && self.outcome.is_none() {
            self.outcome = Some(Outcome::Solved);
            events.push(Event::Solved {
                attempts: self.attempts,
                duration_ms: self.elapsed_ms,
            });
        }
    }

    pub(super) fn carry_on(&mut self, events: &mut Vec<Event>) {
        let position = self.position();
        match &mut self.phase {
            Phase::Replying | Phase::Demonstrating => {
                events.push(moved(&position, self.line[self.cursor]));
                self.advance(events);
            }
            Phase::Wrong(_) => self.settle(),
            Phase::Refuting { moves, shown, .. } if *shown < moves.len() => {
                let before = notation::position_after(&position, &moves[..*shown]);
                events.push(moved(&before, moves[*shown]));
                *shown += 1;
            }
            _ => {}
        }
    }

    fn take_search(&mut self, texts: &[String], comment: String, events: &mut Vec<Event>) {
        let (Phase::Proving(m) | Phase::Asking(m)) = self.phase else {
            return;
        };
        let played = [&self.line[..self.cursor], &[m]].concat();
        let found = notation::parse_line(&self.position_after(&played), texts).unwrap_or_default();
        if self.phase == Phase::Asking(m) {
            let moves = [&[m], found.as_slice()].concat();
            self.phase = Phase::Refuting {
                moves,
                shown: 1,
                comment,
            };
            return self.carry_on(events);
        }
        let line = [played, found].concat();
        if line.len() <= self.line.len() && self.is_mating_line(&line) {
            self.accept(line, events);
        } else {
            self.reject(m, events);
        }
    }

    fn study(&mut self, action: Action, events: &mut Vec<Event>) {
        if let Phase::Finished(study) = &mut self.phase {
            let before = study.moves(&self.line);
            let position = notation::position_after(self.puzzle.start(), &before);
            study.apply(action, &self.line, &position);
            if let Some(&[m]) = study.moves(&self.line).strip_prefix(before.as_slice()) {
                events.push(moved(&position, m));
            }
        }
    }
}

pub(super) fn moved(before: &Chess, m: Move) -> Event {
    let after = notation::position_after(before, &[m]);
    Event::Moved {
        by: before.turn(),
        m,
        gives_check: after.is_check(),
        gives_mate: after.is_checkmate(),
    }
}
