//! Reading a player's Sudoku file, and checking one of its puzzles.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    app::sudoku_import::Batch,
    sudoku::{
        Grid,
        import::{Imported, Refusal},
    },
};

/// Reads the file or paste that is sent with it.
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
    /// The largest file is read in one go, which takes a slow phone this long.
    const PATIENCE_SECONDS: u32 = 90;
    type Reply = Batch;
    type Error = Refusal;
}

impl Job for Admit {
    const NAME: &'static str = "sudoku/admit";
    const LANE: Lane = Lane::Foreground;
    type Reply = Imported;
    type Error = Refusal;
}

#[cfg(feature = "worker")]
pub(super) use work::register;

#[cfg(feature = "worker")]
mod work {
    use super::*;
    use crate::{
        app::failure::FileError,
        jobs::{Context, Registry, Run},
        sudoku::import,
    };

    pub fn register(registry: &mut Registry) {
        registry.add::<Admit>();
    }

    impl Run for ReadEntries {
        async fn run(self, context: &Context) -> Result<Batch, Refusal> {
            let file = context
                .read_file(import::SIZE_LIMIT)
                .map_err(|error| match error {
                    FileError::Unreadable => Refusal::FileUnreadable,
                    FileError::TooLarge { .. } => Refusal::TooLarge,
                })?;
            Batch::read(&file, self.skip, self.take)
        }
    }

    impl Run for Admit {
        async fn run(self, _: &Context) -> Result<Imported, Refusal> {
            import::admit(&self.clues)
        }
    }
}
