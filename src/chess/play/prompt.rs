//! What to tell the player at each point of a puzzle.

use shakmaty::{Color, Position, Role, Square};

use super::{Hint, Mark, Outcome, Session, analysis::Analysis, session::Phase};
use crate::chess::{Theme, engine::clue::Clue, notation, verdict::Comment};

/// Moves are in standard algebraic notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Turn(Color, Note),
    Replying(Color),
    Proving(String),
    Wrong(String),
    WhyNot(String, Remark),
    Demonstrating,
    Solved(Effort),
    Shown,
    /// The move of the player's own game, and then how it is punished.
    Punished(Vec<String>),
    /// The move that the player is trying out on a finished puzzle, and any answer to it.
    Trying(Vec<String>, Remark),
}

/// What there is to say on the player's turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The puzzle's own, if it has one.
    Task(Option<String>),
    /// The move of the player's own game, to improve on.
    Improve(String),
    Replied {
        san: String,
        variant: Option<String>,
    },
    HintText(String),
    HintClue(Clue),
    HintPiece(Role, Square),
    Missed(String),
    /// What the puzzle's author says about the last wrong move.
    Feedback(String),
    /// The move could not be shown to be right or wrong, and has cost nothing.
    Unproved(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Thinking,
    Comment(Comment),
    /// The search failed.
    NoAnswer,
    Checkmate,
    Draw,
    PlayOn,
}

/// How a solve went, with nothing of the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Timed {
        millis: u64,
        misses: u32,
        hints: u32,
    },
    /// Over every try at a daily.
    Total {
        misses: u32,
        hints: u32,
    },
    AfterSolution,
    Unknown,
}

impl Prompt {
    /// Whether it gives a hint in words.
    pub fn is_a_hint(&self) -> bool {
        matches!(self, Self::Turn(_, Note::HintText(_) | Note::HintClue(_)))
    }

    pub fn mark(&self) -> Option<Mark> {
        match self {
            Self::Replying(_) | Self::Solved(_) => Some(Mark::Right),
            Self::Turn(_, Note::Missed(_) | Note::Feedback(_))
            | Self::Wrong(_)
            | Self::WhyNot(..) => Some(Mark::Wrong),
            _ => None,
        }
    }
}

impl Session {
    pub fn prompt(&self) -> Prompt {
        if let Some(prompt) = self.punishment_prompt() {
            return prompt;
        }
        let san = |m| notation::san(&self.position(), m);
        match &self.phase {
            Phase::PlayersTurn => Prompt::Turn(self.puzzle.player(), self.note()),
            Phase::Replying => Prompt::Replying(!self.puzzle.player()),
            &Phase::Proving(m) => Prompt::Proving(san(m)),
            &Phase::Wrong(m) => Prompt::Wrong(san(m)),
            &Phase::Asking(m) => Prompt::WhyNot(san(m), Remark::Thinking),
            Phase::Refuting { moves, remark, .. } => Prompt::WhyNot(san(moves[0]), remark.clone()),
            Phase::Demonstrating => Prompt::Demonstrating,
            Phase::Finished(analysis) if !analysis.detour.is_empty() => self.trying(analysis),
            Phase::Finished(_) if self.outcome == Some(Outcome::Solved) => {
                Prompt::Solved(Effort::Timed {
                    millis: self.clock.banked(),
                    misses: self.attempts,
                    hints: self.hints,
                })
            }
            Phase::Finished(_) => Prompt::Shown,
        }
    }

    /// The puzzle's tags, without those that could spoil it while it is unsolved.
    pub fn tags(&self) -> Vec<String> {
        let tags = self.puzzle.definition().tags.iter();
        let shown = tags.filter(|tag| self.outcome.is_some() || !Theme::spoils(tag));
        shown.cloned().collect()
    }

    fn note(&self) -> Note {
        let san = |m| notation::san(&self.position(), m);
        let hint = || match self
            .hinted()
            .map(Hint::Origin)
            .or_else(|| self.worded_hint())?
        {
            Hint::Origin(square) => Some(Note::HintPiece(self.line[self.cursor].role(), square)),
            Hint::Text(text) => Some(Note::HintText(text)),
            Hint::Clue(clue) => Some(Note::HintClue(clue)),
        };
        (self.hint_is_fresh.then(hint).flatten())
            .or_else(|| Some(Note::Unproved(san(self.unproved?))))
            .or_else(|| {
                let played = [&self.line[..self.cursor], &[self.mistake?]].concat();
                Some(Note::Feedback(self.puzzle.feedback(&played)?.into()))
            })
            .or_else(|| Some(Note::Missed(san(self.mistake?))))
            .unwrap_or_else(|| self.task())
    }

    fn task(&self) -> Note {
        let definition = self.puzzle.definition();
        let Some((&reply, earlier)) = self.line[..self.cursor].split_last() else {
            let played = self.game_moves().and_then(|moves| moves.into_iter().next());
            return played.map_or_else(|| Note::Task(definition.task.clone()), Note::Improve);
        };
        let mut variants = self.puzzle.lines()[1..].iter().zip(&definition.variants);
        let variant = variants.find(|(line, _)| **line == self.line);
        Note::Replied {
            san: notation::san(&self.position_after(earlier), reply),
            variant: (variant.map(|(_, it)| it.label.clone())).filter(|label| !label.is_empty()),
        }
    }

    fn trying(&self, analysis: &Analysis) -> Prompt {
        let start = self.position_after(&self.line[..analysis.at]);
        let end = notation::position_after(&start, &analysis.detour);
        let mut sans = notation::san_line(&start, &analysis.detour);
        let remark = if end.is_checkmate() {
            Remark::Checkmate
        } else if end.is_game_over() {
            Remark::Draw
        } else {
            analysis.remark.clone()
        };
        Prompt::Trying(sans.split_off((sans.len() - 1) / 2 * 2), remark)
    }
}
