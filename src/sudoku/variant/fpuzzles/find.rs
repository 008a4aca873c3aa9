//! Finds the f-puzzles JSON and the links in a text, among whatever else it holds.

use std::ops::Range;

use super::{link, read, values::quoted};
use crate::sudoku::variant::{LONGEST_TEXT, Setting, VariantFault};

/// Packed JSON starts so, since it opens with a brace and a quote.
const PACKED_START: &str = "N4I";
/// What stands before it in the links of f-puzzles, of SudokuPad, and ours.
const BEFORE_PACKED: [&str; 6] = [
    "load=",
    "load%3D",
    "fpuz",
    "fpuzzles",
    "variant/",
    "puzzleid=",
];
/// Their links are read even when they hold no puzzle, in order to say why.
const HOSTS: [&str; 5] = [
    "f-puzzles.com",
    "sudokupad.",
    "crackingthecryptic.com",
    "cracking-the-cryptic.web.app",
    "tinyurl.com",
];

/// Where a puzzle stands in the text. It is read on demand.
pub struct Found {
    pub range: Range<usize>,
    form: Form,
}

enum Form {
    Json,
    Packed,
    Refused(VariantFault),
}

impl Found {
    /// `tidy` gives JSON that was not valid a second chance.
    pub fn read(&self, text: &str, tidy: fn(&str) -> String) -> Result<Setting, VariantFault> {
        let own = &text[self.range.clone()];
        match &self.form {
            Form::Json => read(own).or_else(|fault| match fault {
                VariantFault::BrokenJson(..) => read(&tidy(own)),
                _ => Err(fault),
            }),
            Form::Packed => link::unpack(own),
            Form::Refused(fault) => Err(fault.clone()),
        }
    }
}

/// In order, and none inside another.
pub fn find(text: &str) -> Vec<Found> {
    let (mut found, mut from) = (Vec::new(), 0);
    for range in objects(text) {
        links(text, from..range.start, &mut found);
        from = range.end;
        found.push(Found {
            range,
            form: Form::Json,
        });
    }
    links(text, from..text.len(), &mut found);
    found
}

/// The objects whose `grid` is rows of objects. One that is cut short ends with its line.
fn objects(text: &str) -> Vec<Range<usize>> {
    let (bytes, mut found) = (text.as_bytes(), Vec::new());
    // The starts of the objects that are open, and how many were when the puzzle's grid was met.
    let (mut open, mut puzzle) = (Vec::<usize>::new(), None::<(usize, usize)>);
    let (mut in_text, mut is_escaped) = (false, false);
    let cut_short = |start: usize, before: usize| {
        start
            ..text[start..before]
                .rfind(['\n', '\r'])
                .map_or(before, |end| start + end)
    };
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\n' | b'\r' => (in_text, is_escaped) = (false, false),
            _ if in_text => {
                (in_text, is_escaped) = (is_escaped || byte != b'"', !is_escaped && byte == b'\\')
            }
            b'"' if !open.is_empty() => {
                in_text = true;
                if let (true, Some(&start)) = (starts_grid(&bytes[at..]), open.last()) {
                    let earlier = puzzle
                        .replace((start, open.len()))
                        .filter(|it| it.0 < start);
                    found.extend(earlier.map(|(earlier, _)| cut_short(earlier, start)));
                }
            }
            b'{' => open.push(at),
            b'}' => {
                let closed = puzzle.take_if(|&mut (_, depth)| depth == open.len());
                found.extend(closed.map(|(start, _)| start..at + 1));
                open.pop();
            }
            _ => {}
        }
    }
    found.extend(puzzle.map(|(start, _)| start..text.len()));
    // A grid that follows a puzzle inside the same object would overlap it.
    let mut end = 0;
    found.retain(|range| {
        range.start >= end && std::mem::replace(&mut end, range.end) <= range.start
    });
    found
}

fn starts_grid(bytes: &[u8]) -> bool {
    let is_named = bytes
        .get(..6)
        .is_some_and(|it| it.eq_ignore_ascii_case(b"\"grid\""));
    // A web page indents with no-break spaces, which are these two bytes.
    is_named
        && (bytes[6..]
            .iter()
            .filter(|it| !it.is_ascii_whitespace() && !matches!(it, 0xc2 | 0xa0))
            .take(4))
        .eq(b":[[{")
}

fn links(text: &str, within: Range<usize>, found: &mut Vec<Found>) {
    let part = &text[within.clone()];
    if !part.contains(PACKED_START) && !HOSTS.iter().any(|host| part.contains(host)) {
        return;
    }
    let (mut at, mut is_carried_on) = (within.start, false);
    for line in part.split_inclusive(['\n', '\r']) {
        let (start, before) = (at, found.len());
        at += line.len();
        let starts = line
            .match_indices(PACKED_START)
            .map(|(index, _)| index)
            .filter(|&index| {
                let is_alone = index < 8 && line[..index].trim().is_empty() && line.len() > 60;
                is_alone || BEFORE_PACKED.iter().any(|it| line[..index].ends_with(it))
            });
        for index in starts {
            if let Some(earlier) = found[before..].last_mut() {
                earlier.range.end = start + index;
            }
            found.push(Found {
                range: start + index..at,
                form: Form::Packed,
            });
        }
        let has_link = found.len() > before;
        match found.last_mut() {
            // Mail breaks a long link into lines.
            Some(link) if is_carried_on && link.range.start < start && is_rest_of_link(line) => {
                link.range.end = if link.range.len() > LONGEST_TEXT {
                    link.range.end
                } else {
                    at
                };
                continue;
            }
            _ if has_link => is_carried_on = true,
            _ => {
                is_carried_on = false;
                found.extend(without_puzzle(line).map(|fault| Found {
                    range: start..at,
                    form: Form::Refused(fault),
                }));
            }
        }
    }
}

fn is_rest_of_link(line: &str) -> bool {
    let line = link::without_quote_marks(line);
    let is_packed = |it: char| it.is_ascii_alphanumeric() || "+/=%-_ ".contains(it);
    let is_no_cell = |it: char| it == '=' || (it.is_ascii_alphabetic() && !matches!(it, 'x' | 'X'));
    let is_grid =
        line.len() > 81 && line.chars().filter(char::is_ascii_digit).count() * 2 > line.len();
    line == "\n"
        || (line.trim_end().chars().all(is_packed) && line.contains(is_no_cell) && !is_grid)
}

/// Why a link to a site of setters holds no puzzle that we can read.
fn without_puzzle(line: &str) -> Option<VariantFault> {
    let word = line
        .split_whitespace()
        .find(|word| HOSTS.iter().any(|host| word.contains(host)))?;
    // In a comment or in JSON, it only says where another puzzle came from.
    if line.trim_start().starts_with(['#', '/']) || word.contains('"') {
        return None;
    }
    let address = word.split_once("://").map_or(word, |(_, rest)| rest);
    let (host, rest) = address.split_once(['/', '?'])?;
    let name = rest.rsplit(['/', '=']).next().unwrap_or_default();
    let classic_cells = line
        .split(|it: char| !it.is_ascii_digit() && it != '.')
        .any(|it| it.len() >= 81);
    let is_drawing = ["scl", "ctc", "scf"]
        .iter()
        .any(|it| rest.split(['/', '=']).any(|part| part.starts_with(it)));
    match () {
        () if classic_cells || (name.is_empty() && !rest.contains('=')) => None,
        () if rest.contains("load=") || rest.contains("fpuz") => Some(VariantFault::DamagedLink),
        () if is_drawing && rest.len() > 40 => Some(VariantFault::DrawingOnly),
        () => Some(VariantFault::NeedsServer(quoted(host))),
    }
}
