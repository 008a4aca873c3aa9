//! JSON: a collection, a bare list of puzzles, or puzzles one after another.
//!
//! Only the outer brackets are read here. Each puzzle is cut out and parsed alone, so that a
//! bad one spoils no other and a large file is never held whole.

mod puzzle;
mod scan;
mod sites;

use serde_json::{Map, Value};

use self::scan::{broken, cut_value};
pub use self::{puzzle::draft as own_draft, scan::parse};
use super::{
    entry::{Draft, Entries, Entry},
    text::Text,
};
use crate::chess::{
    PuzzleCollection,
    library::report::{Fault, ImportError, JsonFault, Options, Ordinal, Place},
};

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Nothing,
    BareList,
    Object,
    /// The `puzzles` of an object.
    ObjectsList,
}

pub struct Reader<'a> {
    text: Text<'a>,
    within: Within,
    /// The outer object's other fields. It is a collection if it has a list, or else a puzzle.
    fields: Map<String, Value>,
    object_line: u64,
    has_list: bool,
    count: u64,
}

/// A puzzle's line, and its value or the fault in it.
type Element = (u64, Result<Value, Fault>);

/// Far more than a puzzle or a collection has; any further ones are not ours.
const MAX_FIELDS: usize = 64;

impl<'a> Reader<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self {
            text,
            within: Within::Nothing,
            fields: Map::new(),
            object_line: 1,
            has_list: false,
            count: 0,
        }
    }

    fn next_value(&mut self) -> Result<Option<Element>, ImportError> {
        self.text.begin_entry();
        loop {
            let next = self.text.skip_filler()?;
            let line = self.text.line();
            let within = match (self.within, next) {
                (Within::Nothing, None) => return Ok(None),
                (_, None) => return Err(broken(line, JsonFault::CutShort)),
                (within, Some(',')) => within,
                (Within::Nothing, Some('[')) if !self.has_list => Within::BareList,
                (Within::Nothing, Some('{')) if !self.has_list => {
                    self.object_line = line;
                    Within::Object
                }
                (Within::Nothing, _) => return Err(broken(line, JsonFault::TextAfterEnd)),
                (Within::BareList, Some(']')) => Within::Nothing,
                (Within::ObjectsList, Some(']')) => Within::Object,
                (Within::BareList | Within::ObjectsList, _) => {
                    return Ok(Some((line, cut_value(&mut self.text)?)));
                }
                (Within::Object, Some('}')) if self.has_list => Within::Nothing,
                (Within::Object, Some('}')) => return self.take_lone_puzzle().map(Some),
                (Within::Object, _) => {
                    self.read_field()?;
                    continue;
                }
            };
            self.text.take_char()?;
            self.within = within;
        }
    }

    fn read_field(&mut self) -> Result<(), ImportError> {
        let line = self.text.line();
        let name = cut_value(&mut self.text)?;
        self.text.skip_space()?;
        let (Ok(Value::String(name)), Some(':')) = (name, self.text.take_char()?) else {
            return Err(broken(line, JsonFault::NoName));
        };
        if self.text.skip_space()? == Some('[') && name == "puzzles" {
            self.text.take_char()?;
            (self.within, self.has_list) = (Within::ObjectsList, true);
            return Ok(());
        }
        let value = cut_value(&mut self.text)?;
        let value = value.map_err(|_| broken(line, JsonFault::BadValue))?;
        if self.fields.len() < MAX_FIELDS {
            self.fields.insert(name, value);
        }
        Ok(())
    }

    fn take_lone_puzzle(&mut self) -> Result<Element, ImportError> {
        self.text.take_char()?;
        self.within = Within::Nothing;
        let fields = std::mem::take(&mut self.fields);
        let is_of_puzzles =
            |name: &String| ["fen", "pgn", "puzzle"].contains(&name.to_lowercase().as_str());
        if self.count == 0 && !fields.keys().any(is_of_puzzles) {
            return Err(ImportError::NotPuzzles);
        }
        Ok((self.object_line, Ok(Value::Object(fields))))
    }
}

impl Entries for Reader<'_> {
    fn next(&mut self, options: &Options) -> Result<Option<Entry>, ImportError> {
        let Some((line, value)) = self.next_value()? else {
            return Ok(None);
        };
        self.count += 1;
        let id = value.as_ref().ok().and_then(|value| value.get("id"));
        let place = Place {
            ordinal: Some(Ordinal::Puzzle(self.count)),
            name: id.and_then(puzzle::text_of).unwrap_or_default(),
            line,
        };
        let foreign = value
            .as_ref()
            .ok()
            .and_then(|it| sites::outcome(it, options));
        let own = || Draft::outcome(value.and_then(|it| own_draft(&it, options)), options);
        let outcome = foreign.unwrap_or_else(own);
        Ok(Some(Entry { place, outcome }))
    }

    /// The collection's id may come after its puzzles.
    fn stop_early(&mut self) -> Result<(), ImportError> {
        while self.has_list && !self.fields.contains_key("id") && self.next_value()?.is_some() {}
        Ok(())
    }

    fn collection(&self) -> PuzzleCollection {
        let field = |name| self.fields.get(name).and_then(puzzle::text_of);
        PuzzleCollection {
            id: field("id").unwrap_or_default(),
            title: field("title").unwrap_or_default(),
            description: field("description").unwrap_or_default(),
            puzzles: Vec::new(),
        }
    }
}
