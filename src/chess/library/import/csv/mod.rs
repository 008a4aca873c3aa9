//! The Lichess puzzle database, and what people make of it in spreadsheets and scripts.

mod columns;
mod rows;

use self::{
    columns::{Columns, Row},
    rows::Rows,
};
use super::{
    ImportError,
    entry::{self, Draft, Entries, Entry, Outcome, Place},
    text::Text,
};
use crate::chess::{
    PuzzleDefinition, fen,
    library::{markdown::is_web_address, report::Options},
    notation,
};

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
            let mut cells: Vec<&str> = self.record.iter().map(str::trim).collect();
            // A spreadsheet that took each row for one cell saves it in quotation marks.
            if let [row] = cells[..] {
                cells = row.split(self.separator).map(str::trim).collect();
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
    let rating = entry::read_rating(row.rating);
    let themes: Vec<&str> = entry::split_list(row.themes).collect();
    if !options.wants(rating, &themes) {
        return Outcome::Filtered;
    }
    match draft(row, rating, themes) {
        Ok(draft) => Outcome::Puzzle(Box::new(draft)),
        Err(reason) => Outcome::Skipped(reason),
    }
}

fn draft(row: &Row, rating: Option<u16>, themes: Vec<&str>) -> Result<Draft, String> {
    let mut start = fen::parse(row.fen).map_err(|error| error.to_string())?;
    let mut moves = entry::split_moves(row.moves);
    let last_move = entry::play(&mut start, moves.next().ok_or("it has no moves")?)?;
    let mut position = start.clone();
    let solution = moves
        .take(PuzzleDefinition::MAX_LINE_MOVES + 1)
        .map(|text| entry::play(&mut position, text))
        .collect::<Result<Vec<_>, _>>()?;
    match solution.len() {
        0 => return Err("its only move is the opponent’s".into()),
        1..=PuzzleDefinition::MAX_LINE_MOVES => {}
        _ => return Err(entry::too_many_moves()),
    }
    let mut draft = Draft::from_lines(&start, &[solution], rating);
    let puzzle = &mut draft.definition;
    puzzle.id = row.id.into();
    puzzle.title = match (row.title, row.id) {
        ("", "") => String::new(),
        ("", id) => entry::clipped_title(&format!("Puzzle {id}")),
        (title, _) => entry::clipped_title(title),
    };
    puzzle.tags = entry::first_tags(themes);
    puzzle.last_move = Some(notation::uci(last_move));
    puzzle.source_pgn = is_web_address(row.source).then(|| row.source.into());
    if columns::is_lichess_id(row.id) || row.source.contains("//lichess.org/") {
        puzzle.author = "Lichess".into();
    }
    Ok(draft)
}
