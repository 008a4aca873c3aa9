//! Splits a row of a spreadsheet into its fields.

use std::io::{Cursor, SeekFrom};

use super::symbols::is_cell;

const DELIMITERS: [u8; 4] = *b"|;,\t";
/// More than a puzzle, its solution and any labels take.
const MOST_FIELDS: usize = 1000;

/// Keeps a parser for each delimiter, since making one takes far longer than reading a line.
#[derive(Default)]
pub struct Splitter {
    parsers: [Option<csv::Reader<Cursor<String>>>; 4],
    record: csv::StringRecord,
}

impl Splitter {
    /// The fields of a line, if it is a row of a table with a cell to a field.
    pub fn fields(&mut self, mut source: &str, in_table: bool) -> Option<Vec<String>> {
        let counts = DELIMITERS.map(|it| source.bytes().filter(|&byte| byte == it).count());
        let (kind, count) = counts
            .into_iter()
            .enumerate()
            .max_by_key(|&(_, count)| count)?;
        if DELIMITERS[kind] == b'|' {
            let inner = source
                .trim()
                .strip_prefix('|')
                .and_then(|it| it.strip_suffix('|'));
            match count {
                ..8 => return None,
                10.. => source = inner.unwrap_or(source),
                _ => {}
            }
        }
        self.split(source, kind)?;
        let fields: Vec<&str> = self.record.iter().take(MOST_FIELDS).map(bare).collect();
        let fitting = fields.iter().filter(|field| fits_a_cell(field)).count();
        let has_mark = fields.iter().any(|field| !field.is_empty());
        // Some programs leave off the empty cells at the end of a row.
        let is_ragged = fitting == fields.len() && has_mark && (fitting > 1 || in_table);
        let is_one_row =
            (fields.iter()).any(|field| field.len() == 9 && field.chars().all(is_cell));
        ((fitting >= 7 && !is_one_row) || is_ragged)
            .then(|| fields.into_iter().map(String::from).collect())
    }

    fn split(&mut self, source: &str, kind: usize) -> Option<()> {
        let parser = self.parsers[kind].get_or_insert_with(|| {
            csv::ReaderBuilder::new()
                .delimiter(DELIMITERS[kind])
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::default())
        });
        source.clone_into(parser.get_mut().get_mut());
        parser
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .ok()?;
        parser.read_record(&mut self.record).ok()?.then_some(())
    }
}

pub fn fits_a_cell(field: &str) -> bool {
    field.is_empty() || (field.len() == 1 && field.starts_with(is_cell))
}

/// A field without its padding, its quotes or brackets, or the decimals of a number format.
fn bare(field: &str) -> &str {
    // In `grid = [[0`, a list's first cell follows its name.
    let field = field
        .rsplit('[')
        .next()
        .filter(|it| !it.contains(']'))
        .unwrap_or(field);
    let field = field.trim_matches(|it: char| it.is_whitespace() || "\"'[]{}()=;".contains(it));
    match field.split_at_checked(1) {
        Some((digit, ".0" | ",0" | ".00" | ",00" | "E+00" | ".00E+00" | ",00E+00")) => digit,
        // As NumPy writes a table.
        Some((digit, ".000000000000000000e+00")) => digit,
        _ if matches!(field, "null" | "None" | "nil" | "NaN" | "nan") => ".",
        _ => field,
    }
}
