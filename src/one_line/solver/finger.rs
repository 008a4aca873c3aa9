//! Tries a line on the game's own judge, as drawn and as an unsteady finger would draw it.

use super::polish::COMPASS;
use crate::one_line::{
    Level, Point,
    play::{Judge, Outcome, Tolerance},
};

/// In standard units, how far off the line a finger is allowed to be.
const SLIP: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Loses,
    /// It wins with no tolerance, but relies on a visit so slight that the tolerance ignores it.
    StrictOnly,
    Tight,
    /// It also wins when shifted by a slip in any direction.
    Comfortable,
}

pub struct Finger<'a> {
    level: &'a Level,
    strict: Judge,
    forgiving: Judge,
}

impl<'a> Finger<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self {
            level,
            strict: Judge::new(level, Tolerance::Strict),
            forgiving: Judge::new(level, Tolerance::Forgiving),
        }
    }

    /// How `line` fares, and the line with as few decimals as leave that unchanged.
    pub fn try_on(&self, line: Vec<Point>) -> (Fit, Vec<Point>) {
        let fit = self.fit(&line);
        let is_roomy = fit == Fit::Comfortable;
        for per_unit in [1.0, 100.0, 10_000.0] {
            let error = 1.0 / per_unit / self.level.unit();
            if error <= if is_roomy { 1.0 } else { 0.02 } {
                let round = |&at: &Point| match Some(at) == self.level.start_hint {
                    true => at,
                    false => at.rounded(per_unit),
                };
                let mut rounded: Vec<Point> = line.iter().map(round).collect();
                rounded.dedup();
                if rounded.len() > 1 && self.fit(&rounded) == fit {
                    return (fit, rounded);
                }
            }
        }
        (fit, line)
    }

    fn fit(&self, line: &[Point]) -> Fit {
        let (board, slip) = (self.level.board(), SLIP * self.level.unit());
        let survives = |&direction: &Point| {
            let shifted = line.iter().map(|&at| board.clamp(at + direction * slip));
            wins(&self.forgiving, &shifted.collect::<Vec<_>>())
        };
        if !wins(&self.strict, line) {
            Fit::Loses
        } else if !wins(&self.forgiving, line) {
            Fit::StrictOnly
        } else if !COMPASS.iter().all(survives) {
            Fit::Tight
        } else {
            Fit::Comfortable
        }
    }
}

fn wins(fresh: &Judge, line: &[Point]) -> bool {
    let mut judge = fresh.clone();
    line.iter().for_each(|&point| judge.extend(point));
    judge.finish() == Outcome::Won
}
