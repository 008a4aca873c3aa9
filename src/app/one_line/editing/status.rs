//! Whether a draft can be won, and what to mark on the board to explain.

use crate::{
    app::failure::WorkerFailure,
    one_line::{
        ElementId, Point,
        advice::Verdict,
        level::{Fault, LevelError},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Empty,
    Invalid(LevelError),
    /// The solver has yet to give its first verdict.
    Unjudged,
    Judged(Verdict),
    NoAnswer(WorkerFailure),
}

impl From<LevelError> for Status {
    fn from(error: LevelError) -> Self {
        match error.fault {
            Fault::NoElements => Self::Empty,
            _ => Self::Invalid(error),
        }
    }
}

impl Status {
    /// The elements that its words call "this".
    pub fn culprits(&self) -> &[ElementId] {
        match self {
            Self::Invalid(error) => error.element.as_slice(),
            Self::Judged(Verdict::Unsolvable(cause)) => cause.elements(),
            _ => &[],
        }
    }

    /// Where the line has least room, if that is too little.
    pub fn pinch(&self) -> Option<Point> {
        match self {
            Self::Judged(Verdict::TooTight { pinch, .. }) => Some(*pinch),
            _ => None,
        }
    }

    /// A winning line, or no points.
    pub fn line(&self) -> &[Point] {
        match self {
            Self::Judged(verdict) => verdict.solution().map_or(&[], |found| &found.path),
            _ => &[],
        }
    }
}
