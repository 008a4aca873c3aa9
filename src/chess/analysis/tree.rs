//! Moves with their variations.

use shakmaty::{Chess, Move, Position};

use crate::chess::notation;

pub type NodeId = usize;
/// The first position, which no move leads to.
pub const ROOT: NodeId = 0;
/// With every variation.
pub const MOST_MOVES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// A node comes after its parent, and after the siblings that it ranks below.
    nodes: Vec<Node>,
    /// Of the game that it was read from, such as `White`.
    pub tags: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Node {
    /// Its parent, and the move from there.
    arrival: Option<(NodeId, Move)>,
    position: Chess,
    /// The main line first.
    children: Vec<NodeId>,
}

impl Default for Tree {
    fn default() -> Self {
        Self::new(Chess::default())
    }
}

impl Tree {
    pub fn new(position: Chess) -> Self {
        Self {
            nodes: vec![Node {
                arrival: None,
                position,
                children: Vec::new(),
            }],
            tags: Vec::new(),
        }
    }

    pub fn contains(&self, id: NodeId) -> bool {
        id < self.nodes.len()
    }

    pub fn position(&self, id: NodeId) -> &Chess {
        &self.nodes[id].position
    }

    /// The parent of a node, and the move from there.
    pub fn arrival(&self, id: NodeId) -> Option<(NodeId, Move)> {
        self.nodes[id].arrival
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.arrival(id)?.0)
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.nodes[id].children
    }

    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.children(id).first().copied()
    }

    /// Of every node but the root, in order.
    pub(super) fn arrivals(&self) -> impl Iterator<Item = (NodeId, Move)> {
        self.nodes.iter().filter_map(|node| node.arrival)
    }

    /// The node that a legal move leads to, which is added if it is new. `None` if there is no room.
    pub fn play(&mut self, from: NodeId, m: Move) -> Option<NodeId> {
        let mut children = self.children(from).iter().copied();
        if let Some(known) = children.find(|&child| self.arrival(child) == Some((from, m))) {
            return Some(known);
        }
        let id = Some(self.nodes.len()).filter(|&id| id <= MOST_MOVES)?;
        self.nodes.push(Node {
            arrival: Some((from, m)),
            position: notation::position_after(self.position(from), &[m]),
            children: Vec::new(),
        });
        self.nodes[from].children.push(id);
        Some(id)
    }

    /// As [`Self::play`], for a move as text.
    pub fn play_text(&mut self, from: NodeId, text: &str) -> Option<NodeId> {
        let position = &self.nodes.get(from)?.position;
        let m = notation::parse_move(position, text).ok()?;
        position.is_legal(m).then(|| self.play(from, m))?
    }

    /// Every move up to `id`, and then its main line.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let mut line = Vec::from_iter(std::iter::successors(Some(id), |&it| self.parent(it)));
        line.pop();
        line.reverse();
        line.extend(std::iter::successors(self.next(id), |&it| self.next(it)));
        line
    }

    /// The first move of the innermost variation that holds `id`. `None` in the main line.
    pub fn variation_start(&self, id: NodeId) -> Option<NodeId> {
        let is_aside = |&it: &NodeId| self.parent(it).is_some_and(|up| self.next(up) != Some(it));
        std::iter::successors(Some(id), |&it| self.parent(it)).find(is_aside)
    }

    /// Removes a move and all that follows, and gives the new id of the position before it.
    pub fn delete(&mut self, id: NodeId) -> NodeId {
        let Some(parent) = self.parent(id) else {
            return id;
        };
        self.nodes[parent].children.retain(|&child| child != id);
        self.renumber(parent)
    }

    /// Makes the line through a move the main one, and gives the move's new id.
    pub fn promote(&mut self, id: NodeId) -> NodeId {
        let mut node = id;
        while let Some(parent) = self.parent(node) {
            let siblings = &mut self.nodes[parent].children;
            siblings.retain(|&child| child != node);
            siblings.insert(0, node);
            node = parent;
        }
        self.renumber(id)
    }

    fn renumber(&mut self, followed: NodeId) -> NodeId {
        let mut tree = Self::new(self.position(ROOT).clone());
        let (mut open, mut found) = (vec![(ROOT, ROOT)], ROOT);
        while let Some((old, new)) = open.pop() {
            if old == followed {
                found = new;
            }
            for &child in self.children(old) {
                let copy = self.arrival(child).and_then(|(_, m)| tree.play(new, m));
                open.extend(copy.map(|copy| (child, copy)));
            }
        }
        self.nodes = tree.nodes;
        found
    }
}
