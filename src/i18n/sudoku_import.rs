//! Why a Sudoku cannot be imported. Each is one or more whole sentences.

use super::Words;
use crate::{
    app::failure::FileError,
    sudoku::import::{FEWEST_CLUES, Fault, MOST_ENTRIES, Refusal, SIZE_LIMIT},
};

impl Words for Refusal {
    fn words(&self) -> String {
        match self {
            Self::FileUnreadable => FileError::Unreadable.words(),
            Self::TooLarge => t!(sudoku_import_too_large, megabytes = SIZE_LIMIT >> 20),
            Self::TooManyPuzzles => t!(sudoku_import_too_many, limit = MOST_ENTRIES),
            Self::NotText => t!(sudoku_import_not_text),
            Self::NothingFound => t!(sudoku_import_nothing_found),
            Self::Unreadable { line, fault } => unreadable(line.to_string(), fault),
            Self::Variant(fault) => fault.words(),
            Self::AlreadyFull => t!(sudoku_import_already_full),
            Self::SeveralSolutions {
                cells,
                digits,
                clue_count,
            } => {
                let (row, column) = cells
                    .first()
                    .map_or((0, 0), |it| (it.row() + 1, it.column() + 1));
                let digits = super::sudoku::or(*digits);
                match *clue_count {
                    count @ ..FEWEST_CLUES => t!(
                        sudoku_import_too_few_clues,
                        row = row,
                        column = column,
                        digits = digits,
                        count = count,
                        spelled = spelled(count),
                        fewest = FEWEST_CLUES
                    ),
                    _ => t!(
                        sudoku_import_several_solutions,
                        row = row,
                        column = column,
                        digits = digits
                    ),
                }
            }
            Self::Repeat {
                digit,
                house,
                pair: [first, second],
                ..
            } => t!(
                sudoku_import_repeat,
                digit = digit.get(),
                house = house.words(),
                first = first.to_string(),
                second = second.to_string()
            ),
            Self::NoDigitFits(cell) => t!(
                sudoku_import_no_digit_fits,
                row = cell.row() + 1,
                column = cell.column() + 1
            ),
            Self::FitsNowhere(digit, house) => t!(
                sudoku_import_fits_nowhere,
                digit = digit.get(),
                house = house.words()
            ),
            Self::WrongClue(cells) => {
                t!(sudoku_import_wrong_clue, cells = super::sudoku::or(*cells))
            }
        }
    }
}

fn unreadable(line: String, fault: &Fault) -> String {
    match *fault {
        Fault::CellCount(count @ ..81) => t!(
            sudoku_import_too_short,
            line = line,
            count = count,
            spelled = spelled(count)
        ),
        Fault::CellCount(count) => t!(sudoku_import_too_long, line = line, count = count),
        Fault::RowCount(count) => t!(
            sudoku_import_row_count,
            line = line,
            count = count,
            spelled = spelled(count)
        ),
        Fault::RowLength {
            row,
            line: row_line,
            cells,
        } => t!(
            sudoku_import_row_length,
            line = line,
            count = cells,
            spelled = spelled(cells),
            row = row + 1,
            row_line = row_line.to_string()
        ),
        Fault::Stray {
            ref text,
            row,
            column,
        } => t!(
            sudoku_import_stray,
            line = line,
            text = text,
            row = row + 1,
            column = column + 1
        ),
        Fault::UnclearEdge => t!(sudoku_import_unclear_edge, line = line),
        Fault::BrokenXml => t!(sudoku_import_broken_xml, line = line),
        Fault::OpenSudokuData => t!(sudoku_import_open_sudoku, line = line),
        Fault::SudokuExchangeLink => t!(sudoku_import_sudoku_exchange, line = line),
        Fault::SudokuWikiString => t!(sudoku_import_sudoku_wiki, line = line),
    }
}

fn spelled(count: usize) -> String {
    t!(sudoku_import_spelled, count = count)
}
