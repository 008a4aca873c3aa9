//! Finds the grids anywhere in JSON: a text of 81 cells, a list of 81, or nine lists or texts of nine.
//!
//! Values stay as slices of the text, since a tree of them would be many times its size.

use std::fmt;

use serde::{
    Deserializer,
    de::{MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use super::{
    LineCounter,
    fields::fits_a_cell,
    found::Found,
    line::Line,
    symbols::{self, Digits, Reading},
};
use crate::sudoku::{import::Fault, variant::VariantFault};

const DEEPEST: usize = 12;
/// The grids of one object are weighed against each other, up to this many.
const MOST_SIBLINGS: usize = 16;
/// A name with one of these in it is not a puzzle's.
const OTHER_NAMES: [&str; 6] = ["solution", "solved", "answer", "note", "candidate", "mark"];

/// A field with one of these in its name states a rule, which only f-puzzles JSON can give us.
const RULE_NAMES: [&str; 14] = [
    "cage",
    "killer",
    "thermo",
    "arrow",
    "region",
    "jigsaw",
    "diagonal",
    "knight",
    "antiking",
    "kropki",
    "consecutive",
    "sandwich",
    "whisper",
    "constraint",
];
const MOST_RULES_NAMED: usize = 8;

pub fn read(text: &str, found: &mut Found) {
    read_strict(text, found);
    if found.is_empty() && text.contains('[') {
        read_strict(&tidied(text), found);
    }
}

/// Without code fences, lines of comment, trailing commas and no-break spaces, and with every line
/// in its place.
pub fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for line in text.lines() {
        let is_filler = ["```", "//"]
            .iter()
            .any(|it| line.trim_start().starts_with(it));
        for symbol in line.chars().filter(|_| !is_filler) {
            if matches!(symbol, ']' | '}') && tidy.trim_end().ends_with(',') {
                tidy.remove(tidy.trim_end().len() - 1);
            }
            tidy.push(if symbol == '\u{a0}' { ' ' } else { symbol });
        }
        tidy.push('\n');
    }
    tidy
}

fn read_strict(text: &str, found: &mut Found) {
    let values = || serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    if !text.trim_start().starts_with(['{', '[']) || !values().all(|value| value.is_ok()) {
        return;
    }
    let mut search = Search {
        text,
        lines: LineCounter::new(text),
        found,
    };
    for value in values().flatten() {
        search.add_all_in(value.get(), 0);
    }
}

struct Search<'a, 'b> {
    text: &'a str,
    lines: LineCounter<'a>,
    found: &'a mut Found<'b>,
}

impl Search<'_, '_> {
    fn line_of(&mut self, value: &str) -> u32 {
        self.lines
            .at(value.as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn add_all_in(&mut self, value: &str, depth: usize) {
        let line = self.line_of(value);
        match grid(value, line) {
            Some(reading) => self.found.add(line, reading),
            None if depth == DEEPEST || self.found.is_over_the_limit() => {}
            None if value.starts_with('{') => self.add_fields(value, depth),
            None => for_each_part(value, |_, item| self.add_all_in(item, depth + 1)),
        }
    }

    /// Beside a puzzle, a fuller copy of it is the state of play.
    fn add_fields(&mut self, object: &str, depth: usize) {
        let (mut grids, mut title) = (Vec::<(u32, Digits)>::new(), None);
        let rules = rules_in(object);
        for_each_part(object, |name, value| {
            let (name, line) = (name.to_lowercase(), self.line_of(value));
            if OTHER_NAMES.iter().any(|other| name.contains(other)) && !name.contains("unsolved") {
                return;
            }
            match grid(value, line) {
                Some(Ok(digits)) => grids.push((line, digits)),
                None if matches!(name.as_str(), "title" | "name") => {
                    title = serde_json::from_str::<String>(value).ok()
                }
                _ => self.add_all_in(value, depth + 1),
            }
            if grids.len() == MOST_SIBLINGS && rules.is_empty() {
                self.add_siblings(&std::mem::take(&mut grids));
            }
        });
        if let Some(title) = title.filter(|_| !grids.is_empty()) {
            self.found.set_title(&title);
        }
        match grids.first().filter(|_| !rules.is_empty()) {
            Some(&(line, _)) => {
                (self.found).add_variant(line, Err(VariantFault::UnknownRules(rules)))
            }
            None => self.add_siblings(&grids),
        }
    }

    fn add_siblings(&mut self, grids: &[(u32, Digits)]) {
        let size = |digits: &Digits| digits.clues.filled().len();
        let is_later = |later: &Digits, earlier: &Digits| {
            (1..size(later)).contains(&size(earlier))
                && symbols::extends(&later.clues, &earlier.clues)
        };
        for (index, &(line, mut digits)) in grids.iter().enumerate() {
            let others = || grids.iter().map(|(_, other)| other);
            let is_copy = others()
                .take(index)
                .any(|other| other.clues == digits.clues);
            let is_blank = size(&digits) == 0 && others().any(|other| size(other) > 0);
            if is_copy || is_blank || others().any(|other| is_later(&digits, other)) {
                continue;
            }
            if let Some(state) = others().find(|other| size(other) < 81 && is_later(other, &digits))
            {
                digits.entered = symbols::beyond(&state.clues, &digits.clues);
            }
            self.found.add(line, Ok(digits));
        }
    }
}

/// The names of an object's fields that state a rule.
fn rules_in(object: &str) -> Vec<String> {
    let mut rules = Vec::new();
    for_each_part(object, |name, value| {
        let plain = name.to_lowercase().replace(['_', '-', ' '], "");
        // Such as `"region": "EU"`.
        let is_a_word = value.starts_with('"') && value.len() < 12;
        if rules.len() < MOST_RULES_NAMED
            && !is_a_word
            && RULE_NAMES.iter().any(|rule| plain.contains(rule))
            && !matches!(
                value.trim_matches(['[', ']', '{', '}', '"', ' ', '\n', '\r']),
                "" | "0" | "false" | "null"
            )
        {
            rules.push(name.chars().take(40).collect());
        }
    });
    rules
}

/// `None` if the value is not even a try at a grid.
fn grid(value: &str, line: u32) -> Option<Reading> {
    if value.starts_with('"') {
        return grid_in_text(&serde_json::from_str::<String>(value).ok()?);
    }
    let items = short_list(value)?;
    let rows: Vec<Vec<String>> = match items.len() {
        70.. => vec![items.into_iter().map(cell).collect::<Option<_>>()?],
        7..=11 => items.into_iter().map(row).collect::<Option<_>>()?,
        _ => return None,
    };
    let cells = rows.concat();
    let fitting = cells.iter().filter(|cell| fits_a_cell(cell)).count();
    if fitting < 60 || fitting * 9 < cells.len() * 8 {
        return None;
    }
    let uneven = rows.iter().position(|row| row.len() != 9);
    let stray = cells.iter().position(|cell| !fits_a_cell(cell));
    Some(match (rows.len(), uneven, stray) {
        (9, Some(row), _) => Err(Fault::RowLength {
            row,
            line,
            cells: rows[row].len(),
        }),
        (1 | 9, _, Some(at)) => Err(symbols::stray(&cells[at], at / 9, at % 9)),
        (1 | 9, ..) => symbols::grid(&cells.concat()),
        (count, ..) => Err(Fault::RowCount(count)),
    })
}

fn grid_in_text(text: &str) -> Option<Reading> {
    let is_spacing = |symbol: char| symbol.is_whitespace() || symbol == ',';
    let packed = text.replace(is_spacing, "");
    let is_whole = packed.len() == 81 && symbols::is_mostly_cells(&packed);
    match Line::from_words(if is_whole { &packed } else { text })? {
        Line::Puzzles(mut readings) => readings.next(),
        Line::Cells(cells) if cells.len() > 70 => Some(symbols::grid(&cells)),
        _ => None,
    }
}

fn row(value: &str) -> Option<Vec<String>> {
    if !value.starts_with('"') {
        return short_list(value)?.into_iter().map(cell).collect();
    }
    let text = serde_json::from_str::<String>(value)
        .ok()
        .filter(|text| text.len() < 20)?;
    Some(
        text.split_whitespace()
            .flat_map(str::chars)
            .map(String::from)
            .collect(),
    )
}

/// `None` for a list or an object.
fn cell(value: &str) -> Option<String> {
    let cell = match value.trim_matches(['"', ' ']) {
        _ if value.starts_with(['[', '{']) => return None,
        "" | "null" | "-1" => ".",
        text => text.strip_suffix(".0").unwrap_or(text),
    };
    Some(cell.chars().take(12).collect())
}

/// The items of a list that is no longer than a grid with a few cells too many.
fn short_list(value: &str) -> Option<Vec<&str>> {
    let (mut items, mut count) = (Vec::new(), 0);
    for_each_part(value.starts_with('[').then_some(value)?, |_, item| {
        count += 1;
        items.extend((count <= 90).then_some(item));
    });
    (count == items.len()).then_some(items)
}

/// Gives each item of a list with an empty name, and each field of an object with its own.
fn for_each_part<'a>(value: &'a str, take: impl FnMut(&str, &'a str)) {
    if value.starts_with(['[', '{']) {
        // The whole text is known to be valid.
        let _ = serde_json::Deserializer::from_str(value).deserialize_any(Parts(take));
    }
}

struct Parts<F>(F);

impl<'a, F: FnMut(&str, &'a str)> Visitor<'a> for Parts<F> {
    type Value = ();

    fn expecting(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            self.0("", item.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while let Some((name, value)) = fields.next_entry::<String, &RawValue>()? {
            self.0(&name, value.get());
        }
        Ok(())
    }
}
