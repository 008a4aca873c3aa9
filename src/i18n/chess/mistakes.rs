//! What becomes of the player's games.

use crate::{
    app::{
        failure::{EngineFailure, WorkerFailure},
        mistakes::examining::Failure,
    },
    chess::{
        library::own::{KeepError, MOST_PUZZLES},
        mistakes::{GamesError, Intake, limits},
    },
    i18n::Words,
};

/// A clause, to follow a colon.
impl Words for GamesError {
    fn words(&self) -> String {
        match self {
            Self::NotGames => t!(mistakes_not_games),
            Self::TooLarge => t!(
                mistakes_too_large,
                megabytes = limits::FILE_BYTES >> 20,
                games = limits::GAMES_IN_A_FILE
            ),
            Self::File(error) => error.words(),
            Self::Library(error) => error.words(),
        }
    }
}

impl Words for Intake {
    fn words(&self) -> String {
        let mut sentences = vec![t!(mistakes_added, count = self.added)];
        let mut note = |count: u32, words: fn(u32) -> String| {
            sentences.extend((count > 0).then(|| words(count)));
        };
        note(self.known, |count| t!(mistakes_known, count = count));
        note(self.variants, |count| t!(mistakes_variants, count = count));
        note(self.others, |count| t!(mistakes_others, count = count));
        note(self.skipped, |count| t!(mistakes_skipped, count = count));
        note(self.left_out, |count| t!(mistakes_left_out, count = count));
        crate::i18n::sentences(sentences)
    }
}

impl Words for EngineFailure {
    fn words(&self) -> String {
        match self.0 {
            WorkerFailure::NotLoaded | WorkerFailure::NoPack => t!(engine_not_loaded),
            WorkerFailure::Crashed => t!(engine_crashed),
            WorkerFailure::TookTooLong => t!(engine_hung),
        }
    }
}

impl Words for KeepError {
    fn words(&self) -> String {
        match self {
            Self::TooMany => t!(mistakes_too_many, limit = MOST_PUZZLES),
            Self::Library(error) => error.words(),
        }
    }
}

impl Words for Failure {
    fn words(&self) -> String {
        match self {
            Self::Engine(failure) => failure.words(),
            Self::Keep(error) => error.words(),
        }
    }
}
