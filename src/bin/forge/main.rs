//! The native tool that makes and checks puzzles, with the same code as the app.

mod chess;
mod io;
mod line;
mod sudoku;

use std::process::ExitCode;

use clap::Parser;

/// Makes and checks Triptych's puzzles. A FILE of `-` is standard input.
#[derive(Parser)]
#[command(name = "forge", version)]
enum Game {
    /// Solve, grade and generate Sudoku puzzles
    #[command(subcommand)]
    Sudoku(sudoku::Command),
    /// Import, annotate, mine and verify chess puzzles
    #[command(subcommand)]
    Chess(chess::Command),
    /// Solve and generate One Line Too Many levels
    #[command(subcommand)]
    Line(line::Command),
}

fn main() -> ExitCode {
    let outcome = match Game::parse() {
        Game::Sudoku(command) => command.run(),
        Game::Chess(command) => command.run(),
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
