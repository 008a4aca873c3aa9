//! EPD: a position on each line, followed by operations such as `bm Qg6; id "WAC.001";`.

use super::{
    ImportError,
    entry::{Draft, Entries, Entry, Place, clipped, clipped_title, play, split_moves},
    text::Text,
};
use crate::chess::{fen, library::report::Options};

pub struct Reader<'a> {
    text: Text<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { text }
    }
}

impl Entries for Reader<'_> {
    fn next(&mut self, options: &Options) -> Result<Option<Entry>, ImportError> {
        self.text.begin_entry();
        loop {
            self.text.skip_filler()?;
            let line = self.text.line();
            let Some(text) = self.text.take_line()? else {
                return Ok(None);
            };
            if text.starts_with(['#', '%', ';']) {
                continue;
            }
            let text = text.replace('\u{a0}', " ");
            let record = Record::split(&text);
            let place = Place {
                ordinal: None,
                name: record.operand("id").into(),
                line,
            };
            let outcome = Draft::outcome(record.draft(), options);
            return Ok(Some(Entry { place, outcome }));
        }
    }
}

struct Record<'a> {
    position: &'a str,
    operations: Vec<(&'a str, &'a str)>,
}

impl<'a> Record<'a> {
    /// The position runs up to the first opcode, since files differ in how many fields it has.
    fn split(line: &'a str) -> Self {
        let is_gap = |c: char| c.is_whitespace() || c == ';';
        let position_bytes = (line.split_inclusive(is_gap).enumerate())
            .take_while(|&(index, word)| index == 0 || is_fen_field(word.trim_end_matches(is_gap)))
            .map(|(_, word)| word.len());
        let (position, rest) = line.split_at(position_bytes.sum());
        let mut quoted = false;
        let operations = rest.split(|c| {
            quoted ^= c == '"';
            c == ';' && !quoted
        });
        Self {
            position: position.trim_end_matches(is_gap),
            operations: operations
                .filter_map(|operation| operation.trim().split_once(char::is_whitespace))
                .collect(),
        }
    }

    fn operand(&self, opcode: &str) -> &'a str {
        let found = self.operations.iter().find(|(name, _)| *name == opcode);
        found.map_or("", |(_, operand)| {
            operand.trim().trim_matches(['"', '“', '”'])
        })
    }

    fn draft(&self) -> Result<Draft, String> {
        let mut position = self.position.to_owned();
        if position.split_whitespace().count() == 4 {
            position = format!(
                "{position} {:0>1} {}",
                self.operand("hmvc"),
                self.operand("fmvn")
            );
        }
        let start = fen::parse(&position).map_err(|error| error.to_string())?;
        let (mut lines, mut left_out) = (Vec::new(), Vec::new());
        for text in split_moves(self.operand("bm")).take(MAX_BEST_MOVES) {
            match play(&mut start.clone(), text) {
                Ok(m) if lines.contains(&vec![m]) => {}
                Ok(m) => lines.push(vec![m]),
                Err(reason) if lines.is_empty() => return Err(reason),
                Err(reason) => left_out.push(reason),
            }
        }
        if lines.is_empty() {
            return Err("it gives no best move (bm)".into());
        }
        let mut draft = Draft::from_lines(&start, &lines, None);
        draft.definition.id = clipped(self.operand("id"), 100);
        draft.definition.title = clipped_title(self.operand("id"));
        Ok(Draft {
            id_may_repeat: true,
            left_out,
            ..draft
        })
    }
}

/// More than any position has legal moves.
const MAX_BEST_MOVES: usize = 256;

/// The side to move, castling rights, an en passant square or a counter.
fn is_fen_field(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        b"w" | b"b" | b"W" | b"B" | [b'a'..=b'h', b'3' | b'6']
    ) || word
        .chars()
        .all(|c| c.is_ascii_digit() || "KQkqAHah-–".contains(c))
}
