//! Backups, restores and resets.

use super::{Words, list};
use crate::{
    app::{
        backup::{
            Arrival, BackupError, Failure, Item, SaveName, download,
            file::{ENTRY_LIMIT, SAVES_LIMIT},
            recovery::Undone,
            reset,
            restore::{self, Gap},
        },
        daily::Game,
        saves::Fault,
    },
    common::database::DatabaseError,
};

pub fn game_name(game: Game) -> String {
    match game {
        Game::Sudoku => t!(game_sudoku),
        Game::Chess => t!(game_chess),
        Game::OneLine => t!(game_one_line),
    }
}

impl Words for Arrival {
    fn words(&self) -> String {
        let count = self.count;
        match self.item {
            Item::SolvedDailies => t!(count_dailies, count = count),
            Item::SudokuGames => t!(count_sudoku_games, count = count),
            Item::SudokuRecords => t!(count_sudoku_records, count = count),
            Item::SudokuDrills => t!(count_sudoku_drills, count = count),
            Item::ChessSolved => t!(count_chess_solved, count = count),
            Item::ChessTries => t!(count_chess_tries, count = count),
            Item::ChessReviews => t!(count_chess_reviews, count = count),
            Item::ChessSets => t!(count_chess_sets, count = count),
            Item::ChessRuns => t!(count_chess_runs, count = count),
            Item::ChessCollections => t!(count_chess_collections, count = count),
            Item::LineLevelsWon => t!(count_line_won, count = count),
            Item::LineEndlessWins => t!(count_line_endless, count = count),
            Item::LineOwnLevels => t!(count_line_own, count = count),
            Item::LineDrafts => t!(count_line_drafts, count = count),
            Item::LineLevelsOverLimit => t!(count_line_over_limit, count = count),
        }
    }
}

impl Words for SaveName {
    fn words(&self) -> String {
        match self {
            Self::Settings => t!(save_name_settings),
            Self::Dailies => t!(save_name_dailies),
            Self::SudokuVersion => t!(save_name_sudoku_version),
            Self::SudokuGame => t!(save_name_sudoku_game),
            Self::SudokuGames => t!(save_name_sudoku_games),
            Self::SudokuVariant => t!(save_name_sudoku_variant),
            Self::SudokuVariantHistory => t!(save_name_sudoku_variant_history),
            Self::SudokuKillers => t!(save_name_sudoku_killers),
            Self::SudokuHistory => t!(save_name_sudoku_history),
            Self::SudokuArchive => t!(save_name_sudoku_archive),
            Self::SudokuDrills => t!(save_name_sudoku_drills),
            Self::SudokuSettings => t!(save_name_sudoku_settings),
            Self::ChessProgress => t!(save_name_chess_progress),
            Self::ChessSettings => t!(save_name_chess_settings),
            Self::ChessAnalysis => t!(save_name_chess_analysis),
            Self::ChessTrainer => t!(save_name_chess_trainer),
            Self::ChessUnfinished => t!(save_name_chess_unfinished),
            Self::ChessRuns => t!(save_name_chess_runs),
            Self::ChessResults => t!(save_name_chess_results),
            Self::LineProgress => t!(save_name_line_progress),
            Self::LineSideProgress => t!(save_name_line_side_progress),
            Self::LinePictures => t!(save_name_line_pictures),
            Self::LineResting => t!(save_name_line_resting),
            Self::LineResults => t!(save_name_line_results),
            Self::LineSettings => t!(save_name_line_settings),
            Self::LineEndless => t!(save_name_line_endless),
            Self::LineDraft => t!(save_name_line_draft),
            Self::LineOwnLevels => t!(save_name_line_own_levels),
        }
    }
}

impl Words for BackupError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable => t!(file_unreadable),
            Self::NotABackup => t!(backup_error_not_a_backup),
            Self::Newer => t!(backup_error_newer),
            Self::CutShort(count) => t!(backup_error_cut_short, count = *count),
            Self::EntryTooLarge(number) => t!(
                backup_error_entry_too_large,
                number = *number,
                megabytes = ENTRY_LIMIT >> 20
            ),
            Self::SavesTooLarge => t!(backup_error_saves_too_large, megabytes = SAVES_LIMIT >> 20),
            Self::DamagedEntry(number) => t!(backup_error_damaged_entry, number = *number),
            Self::DamagedCollection => t!(backup_error_damaged_collection),
            Self::DamagedRecords => t!(backup_error_damaged_records),
            Self::UnknownKey(key) => t!(backup_error_unknown_key, key = key),
            Self::Database(error) => error.words(),
            Self::Cancelled => t!(backup_error_cancelled),
        }
    }
}

impl Words for Failure {
    fn words(&self) -> String {
        match self {
            Self::Refused(error) => error.words(),
            Self::Stopped(failure) => failure.words(),
            Self::Save(save, cause) => t!(
                backup_error_save,
                save = save.words(),
                cause = cause.words()
            ),
            Self::IdInUse(id) => t!(backup_error_id_in_use, id = id),
            Self::Storage(Fault::Full) => DatabaseError::Full.words(),
            Self::Storage(Fault::Blocked | Fault::Newer) => t!(backup_error_blocked),
        }
    }
}

impl Words for Gap {
    fn words(&self) -> String {
        match self {
            Self::PartialBackup => t!(restore_gap_partial),
            Self::DamagedCollections(titles) => {
                let quoted = titles.iter().map(|it| t!(restore_gap_title, title = it));
                t!(
                    restore_gap_collections,
                    count = titles.len(),
                    titles = list(quoted.collect())
                )
            }
            Self::DamagedEntries(count) => t!(restore_gap_entries, count = *count),
            Self::NotSaved => t!(restore_gap_not_saved),
        }
    }
}

impl Words for download::Message {
    fn words(&self) -> String {
        match self {
            Self::NotMade(cause) => t!(backup_not_made, cause = cause.words()),
            Self::Partial(cause) => t!(backup_partial, cause = cause.words()),
        }
    }
}

impl Words for restore::Message {
    fn words(&self) -> String {
        match self {
            Self::Restored => t!(restore_done),
            Self::RestoredInPart => t!(restore_done_in_part),
            Self::NotRestored(cause @ Failure::Stopped(_)) => {
                t!(restore_uncertain, cause = cause.words())
            }
            Self::NotRestored(cause) => t!(restore_failed, cause = cause.words()),
        }
    }
}

impl Words for Undone {
    fn words(&self) -> String {
        t!(restore_undone)
    }
}

impl Words for reset::Message {
    fn words(&self) -> String {
        match self {
            Self::Done(game) => t!(reset_done, game = game_name(*game)),
            Self::Partial(game, cause) => t!(
                reset_partial,
                game = game_name(*game),
                cause = cause.words()
            ),
            Self::NotDone(game, cause) => t!(
                reset_not_done,
                game = game_name(*game),
                cause = cause.words()
            ),
        }
    }
}
