//! Making a puzzle of some of the moves on the analysis board.

use super::{Analysis, Request};
use crate::{
    app::{failure::EngineFailure, flow::Context},
    chess::{
        PuzzleDefinition,
        analysis::NodeId,
        fen,
        library::{ImportId, own::KeepError},
        notation,
        soundness::Flaw,
        uci::{self, Answer, Step, Transcript},
    },
};

/// Each takes the engine some seconds to check.
pub const MOST_PLAYERS_MOVES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Composing {
    #[default]
    Choosing,
    Checking,
    Unsound(Flaw),
    /// No game could reach the position, so the engine cannot check it.
    Impossible,
    EngineFailed(EngineFailure),
    NotKept(KeepError),
    /// With the puzzle's id.
    Added(String),
}

impl Analysis {
    /// The moves that a puzzle could be made of, and the place among them of its likeliest first:
    /// the move after the position on the board, or else the first of the line that ends there.
    pub fn puzzle_moves(&self) -> (Vec<(NodeId, String)>, usize) {
        let line = self.tree.line_through(self.at);
        let first = self
            .tree
            .next(self.at)
            .or_else(|| self.tree.variation_start(self.at));
        let place = line
            .iter()
            .position(|&id| Some(id) == first)
            .unwrap_or_else(|| {
                let fits = line.len() < 2 * MOST_PLAYERS_MOVES;
                if fits { 0 } else { line.len() - 1 }
            });
        let labelled = line.into_iter().map(|id| (id, self.tree.label(id)));
        (labelled.collect(), place)
    }

    pub(super) fn compose(&mut self, first: NodeId, last: NodeId, title: &str) {
        let Some(puzzle) = self
            .draft_of(first, last, title)
            .filter(|_| self.draft.is_none())
        else {
            return;
        };
        if !fen::parse(&puzzle.fen).is_ok_and(|start| uci::can_search(&start)) {
            self.composing = Composing::Impossible;
            return;
        }
        self.composing = Composing::Checking;
        self.draft = Some((puzzle, Transcript::default()));
    }

    fn draft_of(&self, first: NodeId, last: NodeId, title: &str) -> Option<PuzzleDefinition> {
        let tree = Some(&self.tree).filter(|tree| tree.contains(last))?;
        let line = tree.line_through(last);
        let place = |id| line.iter().position(|&it| it == id);
        let moves = line
            .get(place(first)?..=place(last)?)
            .filter(|it| !it.is_empty())?;
        let start = tree.parent(first)?;
        let text = |id| Some(notation::uci(tree.arrival(id)?.1));
        let site = tree.tags.iter().find(|(name, _)| name == "Site");
        Some(PuzzleDefinition {
            // The worker gives it its real one.
            id: first.to_string(),
            title: title
                .trim()
                .chars()
                .take(PuzzleDefinition::MAX_TITLE_CHARS)
                .collect(),
            fen: fen::write(tree.position(start)),
            solution: moves.iter().copied().filter_map(text).collect(),
            last_move: text(start),
            source_pgn: site.map(|(_, site)| site.clone()),
            ..PuzzleDefinition::default()
        })
    }

    pub(super) fn check_request(&self, cx: &Context) -> Option<Request> {
        let (puzzle, transcript) = self.draft.as_ref()?;
        Some(match transcript.questions.front() {
            Some(question) => Request::Search(question.clone()),
            None => Request::Check {
                puzzle: Box::new(puzzle.clone()),
                answers: transcript.answers.clone(),
                import: ImportId::new(cx.now.wall, cx.seed as u32),
            },
        })
    }

    pub(super) fn take_check(&mut self, step: Result<Step<Result<String, Flaw>>, KeepError>) {
        match step {
            Ok(Step::Ask(questions)) => self.go_on(|it| it.questions = questions.into()),
            Ok(Step::Done(verdict)) => {
                self.end(verdict.map_or_else(Composing::Unsound, Composing::Added))
            }
            Err(error) => self.end(Composing::NotKept(error)),
        }
    }

    pub(super) fn take_answer(&mut self, answer: Result<Answer, EngineFailure>) {
        match answer {
            Ok(answer) => self.go_on(|transcript| transcript.answer(answer)),
            Err(failure) => self.end(Composing::EngineFailed(failure)),
        }
    }

    fn go_on(&mut self, change: impl FnOnce(&mut Transcript)) {
        self.busy_with = None;
        if let Some((_, transcript)) = &mut self.draft {
            change(transcript);
        }
    }

    fn end(&mut self, outcome: Composing) {
        (self.busy_with, self.draft, self.composing) = (None, None, outcome);
    }
}
