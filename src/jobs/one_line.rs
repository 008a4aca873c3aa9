//! One Line's solver and generator.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    common::daily::Day,
    one_line::{
        Level, Point,
        advice::{Hints, Verdict},
    },
};

/// Hints for a level. The reply is `None` if no winning line is known.
#[derive(Serialize, Deserialize)]
pub struct FindHints {
    pub level: Level,
    pub last_try: Vec<Point>,
}

impl Job for FindHints {
    const NAME: &'static str = "one-line/hints";
    const LANE: Lane = Lane::Foreground;
    type Reply = Option<Hints>;
    type Error = String;
}

/// The solver's verdict on a level.
#[derive(Serialize, Deserialize)]
pub struct Judge {
    pub level: Level,
}

impl Job for Judge {
    const NAME: &'static str = "one-line/judge";
    const LANE: Lane = Lane::Foreground;
    type Reply = Verdict;
    type Error = String;
}

/// A fresh level for endless play, with a difficulty from 1 to 5.
#[derive(Serialize, Deserialize)]
pub struct Generate {
    pub difficulty: u8,
    pub seed: u64,
}

impl Job for Generate {
    const NAME: &'static str = "one-line/generate";
    const LANE: Lane = Lane::Background;
    type Reply = Option<Level>;
    type Error = String;
}

#[derive(Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
}

impl Job for Daily {
    const NAME: &'static str = "one-line/daily";
    const LANE: Lane = Lane::Foreground;
    type Reply = Option<Level>;
    type Error = String;
}

#[cfg(feature = "worker")]
pub(super) use worker::register;

#[cfg(feature = "worker")]
mod worker {
    use super::{Daily, FindHints, Generate, Judge};
    use crate::{
        jobs::{Context, Registry, Run},
        one_line::{generator, solver},
    };

    pub fn register(registry: &mut Registry) {
        registry.add::<FindHints>();
        registry.add::<Judge>();
        registry.add::<Generate>();
        registry.add::<Daily>();
    }

    impl Run for FindHints {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(solver::hints(&self.level, &self.last_try))
        }
    }

    impl Run for Judge {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(solver::solve(&self.level))
        }
    }

    impl Run for Generate {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(generator::generate(self.difficulty, self.seed))
        }
    }

    impl Run for Daily {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(generator::daily(self.day))
        }
    }
}
