//! Snapping to other elements' corners, to their upright edges and to the grid, in that order.

use crate::one_line::{
    Element, ElementId, Kind, Point, Puzzle,
    geometry::{Bounds, edges},
};

/// How far a corner attracts, in pixels.
const PULL: f64 = 9.0;

/// The side of a grid square: a round number, with about thirty across the board.
pub fn grid_step(puzzle: &Puzzle) -> f64 {
    let wanted = puzzle.width / 25.0;
    let mut decade = 1e-6;
    while decade * 10.0 <= wanted {
        decade *= 10.0;
    }
    let multiple = [5.0, 2.0].into_iter().find(|each| each * decade <= wanted);
    (multiple.unwrap_or(1.0) * decade * 1e6).round() / 1e6
}

pub(super) struct Snapper {
    board: Bounds,
    step: f64,
    /// Zero when snapping is off.
    pull: f64,
    corners: Vec<Point>,
    /// The board's rim, and every edge that is level or upright.
    straights: Vec<Bounds>,
}

impl Snapper {
    /// Snaps to everything but `moving`. With no `pixel` size it only tidies numbers.
    pub fn new(puzzle: &Puzzle, moving: Option<ElementId>, pixel: Option<f64>) -> Self {
        let board = puzzle.board();
        let others = puzzle.elements.iter().filter(|e| Some(e.id) != moving);
        let mut corners = Vec::new();
        let mut straights: Vec<Bounds> = edges(&board.corners()).map(|e| e.bounds()).collect();
        for vertices in others.map(Element::vertices) {
            corners.extend(vertices);
            let straight = edges(vertices).filter(|e| e.from.x == e.to.x || e.from.y == e.to.y);
            straights.extend(straight.map(|edge| edge.bounds()));
        }
        Self {
            board,
            step: grid_step(puzzle),
            pull: pixel.map_or(0.0, |pixel| pixel * PULL),
            corners,
            straights,
        }
    }

    /// The least that anything can measure across.
    pub fn least_size(&self) -> f64 {
        self.step * if self.pull > 0.0 { 1.0 } else { 0.2 }
    }

    /// The size nearest to `wanted` that fits on the board.
    pub fn length(&self, wanted: f64) -> f64 {
        let least = self.least_size();
        ((wanted / least).round() * least)
            .min(self.board.max.x)
            .max(least)
    }

    /// Where a corner that is dragged to `point` comes to rest, on the board.
    pub fn point(&self, point: Point) -> Point {
        let point = self.board.clamp(point);
        self.settle(self.board.clamp(point + self.shift(&[point])))
    }

    /// `element`, moved whole to where it comes to rest.
    pub fn place(&self, element: &Element) -> Element {
        let element = element.kept_on(self.board);
        let shift = match element.kind {
            Kind::Dot { .. } => self.to_grid(element.position),
            _ => self.shift(element.vertices()),
        };
        self.tidy(&element.moved(shift))
    }

    pub fn tidy(&self, element: &Element) -> Element {
        element.mapped(&|point| self.settle(point))
    }

    /// Takes out the error of arithmetic, which would leave a hairline between shapes that meet.
    fn settle(&self, point: Point) -> Point {
        let near = Bounds::of(&[point]).grown(self.step / 1000.0);
        let shared = self.corners.iter().find(|&&corner| near.contains(corner));
        shared.map_or_else(|| point.rounded(1000.0 / self.step), |&corner| corner)
    }

    fn to_grid(&self, point: Point) -> Point {
        match self.pull > 0.0 {
            true => (point * (1.0 / self.step)).rounded(1.0) * self.step - point,
            false => Point::default(),
        }
    }

    /// The short step that brings one of `points` to rest on something.
    fn shift(&self, points: &[Point]) -> Point {
        let extent = Bounds::of(points);
        let near = extent.grown(self.pull);
        let mut best = None;
        let mut least = self.pull;
        for &corner in self.corners.iter().filter(|&&at| near.contains(at)) {
            for &point in points {
                if point.distance(corner) < least {
                    (best, least) = (Some(corner - point), point.distance(corner));
                }
            }
        }
        best.unwrap_or_else(|| {
            let grid = self.to_grid(extent.min);
            let (across, down) = (|at: Point| at.x, |at: Point| at.y);
            Point::new(
                self.to_straight(extent, across).unwrap_or(grid.x),
                self.to_straight(extent, down).unwrap_or(grid.y),
            )
        })
    }

    /// The step along one axis that lays a side of `extent` on a nearby straight edge.
    fn to_straight(&self, extent: Bounds, axis: fn(Point) -> f64) -> Option<f64> {
        let pull = self.pull.min(self.step * 0.6);
        let near = extent.grown(pull);
        let square_on = |edge: &&Bounds| axis(edge.min) == axis(edge.max) && edge.overlaps(near);
        let gaps = |edge: &Bounds| [extent.min, extent.max].map(|at| axis(edge.min) - axis(at));
        let gaps = self.straights.iter().filter(square_on).flat_map(gaps);
        gaps.filter(|gap| gap.abs() < pull)
            .min_by(|a, b| a.abs().total_cmp(&b.abs()))
    }
}
