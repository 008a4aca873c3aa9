//! Nodes with their strong and weak links, and the shortest chains between them.

use rustc_hash::FxHashMap;

use super::{Board, CandidateSet};
use crate::sudoku::{Digit, hint::Node};

pub struct Vertex {
    pub node: Node,
    /// The candidates that go if it is true.
    pub rivals: CandidateSet,
}

impl Vertex {
    #[inline]
    pub fn excludes(&self, other: &Self) -> bool {
        let Node { cells, digit } = other.node;
        cells.is_subset(self.rivals.cells(digit))
    }

    /// Whether some candidate of either's digit is a rival of both.
    #[inline]
    pub fn shares_a_rival(&self, other: &Self) -> bool {
        let on = |digit| (self.rivals.cells(digit)).intersects(other.rivals.cells(digit));
        on(self.node.digit) || on(other.node.digit)
    }
}

/// The strong links of a graph, as they are gathered.
#[derive(Default)]
pub struct Links {
    nodes: Vec<Node>,
    indices: FxHashMap<Node, usize>,
    pairs: Vec<[usize; 2]>,
}

impl Links {
    /// Of two chains that tie, the one through earlier nodes is found.
    pub fn join(&mut self, ends: [Node; 2]) {
        let pair = ends.map(|node| {
            *self.indices.entry(node).or_insert_with(|| {
                self.nodes.push(node);
                self.nodes.len() - 1
            })
        });
        self.pairs.push(pair);
    }
}

pub struct Graph {
    pub vertices: Vec<Vertex>,
    /// The length of a row of bits, with one for each vertex.
    width: usize,
    /// A row for each vertex: its strong neighbours, and its weak ones.
    neighbours: [Vec<u64>; 2],
}

impl Graph {
    /// Weak links join places for one digit and, if `within_cells`, candidates of one cell.
    pub fn new(board: &Board, links: &Links, within_cells: bool) -> Self {
        let vertex = |&node: &Node| Vertex {
            node,
            rivals: board.rivals(node.cells, node.digit),
        };
        let vertices: Vec<_> = links.nodes.iter().map(vertex).collect();
        let width = vertices.len().div_ceil(64);
        let mut neighbours = [(); 2].map(|()| vec![0; width * vertices.len()]);
        let mut link = |kind: usize, a: usize, b: usize| {
            neighbours[kind][a * width + b / 64] |= 1 << (b % 64);
            neighbours[kind][b * width + a / 64] |= 1 << (a % 64);
        };
        links.pairs.iter().for_each(|&[a, b]| link(0, a, b));
        let mut link_rivals = |belongs: &dyn Fn(Node) -> bool| {
            let all = 0..vertices.len();
            let members: Vec<_> = all.filter(|&it| belongs(vertices[it].node)).collect();
            for (position, &a) in members.iter().enumerate() {
                for &b in &members[..position] {
                    if vertices[a].excludes(&vertices[b]) {
                        link(1, a, b);
                    }
                }
            }
        };
        Digit::all().for_each(|digit| link_rivals(&|node| node.digit == digit));
        if within_cells {
            link_rivals(&|node| node.cells.len() == 1);
        }
        Self {
            vertices,
            width,
            neighbours,
        }
    }

    /// Where a chain can go from `vertex` when that is its node number `position`, from 0.
    #[inline]
    fn onward(&self, position: usize, vertex: usize) -> &[u64] {
        &self.neighbours[position % 2][vertex * self.width..][..self.width]
    }
}

/// A breadth-first search from a vertex that is supposed false.
pub struct Search<'a> {
    graph: &'a Graph,
    /// A row for each position in a chain: the vertices that are first reached there.
    layers: Vec<u64>,
    /// The vertices reached as false, and as true.
    seen: [Vec<u64>; 2],
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            layers: Vec::new(),
            seen: [(); 2].map(|()| vec![0; graph.width]),
        }
    }

    pub fn start_at(&mut self, start: usize) {
        self.layers.clear();
        self.layers.resize(self.graph.width, 0);
        self.layers[start / 64] = 1 << (start % 64);
        for seen in &mut self.seen {
            seen.copy_from_slice(&self.layers);
        }
    }

    /// The number of nodes in the chains so far.
    pub fn length(&self) -> usize {
        self.layers.len() / self.graph.width
    }

    /// Lengthens every chain by a link. Returns whether any could be.
    pub fn advance(&mut self) -> bool {
        let (width, position) = (self.graph.width, self.length() - 1);
        self.layers.resize((position + 2) * width, 0);
        let (last, next) = self.layers[position * width..].split_at_mut(width);
        for vertex in members(last) {
            for (word, more) in next.iter_mut().zip(self.graph.onward(position, vertex)) {
                *word |= more;
            }
        }
        for (word, seen) in next.iter_mut().zip(&mut self.seen[(position + 1) % 2]) {
            *word &= !*seen;
            *seen |= *word;
        }
        next.iter().any(|&word| word != 0)
    }

    pub fn ends(&self) -> impl Iterator<Item = usize> {
        members(self.layer(self.length() - 1))
    }

    /// A chain from the start to one of the ends.
    pub fn chain_to(&self, end: usize) -> Vec<&'a Vertex> {
        let mut at = end;
        let mut chain = vec![&self.graph.vertices[at]];
        for position in (0..self.length() - 1).rev() {
            // Links hold both ways.
            let (layer, linked) = (self.layer(position), self.graph.onward(position, at));
            let is_in_layer = |it: &usize| layer[it / 64] >> (it % 64) & 1 == 1;
            at = members(linked).find(is_in_layer).unwrap_or(at);
            chain.push(&self.graph.vertices[at]);
        }
        chain.reverse();
        chain
    }

    fn layer(&self, position: usize) -> &[u64] {
        &self.layers[position * self.graph.width..][..self.graph.width]
    }
}

#[inline]
fn members(row: &[u64]) -> impl Iterator<Item = usize> {
    let (mut next_word, mut bits) = (0, 0_u64);
    std::iter::from_fn(move || {
        while bits == 0 {
            bits = *row.get(next_word)?;
            next_word += 1;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some((next_word - 1) * 64 + lowest)
    })
}
