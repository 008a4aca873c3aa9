//! A winning line as presses of the arrow keys, for a player who hears a hint and cannot see it.
//!
//! Rounding a drawn line to whole steps cuts corners and misses dots. So this searches the places
//! that the pen can stop at, near that line, and lets the judge see every step.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::one_line::{
    Level, Point,
    geometry::segments,
    play::{Judge, Mark, Outcome, Stride, Tolerance},
};

/// In steps of the pen: how far from the drawn line to search, and how often to look at that line.
const REACH: i32 = 2;
const SAMPLE: f64 = 0.2;
const MOST_STOPS: usize = 20_000;
const ARROWS: [Cell; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Steps to the right and down from where the pen begins.
type Cell = (i32, i32);
/// What a line has done to each element.
type Standing = Vec<(Mark, u8)>;

/// The corners of a line that wins after `kept` as `rest` does, with few turns, and only in whole
/// steps along the axes. `None` if the passages are too narrow for that.
pub fn corners(level: &Level, kept: &[Point], rest: &[Point]) -> Option<Vec<Point>> {
    let (origin, stride) = (*rest.first()?, Stride::Full.length() * level.unit());
    let place = |(x, y): Cell| origin + Point::new(x.into(), y.into()) * stride;
    let mut start = Judge::new(level, Tolerance::Forgiving);
    (kept.iter().chain([&origin])).for_each(|&point| start.extend(point));
    let (near, stages) = survey(start.clone(), rest, stride);

    let mut seen = FxHashSet::default();
    let mut open = VecDeque::from([(vec![(0, 0)], start)]);
    while let Some((turns, from)) = open.pop_front().filter(|_| seen.len() < MOST_STOPS) {
        for (right, down) in ARROWS {
            let (mut cell, mut judge) = (*turns.last()?, from.clone());
            loop {
                cell = (cell.0 + right, cell.1 + down);
                if !near.contains(&cell) {
                    break;
                }
                judge.extend(place(cell));
                let stage = stages.get(&standing(&judge));
                let Some(&stage) = stage.filter(|_| judge.violation().is_none()) else {
                    break;
                };
                if !seen.insert((cell, stage)) {
                    continue;
                }
                let turns = [&turns[..], &[cell]].concat();
                if stage + 1 == stages.len() && judge.clone().finish() == Outcome::Won {
                    return Some(turns.into_iter().map(place).collect());
                }
                open.push_back((turns, judge.clone()));
            }
        }
    }
    None
}

/// The cells near `line`, and each standing that it passes through, with its place among them.
fn survey(
    mut judge: Judge,
    line: &[Point],
    stride: f64,
) -> (FxHashSet<Cell>, FxHashMap<Standing, usize>) {
    let (mut near, mut stages) = (FxHashSet::default(), FxHashMap::default());
    for leg in segments(line) {
        let parts = (leg.length() / (SAMPLE * stride)) as u32 + 1;
        for part in 0..=parts {
            let point = leg.at(f64::from(part) / f64::from(parts));
            judge.extend(point);
            let next = stages.len();
            stages.entry(standing(&judge)).or_insert(next);
            let Point { x, y } = ((point - line[0]) * (1.0 / stride)).rounded(1.0);
            for right in -REACH..=REACH {
                near.extend((-REACH..=REACH).map(|down| (x as i32 + right, y as i32 + down)));
            }
        }
    }
    (near, stages)
}

fn standing(judge: &Judge) -> Standing {
    let marks = judge.marks().iter().enumerate();
    marks.map(|(at, &mark)| (mark, judge.visits(at))).collect()
}
