//! Going back along a line without judging it again from its start.

use std::mem;

use super::Judge;

/// A judge as it was at one point of its line, without the line.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub points: usize,
    judge: Judge,
}

impl Judge {
    pub fn bookmark(&mut self) -> Bookmark {
        let line = mem::take(&mut self.line);
        let judge = self.clone();
        self.line = line;
        let points = self.line.len();
        Bookmark { points, judge }
    }

    /// Takes the line back to a bookmark that was made along it.
    pub fn rewind(&mut self, to: &Bookmark) {
        let mut line = mem::take(&mut self.line);
        line.truncate(to.points);
        *self = to.judge.clone();
        self.line = line;
    }
}
