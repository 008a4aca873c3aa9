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

/// How a solved daily went, with no spoiler: "2 tries, no hints". It claims only what is known.
pub fn daily_details(game: Game, record: Record) -> Option<String> {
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
        (Some(effort), Some(help)) => Some(t!(daily_effort_and_help, effort = effort, help = help)),
        (effort, help) => effort.or(help),
    }
}

/// Such as "Solved · 2 tries, no hints".
impl Words for (Game, Record) {
    fn words(&self) -> String {
        match daily_details(self.0, self.1) {
            Some(detail) => t!(daily_solved_with, detail = detail),
            None => t!(daily_solved),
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
