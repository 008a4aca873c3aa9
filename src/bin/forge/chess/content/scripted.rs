//! An engine for tests, which says what it was told to and notes what it was asked.

use shakmaty::{Chess, Position};
use triptych::chess::{fen, notation};

use super::engine::{Engine, EngineError, Limit, Result, Score, Search, Variation};

/// A position that is not in its script is level, whatever is played.
#[derive(Clone, Default)]
pub struct Scripted {
    /// Each holds from so many nodes on, and a later entry overrules an earlier one.
    script: Vec<(Chess, u32, Vec<Variation>)>,
    pub asked: Vec<(Chess, Search)>,
    /// It fails at the next search after this many.
    pub lifetime: Option<usize>,
}

pub fn moves(start: &Chess, text: &str) -> Vec<shakmaty::Move> {
    let texts: Vec<String> = text.split_whitespace().map(String::from).collect();
    notation::parse_line(start, &texts).unwrap()
}

pub fn position(start: &str, played: &str) -> Chess {
    let start = fen::parse(start).unwrap();
    notation::position_after(&start, &moves(&start, played))
}

impl Scripted {
    /// `variations` are each an evaluation in centipawns and a line.
    pub fn says(self, position: Chess, variations: &[(i32, &str)]) -> Self {
        self.says_from(0, position, variations)
    }

    pub fn says_from(mut self, nodes: u32, position: Chess, variations: &[(i32, &str)]) -> Self {
        let variation = |&(centipawns, line): &(i32, &str)| Variation {
            score: Score::Centipawns(centipawns),
            moves: moves(&position, line),
        };
        let variations = variations.iter().map(variation).collect();
        self.script.push((position, nodes, variations));
        self
    }

    pub fn searches_of(&self, nodes: u32) -> usize {
        let asked = self.asked.iter();
        asked
            .filter(|(_, search)| search.limit == Limit::Nodes(nodes))
            .count()
    }

    fn answer(&mut self, position: &Chess, search: Search) -> Result<Vec<Variation>> {
        if self.lifetime == Some(self.asked.len()) {
            return Err(EngineError::Failed("the engine quit".into()));
        }
        self.asked.push((position.clone(), search));
        let nodes = match search.limit {
            Limit::Depth(_) => 0,
            Limit::Nodes(nodes) => nodes,
        };
        let level = |mv| Variation {
            score: Score::Centipawns(0),
            moves: vec![mv],
        };
        let mut entries = self.script.iter();
        let mut variations = match entries.rfind(|(it, from, _)| it == position && nodes >= *from) {
            Some((.., variations)) => variations.clone(),
            None => position.legal_moves().into_iter().map(level).collect(),
        };
        variations.truncate(search.variations);
        Ok(variations)
    }
}

impl Engine for Scripted {
    fn forget(&mut self) -> Result<()> {
        Ok(())
    }

    fn search_all(&mut self, positions: &[Chess], search: Search) -> Result<Vec<Vec<Variation>>> {
        positions.iter().map(|it| self.answer(it, search)).collect()
    }
}
