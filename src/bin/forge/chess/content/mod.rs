//! `forge chess` commands that make and check bundled puzzles, such as `mine`.

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {}
    }
}
