//! Reads a file of puzzles, in any of the formats that people have, one entry at a time.
//!
//! ```
//! use triptych::chess::library::{import, report::Options};
//!
//! let epd = "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;";
//! let (collection, problems) = import::read_all(epd.as_bytes(), "mates.epd", Options::default())?;
//! assert_eq!(collection.puzzles[0].solution, ["Ra8#"]);
//! assert!(problems.is_empty());
//! # Ok::<(), import::ImportError>(())
//! ```

mod csv;
mod detect;
mod entry;
mod epd;
mod error;
mod json;
mod pgn;
mod text;
mod zstd;

use std::{collections::HashSet, io::Read};

pub use self::error::ImportError;
pub(super) use self::json::read_puzzle;
use self::{
    detect::Format,
    entry::{Draft, Entries, Entry, Outcome, clipped},
    text::Text,
};
use super::{
    identity,
    report::{Options, Problem, Tally},
};
use crate::{
    chess::{PuzzleCollection, PuzzleDefinition},
    common::random::stable_hash,
};

/// The whole Lichess database is some six million puzzles in a gigabyte of text.
pub const MAX_PUZZLES: u32 = 12_000_000;
pub const MAX_TEXT_BYTES: u64 = 8 << 30;
/// One game, row or JSON value, with the space before it.
pub const MAX_ENTRY_BYTES: usize = 4 << 20;
/// The text that is kept of one puzzle.
pub const MAX_PUZZLE_BYTES: usize = 128 << 10;
/// Of variations in PGN, and of brackets in JSON.
pub const MAX_NESTING: usize = 64;
pub const MAX_DESCRIPTION_CHARS: usize = 20_000;

/// What came of one entry. A puzzle can have problems too, if variants were left out of it.
#[derive(Debug, Default)]
pub struct Step {
    pub puzzle: Option<PuzzleDefinition>,
    /// The file gave neither a rating nor a difficulty, so the difficulty is only a guess.
    pub ungraded: bool,
    pub problems: Vec<Problem>,
}

pub struct Importer<'a> {
    entries: Box<dyn Entries + 'a>,
    options: Options,
    file_name: String,
    /// Hashes, since the ids themselves would not fit in a phone's memory.
    ids: HashSet<u64>,
    /// Of every puzzle so far, to name a collection that has no id.
    fingerprint: u64,
    tally: Tally,
}

impl<'a> Importer<'a> {
    /// The format is told from the content. `file_name` only stands in for a missing title.
    pub fn open(
        input: impl Read + 'a,
        file_name: &str,
        options: Options,
    ) -> Result<Self, ImportError> {
        let mut text = Text::open(Box::new(input))?;
        let entries: Box<dyn Entries> = match detect::format(text.ahead()?)? {
            Format::Json => Box::new(json::Reader::new(text)),
            Format::Pgn => Box::new(pgn::Reader::new(text)),
            Format::Csv { separator } => Box::new(csv::Reader::new(text, separator)),
            Format::Epd => Box::new(epd::Reader::new(text)),
        };
        Ok(Self {
            entries,
            options,
            file_name: file_name.into(),
            ids: HashSet::new(),
            fingerprint: 0,
            tally: Tally::default(),
        })
    }

    /// Reads one entry, or gives `None` at the end.
    pub fn step(&mut self) -> Result<Option<Step>, ImportError> {
        if self.options.limit == Some(self.tally.imported) {
            self.entries.stop_early()?;
            return Ok(None);
        }
        let Some(Entry { place, outcome }) = self.entries.next(&self.options)? else {
            return Ok(None);
        };
        let mut step = Step::default();
        let reasons = match self.admit(outcome) {
            Outcome::Puzzle(draft) => {
                self.count_in(&draft)?;
                step.ungraded = draft.ungraded;
                step.puzzle = Some(draft.definition);
                draft.left_out
            }
            Outcome::Skipped(reason) => {
                self.tally.skipped = self.tally.skipped.saturating_add(1);
                vec![reason]
            }
            Outcome::Filtered => {
                self.tally.filtered = self.tally.filtered.saturating_add(1);
                Vec::new()
            }
        };
        let kept = step.puzzle.is_some();
        step.problems
            .extend(reasons.into_iter().map(|reason| Problem {
                place: place.to_string(),
                reason,
                kept,
            }));
        Ok(Some(step))
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The collection without its puzzles. Its id is not settled until the last one is read.
    pub fn collection(&self) -> PuzzleCollection {
        let stated = self.entries.collection();
        let id = match stated.id.trim() {
            "" => format!("chess-{:012x}", self.fingerprint >> 16),
            id => identity::safe(id),
        };
        let title = match stated.title.trim() {
            "" => title_of_file(&self.file_name),
            _ => stated.title,
        };
        PuzzleCollection {
            id,
            title: clipped(&title, PuzzleDefinition::MAX_TITLE_CHARS),
            description: clipped(&stated.description, MAX_DESCRIPTION_CHARS),
            puzzles: Vec::new(),
        }
    }

    /// Applies the rules that hold in every format, and fills in a missing id or title.
    fn admit(&mut self, outcome: Outcome) -> Outcome {
        let Outcome::Puzzle(mut draft) = outcome else {
            return outcome;
        };
        let puzzle = &mut draft.definition;
        if entry::text_bytes(puzzle) > MAX_PUZZLE_BYTES {
            let limit = MAX_PUZZLE_BYTES >> 10;
            return Outcome::Skipped(format!("it holds more than {limit} KB of text"));
        }
        let number = self.tally.imported + 1;
        let id_is_ours = puzzle.id.is_empty();
        if id_is_ours {
            // Made from the content, so that it survives edits to the rest of the file.
            puzzle.id = identity::digest(&format!("{} {}", puzzle.fen, puzzle.solution.join(" ")));
        }
        while !self.ids.insert(stable_hash(puzzle.id.as_bytes())) {
            if !id_is_ours && !draft.id_may_repeat {
                let id = clipped(&puzzle.id, 40);
                return Outcome::Skipped(format!("an earlier puzzle has the id “{id}”"));
            }
            puzzle.id = format!("{}-{number}", puzzle.id);
        }
        if puzzle.title.is_empty() {
            puzzle.title = format!("Puzzle {number}");
        }
        Outcome::Puzzle(draft)
    }

    fn count_in(&mut self, draft: &Draft) -> Result<(), ImportError> {
        if self.tally.imported == MAX_PUZZLES {
            return Err(ImportError::TooManyPuzzles);
        }
        self.tally.imported += 1;
        let left_out = &mut self.tally.variants_left_out;
        *left_out = left_out.saturating_add(draft.left_out.len() as u32);
        let PuzzleDefinition { id, fen, .. } = &draft.definition;
        let so_far = self.fingerprint.to_le_bytes();
        self.fingerprint = stable_hash(&[id.as_bytes(), fen.as_bytes(), &so_far].concat());
        Ok(())
    }
}

/// Reads a whole file into memory.
pub fn read_all(
    input: impl Read,
    file_name: &str,
    options: Options,
) -> Result<(PuzzleCollection, Vec<Problem>), ImportError> {
    let mut importer = Importer::open(input, file_name, options)?;
    let (mut puzzles, mut problems) = (Vec::new(), Vec::new());
    while let Some(step) = importer.step()? {
        puzzles.extend(step.puzzle);
        problems.extend(step.problems);
    }
    let collection = PuzzleCollection {
        puzzles,
        ..importer.collection()
    };
    Ok((collection, problems))
}

/// `mate_in_2.pgn.zst` becomes “Mate in 2”.
fn title_of_file(name: &str) -> String {
    let name = name.strip_suffix(".zst").unwrap_or(name);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let words = stem.replace(['_', '-'], " ");
    let mut letters = words.trim().chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => "Imported puzzles".into(),
    }
}
