//! What the reader of each format hands back, and the helpers that they share.

use shakmaty::{Chess, Move, Position};

use super::defaults;
use crate::chess::{
    Difficulty, PuzzleCollection, PuzzleDefinition, fen,
    library::report::{Fault, ImportError, Options, Place, limits},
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

pub enum Outcome {
    Puzzle(Box<Draft>),
    Skipped(Fault),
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
    pub left_out: Vec<Fault>,
    /// How much of the solution goes into an id that we make, if not all of it.
    pub moves_in_id: Option<usize>,
}

impl Draft {
    /// The first line is the solution.
    pub fn from_lines(
        start: &Chess,
        lines: &[Vec<Move>],
        rating: Option<u16>,
    ) -> Result<Self, Fault> {
        if lines
            .iter()
            .any(|line| line.len() > PuzzleDefinition::MAX_LINE_MOVES)
        {
            return Err(Fault::LongLine);
        }
        // Each move is two bytes of text at the least.
        if lines.iter().map(Vec::len).sum::<usize>() > limits::PUZZLE_BYTES / 2 {
            return Err(Fault::TooMuchText);
        }
        let solution = lines.first().map_or(&[][..], Vec::as_slice);
        let variants = lines.iter().enumerate().skip(1);
        let definition = PuzzleDefinition {
            fen: fen::write(start),
            solution: notation::san_line(start, solution),
            variants: variants
                .map(|(index, line)| defaults::variant(index, notation::san_line(start, line)))
                .collect(),
            difficulty: rating.map_or(defaults::difficulty(solution.len()), Difficulty::of_rating),
            rating,
            ..PuzzleDefinition::default()
        };
        Ok(Self {
            definition,
            ungraded: rating.is_none(),
            ..Self::default()
        })
    }

    /// The same puzzle from the other side, for a format that starts with the player's move.
    pub fn flipped(mut self) -> Result<Self, Fault> {
        let puzzle = &mut self.definition;
        let mut start = fen::parse(&puzzle.fen)?;
        let first =
            |moves: &[String]| notation::parse_move(&start, moves.get(1).and(moves.first())?).ok();
        let played = first(&puzzle.solution).ok_or(Fault::OnlyOpponentsMove)?;
        puzzle
            .variants
            .retain(|variant| first(&variant.moves) == Some(played));
        for variant in &mut puzzle.variants {
            variant.moves.remove(0);
        }
        puzzle.solution.remove(0);
        puzzle.feedback.clear();
        start.play_unchecked(played);
        (puzzle.fen, puzzle.last_move) = (fen::write(&start), Some(notation::uci(played)));
        Ok(self)
    }

    /// The outcome of an entry that was read in full before the filter could be applied.
    pub fn outcome(draft: Result<Self, Fault>, options: &Options) -> Outcome {
        match draft {
            Ok(draft) if options.wants(draft.definition.rating, &draft.definition.tags) => {
                Outcome::Puzzle(Box::new(draft))
            }
            Ok(_) => Outcome::Filtered,
            Err(fault) => Outcome::Skipped(fault),
        }
    }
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
    let narrow = |c: char| match c {
        '０'..='９' => char::from_digit(u32::from(c) - u32::from('０'), 10).unwrap_or(c),
        _ => c,
    };
    let text: String = text.chars().take(40).map(narrow).collect();
    let text = text.trim().trim_start_matches(['\'', '+']);
    if text.contains(['e', 'E']) {
        let number: f64 = text.replace(',', ".").parse().ok()?;
        return u16::try_from(number.round() as i64).ok();
    }
    let whole = match text.rsplit_once(['.', ',']) {
        Some((before, after)) if after.len() != 3 || before.len() > 2 => before,
        _ => text,
    };
    let is_grouping = |c: char| c.is_whitespace() || ".,'’".contains(c);
    whole.replace(is_grouping, "").parse().ok()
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
        .chain(
            puzzle
                .feedback
                .iter()
                .flat_map(|it| it.moves.iter().chain([&it.text])),
        )
        .chain(puzzle.mistake.iter().flat_map(|it| {
            let texts = [&it.played, &it.opponent, &it.date].into_iter();
            texts.chain(&it.punishment).chain(&it.allowed)
        }))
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
            "１７９８",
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
}
