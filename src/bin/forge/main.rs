//! The native tool that makes and checks puzzles, with the same code as the app.

#[cfg(feature = "chess")]
mod chess;
mod io;
#[cfg(feature = "one-line")]
mod line;
#[cfg(feature = "sudoku")]
mod sudoku;

use std::process::ExitCode;

use clap::Parser;

/// Makes and checks Triptych's puzzles. A FILE of `-` is standard input.
#[derive(Parser)]
#[command(name = "forge", version)]
enum Game {
    /// Solve, grade and generate Sudoku puzzles
    #[cfg(feature = "sudoku")]
    #[command(subcommand)]
    Sudoku(sudoku::Command),
    /// Import, annotate, mine and verify chess puzzles
    #[cfg(feature = "chess")]
    #[command(subcommand)]
    Chess(chess::Command),
    /// Solve and generate One Line Too Many levels
    #[cfg(feature = "one-line")]
    #[command(subcommand)]
    Line(line::Command),
}

fn main() -> ExitCode {
    let outcome = match Game::parse() {
        #[cfg(feature = "sudoku")]
        Game::Sudoku(command) => command.run(),
        #[cfg(feature = "chess")]
        Game::Chess(command) => command.run(),
        #[cfg(feature = "one-line")]
        Game::Line(command) => command.run(),
    };
    match outcome {
        Err(error) if !io::is_closed_pipe(&error) => {
            eprintln!("forge: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
