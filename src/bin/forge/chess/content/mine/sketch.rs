//! What one short search foresees of a win, which is enough to tell its kind.

use anyhow::Result;
use shakmaty::{Chess, Move, Position};
use triptych::chess::engine::material::after;
use triptych::chess::notation;

use crate::chess::content::engine::{Engine, Limit, Search, Variation};
use crate::chess::content::line::Line;
use crate::chess::content::soundness::gain_is_plain;

/// How hard to look, and the least that is worth going on with.
#[derive(Clone, Copy)]
pub struct Look {
    pub nodes: u32,
    /// In winning chances.
    pub lead: f64,
    /// In centipawns.
    pub winning: i32,
}

pub struct Sketch {
    pub key: Move,
    /// How far the key move leads the second, in winning chances.
    pub lead: f64,
    /// The engine's line as far as mate or a plain gain, if it gets there. Its later moves may
    /// not be the only ones that win.
    pub line: Option<Line>,
}

impl Look {
    /// A sketch of the win where `line` starts, if one stands out enough.
    pub fn at(self, engine: &mut dyn Engine, line: &Line) -> Result<Option<Sketch>> {
        let search = Search {
            limit: Limit::Nodes(self.nodes),
            variations: 2,
        };
        Ok(self.sketch(line, &engine.search(&line.start, search)?))
    }

    fn sketch(self, line: &Line, top: &[Variation]) -> Option<Sketch> {
        let [best, second] = top else { return None };
        let lead = best.score.winning_chances() - second.score.winning_chances();
        (lead >= self.lead && best.score.centipawns() >= self.winning).then(|| Sketch {
            key: best.moves[0],
            lead,
            line: decisive_length(&line.start, &best.moves).map(|length| Line {
                moves: best.moves[..length].to_vec(),
                ..line.clone()
            }),
        })
    }
}

fn decisive_length(start: &Chess, moves: &[Move]) -> Option<usize> {
    if notation::position_after(start, moves).is_checkmate() {
        return Some(moves.len());
    }
    let mut position = start.clone();
    for (index, mv) in moves.iter().enumerate() {
        if index.is_multiple_of(2) && gain_is_plain(start, &position, &moves[index..]) {
            return Some(index + 1);
        }
        position = after(&position, *mv);
    }
    None
}
