//! The options of `mine` that say which puzzles to look for.

use super::kind::HARD;
use super::stock::rate;
use crate::chess::content::line::{Line, Task};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Goal {
    Mate,
    Material,
    Defence,
}

/// With no goal and without `only_advanced`, every kind is kept up to its share.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Wanted {
    /// Spend the full check only on advanced puzzles
    #[arg(long)]
    pub only_advanced: bool,
    /// Look for one kind of puzzle [default: all, each up to its share]
    #[arg(long, value_enum)]
    pub goal: Option<Goal>,
    /// Leave the tempting moves that were not played, which is quicker but takes more games
    #[arg(long)]
    pub only_played: bool,
}

impl Wanted {
    pub fn allows(self, line: &Line) -> bool {
        let goal = match line.task {
            Task::Defend => Goal::Defence,
            Task::Win if line.ends_in_mate() => Goal::Mate,
            Task::Win => Goal::Material,
        };
        self.goal.is_none_or(|wanted| wanted == goal)
            && (!self.only_advanced || (line.moves.len() > 1 && rate(line) >= HARD))
    }
}
