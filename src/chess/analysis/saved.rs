//! The analysis board as it is saved.

use serde::{Deserialize, Serialize};

use super::{NodeId, ROOT, Tree};
use crate::{
    chess::{fen, notation},
    common::document::{self, DecodeError, Decoded, Document, Extra},
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedTree {
    pub fen: String,
    pub tags: Vec<(String, String)>,
    /// Each with the number of the move before it, from 1. The first position is 0.
    pub moves: Vec<(NodeId, String)>,
}

impl From<&Tree> for SavedTree {
    fn from(tree: &Tree) -> Self {
        Self {
            fen: fen::write(tree.position(ROOT)),
            tags: tree.tags.clone(),
            moves: (tree
                .arrivals()
                .map(|(parent, m)| (parent, notation::uci(m))))
            .collect(),
        }
    }
}

impl SavedTree {
    /// As far as its moves are legal.
    pub fn tree(&self) -> Tree {
        let mut tree = Tree::new(fen::parse(&self.fen).unwrap_or_default());
        tree.tags = self.tags.clone();
        for (parent, text) in &self.moves {
            if tree.play_text(*parent, text).is_none() {
                break;
            }
        }
        tree
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedAnalysis {
    pub tree: SavedTree,
    /// The number of the move on the board.
    pub at: NodeId,
    pub black_at_bottom: bool,
    pub engine_off: bool,
    #[serde(flatten)]
    extra: Extra,
}

impl SavedAnalysis {
    pub const KEY: &str = "triptych:chess:analysis";
}

impl Document for SavedAnalysis {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }

    fn restore(&mut self, backup: Self) {
        if self.tree.moves.is_empty() {
            *self = backup;
        }
    }
}
