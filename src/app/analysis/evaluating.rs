//! The engine's view of the position on the board.

use shakmaty::{Color, Move, Position};

use super::{Analysis, Purpose, Request};
use crate::{
    app::{failure::EngineFailure, flow::Context},
    chess::{
        analysis::numbered_line,
        uci::{self, Answer, Limit, Question, Score, Search, Variation},
    },
};

pub const LINES: usize = 3;
/// It ends by itself, so a board that is left open does not drain a battery.
const SEARCH: Search = Search {
    limit: Limit::Nodes(10_000_000),
    variations: LINES,
};
/// Shallower searches are over too soon to read.
const LEAST_SHOWN_DEPTH: u32 = 6;
const SHOWN_MOVES: usize = 10;

#[derive(Default)]
pub(super) struct Evaluation {
    variations: Vec<Variation>,
    depth: u32,
    is_final: bool,
    /// For White. It outlasts a move, so that the bar does not jump to level and back.
    chances: f64,
    pub failure: Option<EngineFailure>,
}

impl Evaluation {
    pub fn start_again(&mut self) {
        *self = Self {
            chances: self.chances,
            ..Self::default()
        };
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineLine {
    /// For White.
    pub score: Score,
    /// With their numbers.
    pub moves: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineState {
    Off,
    Missing,
    /// No game could reach the position.
    Unable,
    Failed(EngineFailure),
    On,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    Mated(Color),
    Drawn,
    ToMove(Color),
    /// For White, with the depth of the search.
    Scored(Score, u32),
}

impl Analysis {
    pub fn engine_state(&self) -> EngineState {
        match self.evaluation.failure {
            _ if self.is_engine_off => EngineState::Off,
            _ if !self.has_engine => EngineState::Missing,
            _ if !uci::can_search(self.position()) => EngineState::Unable,
            Some(failure) => EngineState::Failed(failure),
            None => EngineState::On,
        }
    }

    pub fn assessment(&self) -> Assessment {
        let position = self.position();
        match self.evaluation.variations.first() {
            _ if position.is_checkmate() => Assessment::Mated(position.turn()),
            _ if position.is_game_over() => Assessment::Drawn,
            Some(best) => Assessment::Scored(self.for_white(best.score), self.evaluation.depth),
            None => Assessment::ToMove(position.turn()),
        }
    }

    /// White's share of the bar, in percent.
    pub fn white_share(&self) -> u8 {
        match self.assessment() {
            Assessment::Mated(loser) => loser.fold_wb(0, 100),
            Assessment::Drawn => 50,
            _ if self.engine_state() != EngineState::On => 50,
            _ => (50.0 + 50.0 * self.evaluation.chances).round() as u8,
        }
    }

    pub fn lines(&self) -> Vec<EngineLine> {
        let line = |Variation { score, moves }: &Variation| EngineLine {
            score: self.for_white(*score),
            moves: numbered_line(self.position(), &moves[..moves.len().min(SHOWN_MOVES)]),
        };
        self.evaluation.variations.iter().map(line).collect()
    }

    pub fn best_move(&self) -> Option<Move> {
        Some(self.evaluation.variations.first()?.moves[0])
    }

    pub(super) fn play_line(&mut self, index: usize, cx: &mut Context) {
        if let Some(m) = self.evaluation.variations.get(index).map(|it| it.moves[0]) {
            self.play(m, cx);
        }
    }

    pub(super) fn wants_evaluation(&self) -> bool {
        self.engine_state() == EngineState::On
            && !self.evaluation.is_final
            && !self.position().is_game_over()
    }

    pub(super) fn evaluation_request(&self) -> Request {
        Request::Evaluate(Question::new(self.position(), SEARCH))
    }

    /// Lines are shown together, and a search that starts again shows none until it has caught up.
    pub(super) fn take_thought(&mut self, answer: &Answer, rank: usize) {
        if self.busy_with == Some(Purpose::Evaluation)
            && rank == LINES.min(self.position().legal_moves().len())
            && answer.depth() >= LEAST_SHOWN_DEPTH.max(self.evaluation.depth)
        {
            self.show_lines(answer);
        }
    }

    pub(super) fn take_evaluation(&mut self, outcome: Result<Answer, EngineFailure>) {
        self.busy_with = None;
        self.evaluation.is_final = outcome.is_ok();
        match outcome {
            // Its last words are of a depth that it did not finish.
            Ok(_) if !self.evaluation.variations.is_empty() => {}
            Ok(answer) => self.show_lines(&answer),
            Err(failure) => self.evaluation.failure = Some(failure),
        }
    }

    fn show_lines(&mut self, answer: &Answer) {
        let variations = answer.variations(self.position());
        if let Some(best) = variations.first() {
            self.evaluation.chances = self.for_white(best.score).winning_chances();
        }
        (self.evaluation.variations, self.evaluation.depth) = (variations, answer.depth());
    }

    fn for_white(&self, score: Score) -> Score {
        (self.position().turn()).fold_wb(score, score.for_the_other_side())
    }
}
