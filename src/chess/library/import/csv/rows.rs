//! Splits text into rows of cells, so that a quotation mark left open spoils only its own row.

use std::io::{self, Cursor, Read};

use super::MAX_CELLS;
use crate::chess::library::{
    import::{detect::has_board, text::Text},
    report::ImportError,
};

pub struct Rows<'a> {
    csv: csv::Reader<Lines<'a>>,
}

impl<'a> Rows<'a> {
    pub fn new(text: Text<'a>, separator: u8) -> Self {
        let lines = Lines {
            text,
            separator: separator.into(),
            unread: Cursor::default(),
            held_back: None,
            row_line: None,
            row_has_board: false,
            error: None,
        };
        let csv = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(lines);
        Self { csv }
    }

    pub fn begin_entry(&mut self) {
        self.csv.get_mut().text.begin_entry();
    }

    /// Reads a row, and gives the number of its first line.
    pub fn read(&mut self, record: &mut csv::StringRecord) -> Result<Option<u64>, ImportError> {
        let read = self.csv.read_record(record);
        let lines = self.csv.get_mut();
        lines.row_has_board = false;
        let line = lines.row_line.take().unwrap_or(lines.text.line());
        match (lines.error.take(), read) {
            (Some(error), _) => Err(error),
            (None, Err(_)) => Err(ImportError::Unreadable),
            (None, Ok(found)) => Ok(found.then_some(line)),
        }
    }
}

/// Hands the parser one line at a time. It asks for a second only inside a quoted cell.
struct Lines<'a> {
    text: Text<'a>,
    separator: char,
    unread: Cursor<String>,
    held_back: Option<(u64, String)>,
    row_line: Option<u64>,
    row_has_board: bool,
    error: Option<ImportError>,
}

impl Lines<'_> {
    fn next_line(&mut self) -> Result<String, ImportError> {
        let (number, mut line) = match self.held_back.take() {
            Some(held_back) => held_back,
            None => match (self.text.line(), self.text.take_line()?) {
                (number, Some(line)) => (number, line),
                (_, None) => return Ok(String::new()),
            },
        };
        if line.len() > MAX_CELLS
            && let Some((end, _)) = line.match_indices(self.separator).nth(MAX_CELLS)
        {
            line.truncate(end);
        }
        let has_board = has_board(&line);
        if has_board && self.row_has_board {
            // No row has two positions, so this line is a new row: close the quotation.
            self.row_has_board = false;
            self.held_back = Some((number, line));
            return Ok("\"\n".into());
        }
        self.row_has_board |= has_board;
        if !line.is_empty() {
            self.row_line.get_or_insert(number);
        }
        line.push('\n');
        Ok(line)
    }
}

impl Read for Lines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            let line = self.next_line().map_err(|error| self.error = Some(error));
            self.unread = Cursor::new(line.unwrap_or_default());
        }
        self.unread.read(buffer)
    }
}
