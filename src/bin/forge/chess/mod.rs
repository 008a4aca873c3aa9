//! `forge chess`.

mod content;
mod import;
mod mistakes;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read a file of puzzles, and write it as a collection in JSON
    Import(import::Arguments),
    /// Make puzzles of the positions in which one player went wrong, as a collection in JSON
    Mistakes(mistakes::Arguments),
    #[command(flatten)]
    Content(content::Command),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Import(arguments) => arguments.run(),
            Self::Mistakes(arguments) => arguments.run(),
            Self::Content(command) => command.run(),
        }
    }
}
