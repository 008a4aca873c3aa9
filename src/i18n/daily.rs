//! The dailies: their games, results and streak.

use super::Words;
use crate::{
    app::daily::{Game, Record, Streak},
    common::time::format_duration,
};

/// Its short name.
impl Words for Game {
    fn words(&self) -> String {
        match self {
            Self::Sudoku => t!(game_short_sudoku),
            Self::Chess => t!(game_short_chess),
            Self::OneLine => t!(game_short_one_line),
        }
    }
}

/// How a solved daily went, with no spoiler. It claims only what is known.
impl Words for (Game, Record) {
    fn words(&self) -> String {
        let (game, record) = *self;
        let effort = match game {
            Game::Sudoku => record.millis.map(format_duration),
            Game::Chess | Game::OneLine => (record.misses)
                .filter(|&misses| misses > 0 || !record.solution_shown)
                .map(|misses| t!(daily_tries, count = misses.saturating_add(1))),
        };
        let help = match record.solution_shown {
            true => Some(t!(daily_solution_shown)),
            false => record.hints.map(|count| t!(daily_hints, count = count)),
        };
        match (effort, help) {
            (Some(effort), Some(help)) => t!(daily_solved_with_both, effort = effort, help = help),
            (Some(detail), None) | (None, Some(detail)) => t!(daily_solved_with, detail = detail),
            (None, None) => t!(daily_solved),
        }
    }
}

impl Words for Streak {
    fn words(&self) -> String {
        match (self.rescue, self.current, self.kept_today) {
            (Some(it), ..) => t!(streak_rescue, days = it.days, game = it.game.words()),
            (None, 0, _) => t!(streak_none),
            (None, days, true) => t!(streak_safe, days = days),
            (None, days, false) => t!(streak_to_keep, days = days),
        }
    }
}
