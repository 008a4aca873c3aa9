//! One Line's solver and generator, and reading a file of levels.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    app::{
        failure::Never,
        one_line::{
            endless::Generate,
            my_levels::ImportError,
            play::{CheckStart, FindHints},
        },
    },
    common::daily::Day,
    one_line::{
        Level,
        advice::{Hints, Rating, Reason, Verdict},
        level::LevelFile,
    },
};

impl Job for FindHints {
    const NAME: &'static str = "one-line/hints";
    const LANE: Lane = Lane::Foreground;
    /// `None` if no winning line is known.
    type Reply = Option<Hints>;
    type Error = Never;
}

impl Job for CheckStart {
    const NAME: &'static str = "one-line/check-start";
    const LANE: Lane = Lane::Foreground;
    /// Why no line can win from there, if that is proven.
    type Reply = Option<Reason>;
    type Error = Never;
}

impl Job for Generate {
    const NAME: &'static str = "one-line/generate";
    const LANE: Lane = Lane::Background;
    type Reply = Option<Level>;
    type Error = Never;
}

#[derive(Serialize, Deserialize)]
pub struct Daily(pub Day);

impl Job for Daily {
    const NAME: &'static str = "one-line/daily";
    const LANE: Lane = Lane::Foreground;
    type Reply = Option<Level>;
    type Error = Never;
}

#[derive(Serialize, Deserialize)]
pub struct Solve(pub Arc<Level>);

impl Job for Solve {
    const NAME: &'static str = "one-line/solve";
    const LANE: Lane = Lane::Foreground;
    type Reply = Verdict;
    type Error = Never;
}

#[derive(Serialize, Deserialize)]
pub struct Rate(pub Vec<Arc<Level>>);

impl Job for Rate {
    const NAME: &'static str = "one-line/rate";
    const LANE: Lane = Lane::Background;
    /// By the hashes of their boards.
    type Reply = BTreeMap<u64, Rating>;
    type Error = Never;
}

/// Reads the file that comes with the job.
#[derive(Serialize, Deserialize)]
pub struct ReadLevels;

impl Job for ReadLevels {
    const NAME: &'static str = "one-line/read-levels";
    const LANE: Lane = Lane::Foreground;
    type Reply = LevelFile;
    type Error = ImportError;
}

#[cfg(feature = "worker")]
pub(super) use worker::register;

#[cfg(feature = "worker")]
mod worker {
    use super::*;
    use crate::{
        common::text,
        jobs::{Context, Progress, Registry, Run},
        one_line::{generator, level::limits, solver},
    };

    pub fn register(registry: &mut Registry) {
        registry.add::<FindHints>();
        registry.add::<CheckStart>();
        registry.add::<Generate>();
        registry.add::<Daily>();
        registry.add::<Solve>();
        registry.add::<Rate>();
    }

    impl Run for FindHints {
        async fn run(self, _: &Context) -> Result<Self::Reply, Never> {
            Ok(solver::hints(&self.level, &self.last_try))
        }
    }

    impl Run for CheckStart {
        async fn run(self, _: &Context) -> Result<Self::Reply, Never> {
            Ok(solver::why_not_start(&self.level, self.start))
        }
    }

    impl Run for Generate {
        async fn run(self, _: &Context) -> Result<Self::Reply, Never> {
            let rules = self.rule.as_slice();
            Ok(generator::generate_with(self.difficulty, self.seed, rules))
        }
    }

    impl Run for Daily {
        async fn run(self, _: &Context) -> Result<Self::Reply, Never> {
            Ok(generator::daily(self.0))
        }
    }

    impl Run for Solve {
        async fn run(self, _: &Context) -> Result<Self::Reply, Never> {
            Ok(solver::solve(&self.0))
        }
    }

    impl Run for Rate {
        async fn run(self, context: &Context) -> Result<Self::Reply, Never> {
            let rate = |level: &Arc<Level>| {
                // A run of hard levels must not be taken for a hang.
                context.report(Progress::default());
                (level.board_hash(), solver::solve(level).rating())
            };
            Ok(self.0.iter().map(rate).collect())
        }
    }

    impl Run for ReadLevels {
        async fn run(self, context: &Context) -> Result<LevelFile, ImportError> {
            let bytes = context.read_file(limits::FILE_BYTES);
            let text = text::decode(&bytes.map_err(ImportError::File)?);
            LevelFile::read(&text).map_err(ImportError::Format)
        }
    }
}
