//! Storm, Streak and Cycles in words.

use crate::{
    app::chess::{
        runs::{Cause, Comparison, Message, News, Stop, sets::TooManySets},
        themes::Group,
    },
    chess::{
        library::query::TagCount,
        runs::{Results, Run, RunKind, Score, Set, Verdict},
    },
    common::time::format_duration,
    i18n::{Words, sentences},
};

impl Words for RunKind {
    fn words(&self) -> String {
        match self {
            Self::Storm => t!(chess_mode_storm),
            Self::Streak => t!(chess_mode_streak),
            Self::Cycle(_) => t!(chess_mode_cycles),
        }
    }
}

pub fn run_rules(kind: RunKind) -> String {
    match kind {
        RunKind::Storm => t!(chess_storm_rules, penalty = Run::MISS_SECONDS),
        RunKind::Streak => t!(chess_streak_rules),
        RunKind::Cycle(_) => t!(chess_cycle_rules),
    }
}

pub fn cycle_score(score: &Score) -> String {
    t!(
        chess_cycle_score,
        time = format_duration(score.millis),
        percent = score.percent()
    )
}

/// What it holds. Its title is its collection's.
impl Words for Set {
    fn words(&self) -> String {
        let (count, first) = (self.puzzles.len(), u64::from(self.offset) + 1);
        match self.filter.is_empty() {
            true => t!(chess_set_about, count = count, first = first),
            false => t!(
                chess_set_about_filtered,
                count = count,
                first = first,
                filter = self.filter.words()
            ),
        }
    }
}

impl Words for Verdict {
    fn words(&self) -> String {
        match self {
            Self::Solved => t!(chess_solved),
            Self::Missed => t!(chess_verdict_missed),
            Self::Skipped | Self::Gone => t!(chess_verdict_skipped),
        }
    }
}

impl Words for Cause {
    fn words(&self) -> String {
        match self {
            Self::TimeUp => t!(chess_time_up),
            Self::Missed => t!(chess_streak_over),
            Self::OutOfPuzzles => t!(chess_out_of_puzzles),
            Self::Stopped => t!(chess_run_over),
        }
    }
}

impl Words for Comparison {
    fn words(&self) -> String {
        match *self {
            Self::First => t!(chess_compare_first),
            Self::WithBest { ahead, best } => {
                let count = ahead.unsigned_abs();
                match ahead {
                    1.. => t!(chess_compare_ahead, count = count, best = best),
                    0 => t!(chess_compare_level),
                    _ => t!(chess_compare_behind, count = count, best = best),
                }
            }
            Self::WithLastCycle { saved, last } => {
                let time = format_duration(saved.unsigned_abs() * 1000);
                let percent = last.percent();
                match saved {
                    1.. => t!(chess_compare_faster, time = time, percent = percent),
                    0 => t!(chess_compare_as_fast, percent = percent),
                    _ => t!(chess_compare_slower, time = time, percent = percent),
                }
            }
        }
    }
}

impl Words for Stop {
    fn words(&self) -> String {
        match self {
            Self::NoSet => t!(chess_no_set),
            Self::NoPuzzles => t!(chess_run_no_puzzles),
            Self::NoCollection => t!(chess_set_no_collection),
            Self::Unreadable(error) => error.words(),
        }
    }
}

impl Words for Message {
    fn words(&self) -> String {
        let news = self.0.map(|news| match news {
            News::Solved => t!(chess_say_heading, heading = Verdict::Solved.words()),
            News::Missed => t!(chess_say_heading, heading = Verdict::Missed.words()),
            News::Skipped => t!(chess_say_heading, heading = Verdict::Skipped.words()),
            News::Bonus(seconds) => t!(chess_say_bonus, count = seconds),
        });
        sentences(news.into_iter().chain([self.1.words()]))
    }
}

impl Words for TooManySets {
    fn words(&self) -> String {
        t!(chess_too_many_sets, count = Results::MOST_SETS)
    }
}

impl Words for Group {
    fn words(&self) -> String {
        match self {
            Self::Tactics => t!(chess_group_tactics),
            Self::Mates => t!(chess_group_mates),
            Self::MatingPatterns => t!(chess_group_patterns),
            Self::Phases => t!(chess_group_phases),
        }
    }
}

impl Words for TagCount {
    fn words(&self) -> String {
        match self.remote {
            0 => t!(chess_theme_count, count = self.all),
            remote => t!(
                chess_theme_count_partly_here,
                count = self.all,
                here = self.all - remote
            ),
        }
    }
}
