//! Estimating a puzzle's rating with a small neural network, fitted to Lichess's puzzle ratings.

pub mod features;

use std::fmt;
use std::sync::LazyLock;

use super::turn::Turn;

/// Rating points for one unit of the network's output.
pub const SPREAD: f32 = 500.0;
pub const CENTRE: f32 = 1500.0;
const RANGE: (f32, f32) = (400.0, 3000.0);

/// Written by `forge chess fit`.
static FITTED: LazyLock<Network> = LazyLock::new(|| Network::parse(include_str!("weights.txt")));

pub fn rating(turns: &[Turn]) -> u16 {
    let estimate = CENTRE + SPREAD * FITTED.output(&features::features(turns));
    // Tens, because the units would claim a precision that the model does not have.
    (estimate.clamp(RANGE.0, RANGE.1) / 10.0).round() as u16 * 10
}

/// The rating of a defence that [`rating`] puts at `as_a_win`. The model overrates the harder ones.
pub fn of_defence(as_a_win: u16) -> u16 {
    const UNBIASED_UP_TO: u16 = 1450;
    as_a_win - as_a_win.saturating_sub(UNBIASED_UP_TO) / 20 * 10
}

/// One hidden layer of rectified units. As text, it is a unit a line.
pub struct Network {
    pub units: Vec<Unit>,
}

#[derive(Clone)]
pub struct Unit {
    /// What the unit's activation is multiplied by in the output.
    pub gain: f32,
    pub bias: f32,
    pub weights: Vec<f32>,
}

impl Unit {
    pub fn activation(&self, features: &[f32]) -> f32 {
        let products = self
            .weights
            .iter()
            .zip(features)
            .map(|(weight, feature)| weight * feature);
        (self.bias + products.sum::<f32>()).max(0.0)
    }

    fn parse(line: &str) -> Option<Self> {
        let mut numbers = line
            .split(' ')
            .map(|word| word.parse::<i16>().ok().map(|n| f32::from(n) / STEPS));
        Some(Self {
            gain: numbers.next()??,
            bias: numbers.next()??,
            weights: numbers.collect::<Option<_>>()?,
        })
    }
}

/// Weights are written as whole numbers of this many to the unit.
const STEPS: f32 = 256.0;

impl Network {
    fn parse(text: &str) -> Self {
        Self {
            units: text.lines().filter_map(Unit::parse).collect(),
        }
    }

    pub fn output(&self, features: &[f32]) -> f32 {
        self.units
            .iter()
            .map(|unit| unit.gain * unit.activation(features))
            .sum()
    }
}

impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = |number: f32| (number * STEPS).round() as i16;
        for unit in &self.units {
            write!(f, "{} {}", whole(unit.gain), whole(unit.bias))?;
            unit.weights
                .iter()
                .try_for_each(|weight| write!(f, " {}", whole(*weight)))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hard_defence_is_rated_below_a_win_like_it() {
        assert_eq!(
            [900, 1450, 1960, 2350].map(of_defence),
            [900, 1450, 1710, 1900]
        );
    }

    #[test]
    fn the_fitted_weights_match_the_features() {
        assert_eq!(FITTED.to_string(), include_str!("weights.txt"));
        assert!(!FITTED.units.is_empty());
        assert!(
            FITTED
                .units
                .iter()
                .all(|unit| unit.weights.len() == features::COUNT)
        );
    }
}
