//! What a chess import reports.

use super::{Words, list};
use crate::chess::{
    PuzzleDefinition,
    library::report::{
        Archive, Fault, ImportError, JsonFault, Language, OptionsError, Ordinal, Place, Problem,
        Tally, limits,
    },
};

impl Words for ImportError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable => t!(chess_import_unreadable),
            Self::Empty => t!(chess_import_empty),
            Self::UnknownFormat => t!(chess_import_unknown_format),
            Self::Packed(Archive::Zip) => t!(chess_import_zip),
            Self::Packed(Archive::Spreadsheet) => t!(chess_import_spreadsheet),
            Self::Packed(Archive::Gzip) => t!(chess_import_archive, kind = "gzip"),
            Self::Packed(Archive::Bzip2) => t!(chess_import_archive, kind = "bzip2"),
            Self::Packed(Archive::SevenZip) => t!(chess_import_archive, kind = "7-Zip"),
            Self::DamagedArchive => t!(chess_import_damaged_archive),
            Self::LargeWindow => t!(
                chess_import_large_window,
                limit = limits::WINDOW_BYTES >> 20
            ),
            Self::Json { line, fault } => broken_json(*fault, line.to_string()),
            Self::NotPuzzles => t!(chess_import_not_puzzles),
            Self::NoMovesColumn(line) => t!(chess_import_no_moves_column, line = line.to_string()),
            Self::LongEntry(line) => t!(
                chess_import_long_entry,
                line = line.to_string(),
                limit = limits::ENTRY_BYTES >> 20
            ),
            Self::TooLarge => t!(chess_import_too_large, limit = limits::TEXT_BYTES >> 30),
            Self::TooManyPuzzles => t!(
                chess_import_too_many_puzzles,
                limit = limits::PUZZLES / 1_000_000
            ),
            Self::Languages(languages) => {
                let languages = list(languages.iter().map(Words::words).collect());
                t!(chess_import_languages, languages = languages)
            }
        }
    }
}

fn broken_json(fault: JsonFault, line: String) -> String {
    match fault {
        JsonFault::CutShort => t!(chess_import_json_cut_short, line = line),
        JsonFault::TextAfterEnd => t!(chess_import_json_text_after_end, line = line),
        JsonFault::NoName => t!(chess_import_json_no_name, line = line),
        JsonFault::NoValue => t!(chess_import_json_no_value, line = line),
        JsonFault::BadValue => t!(chess_import_json_bad_value, line = line),
        JsonFault::UnclosedQuote => t!(chess_import_json_unclosed_quote, line = line),
    }
}

impl Words for Language {
    fn words(&self) -> String {
        let letters: Vec<String> = self.letters().chars().map(String::from).collect();
        let letters = letters.join(" ");
        match self {
            Self::English => t!(chess_import_english, letters = letters),
            Self::German => t!(chess_import_german, letters = letters),
            Self::Dutch => t!(chess_import_dutch, letters = letters),
            Self::French => t!(chess_import_french, letters = letters),
            Self::Spanish => t!(chess_import_spanish, letters = letters),
        }
    }
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Self::Fen(error) => error.words(),
            Self::Rules(errors) => errors
                .iter()
                .map(Words::words)
                .collect::<Vec<_>>()
                .join("; "),
            Self::Move { text, error } => {
                t!(chess_import_bad_move, text = text, fault = error.words())
            }
            Self::NullMove => t!(chess_import_null_move),
            Self::NoMoves => t!(chess_import_no_moves),
            Self::OnlyOpponentsMove => t!(chess_import_only_opponents_move),
            Self::LongLine => t!(
                chess_import_long_line,
                limit = PuzzleDefinition::MAX_LINE_MOVES
            ),
            Self::TooManyParts => t!(chess_import_too_many_parts, limit = limits::ENTRY_PARTS),
            Self::TooMuchText => t!(
                chess_import_too_much_text,
                limit = limits::PUZZLE_BYTES >> 10
            ),
            Self::RepeatedId(id) => t!(chess_import_repeated_id, id = id),
            Self::NotStandard(name) => t!(chess_import_not_standard, name = name),
            Self::NoFen => t!(chess_import_no_fen),
            Self::NoBestMove => t!(chess_import_no_best_move),
            Self::UnclosedComment => t!(chess_import_unclosed_comment),
            Self::UnclosedVariation => t!(chess_import_unclosed_variation),
            Self::UnopenedVariation => t!(chess_import_unopened_variation),
            Self::TooDeep => t!(chess_import_too_deep, limit = limits::NESTING),
            Self::InvalidJson { line } => t!(chess_import_invalid_json, line = line.to_string()),
            Self::NotAnObject => t!(chess_import_not_an_object),
            Self::NotText(field) => t!(chess_import_not_text, field = field),
            Self::NotTexts(field) => t!(chess_import_not_texts, field = field),
            Self::NotObjects(field) => t!(chess_import_not_objects, field = field),
            Self::UnknownDifficulty(name) => t!(chess_import_unknown_difficulty, name = name),
        }
    }
}

impl Words for Place {
    fn words(&self) -> String {
        let line = self.line.to_string();
        let place = match self.ordinal {
            None => t!(chess_import_line, line = line),
            Some(Ordinal::Game(number)) => t!(
                chess_import_game_at_line,
                number = number.to_string(),
                line = line
            ),
            Some(Ordinal::Puzzle(number)) => t!(
                chess_import_puzzle_at_line,
                number = number.to_string(),
                line = line
            ),
        };
        match self.name.as_str() {
            "" => place,
            name => t!(chess_import_named_place, place = place, name = name),
        }
    }
}

impl Words for Problem {
    fn words(&self) -> String {
        let (place, fault) = (self.place.words(), self.fault.words());
        match self.kept {
            true => t!(chess_import_variant_left_out, place = place, fault = fault),
            false => t!(chess_import_skipped, place = place, fault = fault),
        }
    }
}

impl Words for Tally {
    fn words(&self) -> String {
        t!(
            chess_import_tally,
            imported = self.imported,
            skipped = self.skipped,
            filtered = self.filtered,
            variants = self.variants_left_out
        )
    }
}

impl Words for OptionsError {
    fn words(&self) -> String {
        match self {
            Self::NotANumber(text) => t!(chess_import_not_a_number, text = text),
            Self::RatingsCrossed => t!(chess_import_ratings_crossed),
        }
    }
}
