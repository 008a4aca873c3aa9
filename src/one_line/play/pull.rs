//! Telling a finger that is pulled back along the line from one that draws on.

use crate::one_line::{Point, geometry::Segment};

/// In standard units: how far back a finger must come before it erases, how far off the line it
/// may be until then, and how far off once it is erasing.
const LEAST_PULL: f64 = 12.0;
const NEAR: f64 = 7.0;
const NEAR_WHILE_ERASING: f64 = 12.0;
/// How far off the line a finger may be for each unit that it has come back: about 22°.
const SHARPEST_TURN: f64 = 0.4;
/// A finger that trembles in one place leaves a great many points there.
const MOST_POINTS_SEARCHED: usize = 600;

/// A place on the line: after its first so many points, and on the way to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub points: usize,
    pub at: Point,
}

/// A finger that has turned round, and is following the line back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    /// Where it turned.
    pub turn: Point,
    /// The place on the line that it has come back to.
    pub cut: Cut,
    pub is_erasing: bool,
    /// In standard units, how far it is from `cut`, and how far that is from `turn`.
    off: f64,
    back: f64,
}

impl Pull {
    /// What has become of `pull` after the finger's next `step`, or the pull that the step begins.
    pub fn follow(pull: Option<Self>, line: &[Point], step: Segment, unit: f64) -> Option<Self> {
        let &tip = line.last()?;
        let from_tip = Self {
            turn: tip,
            cut: Cut {
                points: line.len() - 1,
                at: tip,
            },
            is_erasing: false,
            off: 0.0,
            back: 0.0,
        };
        let carried_on = pull.and_then(|pull| pull.after(line, step, unit));
        // Once it erases, the tip is where it has come back to.
        let can_begin = pull.is_none_or(|pull| !pull.is_erasing);
        carried_on.or_else(|| from_tip.after(line, step, unit).filter(|_| can_begin))
    }

    pub fn erasing(self) -> Self {
        Self {
            is_erasing: true,
            ..self
        }
    }

    /// Whether it has come back too far, and too closely, to be drawing a sharp corner.
    pub fn is_plain(&self) -> bool {
        self.back >= LEAST_PULL && self.off <= SHARPEST_TURN * self.back
    }

    /// Whether it is more along the line than away from it.
    pub fn is_likely(&self) -> bool {
        self.off < self.back
    }

    fn after(self, line: &[Point], step: Segment, unit: f64) -> Option<Self> {
        let near = match self.is_erasing || self.is_plain() {
            true => NEAR_WHILE_ERASING,
            false => NEAR,
        };
        let reach = step.length() + near * unit;
        let (mut best, mut later) = (self.cut, self.cut.at);
        let behind = line[..self.cut.points.min(line.len())].iter().enumerate();
        for (index, &earlier) in behind.rev().take(MOST_POINTS_SEARCHED) {
            let at = Segment::new(earlier, later).nearest(step.to);
            if at.distance(step.to) < best.at.distance(step.to) {
                let points = index + 1;
                best = Cut { points, at };
            }
            if earlier.distance(self.cut.at) > reach {
                break;
            }
            later = earlier;
        }
        let off = best.at.distance(step.to) / unit;
        let back = self.back.max(best.at.distance(self.turn) / unit);
        let pull = Self {
            cut: best,
            off,
            back,
            ..self
        };
        (off <= near && back > 0.0).then_some(pull)
    }
}
