//! What the reader of each format hands back, and the helpers that they share.

use std::fmt;

use shakmaty::{Chess, Move, Position, uci::UciMove};

use super::ImportError;
use crate::chess::{
    Difficulty, PuzzleCollection, PuzzleDefinition, PuzzleVariant, fen, library::report::Options,
    notation,
};

pub trait Entries {
    fn next(&mut self, options: &Options) -> Result<Option<Entry>, ImportError>;

    /// Called in place of `next` once enough puzzles have been read.
    fn stop_early(&mut self) -> Result<(), ImportError> {
        Ok(())
    }

    /// Whatever the file has said of its own id, title and description.
    fn collection(&self) -> PuzzleCollection {
        PuzzleCollection::default()
    }
}

pub struct Entry {
    pub place: Place,
    pub outcome: Outcome,
}

pub struct Place {
    /// Such as the third `game`, where entries are not simply lines.
    pub ordinal: Option<(&'static str, u64)>,
    /// Its id or title, if it has one.
    pub name: String,
    pub line: u64,
}

pub enum Outcome {
    Puzzle(Box<Draft>),
    Skipped(String),
    Filtered,
}

/// A legal puzzle, which may still lack an id and a title.
#[derive(Default)]
pub struct Draft {
    pub definition: PuzzleDefinition,
    pub ungraded: bool,
    /// The format does not promise that ids are unique.
    pub id_may_repeat: bool,
    /// The reason for each variant that was left out.
    pub left_out: Vec<String>,
}

impl Draft {
    /// The first line is the solution.
    pub fn from_lines(start: &Chess, lines: &[Vec<Move>], rating: Option<u16>) -> Self {
        let solution = lines.first().map_or(&[][..], Vec::as_slice);
        let variants = lines.iter().enumerate().skip(1);
        let definition = PuzzleDefinition {
            fen: fen::write(start),
            solution: notation::san_line(start, solution),
            variants: variants
                .map(|(index, line)| variant(index, notation::san_line(start, line)))
                .collect(),
            difficulty: rating.map_or(guess_difficulty(solution.len()), Difficulty::of_rating),
            rating,
            ..PuzzleDefinition::default()
        };
        Self {
            definition,
            ungraded: rating.is_none(),
            ..Self::default()
        }
    }

    /// The outcome of an entry that was read in full before the filter could be applied.
    pub fn outcome(draft: Result<Self, String>, options: &Options) -> Outcome {
        match draft {
            Ok(draft) if options.wants(draft.definition.rating, &draft.definition.tags) => {
                Outcome::Puzzle(Box::new(draft))
            }
            Ok(_) => Outcome::Filtered,
            Err(reason) => Outcome::Skipped(reason),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((noun, number)) = self.ordinal {
            write!(f, "{noun} {number} at ")?;
        }
        write!(f, "line {}", self.line)?;
        match self.name.as_str() {
            "" => Ok(()),
            name => write!(f, " (“{}”)", clipped(name, 60)),
        }
    }
}

/// The solution is line A, so the first variant is `line-b`.
pub fn variant(index: usize, moves: Vec<String>) -> PuzzleVariant {
    let name = match ('A'..='Z').nth(index) {
        Some(letter) => letter.to_string(),
        None => (index + 1).to_string(),
    };
    PuzzleVariant {
        id: format!("line-{}", name.to_ascii_lowercase()),
        label: format!("Line {name}"),
        moves,
    }
}

/// Stands until the puzzle is rated in the background.
pub fn guess_difficulty(solution_length: usize) -> Difficulty {
    match solution_length {
        ..=2 => Difficulty::Beginner,
        3..=5 => Difficulty::Intermediate,
        _ => Difficulty::Advanced,
    }
}

/// Reads one move and plays it. The error quotes the move with its number.
pub fn play(position: &mut Chess, text: &str) -> Result<Move, String> {
    // Millions of Lichess's moves are plain UCI, which needs no list of every legal move.
    let plain = UciMove::from_ascii(text.as_bytes()).ok();
    let plain = plain.and_then(|uci| uci.to_move(position).ok());
    let read = plain.map_or_else(|| notation::parse_move(position, text), Ok);
    let m = read.map_err(|error| {
        let dots = position.turn().fold_wb(".", "...");
        format!(
            "“{}{dots} {}” {error}",
            position.fullmoves(),
            clipped(text, 24)
        )
    })?;
    position.play_unchecked(m);
    Ok(m)
}

pub fn too_many_moves() -> String {
    let limit = PuzzleDefinition::MAX_LINE_MOVES;
    format!("a line has more than {limit} moves")
}

/// The moves in a text such as `1. e4 e5` or `['e2e4', 'e7e5']`.
pub fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    let is_filler = |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".…".contains(c));
    split_list(text).filter(move |word| !is_filler(word))
}

/// The words of a list, however a spreadsheet or a script punctuated it.
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '[' | ']' | '\'' | '"'))
        .filter(|word| !word.is_empty())
}

/// As many different tags as a puzzle may have.
pub fn first_tags<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut tags = Vec::new();
    for tag in words.into_iter().map(|word| clipped(word, 60)) {
        if tags.len() < PuzzleDefinition::MAX_TAGS && !tags.contains(&tag) {
            tags.push(tag);
        }
    }
    tags
}

/// Reads `1798`, and what spreadsheets make of it: `1,798`, `1 798`, `1798.0`, `1.798,00`.
pub fn read_rating(text: &str) -> Option<u16> {
    if let Ok(plain) = text.parse() {
        return Some(plain);
    }
    let text = text.trim().trim_start_matches(['\'', '+']);
    if text.contains(['e', 'E']) {
        let number = read_decimal(text)?;
        return u16::try_from(number.round() as i64).ok();
    }
    let whole = match text.rsplit_once(['.', ',']) {
        Some((before, after)) if after.len() != 3 || before.len() > 2 => before,
        _ => text,
    };
    let is_grouping = |c: char| c.is_whitespace() || ".,'’".contains(c);
    whole.replace(is_grouping, "").parse().ok()
}

/// Reads `-4.2`, `4,2` or `1.798E+03`. The standard parser would add its tables to the download.
pub fn read_decimal(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let mut number = None;
    for digit in whole.chars().chain(fraction.chars()) {
        number = Some(number.unwrap_or(0.0) * 10.0 + f64::from(digit.to_digit(10)?));
    }
    let power = exponent
        .parse::<i32>()
        .ok()?
        .checked_sub(fraction.len() as i32)?;
    // A negative power of ten is not exact, and 3.00 must not fall short of 3.
    let scale = 10f64.powi(power.saturating_abs());
    let size = if power < 0 {
        number? / scale
    } else {
        number? * scale
    };
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    size.is_finite().then_some(sign * size)
}

/// At most `limit` characters, the last an ellipsis if any were lost.
pub fn clipped(text: &str, limit: usize) -> String {
    match text.chars().nth(limit) {
        Some(_) => text.chars().take(limit - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

pub fn clipped_title(text: &str) -> String {
    clipped(text.trim(), PuzzleDefinition::MAX_TITLE_CHARS)
}

/// Roughly how much room a puzzle takes.
pub fn text_bytes(puzzle: &PuzzleDefinition) -> usize {
    let optional = [
        &puzzle.hint,
        &puzzle.source_pgn,
        &puzzle.last_move,
        &puzzle.task,
    ];
    let variants = puzzle.variants.iter();
    [&puzzle.id, &puzzle.title, &puzzle.fen, &puzzle.author]
        .into_iter()
        .chain(optional.into_iter().flatten())
        .chain(&puzzle.solution)
        .chain(&puzzle.tags)
        .chain(variants.flat_map(|line| line.moves.iter().chain([&line.id, &line.label])))
        .map(String::len)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_read_however_it_is_punctuated() {
        for text in [
            "1798",
            " 1,798",
            "1.798",
            "1\u{a0}798",
            "1798.0",
            "1.798,00",
            "1798.000",
            "1.798E+03",
        ] {
            assert_eq!(read_rating(text), Some(1798), "{text}");
        }
        for text in ["", "N/A", "-3", "70000"] {
            assert_eq!(read_rating(text), None, "{text}");
        }
    }

    #[test]
    fn decimals_are_read_as_the_standard_parser_reads_them() {
        let texts = "3.00 2.99 -4.2 +5 .5 5. -0 007 1.798E+03 25e-1 . - e5 1e 1.2.3 --1 Themes";
        for text in texts.split(' ').chain([""]) {
            let expected = text.parse().ok().map(f64::to_bits);
            assert_eq!(read_decimal(text).map(f64::to_bits), expected, "{text}");
        }
        assert_eq!(read_decimal("1,798e3"), Some(1798.0));
        assert_eq!(read_decimal("1e999"), None);
    }
}
