//! Which part of the board the editor shows, and how large.

use crate::one_line::{Point, geometry::Bounds};

/// Pixels left around the whole board, so that handles on its rim can be reached.
const MARGIN: f64 = 18.0;
const CLOSEST: f64 = 6.0;

/// Places on the screen are in pixels from the top left of the stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    board: Bounds,
    stage: Point,
    zoom: f64,
    centre: Point,
}

impl Camera {
    /// Shows the whole of `board` on a stage of that many pixels.
    pub fn new(board: Bounds, stage: Point) -> Self {
        let least = 4.0 * MARGIN;
        Self {
            board,
            stage: Point::new(stage.x.max(least), stage.y.max(least)),
            zoom: 1.0,
            centre: board.centre(),
        }
    }

    /// Starts again from the whole board if it or the stage has changed, and says whether it did.
    pub fn fit(&mut self, board: Bounds, stage: Point) -> bool {
        let whole = Self::new(board, stage);
        let changed = (whole.board, whole.stage) != (self.board, self.stage);
        if changed {
            *self = whole;
        }
        changed
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// The length of one pixel on the board.
    pub fn pixel(&self) -> f64 {
        let (size, room) = (
            self.board.max,
            self.stage - Point::new(MARGIN, MARGIN) * 2.0,
        );
        (size.x / room.x).max(size.y / room.y) / self.zoom
    }

    pub fn to_board(&self, screen: Point) -> Point {
        self.centre + (screen - self.stage * 0.5) * self.pixel()
    }

    pub fn view(&self) -> Bounds {
        Bounds::of(&[self.to_board(Point::default()), self.to_board(self.stage)])
    }

    /// Zooms by `factor`, while what was under `from` follows the fingers to `to`.
    pub fn pinch(&mut self, from: Point, to: Point, factor: f64) {
        let held = self.to_board(from);
        if factor.is_finite() {
            self.zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
        }
        self.look_at(self.centre + held - self.to_board(to));
    }

    /// Goes back to the whole board, or from there in close on `subject`.
    pub fn toggle_zoom(&mut self, subject: Option<Point>) {
        self.zoom = if self.is_zoomed() { 1.0 } else { 2.5 };
        self.look_at(subject.unwrap_or(self.centre));
    }

    /// Gets as near to `centre` as it can without showing more than the margin beyond the rim.
    fn look_at(&mut self, centre: Point) {
        let seen = (self.stage * 0.5 - Point::new(MARGIN, MARGIN)) * self.pixel();
        let middle = self.board.centre();
        let slack = Point::new((middle.x - seen.x).max(0.0), (middle.y - seen.y).max(0.0));
        self.centre = Bounds::of(&[middle - slack, middle + slack]).clamp(centre);
    }
}
