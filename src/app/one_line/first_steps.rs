//! Leading a newcomer through the first level, by what their line has done so far.

use crate::one_line::{
    Kind, LevelId, Point,
    play::{GameState, Input, Mark, Phase, Progress},
};

/// What to do next, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FirstStep {
    Press(Point),
    Shape(Point),
    Dot(Point),
    Lift,
    LiftPen,
}

impl FirstStep {
    pub fn is_due(level: LevelId, progress: &Progress) -> bool {
        level == 1 && !progress.has_played()
    }

    pub fn of(game: &GameState) -> Option<Self> {
        let level = game.level();
        let untouched = |dot: bool| {
            let mut all = level.elements.iter().zip(game.judge().marks());
            let found = all.find(|&(it, &mark)| {
                it.is_goal()
                    && mark == Mark::Untouched
                    && matches!(it.kind, Kind::Dot { .. }) == dot
            });
            found.map(|(element, _)| element.position)
        };
        let next = (untouched(false).map(Self::Shape)).or(untouched(true).map(Self::Dot));
        match game.phase() {
            Phase::Ready | Phase::Over(_) => level.start_hint.map(Self::Press),
            Phase::Drawing(Input::Keys) => next.or(Some(Self::LiftPen)),
            Phase::Drawing(_) | Phase::Resting => next.or(Some(Self::Lift)),
        }
    }

    pub fn place(self) -> Option<Point> {
        match self {
            Self::Press(at) | Self::Shape(at) | Self::Dot(at) => Some(at),
            Self::Lift | Self::LiftPen => None,
        }
    }
}
