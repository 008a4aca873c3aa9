//! Runs the jobs for the player's own games and puzzles.

use super::{
    own::{AddGames, Compose, EmptyQueue, Examine, FindPlayers, ReadGame, ReadQueue, SumCosts},
    storage::{Place, WorkerStorage},
};
use crate::{
    chess::{
        Puzzle, analysis,
        library::{
            LibraryError,
            imported::Imported,
            own::{COMPOSED, KeepError, MISTAKES},
            report::ImportError,
        },
        mistakes::{self, Costs, GamesError, Intake, Players, Queue, limits},
        soundness,
        uci::{Replay, Step},
    },
    jobs::{Context, FileReader, Run},
    store::lock,
};

fn library(context: &Context) -> Imported<WorkerStorage<'_>> {
    WorkerStorage::new(context, Place::Disk).library()
}

fn file(context: &Context) -> Result<FileReader, GamesError> {
    let file = context.file().or(Err(ImportError::Unreadable))?;
    (file.size() <= limits::FILE_BYTES as u64)
        .then_some(file)
        .ok_or(GamesError::TooLarge)
}

impl Run for FindPlayers {
    async fn run(self, context: &Context) -> Result<Players, GamesError> {
        library(context).players(file(context)?).await
    }
}

impl Run for AddGames {
    async fn run(self, context: &Context) -> Result<Intake, GamesError> {
        let _lock = lock::share().await.map_err(LibraryError::from)?;
        library(context).add_games(file(context)?, &self.0).await
    }
}

impl Run for ReadQueue {
    async fn run(self, context: &Context) -> Result<Queue, KeepError> {
        Ok(library(context).queue().await?)
    }
}

impl Run for EmptyQueue {
    async fn run(self, context: &Context) -> Result<Queue, KeepError> {
        library(context).drop_waiting_games().await?;
        ReadQueue.run(context).await
    }
}

impl Run for Examine {
    async fn run(self, context: &Context) -> Result<Step<Queue>, KeepError> {
        let library = library(context);
        if let Some(game) = library.waiting_game(&self.key).await? {
            match Replay::run(&self.answers, |engine| mistakes::examine(engine, &game)) {
                Step::Ask(questions) => return Ok(Step::Ask(questions)),
                Step::Done(puzzles) => {
                    let _lock = lock::take().await?;
                    library
                        .finish_game(&self.key, puzzles, self.edition)
                        .await?;
                }
            }
        }
        Ok(Step::Done(library.queue().await?))
    }
}

impl Run for SumCosts {
    async fn run(self, context: &Context) -> Result<Costs, LibraryError> {
        Ok(Costs::of(&library(context).puzzles_of(MISTAKES).await?))
    }
}

impl Run for ReadGame {
    async fn run(self, _: &Context) -> Result<Self::Reply, Self::Error> {
        analysis::read_game(&self.0)
    }
}

impl Run for Compose {
    async fn run(self, context: &Context) -> Result<Self::Reply, KeepError> {
        let puzzle = Puzzle::try_from(self.puzzle).or(Err(LibraryError::Damaged))?;
        let puzzle = match Replay::run(&self.answers, |engine| soundness::compose(engine, puzzle)) {
            Step::Ask(questions) => return Ok(Step::Ask(questions)),
            Step::Done(Err(flaw)) => return Ok(Step::Done(Err(flaw))),
            Step::Done(Ok(puzzle)) => puzzle,
        };
        let (id, _lock) = (puzzle.id.clone(), lock::take().await?);
        (library(context).append(COMPOSED, vec![puzzle], self.edition)).await?;
        Ok(Step::Done(Ok(id)))
    }
}
