//! A first visit's steps, and how a win compares.

use crate::{
    app::sudoku::board::FirstStep, common::time::format_duration, i18n::Words,
    sudoku::play::Comparison,
};

impl Words for FirstStep {
    fn words(&self) -> String {
        match self {
            Self::Choose(_) => t!(sudoku_first_choose),
            Self::Enter(digit) => t!(sudoku_first_enter, digit = digit.to_string()),
            Self::Note(_, [first, second]) => t!(
                sudoku_first_note,
                first = first.to_string(),
                second = second.to_string()
            ),
            Self::LeaveNotes => t!(sudoku_first_leave_notes),
        }
    }
}

impl Words for Comparison {
    fn words(&self) -> String {
        match *self {
            Self::First => t!(sudoku_compare_first),
            Self::BeatsBest(gap) => t!(sudoku_compare_best, time = format_duration(gap)),
            Self::BeatsAverage(gap) => t!(sudoku_compare_faster, time = format_duration(gap)),
            Self::MatchesAverage => t!(sudoku_compare_same),
            Self::TrailsAverage(gap) => t!(sudoku_compare_slower, time = format_duration(gap)),
        }
    }
}
