//! Reads a file of puzzles, in any of the formats that people have, one entry at a time.
//!
//! ```
//! use triptych::chess::library::{import, report::Options};
//!
//! let epd = "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;";
//! let (collection, problems) = import::read_all(epd.as_bytes(), "mates.epd", Options::default()).unwrap();
//! assert_eq!(collection.puzzles[0].solution, ["Ra8#"]);
//! assert!(problems.is_empty());
//! ```

mod csv;
pub(crate) mod defaults;
mod detect;
mod entry;
mod epd;
pub(super) mod exact;
mod json;
mod language;
mod lucas;
mod moves;
mod pgn;
mod side;
mod text;
mod zstd;

use std::{collections::HashSet, io::Read};

pub(crate) use self::entry::clipped;
pub use self::pgn::whole_games::{WholeGame, WholeGames};
use self::{
    entry::{Draft, Entries, Entry, Outcome},
    text::Text,
};
use super::{
    identity,
    report::{Fault, ImportError, Options, Place, Problem, Tally, limits},
};
use crate::{
    chess::{PuzzleCollection, PuzzleDefinition},
    common::random::stable_hash,
};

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
        mut options: Options,
    ) -> Result<Self, ImportError> {
        let mut text = Text::open(Box::new(input))?;
        let format = detect::format(text.ahead()?)?;
        if options.language.is_none() {
            options.language = Some(language::settle(text.sample()?, format)?);
        }
        Ok(Self {
            entries: format.reader(text)?,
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
        let faults = match self.admit(outcome) {
            Outcome::Puzzle(draft) => {
                self.count_in(&draft)?;
                step.ungraded = draft.ungraded;
                step.puzzle = Some(draft.definition);
                draft.left_out
            }
            Outcome::Skipped(fault) => {
                self.tally.skipped = self.tally.skipped.saturating_add(1);
                vec![fault]
            }
            Outcome::Filtered => {
                self.tally.filtered = self.tally.filtered.saturating_add(1);
                Vec::new()
            }
        };
        let kept = step.puzzle.is_some();
        step.problems
            .extend(faults.into_iter().map(|fault| Problem {
                place: Place {
                    name: clipped(&place.name, 60),
                    ..place
                },
                fault,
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
            "" => defaults::collection_title(&self.file_name),
            _ => stated.title,
        };
        PuzzleCollection {
            id,
            title: clipped(&title, PuzzleDefinition::MAX_TITLE_CHARS),
            description: clipped(&stated.description, limits::DESCRIPTION_CHARS),
            puzzles: Vec::new(),
        }
    }

    /// Applies the rules that hold in every format, and fills in a missing id or title.
    fn admit(&mut self, outcome: Outcome) -> Outcome {
        let Outcome::Puzzle(mut draft) = outcome else {
            return outcome;
        };
        let puzzle = &mut draft.definition;
        if entry::text_bytes(puzzle) > limits::PUZZLE_BYTES {
            return Outcome::Skipped(Fault::TooMuchText);
        }
        let number = self.tally.imported + 1;
        let id_is_ours = puzzle.id.is_empty();
        if id_is_ours {
            // Made from the content, so that it survives edits to the rest of the file.
            let moves = &puzzle.solution[..draft.moves_in_id.unwrap_or(puzzle.solution.len())];
            puzzle.id = identity::digest(&format!("{} {}", puzzle.fen, moves.join(" ")));
        }
        while !self.ids.insert(stable_hash(puzzle.id.as_bytes())) {
            if !id_is_ours && !draft.id_may_repeat {
                return Outcome::Skipped(Fault::RepeatedId(clipped(&puzzle.id, 40)));
            }
            puzzle.id = format!("{}-{number}", puzzle.id);
        }
        if puzzle.title.is_empty() {
            puzzle.title = defaults::puzzle_title(number);
        }
        Outcome::Puzzle(draft)
    }

    fn count_in(&mut self, draft: &Draft) -> Result<(), ImportError> {
        if self.tally.imported == limits::PUZZLES {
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
