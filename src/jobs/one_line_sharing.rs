//! Packing a level into a link, and reading levels from links and files.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::one_line::{
    Level,
    making::{LevelFile, link::LinkError},
};

#[derive(Serialize, Deserialize)]
pub struct PackLink(pub Level);

impl Job for PackLink {
    const NAME: &'static str = "one-line/pack-link";
    const LANE: Lane = Lane::Data;
    type Reply = String;
    type Error = String;
}

#[derive(Serialize, Deserialize)]
pub struct OpenLink(pub String);

impl Job for OpenLink {
    const NAME: &'static str = "one-line/open-link";
    const LANE: Lane = Lane::Foreground;
    type Reply = Result<Level, LinkError>;
    type Error = String;
}

/// Reads the file that comes with the job.
#[derive(Serialize, Deserialize)]
pub struct ReadLevels;

impl Job for ReadLevels {
    const NAME: &'static str = "one-line/read-levels";
    const LANE: Lane = Lane::Foreground;
    type Reply = LevelFile;
    type Error = String;
}

#[cfg(feature = "worker")]
pub(super) use worker::register;

#[cfg(feature = "worker")]
mod worker {
    use super::{OpenLink, PackLink, ReadLevels};
    use crate::{
        jobs::{Context, Registry, Run},
        one_line::{
            level::limits,
            making::{LevelFile, link},
        },
    };

    pub fn register(registry: &mut Registry) {
        registry.add::<PackLink>();
        registry.add::<OpenLink>();
        registry.add::<ReadLevels>();
    }

    impl Run for PackLink {
        async fn run(self, _: &Context) -> Result<String, String> {
            Ok(link::encode(&self.0))
        }
    }

    impl Run for OpenLink {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(link::decode(&self.0))
        }
    }

    impl Run for ReadLevels {
        async fn run(self, context: &Context) -> Result<LevelFile, String> {
            let bytes = context.read_file(limits::FILE_BYTES)?;
            LevelFile::read(&bytes).map_err(|error| format!("That file was not imported: {error}."))
        }
    }
}
