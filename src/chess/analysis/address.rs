//! Addresses that open a position: on our analysis board, and on Lichess's.

use shakmaty::{Chess, Color};

use super::{NodeId, ROOT, Tree};
use crate::chess::{Line, fen, notation};

pub const ROUTE: &str = "#/chess/play/analysis";

/// The first line is the main one, and the board stands at the end of the last. `back` is what
/// follows `#/chess/` in the address to return to.
pub fn address(start: &Chess, lines: &[Line], back: &str) -> String {
    let position = fen::write(start).replace('/', "~").replace(' ', "_");
    let line = |line: &Line| Vec::from_iter(line.iter().copied().map(notation::uci)).join(".");
    let lines = Vec::from_iter(lines.iter().map(line)).join(",");
    // An empty segment would be lost.
    format!("{ROUTE}/{position}/-{lines}/{back}")
}

/// The reverse of [`address`], from the segments after [`ROUTE`].
pub fn read_address(segments: &[String]) -> Option<(Tree, NodeId, String)> {
    let [position, lines, back @ ..] = segments else {
        return None;
    };
    let start = fen::parse(&position.replace('~', "/").replace('_', " ")).ok()?;
    let (mut tree, mut at) = (Tree::new(start), ROOT);
    for line in lines.strip_prefix('-')?.split(',') {
        at = (line.split_terminator('.')).try_fold(ROOT, |at, text| tree.play_text(at, text))?;
    }
    Some((tree, at, back.join("/")))
}

pub fn lichess_address(position: &Chess, bottom: Color) -> String {
    let position = fen::write(position).replace(' ', "_");
    format!("https://lichess.org/analysis/standard/{position}?color={bottom}")
}
