//! `forge chess` commands that make and check bundled puzzles, such as `mine`.

mod annotate;
mod bundle;
mod fit;
mod measure;
mod mine;
#[cfg(test)]
mod scripted;
#[cfg(test)]
mod soundness_tests;
mod table;
pub mod uci;
mod verify;
mod zugzwang;

use std::path::PathBuf;

use triptych::chess::{
    soundness::{self, line},
    uci as engine,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a collection with its tags, ratings and difficulties worked out afresh
    Annotate {
        /// A collection in any format that `import` reads
        file: PathBuf,
    },
    /// Find sound puzzles in real games or Stockfish's own, as JSON lines
    Mine(mine::Options),
    /// Print Stockfish's verdict on each puzzle, and fail if any is unsound
    Verify(verify::Options),
    /// Add mined puzzles to the bundled collections, and count them
    Bundle(bundle::Options),
    /// Fit the rating model to Lichess's ratings, and print its weights
    Fit(fit::Options),
    /// Score the tags, the ratings or the search
    #[command(subcommand)]
    Measure(measure::Command),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Annotate { file } => annotate::run(&file),
            Self::Mine(options) => mine::run(&options),
            Self::Verify(options) => verify::run(&options),
            Self::Bundle(options) => bundle::run(&options),
            Self::Fit(options) => fit::run(&options),
            Self::Measure(command) => command.run(),
        }
    }
}
