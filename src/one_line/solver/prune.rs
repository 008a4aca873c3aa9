//! Proves, in one sweep of the faces still in reach, that a state cannot be won.
//!
//! Three arguments are used, and each is sound, so the search stays exact.
//! - Something that is still needed is out of reach.
//! - A pocket whose only way in is a single-use face can be entered but never left. A line cannot
//!   end in two such pockets.
//! - If the faces can be coloured like a chessboard, the line alternates colours, and so cannot
//!   visit many more of one than there are of the other.

use super::{
    graph::{Graph, State},
    set::Set,
};

/// The work that was allowed has been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// Stands for the visits that a reusable face allows: more than any line makes.
const MANY: usize = 1000;

pub struct Pruner<'a> {
    graph: &'a Graph,
    /// Borders that may still be looked at. Counting work, not time, keeps results repeatable.
    budget: u64,
    /// For each face, when a sweep last found it, and at what depth.
    found: Vec<(u64, usize)>,
    clock: u64,
    stack: Vec<Frame>,
}

/// A face on the path of the depth-first sweep, with what is known of the faces below it.
#[derive(Clone, Copy)]
struct Frame {
    face: usize,
    next_neighbour: usize,
    /// The earliest face that they border.
    low: u64,
    needed: bool,
    /// How many separate places among them the line would have to end in.
    ends: usize,
}

#[derive(Default)]
struct Colours {
    clash: bool,
    needed: [usize; 2],
    allowed: [usize; 2],
    of_end: Option<usize>,
}

impl Colours {
    /// The line is on colour 0, so it has as many steps onto 1 as onto 0 to come, or one more.
    fn can_alternate(&self) -> bool {
        let fits = |last: usize| {
            self.needed[1] <= self.allowed[0] + last && self.needed[0] + last <= self.allowed[1]
        };
        self.clash || self.of_end.map_or_else(|| fits(0) || fits(1), fits)
    }
}

impl<'a> Pruner<'a> {
    pub fn new(graph: &'a Graph, budget: u64) -> Self {
        Self {
            graph,
            budget,
            found: vec![(0, 0); graph.faces.len()],
            clock: 0,
            stack: Vec::new(),
        }
    }

    pub fn budget(&self) -> u64 {
        self.budget
    }

    pub fn set_budget(&mut self, budget: u64) {
        self.budget = budget;
    }

    /// False only if `state` is certainly lost.
    pub fn is_promising(&mut self, state: State) -> Result<bool, OutOfBudget> {
        if self.budget == 0 {
            return Err(OutOfBudget);
        }
        let graph = self.graph;
        let (spent, began) = (graph.spent(state), self.clock);
        let mut reached = state.done;
        let mut can_end = false;
        let mut colours = Colours::default();
        self.stack.clear();
        let mut discovered = Some(state.face);
        loop {
            if let Some(face) = discovered.take() {
                reached |= graph.faces[face].holds();
                can_end |= graph.faces[face].shapes.covers(graph.finals);
                self.descend(face, state.done, &mut colours);
            }
            let depth = self.stack.len() - 1;
            let top = &mut self.stack[depth];
            if let Some(&next) = graph.faces[top.face].neighbours.get(top.next_neighbour) {
                top.next_neighbour += 1;
                let (when, its_depth) = self.found[next];
                if when > began {
                    top.low = top.low.min(when);
                    colours.clash |= its_depth % 2 == depth % 2;
                } else if !graph.faces[next].shapes.meets(spent) {
                    discovered = Some(next);
                }
            } else if top.ends > 1 {
                return Ok(false);
            } else if depth == 0 {
                return Ok(can_end && reached.covers(graph.goal) && colours.can_alternate());
            } else {
                self.ascend();
            }
        }
    }

    fn descend(&mut self, face: usize, done: Set, colours: &mut Colours) {
        let graph = self.graph;
        let depth = self.stack.len();
        let needed = !done.covers(graph.own[face]);
        let is_end = graph.sole_end == Some(face);
        let work = graph.faces[face].neighbours.len() as u64 + 1;
        self.budget = self.budget.saturating_sub(work);
        self.clock += 1;
        self.found[face] = (self.clock, depth);
        colours.needed[depth % 2] += usize::from(needed);
        colours.allowed[depth % 2] += match graph.single_use[face] {
            true => usize::from(depth > 0),
            false => MANY,
        };
        if is_end {
            colours.of_end = Some(depth % 2);
        }
        self.stack.push(Frame {
            face,
            next_neighbour: 0,
            low: self.clock,
            needed,
            ends: usize::from(is_end),
        });
    }

    fn ascend(&mut self) {
        if let (Some(child), Some(parent)) = (self.stack.pop(), self.stack.last_mut()) {
            let is_pocket =
                self.graph.single_use[parent.face] && child.low >= self.found[parent.face].0;
            parent.ends += child.ends.max(usize::from(is_pocket && child.needed));
            parent.needed |= child.needed;
            parent.low = parent.low.min(child.low);
        }
    }
}
