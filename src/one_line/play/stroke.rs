//! What a finger's movement draws when the finger is not always on the board.

use crate::one_line::{
    Point,
    geometry::{Bounds, Segment},
};

/// The points to draw as a finger moves along `path`. Off the board, the line slides along the
/// edge, and turns exactly where the finger left, came back or passed a corner.
pub fn slide(board: Bounds, path: Segment) -> Vec<Point> {
    let (from, to) = (path.from, path.to);
    let mut turns: Vec<f64> = Vec::new();
    for corner in [board.min, board.max] {
        for (edge, from, to) in [(corner.x, from.x, to.x), (corner.y, from.y, to.y)] {
            if from.min(to) < edge && edge < from.max(to) {
                let fraction = (edge - from) / (to - from);
                turns.insert(turns.partition_point(|&turn| turn < fraction), fraction);
            }
        }
    }
    let points = turns.into_iter().map(|turn| path.at(turn)).chain([to]);
    points.map(|point| board.clamp(point)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_past_a_corner_follows_both_edges() {
        let board = Bounds::of(&[Point::new(0., 0.), Point::new(100., 100.)]);
        let swipe = Segment::new(Point::new(60., -80.), Point::new(140., 0.));
        let drawn = slide(board, swipe);
        assert_eq!(drawn, [Point::new(100., 0.), Point::new(100., 0.)]);

        let leaving = Segment::new(Point::new(80., 20.), Point::new(120., 60.));
        let drawn = slide(board, leaving);
        assert_eq!(drawn, [Point::new(100., 40.), Point::new(100., 60.)]);
    }
}
