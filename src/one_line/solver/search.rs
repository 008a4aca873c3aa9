//! Finds a winning sequence of states, or proves that there is none.

use rustc_hash::FxHashSet;

use super::{
    graph::{Graph, State},
    prune::{OutOfBudget, Pruner},
};

pub struct Search<'a> {
    graph: &'a Graph,
    pruner: Pruner<'a>,
    budget: u64,
    lost: FxHashSet<State>,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph, budget: u64) -> Self {
        Self {
            graph,
            pruner: Pruner::new(graph, 0),
            budget,
            lost: FxHashSet::default(),
        }
    }

    /// The states of a winning line from any of `starts`.
    ///
    /// The starts take turns with growing shares of the budget, so that one which is slow to refute
    /// cannot hide one that wins at once. Those with fewest neighbours are the likeliest ends of a
    /// line, and get most. Lost states are remembered between turns.
    pub fn route(&mut self, starts: &[State]) -> Result<Option<Vec<State>>, OutOfBudget> {
        let mut open = starts.to_vec();
        open.sort_by_key(|start| self.graph.faces[start.face].neighbours.len());
        // About enough for the first start to run straight through.
        let mut share = 16 * (self.graph.faces.len() as u64).pow(2);
        while !open.is_empty() {
            for (&start, rank) in open.iter().zip(1..) {
                let granted = (share / rank).min(self.budget);
                self.pruner.set_budget(granted);
                let mut route = Vec::new();
                let outcome = self.wins(start, &mut route);
                self.budget -= granted - self.pruner.budget();
                match outcome {
                    Ok(true) => return Ok(Some(route)),
                    Err(OutOfBudget) if self.budget == 0 => return Err(OutOfBudget),
                    _ => {}
                }
            }
            open.retain(|start| !self.lost.contains(start));
            share = share.saturating_mul(4);
        }
        Ok(None)
    }

    fn wins(&mut self, state: State, route: &mut Vec<State>) -> Result<bool, OutOfBudget> {
        if self.lost.contains(&state) {
            return Ok(false);
        }
        route.push(state);
        if self.graph.is_won(state) {
            return Ok(true);
        }
        if self.pruner.is_promising(state)? {
            for step in self.steps_to_try(state) {
                if self.wins(step, route)? {
                    return Ok(true);
                }
            }
        }
        route.pop();
        self.lost.insert(state);
        Ok(false)
    }

    /// The steps that gain something come first, and of those the ones with fewest ways on.
    fn steps_to_try(&self, state: State) -> Vec<State> {
        let graph = self.graph;
        let mut steps: Vec<State> = graph.steps(state).collect();
        if let Some(&free) = steps.iter().find(|step| self.is_free(state, step.face)) {
            return vec![free];
        }
        steps.sort_by_cached_key(|&step| (step.past == state.past, graph.steps(step).count()));
        steps
    }

    /// Whether `next` is a lone shape that can be visited now and left by the same face, at no
    /// cost. Without this, a room of scattered shapes would be tried in every order.
    fn is_free(&self, state: State, next: usize) -> bool {
        let graph = self.graph;
        let (here, there) = (&graph.faces[state.face], &graph.faces[next]);
        let entered = there.shapes - here.shapes;
        let leads_back =
            |back: usize| graph.faces[back].shapes == here.shapes && graph.allows(next, back);
        matches!(there.neighbours[..], [back] if leads_back(back))
            && !entered.is_empty()
            && there.shapes.covers(here.shapes)
            && graph.own[next].covers(entered)
            && !entered.meets(graph.finals)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{graph::Face, set::Set},
        *,
    };

    /// The Petersen graph has a path through every vertex, but none that ends beside its start.
    fn petersen_ending_at(end: usize) -> Graph {
        let tile = |index| Face {
            shapes: Set::only(index),
            ..Face::default()
        };
        let spokes =
            (0..5).flat_map(|at| [[at, (at + 1) % 5], [at, at + 5], [at + 5, (at + 2) % 5 + 5]]);
        let borders: Vec<_> = spokes.collect();
        Graph::new(
            (0..10).map(tile).collect(),
            &borders,
            (0..10).collect(),
            Set::only(end),
        )
    }

    #[test]
    fn running_out_of_budget_is_not_a_refutation() {
        let graph = petersen_ending_at(1);
        let start = [graph.start(0)];
        assert_eq!(Search::new(&graph, 100).route(&start), Err(OutOfBudget));
        assert_eq!(Search::new(&graph, 100_000).route(&start), Ok(None));
    }
}
