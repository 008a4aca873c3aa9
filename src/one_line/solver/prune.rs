//! Proves, in one sweep of the faces still in reach, that a state cannot be won.
//!
//! Three arguments are used, and each is sound, so the search stays exact.
//! - Something that is still needed is out of reach.
//! - A pocket whose only way in is a single-use face can be entered but never left. A line cannot
//!   end in two such pockets.
//! - If the faces can be coloured like a chessboard, the line alternates colours, and so cannot
//!   visit many more of one than there are of the other.

use std::slice;

use super::{
    graph::{Graph, State},
    set::{Set, WORDS},
};

/// The work that was allowed has been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// Stands for the visits that a reusable face allows: more than any line makes.
const MANY: usize = 1000;

pub struct Pruner<'a> {
    fine: &'a Graph,
    /// The coarse one, on which the arguments are made.
    graph: &'a Graph,
    /// Borders that may still be looked at. Counting work, not time, keeps results repeatable.
    budget: u64,
    /// For each face, when a sweep last found it, and the colour that it gave it.
    found: Vec<(u64, usize)>,
    clock: u64,
    stack: Vec<Frame<'a>>,
}

/// A face on the path of the depth-first sweep, with what is known of the faces below it.
struct Frame<'a> {
    /// Those that are still to be looked at.
    neighbours: slice::Iter<'a, usize>,
    single_use: bool,
    when: u64,
    /// The earliest face that they border.
    low: u64,
    needed: bool,
    /// How many separate places among them the line would have to end in.
    ends: usize,
}

impl Frame<'_> {
    fn with_child(mut self, child: &Self) -> Self {
        let is_pocket = self.single_use & (child.low >= self.when);
        self.ends += child.ends.max(usize::from(is_pocket & child.needed));
        self.needed |= child.needed;
        self.low = self.low.min(child.low);
        self
    }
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
            fine: graph,
            graph: graph.coarse(),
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
        self.budget = (self.budget).saturating_sub(self.fine.cost_of_rooms(state) as u64);
        let state = self.fine.coarse_state(state);
        // Most of the generator's time is spent here, and its levels need only one word.
        Ok(
            match self.graph.goal == self.graph.goal.first_words::<1>() {
                true => self.sweep::<1>(state),
                false => self.sweep::<WORDS>(state),
            },
        )
    }

    /// Looks at the first `N` words of each set, which must hold the whole goal.
    fn sweep<const N: usize>(&mut self, state: State) -> bool {
        let (graph, began) = (self.graph, self.clock);
        let [spent, finals] = [graph.spent(state), graph.finals].map(Set::first_words::<N>);
        let wanted = (graph.goal - state.past.done).first_words::<N>();
        let (mut unreached, mut can_end) = (wanted, false);
        let mut colours = Colours::default();
        let mut face = state.face;
        self.stack.clear();
        loop {
            unreached = unreached - graph.faces[face].holds();
            can_end |= graph.faces[face].shapes.covers(finals);
            let mut top = self.descend(face, wanted.meets(graph.own[face]), &mut colours);
            face = loop {
                let Some(&next) = top.neighbours.next() else {
                    if top.ends > 1 {
                        return false;
                    }
                    match self.stack.pop() {
                        Some(parent) => top = parent.with_child(&top),
                        None => return can_end && unreached.is_empty() && colours.can_alternate(),
                    }
                    continue;
                };
                let (when, colour) = self.found[next];
                if when > began {
                    top.low = top.low.min(when);
                    colours.clash |= colour == self.stack.len() % 2;
                } else if !graph.faces[next].shapes.meets(spent) {
                    break next;
                }
            };
            self.stack.push(top);
        }
    }

    #[inline(always)]
    fn descend(&mut self, face: usize, needed: bool, colours: &mut Colours) -> Frame<'a> {
        let (graph, colour) = (self.graph, self.stack.len() % 2);
        let (neighbours, single_use) = (&graph.faces[face].neighbours, graph.single_use[face]);
        let is_end = graph.sole_end == Some(face);
        self.budget = self.budget.saturating_sub(neighbours.len() as u64 + 1);
        self.clock += 1;
        self.found[face] = (self.clock, colour);
        colours.needed[colour] += usize::from(needed);
        colours.allowed[colour] += match single_use {
            true => usize::from(!self.stack.is_empty()),
            false => MANY,
        };
        if is_end {
            colours.of_end = Some(colour);
        }
        Frame {
            neighbours: neighbours.iter(),
            single_use,
            when: self.clock,
            low: self.clock,
            needed,
            ends: usize::from(is_end),
        }
    }
}
