//! The ready outlines that a shape or a red area can start from.

use crate::one_line::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Square,
    Bar,
    Triangle,
    Hexagon,
    Elbow,
    /// Drawn one corner at a time.
    Free,
}

impl Outline {
    pub const ALL: [Self; 6] = [
        Self::Square,
        Self::Bar,
        Self::Triangle,
        Self::Hexagon,
        Self::Elbow,
        Self::Free,
    ];

    /// The corners, each on a grid of `step`, so that copies fit together.
    pub fn vertices(self, step: f64) -> Vec<Point> {
        let corners: &[(u8, u8)] = match self {
            Self::Square => &[(0, 0), (6, 0), (6, 6), (0, 6)],
            Self::Bar => &[(0, 0), (12, 0), (12, 1), (0, 1)],
            Self::Triangle => &[(3, 0), (6, 6), (0, 6)],
            Self::Hexagon => &[(2, 0), (6, 0), (8, 3), (6, 6), (2, 6), (0, 3)],
            Self::Elbow => &[(0, 0), (4, 0), (4, 4), (8, 4), (8, 8), (0, 8)],
            Self::Free => &[],
        };
        let point = |&(x, y): &(u8, u8)| Point::new(x.into(), y.into()) * step;
        corners.iter().map(point).collect()
    }
}
