//! Alternating inference chains, found shortest first.
//!
//! A chain starts and ends with a strong link (if this is false, that is true), with weak links
//! (if this is true, that is false) between them. One of its two ends is therefore true, and
//! whatever is a rival of both is false.

use std::collections::VecDeque;

use super::{
    Board, CandidateSet, Focus, Reason,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Candidate, Cell, CellSet, Digit, House};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// One digit throughout.
    X,
    /// Strong links only within cells of two candidates.
    Xy,
    Mixed,
    /// A node may be the two or three cells that a line shares with a box.
    Grouped,
}

impl Kind {
    fn effort(self, nodes: usize, is_loop: bool) -> Effort {
        let rated = |tenths| Effort {
            tenths,
            size: nodes,
        };
        match (self, is_loop) {
            (Self::X, _) if nodes <= 6 => rated(54),
            (Self::X, _) if nodes <= 8 => rated(58),
            (Self::X, _) => Effort::of_chain(66, nodes),
            (Self::Xy, true) => Effort::of_chain(65, nodes - 2),
            (Self::Mixed, true) => Effort::of_chain(70, nodes - 2),
            (Self::Xy | Self::Mixed, false) => Effort::of_chain(70, nodes),
            (Self::Grouped, _) => Effort::of_chain(74, nodes),
        }
    }
}

/// The claim that one of `cells` holds `digit`.
struct Node {
    cells: CellSet,
    digit: Digit,
    rivals: CandidateSet,
    strong: Vec<usize>,
    weak: Vec<usize>,
}

impl Node {
    fn excludes(&self, other: &Self) -> bool {
        other.cells.is_subset(self.rivals.cells(other.digit))
    }

    fn candidates(&self) -> CandidateSet {
        CandidateSet::of(self.cells, self.digit)
    }

    /// Where its links are drawn from.
    fn anchor(&self) -> Candidate {
        let cell = self.cells.first().unwrap_or(Cell::FIRST);
        Candidate {
            cell,
            digit: self.digit,
        }
    }
}

struct Graph(Vec<Node>);

impl Graph {
    fn new(board: &Board, kind: Kind) -> Self {
        let mut graph = Self(Vec::new());
        if kind != Kind::X {
            for cell in board.cells_with(2) {
                let mut digits = board.notes()[cell].iter();
                if let (Some(a), Some(b)) = (digits.next(), digits.next()) {
                    graph.join(board, [(cell.into(), a), (cell.into(), b)]);
                }
            }
        }
        if kind != Kind::Xy {
            for (digit, house) in
                Digit::all().flat_map(|digit| board.houses().iter().map(move |&it| (digit, it)))
            {
                for (a, b) in halves(board, board.places_in(house, digit), house) {
                    if kind == Kind::Grouped || (a | b).len() == 2 {
                        graph.join(board, [(a, digit), (b, digit)]);
                    }
                }
            }
        }
        let changes_digit = matches!(kind, Kind::Mixed | Kind::Grouped);
        for index in 0..graph.0.len() {
            let node = &graph.0[index];
            let is_weak =
                |other: &Node| (changes_digit || other.digit == node.digit) && node.excludes(other);
            graph.0[index].weak = (0..graph.0.len())
                .filter(|&it| is_weak(&graph.0[it]))
                .collect();
        }
        graph
    }

    /// Adds a strong link, and its nodes if they are new.
    fn join(&mut self, board: &Board, ends: [(CellSet, Digit); 2]) {
        let [a, b] = ends.map(|(cells, digit)| {
            let known = self
                .0
                .iter()
                .position(|it| it.digit == digit && it.cells == cells);
            known.unwrap_or_else(|| {
                let rivals = board.rivals(cells, digit);
                self.0.push(Node {
                    cells,
                    digit,
                    rivals,
                    strong: Vec::new(),
                    weak: Vec::new(),
                });
                self.0.len() - 1
            })
        });
        if !self.0[a].strong.contains(&b) {
            self.0[a].strong.push(b);
            self.0[b].strong.push(a);
        }
    }

    /// Supposes `start` false, and follows the consequences breadth first.
    fn search(&self, start: usize, kind: Kind, findings: &mut Findings) {
        // Where each node was reached from, as false and as true.
        let mut sources = vec![[None; 2]; self.0.len()];
        sources[start] = [Some(start); 2];
        let mut queue = VecDeque::from([(start, 1)]);
        while let Some((index, length)) = queue.pop_front() {
            let (node, is_true) = (&self.0[index], length % 2 == 0);
            if is_true && length >= 4 {
                if !findings.wants(kind.effort(length, true)) {
                    return;
                }
                let is_loop = self.0[start].weak.contains(&index);
                if is_loop || node.rivals.intersects(&self.0[start].rivals) {
                    let mut chain = vec![node];
                    let mut at = index;
                    for position in (2..=length).rev() {
                        at = sources[at][usize::from(position % 2 == 0)].unwrap_or(start);
                        chain.push(&self.0[at]);
                    }
                    chain.reverse();
                    conclude(&chain, is_loop, kind, findings);
                }
            }
            for &next in if is_true { &node.weak } else { &node.strong } {
                let source = &mut sources[next][usize::from(!is_true)];
                if source.is_none() {
                    *source = Some(index);
                    queue.push_back((next, length + 1));
                }
            }
        }
    }
}

/// The ways to split a house's `places` into two parts that each lie in a line and a box.
fn halves(
    board: &Board,
    places: CellSet,
    house: House,
) -> impl Iterator<Item = (CellSet, CellSet)> {
    let crossing = places
        .iter()
        .flat_map(|cell| board.houses_of(cell).iter().copied())
        .filter(move |&it| it != house);
    let splits = crossing.map(move |it| (places & it.cells(), places - it.cells()));
    splits.filter(|&(_, rest)| board.houses_around(rest).count() >= 2)
}

pub fn find(board: &Board, findings: &mut Findings, kind: Kind) {
    let graph = Graph::new(board, kind);
    (0..graph.0.len()).for_each(|start| graph.search(start, kind, findings));
}

fn conclude(chain: &[&Node], is_loop: bool, kind: Kind, findings: &mut Findings) {
    let (first, last) = (chain[0], chain[chain.len() - 1]);
    let mut removed = first.rivals & last.rivals;
    if is_loop {
        // A loop can be cut at any weak link, to give a chain with those two ends.
        for link in chain[1..].chunks_exact(2) {
            removed = removed | (link[0].rivals & link[1].rivals);
        }
    }
    let effort = kind.effort(chain.len(), is_loop);
    findings.offer(effort, removed, None, &|| describe(chain, is_loop, kind));
}

fn describe(chain: &[&Node], is_loop: bool, kind: Kind) -> Pattern {
    let (first, last) = (chain[0], chain[chain.len() - 1]);
    let nodes = chain.iter().map(|node| (node.cells, node.digit)).collect();
    let reason = Reason::Chain { nodes, is_loop };
    let focus = match kind {
        Kind::X => Focus::Digit(first.digit),
        _ => Focus::Cells(first.cells | last.cells),
    };
    let mut pattern = Pattern::new(focus, reason);
    for (index, link) in chain.windows(2).enumerate() {
        let strong = index % 2 == 0;
        pattern = pattern.link(link[0].anchor(), link[1].anchor(), strong);
        if strong {
            pattern = pattern
                .secondary(link[0].candidates())
                .primary(link[1].candidates());
        }
    }
    if is_loop {
        pattern.link(last.anchor(), first.anchor(), false)
    } else {
        pattern
    }
}
