//! A chain of inferences, link by link, and its line in Eureka notation.

use serde::{Deserialize, Serialize};

use super::Change;
use crate::sudoku::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// The claim that one of `cells` holds `digit`. Several cells are a group, or the places for the
/// digit in an almost locked set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Node {
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        let digit = self.digit;
        self.cells.iter().map(move |cell| Candidate { cell, digit })
    }

    /// Where its links are drawn from.
    pub fn anchor(self) -> Candidate {
        let cell = self.cells.first().unwrap_or(Cell::FIRST);
        let digit = self.digit;
        Candidate { cell, digit }
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let cells = cell.into();
        Self { cells, digit }
    }
}

/// Why a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bond {
    /// Strong: the only two candidates of a cell.
    Pair,
    /// Strong: the only places for a digit in a house.
    Places(House),
    /// Strong: two digits of an almost locked set, which can do without one at most.
    Set { cells: CellSet, digits: DigitSet },
    /// Weak: two candidates of one cell.
    Cell,
    /// Weak: one digit in cells that see each other.
    Sight,
}

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChainLink {
    pub from: Node,
    pub to: Node,
    pub bond: Bond,
}

impl ChainLink {
    pub fn is_strong(&self) -> bool {
        !matches!(self.bond, Bond::Cell | Bond::Sight)
    }

    fn leads_to(&self, next: &Self) -> bool {
        self.to == next.from && self.is_strong() != next.is_strong()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    /// In reading order, strong and weak by turns. One that does not go on from the last starts
    /// another branch.
    pub links: Vec<ChainLink>,
    /// Whether the last link leads back to the first node.
    pub is_loop: bool,
}

impl Chain {
    pub fn branches(&self) -> impl Iterator<Item = &[ChainLink]> {
        self.links.chunk_by(ChainLink::leads_to)
    }

    /// Such as `(5)r1c2 = (5)r1c7 - (5=3)r2c8 => r2c2<>5`, with `||` between branches.
    pub fn eureka(&self, changes: &[Change]) -> String {
        let branches: Vec<_> = self.branches().map(branch).collect();
        let mut results = Vec::new();
        for digit in Digit::all() {
            let lost = changes.iter().filter_map(|change| match change {
                Change::RuleOut(it) if it.digit == digit => Some(it.cell),
                _ => None,
            });
            let lost: CellSet = lost.collect();
            if !lost.is_empty() {
                results.push(format!("{}<>{digit}", name(lost)));
            }
        }
        for change in changes {
            if let Change::Place(it) = change {
                results.push(format!("{}={}", it.cell, it.digit));
            }
        }
        format!("{} => {}", branches.join(" || "), results.join(", "))
    }
}

/// Strong links are written out, and weak ones are the dashes between them.
fn branch(links: &[ChainLink]) -> String {
    let node = |it: Node| format!("({}){}", it.digit, name(it.cells));
    let mut parts = Vec::new();
    for (index, &ChainLink { from, to, bond }) in links.iter().enumerate() {
        let within = |cells| format!("({}={}){}", from.digit, to.digit, name(cells));
        match bond {
            Bond::Pair => parts.push(within(from.cells)),
            Bond::Set { cells, .. } => parts.push(within(cells)),
            Bond::Places(_) => parts.push(format!("{} = {}", node(from), node(to))),
            Bond::Cell | Bond::Sight => {
                parts.extend((index == 0).then(|| node(from)));
                parts.extend((index + 1 == links.len()).then(|| node(to)));
            }
        }
    }
    parts.join(" - ")
}

/// `r1c23`, `r12c3` or `r1c2,r3c4`: rows that have the same columns are named together.
fn name(cells: CellSet) -> String {
    let mut columns = [const { String::new() }; 9];
    for cell in cells {
        columns[cell.row()].push(char::from(b'1' + cell.column() as u8));
    }
    let mut parts = Vec::new();
    for (row, own) in columns.iter().enumerate() {
        if !own.is_empty() && !columns[..row].contains(own) {
            let alike = ('1'..='9').zip(&columns).filter(|(_, it)| *it == own);
            let rows: String = alike.map(|(number, _)| number).collect();
            parts.push(format!("r{rows}c{own}"));
        }
    }
    parts.join(",")
}
