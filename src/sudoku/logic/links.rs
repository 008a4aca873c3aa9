//! Names the links between a chain's nodes.

use super::{Board, almost_locked::Set};
use crate::sudoku::hint::{Bond, Chain, ChainLink, Node};

pub fn weak(from: Node, to: Node) -> ChainLink {
    let bond = match from.digit == to.digit {
        true => Bond::Sight,
        false => Bond::Cell,
    };
    ChainLink { from, to, bond }
}

/// The plainest reason why one of two nodes is true. `sets` are in rising size.
pub fn strong(board: &Board, sets: &[Set], from: Node, to: Node) -> ChainLink {
    let both = from.cells | to.cells;
    let bond = if from.digit == to.digit {
        let mut houses = board.houses_around(both);
        let house = houses.find(|&house| board.places_in(house, from.digit) == both);
        house.map(Bond::Places)
    } else {
        let has_both = |set: &&Set| [from, to].iter().all(|&it| set.node(board, it.digit) == it);
        sets.iter().find(has_both).map(Set::bond)
    };
    let bond = bond.unwrap_or(Bond::Pair);
    ChainLink { from, to, bond }
}

/// The chain through `nodes`, which are false and true by turns.
pub fn alternating(board: &Board, sets: &[Set], nodes: &[Node], is_loop: bool) -> Chain {
    let onward = nodes
        .iter()
        .skip(1)
        .chain(nodes.first().filter(|_| is_loop));
    let link = |(index, (&from, &to))| match index % 2 {
        0_usize => strong(board, sets, from, to),
        _ => weak(from, to),
    };
    let links = nodes.iter().zip(onward).enumerate().map(link).collect();
    Chain { links, is_loop }
}
