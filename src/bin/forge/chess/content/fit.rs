//! `forge chess fit`: trains the rating network, and prints it in the form of `weights.txt`.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rand::RngExt;
use rand::seq::SliceRandom;
use triptych::chess::engine::rating::features::{COUNT, features};
use triptych::chess::engine::rating::{CENTRE, Network, SPREAD, Unit};
use triptych::common::random::{Random, seeded};

use super::measure::{ratings, sample};
use crate::io;

/// Several small networks are averaged, which overfits less than one large one.
const MEMBERS: usize = 3;
const UNITS: usize = 16;
const EPOCHS: usize = 40;
const LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.002;
/// An error beyond this many spreads pulls no harder, so that freak ratings count for little.
const LARGEST_PULL: f32 = 0.7;

#[derive(clap::Args)]
pub struct Options {
    /// Lichess CSV files to learn from
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Leave out every id that is in this file, and measure the fit on it
    #[arg(long, value_name = "FILE")]
    hold_out: Vec<PathBuf>,
}

struct Example {
    features: Vec<f32>,
    target: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let held_out = sample::read_all(&options.hold_out)?;
    let held_out_ids: HashSet<&String> = held_out.iter().map(|sample| &sample.id).collect();
    let mut samples = sample::read_all(&options.files)?;
    samples.retain(|sample| !held_out_ids.contains(&sample.id));
    ensure!(!samples.is_empty(), "every puzzle is held out");
    let example = |sample: &sample::Sample| Example {
        features: features(&sample.turns),
        target: (sample.rating - CENTRE) / SPREAD,
    };
    let progress = io::progress(samples.len(), "Studying");
    let mut examples: Vec<Example> = progress.wrap_iter(samples.iter()).map(example).collect();
    progress.finish_and_clear();
    eprintln!("Fitting to {} puzzles", examples.len());

    let network = fit(&mut examples);
    if !held_out.is_empty() {
        let model = |turns: &[_]| CENTRE + SPREAD * network.output(&features(turns));
        eprint!("Held out: {}", ratings::report(&held_out, model));
    }
    let mut output = io::output();
    write!(output, "{network}")?;
    Ok(output.flush()?)
}

fn fit(examples: &mut [Example]) -> Network {
    // Descent works best on centred features. The means then fold into the biases.
    let mean = |index: usize| {
        examples
            .iter()
            .map(|example| example.features[index])
            .sum::<f32>()
            / examples.len() as f32
    };
    let means: Vec<f32> = (0..COUNT).map(mean).collect();
    for example in examples.iter_mut() {
        example
            .features
            .iter_mut()
            .zip(&means)
            .for_each(|(feature, mean)| *feature -= mean);
    }
    let mut random = seeded(1);
    let mut units: Vec<Unit> = (0..MEMBERS)
        .flat_map(|_| train(examples, &mut random).units)
        .collect();
    for unit in &mut units {
        unit.gain /= MEMBERS as f32;
        unit.bias -= unit
            .weights
            .iter()
            .zip(&means)
            .map(|(weight, mean)| weight * mean)
            .sum::<f32>();
    }
    Network { units }
}

/// Stochastic gradient descent, at a rate that falls to nothing.
fn train(examples: &mut [Example], random: &mut Random) -> Network {
    let fresh = |index: usize| Unit {
        gain: if index.is_multiple_of(2) { 0.3 } else { -0.3 },
        bias: 0.1,
        weights: (0..COUNT).map(|_| random.random_range(-0.1..0.1)).collect(),
    };
    let mut network = Network {
        units: (0..UNITS).map(fresh).collect(),
    };
    let mut activations = [0.0; UNITS];
    for epoch in 0..EPOCHS {
        let rate = LEARNING_RATE * (1.0 - epoch as f32 / EPOCHS as f32);
        let shrink = 1.0 - rate * WEIGHT_DECAY;
        examples.shuffle(random);
        for Example { features, target } in examples.iter() {
            let mut error = -target;
            for (unit, activation) in network.units.iter().zip(&mut activations) {
                *activation = unit.activation(features);
                error += unit.gain * *activation;
            }
            let step = rate * error.clamp(-LARGEST_PULL, LARGEST_PULL);
            for (unit, activation) in network.units.iter_mut().zip(activations) {
                let pull = if activation > 0.0 {
                    step * unit.gain
                } else {
                    0.0
                };
                unit.gain = unit.gain * shrink - step * activation;
                unit.bias -= pull;
                for (weight, feature) in unit.weights.iter_mut().zip(features) {
                    *weight = *weight * shrink - pull * feature;
                }
            }
        }
    }
    network
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_learns_a_rule_that_no_straight_line_can() {
        let features = |x: f32| [vec![x; 16], vec![0.0; COUNT - 16]].concat();
        let example = |index: u16| {
            let x = f32::from(index) / 100.0;
            Example {
                features: features(x),
                target: (x - 2.0).abs(),
            }
        };
        let network = fit(&mut (0..400).map(example).collect::<Vec<_>>());
        for (x, expected) in [(0.5, 1.5), (2.0, 0.0), (3.5, 1.5)] {
            assert!(
                (network.output(&features(x)) - expected).abs() < 0.25,
                "at {x}"
            );
        }
    }
}
