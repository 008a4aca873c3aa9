//! Finds where a JSON value ends, by its brackets and quotation marks alone.

use serde_json::Value;

use crate::chess::library::{
    import::text::Text,
    report::{Fault, ImportError, JsonFault, limits},
};

/// An object takes as much memory as this many other values.
const OBJECT_WEIGHT: usize = 10;

pub fn broken(line: u64, fault: JsonFault) -> ImportError {
    ImportError::Json { line, fault }
}

/// `line` is where `source` starts in its file.
pub fn parse(source: &str, line: u64) -> Result<Value, Fault> {
    let count = |mark| source.matches(mark).count();
    if count(',') + count('[') + count('{') * OBJECT_WEIGHT > limits::ENTRY_PARTS {
        return Err(Fault::TooManyParts);
    }
    serde_json::from_str(source).map_err(|error| Fault::InvalidJson {
        line: line + error.line().saturating_sub(1) as u64,
    })
}

/// Takes one value. The inner error is a fault in that value, after which reading can go on.
pub fn cut_value(text: &mut Text) -> Result<Result<Value, Fault>, ImportError> {
    let line = text.line();
    let mut source = String::new();
    let (mut depth, mut deepest) = (0, 0);
    loop {
        let ends_bare_word = |c: char| depth == 0 && (c == ',' || c == ':');
        let stop = |c| matches!(c, '"' | '[' | ']' | '{' | '}') || ends_bare_word(c);
        text.take_until(stop, &mut source)?;
        match text.peek()? {
            None => return Err(broken(line, JsonFault::CutShort)),
            Some('"') => take_string(text, &mut source)?,
            Some('[' | '{') => {
                source.extend(text.take_char()?);
                depth += 1;
                deepest = deepest.max(depth);
            }
            Some(_) if depth > 0 => {
                source.extend(text.take_char()?);
                depth -= 1;
            }
            Some(_) if source.is_empty() => return Err(broken(line, JsonFault::NoValue)),
            Some(_) => {}
        }
        if depth == 0 {
            break;
        }
    }
    Ok(match deepest > limits::NESTING {
        true => Err(Fault::TooDeep),
        false => parse(&source, line),
    })
}

fn take_string(text: &mut Text, source: &mut String) -> Result<(), ImportError> {
    let line = text.line();
    source.extend(text.take_char()?);
    loop {
        text.take_until(|c| c == '"' || c == '\\', source)?;
        let mark = text.take_char()?;
        source.extend(mark);
        match mark {
            Some('"') => return Ok(()),
            Some(_) => source.extend(text.take_char()?),
            None => return Err(broken(line, JsonFault::UnclosedQuote)),
        }
    }
}
