//! The player's own games and puzzles. Stockfish is the page's, so a job that needs it replies
//! with its questions, and is asked again with the answers.

use serde::{Deserialize, Serialize};

use super::data_jobs;
use crate::{
    chess::{
        PuzzleDefinition,
        analysis::{OpenError, Opened},
        library::{
            LibraryError,
            own::{Edition, KeepError},
        },
        mistakes::{Costs, GamesError, Intake, Players, Queue, Who},
        soundness::Flaw,
        uci::{Answer, Step},
    },
    jobs::{Job, Lane},
};

/// Who plays in the job's file.
#[derive(Serialize, Deserialize)]
pub struct FindPlayers;

/// Queues the games of the job's file.
#[derive(Serialize, Deserialize)]
pub struct AddGames(pub Who);

#[derive(Serialize, Deserialize)]
pub struct ReadQueue;

#[derive(Serialize, Deserialize)]
pub struct EmptyQueue;

/// Stores the puzzles of the game that waits under `key`, once it has all of its answers.
#[derive(Serialize, Deserialize)]
pub struct Examine {
    pub key: String,
    pub answers: Vec<Answer>,
    pub edition: Edition,
}

#[derive(Serialize, Deserialize)]
pub struct SumCosts;

/// The first game of some PGN, for the analysis board.
#[derive(Serialize, Deserialize)]
pub struct ReadGame(pub String);

/// Stores a puzzle if it is sound, and replies with its id.
#[derive(Serialize, Deserialize)]
pub struct Compose {
    pub puzzle: PuzzleDefinition,
    pub answers: Vec<Answer>,
    pub edition: Edition,
}

data_jobs! {
    register;
    ReadQueue: "chess/read-queue" => Queue, KeepError;
    EmptyQueue: "chess/empty-queue" => Queue, KeepError;
    SumCosts: "chess/sum-costs" => Costs, LibraryError;
}

data_jobs! {
    register_readers;
    FindPlayers: "chess/find-players" => Players, GamesError;
    AddGames: "chess/add-games" => Intake, GamesError;
    Examine: "chess/examine" => Step<Queue>, KeepError;
    ReadGame: "chess/read-game" => Opened, OpenError;
    Compose: "chess/compose" => Step<Result<String, Flaw>>, KeepError;
}
