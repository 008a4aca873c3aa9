//! Sudoku's levels, commands, messages and hints.

pub mod coach;
mod hints;
mod moments;
#[macro_use]
pub mod variants;
mod techniques;
pub mod variant_play;

pub use hints::{cell_name_meaning, skipped_steps, title as hint_title};
pub use techniques::idea;

use super::{DayStyle, Words, alternatives, day, list};
use crate::{
    app::sudoku::{board, opening::Failure, preferences},
    sudoku::{
        Cell, Digit, House, Level,
        play::{CandidateMode, Chord, Command, KeyPreset, Mark, Refusal, SortBy},
        rules::Diagonal,
    },
};

/// "r1c1, r1c2 and r1c3".
pub fn and(items: impl IntoIterator<Item: ToString>) -> String {
    list(items.into_iter().map(|it| it.to_string()).collect())
}

/// "2, 5 or 7".
pub fn or(items: impl IntoIterator<Item: ToString>) -> String {
    alternatives(items.into_iter().map(|it| it.to_string()).collect())
}

/// The colour that a digit paints.
pub fn colour_name(colour: Digit) -> String {
    t!(sudoku_colour_name, number = colour.get())
}

impl Words for House {
    fn words(&self) -> String {
        match *self {
            Self::Row(index) => t!(sudoku_row, number = index + 1),
            Self::Column(index) => t!(sudoku_column, number = index + 1),
            Self::Box(index) => t!(sudoku_box, number = index + 1),
            Self::Region(index, _) => t!(sudoku_region, number = index + 1),
            Self::Diagonal(Diagonal::Falling) => t!(sudoku_diagonal_falling),
            Self::Diagonal(Diagonal::Rising) => t!(sudoku_diagonal_rising),
            Self::Extra(_) => t!(
                sudoku_extra_region,
                cell = self.cells().first().unwrap_or(Cell::FIRST)
            ),
        }
    }
}

/// Such as "Level 6 · Tricky".
impl Words for Level {
    fn words(&self) -> String {
        t!(sudoku_level_title, level = self.get())
    }
}

impl Words for Command {
    fn words(&self) -> String {
        match self {
            Self::Undo => t!(sudoku_undo),
            Self::Redo => t!(sudoku_redo),
            Self::NewGame => t!(sudoku_new_game),
            Self::ToggleCandidates => t!(sudoku_auto_candidates),
            Self::ToggleNotes => t!(sudoku_notes),
            Self::FillNotes => t!(sudoku_fill_all_notes),
            Self::Hint => t!(sudoku_hint),
            Self::Check => t!(sudoku_check),
            Self::Pause => t!(sudoku_pause),
            Self::ToggleCorners => t!(sudoku_command_corners),
            Self::ToggleColours => t!(sudoku_command_colours),
            Self::Tint => t!(sudoku_command_tint),
            Self::Strike => t!(sudoku_command_strike),
            Self::Highlight => t!(sudoku_command_highlight),
            Self::HighlightPairs => t!(sudoku_command_pairs),
            Self::SelectMatching => t!(sudoku_command_matching),
        }
    }
}

impl Words for KeyPreset {
    fn words(&self) -> String {
        match self {
            Self::Standard => t!(sudoku_key_preset_standard),
            Self::SudokuPad => t!(sudoku_key_preset_sudokupad),
        }
    }
}

impl Words for board::Mode {
    fn words(&self) -> String {
        match *self {
            Self::Digit => t!(sudoku_mode_digit),
            Self::Corner => t!(sudoku_mode_corner),
            Self::Notes => t!(sudoku_mode_notes),
            Self::Colour => t!(sudoku_mode_colour),
            Self::ChoosingTint => t!(sudoku_mode_choosing_tint),
            Self::Tint(colour) => t!(sudoku_mode_tint, colour = colour_name(colour)),
            Self::Strike => t!(sudoku_mode_strike),
            Self::Highlight => t!(sudoku_mode_highlight),
        }
    }
}

impl Words for CandidateMode {
    fn words(&self) -> String {
        match self {
            Self::Manual => t!(sudoku_candidates_manual),
            Self::Auto => t!(sudoku_candidates_auto),
            Self::Off => t!(sudoku_candidates_off),
        }
    }
}

impl Words for SortBy {
    fn words(&self) -> String {
        match self {
            Self::Date => t!(sudoku_date),
            Self::Difficulty => t!(sudoku_level),
            Self::Time => t!(sudoku_time),
            Self::Errors => t!(sudoku_errors),
        }
    }
}

impl Words for Mark {
    fn words(&self) -> String {
        match self {
            Self::Unrated => t!(sudoku_mark_unrated),
            Self::Replay => t!(sudoku_mark_replay),
            Self::Continued => t!(sudoku_mark_continued),
            Self::Hints => t!(sudoku_mark_hints),
            Self::Check => t!(sudoku_mark_check),
        }
    }
}

/// Such as "Ctrl+Z", with the names that the player's keyboard has.
impl Words for Chord {
    fn words(&self) -> String {
        let name = |key| t!(key_name, key = key);
        Vec::from_iter(self.to_string().split('+').map(name)).join("+")
    }
}

impl Words for Refusal {
    fn words(&self) -> String {
        match self {
            Self::Taken(keys, command) => t!(
                sudoku_keys_taken,
                keys = keys.words(),
                command = command.words()
            ),
            Self::TakenByOther(keys, name) => {
                t!(sudoku_keys_taken, keys = keys.words(), command = name)
            }
            Self::Board(keys) => t!(sudoku_keys_of_board, keys = keys.words()),
            Self::Browser(keys) => t!(sudoku_keys_of_browser, keys = keys.words()),
        }
    }
}

impl Words for preferences::Message {
    fn words(&self) -> String {
        match self {
            Self::NotMinutes => t!(sudoku_idle_refused),
            Self::Rebound(command, keys) => t!(
                sudoku_keys_rebound,
                command = command.words(),
                keys = keys.words()
            ),
        }
    }
}

impl Words for board::Message {
    fn words(&self) -> String {
        match self {
            Self::SetAside => t!(sudoku_set_aside),
            Self::ChooseACell => t!(sudoku_choose_a_cell),
            Self::NotesAreOff => t!(sudoku_notes_are_off),
            Self::RulesUnknown => t!(sudoku_rules_unknown),
            Self::NoSolutionToCheck => t!(sudoku_no_solution_to_check),
            Self::Mode(mode) => mode.words(),
            Self::Selected(count) => t!(sudoku_cells_selected, count = *count),
            Self::Highlighted(count) => t!(sudoku_cells_highlighted, count = *count),
            Self::Marked(count) => t!(sudoku_cells_marked, count = *count),
            Self::WrongMarks(count) => t!(sudoku_wrong_marks, count = *count),
            Self::Conflict(digit) => t!(sudoku_conflict, digit = digit.to_string()),
            Self::Undone(cell) => t!(sudoku_undone, cell = cell.to_string()),
            Self::Redone(cell) => t!(sudoku_redone, cell = cell.to_string()),
            Self::AllRight => t!(sudoku_all_right),
            Self::Failed(failure) => failure.words(),
        }
    }
}

impl Words for Failure {
    fn words(&self) -> String {
        match self {
            Self::NotOutYet(it) => t!(sudoku_not_out_yet, day = day(*it, DayStyle::WithYear)),
            Self::NotLoaded(_, error) => error.words(),
            Self::CutLink => t!(sudoku_link_cut),
            Self::NoSolution => t!(sudoku_link_no_solution),
            Self::SeveralSolutions => t!(sudoku_link_several_solutions),
            Self::AlreadyFull => t!(sudoku_link_full),
        }
    }
}
