//! The careful bot, whose chance of winning is the measure of difficulty.
//!
//! It takes every dot in its room, and steps at random to a neighbouring room, among the steps
//! that break no rule and do not leave it without a step.

use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use super::{
    graph::{Graph, State},
    prune::{OutOfBudget, Pruner},
};
use crate::common::random::{Random, seeded};

const MAX_SAMPLES: u32 = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances {
    pub careful: f64,
    /// The chance of a bot that also sees all that the [`Pruner`] sees. Where that is low, the
    /// level has traps that a glance does not reveal.
    pub shrewd: f64,
    /// How many routes win.
    pub wins: f64,
}

pub struct Bot<'a> {
    graph: &'a Graph,
    pruner: Pruner<'a>,
    /// `None` for a state that the pruner rules out.
    known: FxHashMap<State, Option<Chances>>,
}

impl<'a> Bot<'a> {
    pub fn new(graph: &'a Graph, budget: u64) -> Self {
        Self {
            graph,
            pruner: Pruner::new(graph, budget),
            known: FxHashMap::default(),
        }
    }

    pub fn budget(&self) -> u64 {
        self.pruner.budget()
    }

    /// The exact chances after a choice at random among `choices`.
    pub fn chances(&mut self, choices: &[State]) -> Result<Chances, OutOfBudget> {
        let (mut sum, mut promising) = (Chances::default(), 0_u32);
        for &choice in choices {
            if let Some(chances) = self.chances_at(choice)? {
                sum.careful += chances.careful;
                sum.shrewd += chances.shrewd;
                sum.wins += chances.wins;
                promising += 1;
            }
        }
        Ok(Chances {
            careful: sum.careful / choices.len().max(1) as f64,
            shrewd: sum.shrewd / f64::from(promising.max(1)),
            wins: sum.wins,
        })
    }

    fn chances_at(&mut self, state: State) -> Result<Option<Chances>, OutOfBudget> {
        if let Some(&known) = self.known.get(&state) {
            return Ok(known);
        }
        let chances = if self.graph.is_won(state) {
            Some(Chances {
                careful: 1.0,
                shrewd: 1.0,
                wins: 1.0,
            })
        } else if self.pruner.is_promising(state)? {
            Some(self.chances(&self.careful_steps(state))?)
        } else {
            None
        };
        self.known.insert(state, chances);
        Ok(chances)
    }

    /// Estimates the careful chance where there are too many states to add up. `route` is a known
    /// win, whose own chance is a floor.
    pub fn estimate(&mut self, starts: &[State], route: &[State]) -> f64 {
        let mut random = seeded(0);
        let (mut sum, mut samples) = (0.0, 0);
        while samples < MAX_SAMPLES
            && let Ok(weight) = self.sample(starts, &mut random)
        {
            sum += weight;
            samples += 1;
        }
        (sum / f64::from(samples.max(1))).max(self.chance_of_route(starts, route))
    }

    /// Plays one game that keeps to promising steps, weighted by the bot's chance of doing so.
    fn sample(&mut self, starts: &[State], random: &mut Random) -> Result<f64, OutOfBudget> {
        let (mut choices, mut weight) = (starts.to_vec(), 1.0);
        loop {
            let mut promising = Vec::new();
            for &choice in &choices {
                if self.graph.is_won(choice) || self.pruner.is_promising(choice)? {
                    promising.push(choice);
                }
            }
            let Some(&state) = promising.choose(random) else {
                return Ok(0.0);
            };
            weight *= promising.len() as f64 / choices.len() as f64;
            if self.graph.is_won(state) {
                return Ok(weight);
            }
            choices = self.careful_steps(state);
        }
    }

    fn chance_of_route(&self, starts: &[State], route: &[State]) -> f64 {
        let (mut choices, mut chance) = (starts.to_vec(), 1.0);
        for &state in route {
            if !choices.contains(&state) {
                return 0.0;
            }
            chance /= choices.len() as f64;
            choices = self.careful_steps(state);
        }
        chance
    }

    fn careful_steps(&self, state: State) -> Vec<State> {
        let graph = self.graph;
        let goes_on = |&step: &State| graph.is_won(step) || graph.steps(step).next().is_some();
        graph.steps(state).filter(goes_on).collect()
    }
}

/// −log2 of `chance`, to three decimals.
///
/// The platform's `log2` may differ in its last bit between devices, and the daily level must not.
pub fn bits(chance: f64) -> f64 {
    let mut odds = 1.0 / chance.clamp(f64::MIN_POSITIVE, 1.0);
    let (mut bits, mut place) = (0.0_f64, 1.0);
    for _ in 0..24 {
        while odds >= 2.0 {
            odds /= 2.0;
            bits += place;
        }
        // Squaring doubles the logarithm, which brings its next binary digit before the point.
        odds *= odds;
        place /= 2.0;
    }
    (bits * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::{
        super::{graph::Face, set::Set},
        *,
    };

    #[test]
    fn bits_agree_with_the_logarithm() {
        for chance in [1.0_f64, 0.5, 0.3, 0.012, 1e-9] {
            assert!((bits(chance) + chance.log2()).abs() < 0.000_6, "{chance}");
        }
    }

    #[test]
    fn sampling_comes_close_to_the_exact_chance() {
        let tile = |index| Face {
            shapes: Set::only(index),
            ..Face::default()
        };
        let across = (0..16).filter(|at| at % 4 < 3).map(|at| [at, at + 1]);
        let borders: Vec<_> = across.chain((0..12).map(|at| [at, at + 4])).collect();
        let faces = (0..16).map(tile).collect();
        let graph = Graph::new(faces, &borders, (0..16).collect(), Set::EMPTY);
        let starts = graph.starts();
        let exact = Bot::new(&graph, u64::MAX).chances(&starts).unwrap().careful;
        let sampled = Bot::new(&graph, 2_000_000).estimate(&starts, &[starts[0], starts[15]]);
        assert!((bits(exact) - bits(sampled)).abs() < 0.1);
    }
}
