//! Straightens a rough line and eases it away from red and from edges.
//!
//! A change is made only if the line still enters and leaves the same shapes in the same order.
//! Each stretch between two keys or numbers is polished alone, with the zones that are still
//! closed as red.

use super::{
    outline::{Outline, Piece},
    set::Set,
};
use crate::one_line::{
    Point,
    geometry::{Bounds, Segment, length, segments},
};

/// In standard units, the distances that the line would like to keep.
const FROM_RED: f64 = 15.0;
const FROM_EDGES: f64 = 11.0;
/// The sine of the shallowest angle at which an edge is crossed cleanly.
const STEEP: f64 = 0.7;
/// The share of its clearance from red that the line may give up to lose a bend.
const GIVE: f64 = 0.97;
/// The strain that the line may take on to lose a bend, and to be one standard unit shorter.
const WORTH_OF_BEND: f64 = 0.1;
const TENSION: f64 = 0.004;
/// In standard units: how far from a hub the line may pass, and how far points move in each round.
const HUB_RADIUS: f64 = 7.0;
const STRIDES: [f64; 6] = [12.0, 6.0, 12.0, 6.0, 3.0, 1.5];
/// Pieces that may be looked at. Polishing is optional, so on a vast level it simply stops.
const BUDGET: usize = 30_000_000;

const DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;
pub const COMPASS: [Point; 8] = [
    Point::new(1.0, 0.0),
    Point::new(-1.0, 0.0),
    Point::new(0.0, 1.0),
    Point::new(0.0, -1.0),
    Point::new(DIAGONAL, DIAGONAL),
    Point::new(-DIAGONAL, -DIAGONAL),
    Point::new(DIAGONAL, -DIAGONAL),
    Point::new(-DIAGONAL, DIAGONAL),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Free,
    /// The middle of a face, which the line keeps unless it would pass close by anyway.
    Hub,
    /// It stays on the line, within this distance of this point.
    Near(Point, f64),
    Fixed,
}

#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub at: Point,
    pub hold: Hold,
    /// The zones that open here.
    pub opens: Set,
}

impl Waypoint {
    pub fn free(at: Point) -> Self {
        let (hold, opens) = (Hold::Free, Set::EMPTY);
        Self { at, hold, opens }
    }

    fn may_move_to(self, point: Point) -> bool {
        match self.hold {
            Hold::Free | Hold::Hub => true,
            Hold::Near(centre, reach) => point.distance(centre) <= reach,
            Hold::Fixed => false,
        }
    }
}

/// `done` is what the line has behind it as it begins.
pub fn polish(outline: &Outline, mut line: Vec<Waypoint>, mut done: Set) -> Vec<Point> {
    for waypoint in line.iter_mut().filter(|it| !it.opens.is_empty()) {
        waypoint.hold = Hold::Fixed;
    }
    let (mut points, mut budget, mut first) = (Vec::new(), BUDGET, 0);
    while first + 1 < line.len() {
        let opening = (first + 1..line.len()).find(|&at| !line[at].opens.is_empty());
        let last = opening.unwrap_or(line.len() - 1);
        done |= line[first].opens;
        let mut polisher = Polisher {
            outline,
            pieces: &pieces_after(outline, done),
            line: line[first..=last].to_vec(),
            budget,
        };
        polisher.straighten();
        for stride in STRIDES {
            polisher.ease(stride * outline.unit);
            polisher.straighten();
        }
        points.extend(polisher.line.iter().map(|waypoint| waypoint.at));
        (budget, first) = (polisher.budget, last);
    }
    points.dedup();
    points
}

/// The edges as they are for a line that has `done` behind it.
fn pieces_after(outline: &Outline, done: Set) -> Vec<Piece> {
    let pieces = outline.pieces.iter().filter_map(|&piece| {
        let is_red = piece.is_red || !done.covers(piece.needs);
        (is_red || !piece.is_soft).then_some(Piece { is_red, ..piece })
    });
    pieces.collect()
}

struct Polisher<'a> {
    outline: &'a Outline,
    pieces: &'a [Piece],
    line: Vec<Waypoint>,
    budget: usize,
}

impl<'a> Polisher<'a> {
    /// Drops every bend that the line can do without. The most cramped go first, so that the bends
    /// which remain are in the open.
    fn straighten(&mut self) {
        loop {
            let count = self.line.len();
            let depths: Vec<f64> =
                (self.line.iter().map(|w| self.outline.room(w.at).edge)).collect();
            let mut order: Vec<usize> = (1..count.saturating_sub(1)).collect();
            order.sort_by_key(|&at| (self.line[at].hold == Hold::Hub, depths[at].to_bits()));
            let mut kept = vec![true; count];
            for index in order {
                let before = (0..index).rfind(|&other| kept[other]).unwrap_or(0);
                let after = (index + 1..count)
                    .find(|&other| kept[other])
                    .unwrap_or(index);
                let bend = [before, index, after].map(|at| self.line[at].at);
                let miss = Segment::new(bend[0], bend[2]).distance_to(bend[1]);
                let is_needed = match self.line[index].hold {
                    Hold::Free => false,
                    Hold::Hub => miss > HUB_RADIUS * self.outline.unit,
                    Hold::Near(..) | Hold::Fixed => true,
                };
                kept[index] = is_needed || !self.can_cut(bend);
            }
            let mut kept = kept.into_iter();
            self.line.retain(|_| kept.next().unwrap_or(true));
            if self.line.len() == count {
                return;
            }
        }
    }

    fn can_cut(&mut self, bend: [Point; 3]) -> bool {
        let Some(near) = self.pieces_near(&bend) else {
            return false;
        };
        let cut = [bend[0], bend[2]];
        let keeps_clear = |piece: &&Piece| {
            let after = self.comfort(piece, &cut);
            after >= GIVE || (after > 0.0 && after >= GIVE * self.comfort(piece, &bend))
        };
        near.iter().filter(|piece| piece.is_red).all(keeps_clear)
            && crossings(&near, &bend) == crossings(&near, &cut)
            && self.strain(&near, &cut) <= self.strain(&near, &bend) + WORTH_OF_BEND
    }

    /// Moves each point by `stride` in whichever direction most relieves the line around it.
    fn ease(&mut self, stride: f64) {
        for index in 0..self.line.len() {
            let first = index.saturating_sub(1);
            let around = self.line[first..].iter().take(index - first + 2);
            let mut stretch: Vec<Point> = around.map(|waypoint| waypoint.at).collect();
            let Some(near) = self.pieces_near(&stretch) else {
                return;
            };
            let (waypoint, crossed) = (self.line[index], crossings(&near, &stretch));
            let tension = if waypoint.hold == Hold::Free {
                TENSION / self.outline.unit
            } else {
                0.0
            };
            let cost = |stretch: &[Point]| self.strain(&near, stretch) + tension * length(stretch);
            let (mut least, mut best) = (cost(&stretch), waypoint.at);
            for to in COMPASS.map(|direction| waypoint.at + direction * stride) {
                if least > 1e-3 && waypoint.may_move_to(to) && self.outline.board.contains(to) {
                    stretch[index - first] = to;
                    let cost = cost(&stretch);
                    if cost < least - 1e-3 && crossings(&near, &stretch) == crossed {
                        (least, best) = (cost, to);
                    }
                }
            }
            self.line[index].at = best;
        }
    }

    fn pieces_near(&mut self, stretch: &[Point]) -> Option<Vec<&'a Piece>> {
        let pieces = self.pieces;
        self.budget = self.budget.checked_sub(pieces.len())?;
        let reach = Bounds::of(stretch).grown((FROM_RED + STRIDES[0]) * self.outline.unit);
        let near: Vec<_> = pieces.iter().filter(|p| p.bounds.overlaps(reach)).collect();
        self.budget = self.budget.saturating_sub(20 * near.len());
        Some(near)
    }

    fn strain(&self, near: &[&Piece], stretch: &[Point]) -> f64 {
        let strain_of = |piece: &&Piece| {
            let comfort = self.comfort(piece, stretch);
            let weight = if piece.is_red { 4.0 } else { 1.0 };
            weight * (1.0 - comfort) * (1.0 - comfort) / comfort
        };
        near.iter().map(strain_of).sum()
    }

    /// How well `stretch` keeps clear of a piece, or crosses it squarely: from 0 up to 1 for ample.
    fn comfort(&self, piece: &Piece, stretch: &[Point]) -> f64 {
        let wanted = self.outline.unit * if piece.is_red { FROM_RED } else { FROM_EDGES };
        let (edge, reach) = (piece.segment, piece.bounds.grown(wanted));
        let mut comfort = 1.0_f64;
        for step in segments(stretch).filter(|step| step.bounds().overlaps(reach)) {
            let theirs = step.distance_to(edge.from).min(step.distance_to(edge.to));
            let ours = edge.distance_to(step.from).min(edge.distance_to(step.to));
            comfort = comfort.min(theirs.min(ours) / wanted);
            if step.crosses(edge) {
                let across = (step.to - step.from).cross(edge.to - edge.from).abs();
                comfort = comfort.min(across / (step.length() * edge.length() * STEEP));
            }
        }
        comfort
    }
}

/// For each piece that `stretch` crosses, in order: whether that is forbidden, and the shapes it
/// bounds.
fn crossings(near: &[&Piece], stretch: &[Point]) -> Vec<(bool, Set)> {
    let mut all = Vec::new();
    for step in segments(stretch) {
        let along = |edge| step.crossing_fraction(edge);
        let bounds = step.bounds();
        let crossed =
            |piece: &&&Piece| piece.bounds.overlaps(bounds) && step.crosses(piece.segment);
        let mut pieces: Vec<_> = near.iter().filter(crossed).collect();
        pieces.sort_by(|a, b| along(a.segment).total_cmp(&along(b.segment)));
        for piece in pieces {
            let way = usize::from(!piece.segment.is_crossed_forwards(step.to - step.from));
            let is_forbidden = piece.is_red || piece.barred[way];
            if is_forbidden || !piece.is_one_way() || !piece.shapes.is_empty() {
                all.push((is_forbidden, piece.shapes));
            }
        }
    }
    all
}
