//! Reading a player's Sudoku file, and checking one of its puzzles.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::sudoku::{
    Grid,
    import::{Entry, Imported, Refusal},
};

/// Reads the file or paste that is sent with it. It replies with the number of puzzles and a
/// window of them, since a whole list could stall the page.
#[derive(Serialize, Deserialize)]
pub struct ReadEntries {
    pub skip: usize,
    pub take: usize,
}

/// Proves and grades a puzzle from elsewhere.
#[derive(Serialize, Deserialize)]
pub struct Admit {
    pub clues: Grid,
}

impl Job for ReadEntries {
    const NAME: &'static str = "sudoku/read-entries";
    const LANE: Lane = Lane::Foreground;
    type Reply = Result<(usize, Vec<Entry>), Refusal>;
    type Error = String;
}

impl Job for Admit {
    const NAME: &'static str = "sudoku/admit";
    const LANE: Lane = Lane::Foreground;
    type Reply = Result<Imported, Refusal>;
    type Error = String;
}

#[cfg(feature = "worker")]
pub(super) use work::register;

#[cfg(feature = "worker")]
mod work {
    use super::*;
    use crate::{
        jobs::{Context, Registry, Run},
        sudoku::import,
    };

    pub fn register(registry: &mut Registry) {
        registry.add::<ReadEntries>();
        registry.add::<Admit>();
    }

    impl Run for ReadEntries {
        async fn run(self, context: &Context) -> Result<Self::Reply, String> {
            let bytes = context.read_file(import::SIZE_LIMIT).map_err(Refusal::new);
            Ok(bytes.and_then(|bytes| import::read(&bytes)).map(|entries| {
                (
                    entries.len(),
                    entries
                        .into_iter()
                        .skip(self.skip)
                        .take(self.take)
                        .collect(),
                )
            }))
        }
    }

    impl Run for Admit {
        async fn run(self, _: &Context) -> Result<Self::Reply, String> {
            Ok(import::admit(&self.clues))
        }
    }
}
