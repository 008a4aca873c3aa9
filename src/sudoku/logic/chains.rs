//! Alternating inference chains, found shortest first.
//!
//! A chain starts and ends with a strong link (if this is false, that is true), with weak links
//! (if this is true, that is false) between them. One of its two ends is therefore true, and
//! whatever is a rival of both is false.

use super::{
    Board, CandidateSet, Focus, Reason,
    almost_locked::{self, Set},
    graph::{Graph, Links, Search, Vertex},
    links,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{
    CellSet, Digit, House,
    hint::{Bond, Chain, Node},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// One digit throughout.
    X,
    /// Strong links only within cells of two candidates.
    Xy,
    Mixed,
    /// A node may be the two or three cells that a line shares with a box.
    Grouped,
    /// Three almost locked sets.
    SetWing,
    /// Strong links only within almost locked sets.
    Sets,
    /// Every kind of link.
    ThroughSets,
}

impl Kind {
    /// It never falls as a chain grows, and is no higher for a loop.
    fn tenths(self, nodes: usize, is_loop: bool) -> u8 {
        let growing = |base, nodes| Effort::of_chain(base, nodes).tenths;
        match (self, is_loop) {
            (Self::X, _) if nodes <= 6 => 54,
            (Self::X, _) if nodes <= 8 => 59,
            (Self::X, _) => growing(64, nodes),
            (Self::Xy, true) => growing(66, nodes - 2),
            (Self::Xy, false) => growing(71, nodes.saturating_sub(8)),
            (Self::Mixed, _) if nodes <= 4 => 70,
            (Self::Mixed, _) => growing(71, nodes),
            (Self::Grouped, _) => growing(74, nodes),
            (Self::SetWing, _) => 78,
            (Self::Sets, _) => growing(80, nodes - 4),
            (Self::ThroughSets, _) => growing(81, nodes - 4),
        }
    }

    fn lengths(self) -> std::ops::RangeInclusive<usize> {
        match self {
            Self::SetWing => 6..=6,
            Self::Sets => 6..=usize::MAX,
            _ => 4..=usize::MAX,
        }
    }

    fn has_only_sets(self) -> bool {
        matches!(self, Self::SetWing | Self::Sets)
    }

    fn graph(self, board: &Board, sets: &[Set]) -> Graph {
        let mut links = Links::default();
        if self != Self::X {
            for cell in board.cells_with(2) {
                let mut digits = board.notes()[cell].iter();
                if let (Some(a), Some(b)) = (digits.next(), digits.next()) {
                    let cells = cell.into();
                    links.join([a, b].map(|digit| Node { cells, digit }));
                }
            }
        }
        let has_groups = matches!(self, Self::Grouped | Self::ThroughSets);
        if self != Self::Xy && !self.has_only_sets() {
            for digit in Digit::all() {
                for &house in board.houses() {
                    let places = board.places_in(house, digit);
                    let node = |cells| Node { cells, digit };
                    if let (2, Some(first)) = (places.len(), places.first()) {
                        links.join([first.into(), places - first.into()].map(node));
                    } else if has_groups {
                        halves(board, places, house).for_each(|it| links.join(it.map(node)));
                    }
                }
            }
        }
        for set in sets {
            for a in set.digits {
                for b in set.digits.iter().take_while(|&b| b < a) {
                    links.join([b, a].map(|digit| set.node(board, digit)));
                }
            }
        }
        Graph::new(board, &links, has_groups || self == Self::Mixed)
    }
}

/// The ways to split a house's `places` into two parts that each lie in two houses.
fn halves(board: &Board, places: CellSet, house: House) -> impl Iterator<Item = [CellSet; 2]> {
    let crossing = places.iter().flat_map(|cell| board.houses_of(cell));
    let crossing = crossing.filter(move |&&it| it != house);
    let splits = crossing.map(move |it| [places & it.cells(), places - it.cells()]);
    splits.filter(|&[_, rest]| board.houses_around(rest).count() >= 2)
}

pub fn find(board: &Board, findings: &mut Findings, kind: Kind) {
    let sets = match kind {
        Kind::SetWing | Kind::Sets | Kind::ThroughSets => almost_locked::sets(board),
        _ => Vec::new(),
    };
    let graph = kind.graph(board, &sets);
    let mut search = Search::new(&graph);
    let finder = Finder { board, sets, kind };
    for (start, first) in graph.vertices.iter().enumerate() {
        search.start_at(start);
        search.advance();
        loop {
            let size = search.length() + 2;
            let tenths = kind.tenths(size, true);
            let is_wanted =
                size <= *kind.lengths().end() && findings.wants(Effort { tenths, size });
            if !(is_wanted && search.advance() && search.advance()) {
                break;
            }
            // A chain reads both ways, so the other end need only be a later vertex.
            let ends = search.ends().filter(|&end| end > start);
            for end in ends.filter(|_| kind.lengths().contains(&size)) {
                let last = &graph.vertices[end];
                let may_end = !kind.has_only_sets() || first.node.digit == last.node.digit;
                if may_end && (first.excludes(last) || first.shares_a_rival(last)) {
                    finder.conclude(&search.chain_to(end), findings);
                }
            }
        }
    }
}

struct Finder<'a> {
    board: &'a Board,
    sets: Vec<Set>,
    kind: Kind,
}

impl Finder<'_> {
    fn conclude(&self, vertices: &[&Vertex], findings: &mut Findings) {
        let (first, last) = (vertices[0], vertices[vertices.len() - 1]);
        let nodes: Vec<_> = vertices.iter().map(|it| it.node).collect();
        let effort = |is_loop| Effort {
            tenths: self.kind.tenths(nodes.len(), is_loop),
            size: nodes.iter().map(|node| node.cells.len()).sum(),
        };
        let chain = |is_loop| links::alternating(self.board, &self.sets, &nodes, is_loop);
        let at_ends = first.rivals & last.rivals;
        if first.excludes(last) && findings.wants(effort(true)) {
            // A loop can be cut at any weak link, to give a chain with those two ends.
            let cuts = vertices[1..].chunks_exact(2);
            let mut removed = cuts.fold(at_ends, |all, cut| all | (cut[0].rivals & cut[1].rivals));
            if !self.sets.is_empty() {
                removed = removed | self.locked_by(&chain(true));
            }
            findings.offer(effort(true), removed, None, &|| self.describe(chain(true)));
        }
        findings.offer(effort(false), at_ends, None, &|| {
            self.describe(chain(false))
        });
    }

    /// In a loop each set loses one of its two linked digits, and so holds all its others.
    fn locked_by(&self, chain: &Chain) -> CandidateSet {
        let mut removed = CandidateSet::default();
        for link in &chain.links {
            if let Bond::Set { cells, digits } = link.bond {
                for digit in digits - link.from.digit.into() - link.to.digit.into() {
                    removed = removed | self.board.seeing(cells & self.board.places(digit), digit);
                }
            }
        }
        removed
    }

    fn describe(&self, chain: Chain) -> Pattern {
        let links = &chain.links;
        let first = links[0].from;
        let last = links[links.len() - 1 - usize::from(chain.is_loop)].to;
        let focus = match self.kind {
            Kind::X => Focus::Digit(first.digit),
            _ => Focus::Cells(first.cells | last.cells),
        };
        let reason = match chain.is_loop {
            true => Reason::Loop {
                has_sets: links.iter().any(|it| matches!(it.bond, Bond::Set { .. })),
            },
            false => Reason::Chain { first, last },
        };
        Pattern::new(focus, reason).chain(chain)
    }
}
