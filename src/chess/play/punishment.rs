//! After a puzzle from the player's own game: showing how the game's move is punished.

use super::{
    Event, Prompt, Session,
    analysis::Analysis,
    session::{Phase, moved},
};
use crate::chess::notation;

impl Session {
    pub fn can_show_punishment(&self) -> bool {
        matches!(&self.phase, Phase::Finished(analysis) if analysis.detour.is_empty())
            && self.puzzle.game_line().is_some()
    }

    pub(super) fn show_punishment(&mut self) {
        if self.can_show_punishment() {
            let line = self.puzzle.game_line().unwrap_or_default();
            self.phase = Phase::Finished(Analysis::showing(line));
        }
    }

    pub(super) fn is_punishing(&self) -> bool {
        matches!(&self.phase, Phase::Finished(analysis) if analysis.next_shown().is_some())
    }

    pub(super) fn punish(&mut self, events: &mut Vec<Event>) {
        if let Phase::Finished(analysis) = &mut self.phase
            && let Some(m) = analysis.next_shown()
        {
            let before = notation::position_after(self.puzzle.start(), &analysis.detour);
            events.push(moved(&before, m));
            analysis.detour.push(m);
        }
    }

    /// The game's move and then its punishment, in standard algebraic notation.
    pub(super) fn game_moves(&self) -> Option<Vec<String>> {
        Some(notation::san_line(
            self.puzzle.start(),
            &self.puzzle.game_line()?,
        ))
    }

    pub(super) fn punishment_prompt(&self) -> Option<Prompt> {
        match &self.phase {
            Phase::Finished(analysis) if analysis.is_showing() => {
                self.game_moves().map(Prompt::Punished)
            }
            _ => None,
        }
    }
}
