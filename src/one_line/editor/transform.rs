//! Moving, stretching and turning one element.

use crate::one_line::{
    Element, Kind, Point,
    geometry::{Bounds, centroid},
};

impl Element {
    /// The box around the element.
    pub fn extent(&self) -> Bounds {
        match self.kind {
            Kind::Dot { radius, .. } => Bounds::of(&[self.position]).grown(radius),
            _ => Bounds::of(self.vertices()),
        }
    }

    /// Changes a polygon's corners or a one-way's ends, and keeps its position at their centre.
    pub(super) fn reshape(&mut self, change: impl FnOnce(&mut Vec<Point>)) {
        match &mut self.kind {
            Kind::Dot { .. } => return,
            Kind::Shape { vertices, .. } | Kind::Red { vertices, .. } => change(vertices),
            Kind::OneWay { ends } => {
                let mut changed = ends.to_vec();
                change(&mut changed);
                *ends = changed.try_into().unwrap_or(*ends);
            }
        }
        self.position = centroid(self.vertices()).rounded(100.0);
    }

    /// A copy with its centre and corners sent through `map`.
    pub(super) fn mapped(&self, map: &dyn Fn(Point) -> Point) -> Self {
        let mut copy = self.clone();
        copy.position = map(self.position);
        copy.reshape(|vertices| vertices.iter_mut().for_each(|at| *at = map(*at)));
        copy
    }

    pub(super) fn moved(&self, by: Point) -> Self {
        self.mapped(&|point| point + by)
    }

    /// A copy of a polygon that fills `target`.
    pub(super) fn fitted(&self, target: Bounds) -> Self {
        let (extent, size) = (self.extent(), target.max - target.min);
        let own = extent.max - extent.min;
        let ratio = |new: f64, old: f64| if old > 0.0 { new / old } else { 0.0 };
        let (across, down) = (ratio(size.x, own.x), ratio(size.y, own.y));
        self.mapped(&|point| {
            let inner = point - extent.min;
            target.min + Point::new(inner.x * across, inner.y * down)
        })
    }

    /// A copy turned a quarter clockwise about `pivot`.
    pub(super) fn turned(&self, pivot: Point) -> Self {
        self.mapped(&|point| pivot + Point::new(pivot.y - point.y, point.x - pivot.x))
    }

    /// A copy moved as little as it takes to have its middle on the board, within reach.
    pub(super) fn kept_on(&self, board: Bounds) -> Self {
        let middle = self.extent().centre();
        match board.contains(middle) {
            true => self.clone(),
            false => self.moved(board.clamp(middle) - middle),
        }
    }
}
