//! `forge chess`.

mod content;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Content(content::Command),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Content(command) => command.run(),
        }
    }
}
