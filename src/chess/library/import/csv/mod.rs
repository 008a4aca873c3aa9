//! The Lichess puzzle database, and what people make of it in spreadsheets and scripts.

mod columns;
mod rows;

use shakmaty::{Chess, Move};

pub use self::columns::{Lead, Row};
use self::{columns::Columns, rows::Rows};
use super::{
    defaults,
    entry::{self, Draft, Entries, Entry, Outcome},
    moves, pgn,
    side::{self, Sign},
    text::Text,
};
use crate::chess::{
    Difficulty, fen,
    library::{
        markdown::is_web_address,
        report::{Fault, ImportError, Options, Place},
    },
    notation,
};

/// Any further cells of a row, or themes in a cell, are passed over.
const MAX_CELLS: usize = 4096;

pub struct Reader<'a> {
    rows: Rows<'a>,
    separator: char,
    record: csv::StringRecord,
    header: Option<Columns>,
    /// Until the header or the first position, a row is only a title.
    started: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: Text<'a>, separator: u8) -> Self {
        Self {
            rows: Rows::new(text, separator),
            separator: separator.into(),
            record: csv::StringRecord::new(),
            header: None,
            started: false,
        }
    }
}

impl Entries for Reader<'_> {
    fn next(&mut self, options: &Options) -> Result<Option<Entry>, ImportError> {
        self.rows.begin_entry();
        while let Some(line) = self.rows.read(&mut self.record)? {
            let mut cells: Vec<&str> = self.record.iter().take(MAX_CELLS).map(str::trim).collect();
            // A spreadsheet that took each row for one cell saves it in quotation marks.
            if let [row] = cells[..] {
                cells = row
                    .split(self.separator)
                    .take(MAX_CELLS)
                    .map(str::trim)
                    .collect();
            }
            if let Some(header) = Columns::named(&cells) {
                if !header.has_moves() {
                    return Err(ImportError::NoMovesColumn(line));
                }
                (self.header, self.started) = (Some(header), true);
                continue;
            }
            let row = Columns::read(self.header.as_ref(), &cells);
            self.started |= !row.fen.is_empty() || !row.moves.is_empty();
            let is_remark =
                row.fen.is_empty() && cells.first().is_some_and(|c| c.starts_with(['#', '`']));
            if !self.started || is_remark || cells.iter().all(|cell| cell.is_empty()) {
                continue;
            }
            let place = Place {
                ordinal: None,
                name: row.id.into(),
                line,
            };
            let outcome = outcome(&row, options);
            return Ok(Some(Entry { place, outcome }));
        }
        Ok(None)
    }
}

/// A row that a script has turned into named fields, if it has a position and moves.
pub fn named_row(names: &[&str], cells: &[&str], options: &Options) -> Option<Outcome> {
    let header = Columns::named(names).filter(Columns::has_moves)?;
    Some(outcome(&Columns::read(Some(&header), cells), options))
}

/// The filter comes first, since it is far cheaper than checking the moves.
fn outcome(row: &Row, options: &Options) -> Outcome {
    let themes: Vec<&str> = entry::split_list(row.themes).take(MAX_CELLS).collect();
    if !options.wants(entry::read_rating(row.rating), &themes) {
        return Outcome::Filtered;
    }
    match draft(row, options) {
        Ok(draft) => Outcome::Puzzle(Box::new(draft)),
        Err(fault) => Outcome::Skipped(fault),
    }
}

pub fn draft(row: &Row, options: &Options) -> Result<Draft, Fault> {
    let first = fen::parse(row.fen)?;
    // `e8(Q)` is a promotion, and no variation.
    let mut draft = match row.moves.contains(['{', '$']) || row.moves.contains(" (") {
        true => pgn::read_text(row.moves, Some(row.fen), options)?,
        false => plain_line(row, &first, options)?,
    };
    let puzzle = &mut draft.definition;
    if let Some(rating) = entry::read_rating(row.rating) {
        (puzzle.rating, puzzle.difficulty) = (Some(rating), Difficulty::of_rating(rating));
        draft.ungraded = false;
    }
    puzzle.id = row.id.into();
    puzzle.title = match (row.title, row.id) {
        ("", "") => String::new(),
        ("", id) => entry::clipped_title(&defaults::puzzle_title(id)),
        (title, _) => entry::clipped_title(title),
    };
    puzzle.tags = entry::first_tags(entry::split_list(row.themes).take(MAX_CELLS));
    puzzle.source_pgn = is_web_address(row.source).then(|| row.source.into());
    if columns::is_lichess_id(row.id) || has_lichess_address(row) {
        puzzle.author = "Lichess".into();
    }
    Ok(draft)
}

fn plain_line(row: &Row, first: &Chess, options: &Options) -> Result<Draft, Fault> {
    let language = options.language.unwrap_or_default();
    let (mut line, end) = moves::play_line(first, moves::split(row.moves), language)?;
    let at = side::moves_before(sign(row, first, &line), &line, &end, options)?;
    let solution = line.split_off(at);
    let mut draft = Draft::from_lines(&notation::position_after(first, &line), &[solution], None)?;
    draft.definition.last_move = line.pop().map(notation::uci);
    Ok(draft)
}

/// Lichess's rows have an even number of moves in UCI, and keep that shape when all else is cut.
fn sign(row: &Row, first: &Chess, line: &[Move]) -> Sign {
    if row.lead == Lead::Player {
        return Sign::After(0);
    }
    let has_id = columns::is_lichess_id(row.id);
    let is_named = has_lichess_address(row) || row.lead == Lead::Lichess && has_id;
    let is_plain = || {
        row.lead != Lead::Solution
            && moves::split(row.moves).all(|word| moves::is_uci(&word.to_ascii_lowercase()))
    };
    match Sign::of_colour(row.player, first) {
        Some(sign) => sign,
        None if is_named || line.len().is_multiple_of(2) && (has_id || is_plain()) => {
            Sign::OpponentFirstSite
        }
        None => Sign::None,
    }
}

fn has_lichess_address(row: &Row) -> bool {
    row.source.contains("//lichess.org/")
}
