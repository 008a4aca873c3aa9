//! Looking over a finished puzzle: stepping through its line, and trying other moves.

use shakmaty::{Chess, Move, Position};

use super::{Action, Remark, Session};
use crate::chess::{Line, notation};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Analysis {
    /// How many moves of the line are on the board.
    pub at: usize,
    /// Moves tried from there: the player's, each followed by the search's answer.
    pub detour: Line,
    pub remark: Remark,
    /// Whether the player has done anything here yet.
    touched: bool,
    /// A detour that plays itself out, until the player does something else.
    shown: Line,
}

impl Analysis {
    pub fn at(at: usize) -> Self {
        Self {
            at,
            detour: Line::new(),
            remark: Remark::PlayOn,
            touched: false,
            shown: Line::new(),
        }
    }

    pub fn showing(shown: Line) -> Self {
        Self {
            shown,
            touched: true,
            ..Self::at(0)
        }
    }

    pub fn is_showing(&self) -> bool {
        !self.shown.is_empty()
    }

    pub fn next_shown(&self) -> Option<Move> {
        self.shown.get(self.detour.len()).copied()
    }

    /// Every move on the board, from the puzzle's first position.
    pub fn moves(&self, line: &[Move]) -> Line {
        [&line[..self.at], &self.detour].concat()
    }

    pub fn awaits_answer(&self) -> bool {
        self.remark == Remark::Thinking
    }

    /// `position` is the one on the board.
    pub fn apply(&mut self, action: Action, line: &[Move], position: &Chess) {
        let on_line = self.detour.is_empty();
        match action {
            Action::View(at) => *self = Self::at(at.min(line.len())),
            Action::StepForward if on_line => self.at = line.len().min(self.at + 1),
            Action::StepBack if on_line => self.at = self.at.saturating_sub(1),
            Action::StepBack => {
                // An answer goes together with the move that drew it.
                self.detour.truncate((self.detour.len() - 1) / 2 * 2);
                self.remark = Remark::PlayOn;
            }
            Action::Play(m) if on_line && line.get(self.at) == Some(&m) => self.at += 1,
            Action::Play(m) if !self.awaits_answer() && position.is_legal(m) => {
                self.detour.push(m);
                let is_over = notation::position_after(position, &[m]).is_game_over();
                self.remark = if is_over {
                    Remark::PlayOn
                } else {
                    Remark::Thinking
                };
            }
            Action::Explained(found) if self.awaits_answer() => {
                let answer = found.as_ref().and_then(|found| found.line.first());
                (self.detour).extend(answer.and_then(|it| notation::parse_move(position, it).ok()));
                self.remark = found.map_or(Remark::NoAnswer, |it| Remark::Comment(it.comment));
            }
            _ => return,
        }
        self.touched = true;
        self.shown.clear();
    }
}

impl Session {
    /// For the analysis board: the solution, any line of the player's game, and last what is shown.
    pub fn lines_to_analyse(&self) -> Vec<Line> {
        let lines = [
            Some(self.line.clone()),
            self.puzzle.game_line(),
            Some(self.moves_on_board()),
        ];
        lines.into_iter().flatten().collect()
    }
}
