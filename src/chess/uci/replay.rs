//! Running work that is written against [`Engine`] where the engine answers only later.
//!
//! The work is run again with every answer so far, until it needs no more. It must depend on
//! nothing but those answers. They are then all of its state, so a crash costs one search.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use shakmaty::Chess;

use super::{Answer, Engine, EngineError, Question, Result, Search, Variation};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step<T> {
    /// Add the answers to these, in order, and run it again.
    Ask(Vec<Question>),
    Done(T),
}

/// The other side of a [`Replay`]: what the engine has answered, and what it still has to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transcript {
    pub answers: Vec<Answer>,
    pub questions: VecDeque<Question>,
}

impl Transcript {
    /// To the first of the questions.
    pub fn answer(&mut self, answer: Answer) {
        self.answers
            .extend(self.questions.pop_front().map(|_| answer));
    }
}

pub struct Replay<'a> {
    answers: &'a [Answer],
    afresh: bool,
}

impl<'a> Replay<'a> {
    pub fn run<T>(answers: &'a [Answer], work: impl FnOnce(&mut Self) -> Result<T>) -> Step<T> {
        let afresh = false;
        match work(&mut Self { answers, afresh }) {
            Ok(outcome) => Step::Done(outcome),
            Err(EngineError::Unanswered(questions)) => Step::Ask(questions),
            Err(EngineError::Failed(_)) => unreachable!("a replay has no engine to fail"),
        }
    }
}

impl Engine for Replay<'_> {
    fn forget(&mut self) -> Result<()> {
        self.afresh = true;
        Ok(())
    }

    fn search_all(&mut self, positions: &[Chess], search: Search) -> Result<Vec<Vec<Variation>>> {
        let (known, later) = (self.answers).split_at(positions.len().min(self.answers.len()));
        self.answers = later;
        self.afresh &= known.is_empty();
        if known.len() == positions.len() {
            let read = |(answer, position): (&Answer, _)| answer.variations(position);
            return Ok(known.iter().zip(positions).map(read).collect());
        }
        let ask = |position| Question {
            afresh: std::mem::take(&mut self.afresh),
            ..Question::new(position, search)
        };
        let questions = positions[known.len()..].iter().map(ask).collect();
        Err(EngineError::Unanswered(questions))
    }
}
