//! One puzzle being solved.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position};

use super::{
    Action, Bookmark, Event, HintStage, Moved, Pending, Remark, Search, analysis::Analysis,
};
use crate::{
    chess::{
        Line, Puzzle, notation,
        verdict::{Explanation, Proof},
    },
    common::{clock::Stopwatch, time::Now},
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
    /// The last hint that was given for the move at the cursor.
    pub(super) hint_stage: Option<HintStage>,
    /// Whether a hint came after the last move, and so is what the prompt should say.
    pub(super) hint_is_fresh: bool,
    /// The last wrong move at this point of the line.
    pub(super) mistake: Option<Move>,
    /// The last move, if the search could not say whether it mates in time.
    pub(super) unproved: Option<Move>,
    /// Decided once, so that playing more defences changes nothing.
    pub(super) outcome: Option<Outcome>,
    /// Lines that were played to their end, to tell which defences are left.
    pub(super) finished_lines: Vec<Line>,
    pub(super) clock: Stopwatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
        remark: Remark,
    },
    Demonstrating,
    Finished(Analysis),
}

impl Session {
    /// Carries on from a bookmark, with the clock stopped. One that does not fit the puzzle starts it again.
    pub fn resume(puzzle: Arc<Puzzle>, bookmark: &Bookmark) -> Self {
        let (line, cursor) = bookmark.place_in(&puzzle);
        let ended = (cursor == line.len()).then_some(Outcome::Solved);
        let hint_stage =
            (bookmark.hint_stage).filter(|_| cursor == bookmark.cursor && cursor % 2 == 0);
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
            hint_stage,
            hint_is_fresh: hint_stage.is_some() || bookmark.hints > 0 && cursor == 0,
            mistake: None,
            finished_lines: Vec::new(),
            unproved: None,
            clock: Stopwatch::stopped_at(bookmark.elapsed_ms),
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
            hint_stage: self.hint_stage,
            line: self.line.iter().copied().map(notation::uci).collect(),
            outcome: self.outcome,
            elapsed_ms: self.clock.banked(),
        }
    }

    /// An action that makes no sense at this point, such as an illegal move, changes nothing.
    pub fn apply(&mut self, action: Action, now: Now) -> Vec<Event> {
        self.set_running(self.clock.is_running(), now);
        let mut events = Vec::new();
        let on_first_try = self.first_try().is_none();
        match action {
            Action::AnotherDefence => self.try_another_defence(),
            Action::ShowPunishment => self.show_punishment(),
            Action::Continue if self.is_punishing() => self.punish(&mut events),
            _ if self.is_finished() => self.analyse(action, &mut events),
            Action::Play(m) => self.play(m, &mut events),
            Action::Hint => self.hint(&mut events),
            Action::ShowSolution => self.show_solution(&mut events),
            Action::WhyNot => self.ask_why_not(&mut events),
            Action::Resume if self.is_astray() => self.settle(),
            Action::Continue => self.carry_on(&mut events),
            Action::Proved(proof) => self.take_proof(proof, &mut events),
            Action::Explained(found) => self.take_refutation(found, &mut events),
            Action::Resume | Action::View(_) | Action::StepBack | Action::StepForward => {}
        }
        if let Some(won) = self.first_try().filter(|_| on_first_try) {
            events.insert(0, Event::FirstTry { won });
        }
        events
    }

    pub fn pending(&self) -> Option<Pending> {
        let pause = |millis| Some(Pending::Pause { millis });
        let search = |position, search| Some(Pending::Search(Box::new(position), search));
        match &self.phase {
            Phase::PlayersTurn => None,
            Phase::Replying => pause(REPLY_PAUSE_MS),
            Phase::Wrong(_) => pause(WRONG_MOVE_PAUSE_MS),
            Phase::Demonstrating => pause(DEMONSTRATION_PAUSE_MS),
            Phase::Refuting { moves, shown, .. } if *shown < moves.len() => {
                pause(DEMONSTRATION_PAUSE_MS)
            }
            Phase::Refuting { .. } => None,
            &Phase::Proving(m) => {
                let moves_left = self.moves_to_mate()?;
                search(self.position(), Search::MateProof { m, moves_left })
            }
            &Phase::Asking(wrong) => {
                let solution = self.line[self.cursor..].to_vec();
                search(self.position(), Search::Refutation { wrong, solution })
            }
            Phase::Finished(analysis) if analysis.awaits_answer() => search(
                self.position_after(&analysis.moves(&self.line)),
                Search::Answer,
            ),
            Phase::Finished(_) if self.is_punishing() => pause(DEMONSTRATION_PAUSE_MS),
            Phase::Finished(_) => None,
        }
    }

    /// Starts or stops the time that the solve takes. It never runs once there is an outcome.
    pub fn set_running(&mut self, is_running: bool, now: Now) {
        match self.outcome {
            None if is_running => self.clock.run(now.monotonic),
            None => self.clock.stop(now.monotonic),
            Some(_) => {}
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

    pub fn is_replying(&self) -> bool {
        self.phase == Phase::Replying
    }

    /// The moves of both sides that the line still has.
    pub fn moves_left(&self) -> usize {
        self.line.len() - self.cursor
    }

    /// The time that the puzzle has taken so far.
    pub fn elapsed(&self, now: Now) -> u64 {
        match self.outcome {
            None => self.clock.elapsed(now.monotonic),
            Some(_) => self.clock.banked(),
        }
    }

    /// Whether auto-advance may move on: it waits for a player who has more to look at.
    pub fn may_advance(&self) -> bool {
        self.outcome == Some(Outcome::Solved)
            && self.phase == Phase::Finished(Analysis::at(self.line.len()))
            && !self.has_another_defence()
            && !self.can_show_punishment()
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
            Phase::Finished(Analysis::at(self.cursor))
        } else if self.outcome == Some(Outcome::Shown) || self.phase == Phase::Demonstrating {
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
        self.unproved = None;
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
        // Another defence is practice, which leaves the solve as it was.
        self.attempts = self.attempts.saturating_add(self.outcome.is_none().into());
        self.mistake = Some(m);
        self.phase = Phase::Wrong(m);
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        self.cursor += 1;
        self.hint_stage = None;
        self.mistake = None;
        self.unproved = None;
        self.settle();
        if self.is_finished() && self.outcome.is_none() {
            self.outcome = Some(Outcome::Solved);
            events.push(Event::Solved {
                attempts: self.attempts,
                duration_ms: self.clock.banked(),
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

    /// Only a move that is shown not to mate in time is wrong.
    fn take_proof(&mut self, proof: Proof, events: &mut Vec<Event>) {
        let Phase::Proving(m) = self.phase else {
            return;
        };
        let rest = match proof {
            Proof::NoMate => return self.reject(m, events),
            Proof::Mate(rest) => rest,
            Proof::Unknown => Vec::new(),
        };
        let line = [&self.line[..self.cursor], &self.line_from(m, &rest)].concat();
        if line.len() <= self.line.len() && self.is_mating_line(&line) {
            self.accept(line, events);
        } else {
            self.unproved = Some(m);
            self.settle();
        }
    }

    fn take_refutation(&mut self, found: Option<Explanation>, events: &mut Vec<Event>) {
        if let Phase::Asking(m) = self.phase {
            self.phase = Phase::Refuting {
                moves: self.line_from(m, found.as_ref().map_or(&[], |found| &found.line)),
                shown: 1,
                remark: found.map_or(Remark::NoAnswer, |found| Remark::Comment(found.comment)),
            };
            self.carry_on(events);
        }
    }

    /// The player's move, and then the search's moves if they are legal.
    fn line_from(&self, m: Move, rest: &[String]) -> Line {
        let after = notation::position_after(&self.position(), &[m]);
        [
            vec![m],
            notation::parse_line(&after, rest).unwrap_or_default(),
        ]
        .concat()
    }

    fn analyse(&mut self, action: Action, events: &mut Vec<Event>) {
        if let Phase::Finished(analysis) = &mut self.phase {
            let before = analysis.moves(&self.line);
            let position = notation::position_after(self.puzzle.start(), &before);
            analysis.apply(action, &self.line, &position);
            if let Some(&[m]) = analysis.moves(&self.line).strip_prefix(before.as_slice()) {
                events.push(moved(&position, m));
            }
        }
    }
}

pub(super) fn moved(before: &Chess, m: Move) -> Event {
    let after = notation::position_after(before, &[m]);
    Event::Moved(Moved {
        by: before.turn(),
        m,
        gives_check: after.is_check(),
        gives_mate: after.is_checkmate(),
    })
}
