//! EPD: a position on each line, followed by operations such as `bm Qg6; id "WAC.001";`.

use super::{
    defaults,
    entry::{Draft, Entries, Entry, clipped, clipped_title},
    moves, pgn,
    text::Text,
};
use crate::chess::{
    PuzzleDefinition, fen,
    library::report::{Fault, ImportError, Options, Place},
};

/// More than any position has legal moves.
const MAX_BEST_MOVES: usize = 256;
/// More than the format has opcodes.
const MAX_OPERATIONS: usize = 100;

pub struct Reader<'a>(pub Text<'a>);

impl Entries for Reader<'_> {
    fn next(&mut self, options: &Options) -> Result<Option<Entry>, ImportError> {
        let Some((line, text)) = self.0.take_record()? else {
            return Ok(None);
        };
        let text = text.replace('\u{a0}', " ");
        let record = Record::split(&text);
        let place = Place {
            ordinal: None,
            name: record.operand("id").into(),
            line,
        };
        let outcome = Draft::outcome(record.draft(options), options);
        Ok(Some(Entry { place, outcome }))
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
                .take(MAX_OPERATIONS)
                .collect(),
        }
    }

    fn operand(&self, opcode: &str) -> &'a str {
        let found = self.operations.iter().find(|(name, _)| *name == opcode);
        found.map_or("", |(_, operand)| {
            operand.trim().trim_matches(['"', '“', '”'])
        })
    }

    fn draft(&self, options: &Options) -> Result<Draft, Fault> {
        let mut position = self.position.to_owned();
        if position.split_whitespace().count() == 4 {
            position = format!(
                "{position} {:0>1} {}",
                self.operand("hmvc"),
                self.operand("fmvn")
            );
        }
        let start = fen::parse(&position)?;
        let language = options.language.unwrap_or_default();
        let (mut lines, mut left_out) = (Vec::new(), Vec::new());
        for text in moves::split(self.operand("bm")).take(MAX_BEST_MOVES) {
            match moves::play(&mut start.clone(), text, language) {
                Ok(m) if lines.contains(&vec![m]) => {}
                Ok(m) => lines.push(vec![m]),
                Err(fault) if lines.is_empty() => return Err(fault),
                Err(fault) => left_out.push(fault),
            }
        }
        // An engine's line that starts with none of the best moves is no solution.
        match moves::play_line(&start, moves::split(self.operand("pv")), language) {
            Ok((line, _)) => match lines.iter().position(|best| line.starts_with(best)) {
                Some(index) => lines[index] = line,
                None if lines.is_empty() && !line.is_empty() => lines.push(line),
                None => {}
            },
            Err(fault) if lines.is_empty() => return Err(fault),
            Err(fault) => left_out.push(fault),
        }
        if lines.is_empty() {
            return Err(Fault::NoBestMove);
        }
        let mut draft = Draft::from_lines(&start, &lines, None)?;
        self.describe(&mut draft.definition);
        (draft.id_may_repeat, draft.left_out) = (true, left_out);
        // Earlier releases read only the best move, and a player's progress hangs on their ids.
        draft.moves_in_id = Some(1);
        if options.flip {
            draft.flipped()
        } else {
            Ok(draft)
        }
    }

    fn describe(&self, puzzle: &mut PuzzleDefinition) {
        puzzle.id = clipped(self.operand("id"), 100);
        puzzle.title = clipped_title(self.operand("id"));
        let mut comment = pgn::task(self.operand("c0"));
        // Test suites often name the answer there, and a task is on show from the start.
        let names_answer = |comment: &mut String| {
            let mut words = comment.split(|c: char| !c.is_ascii_alphanumeric());
            let variants = puzzle.variants.iter().map(|variant| &variant.moves);
            let answers = variants
                .chain([&puzzle.solution])
                .map(|line| line[0].trim_end_matches(['+', '#']));
            words.any(|word| answers.clone().any(|answer| answer == word))
        };
        let hint = comment.take_if(names_answer);
        let mate = self.operand("dm").parse().ok().filter(|&moves| moves > 0);
        puzzle.task = match (mate.map(defaults::mate_task), comment) {
            (Some(mate), Some(comment)) if !comment.to_lowercase().contains("mate") => {
                Some(format!("{mate}. {comment}"))
            }
            (mate, comment) => comment.or(mate),
        };
        puzzle.hint = hint;
    }
}

/// The side to move, castling rights, an en passant square or a counter.
fn is_fen_field(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        b"w" | b"b" | b"W" | b"B" | [b'a'..=b'h', b'3' | b'6']
    ) || word
        .chars()
        .all(|c| c.is_ascii_digit() || "KQkqAHah-–".contains(c))
}
