//! Finds where a JSON value ends, by its brackets and quotation marks alone.

use serde_json::Value;

use crate::chess::library::import::{ImportError, MAX_NESTING, text::Text};

pub fn broken(line: u64, cause: &'static str) -> ImportError {
    ImportError::Json { line, cause }
}

/// Takes one value. The inner error is a fault in that value, after which reading can go on.
pub fn cut_value(text: &mut Text) -> Result<Result<Value, String>, ImportError> {
    let line = text.line();
    let mut source = String::new();
    let (mut depth, mut deepest) = (0, 0);
    loop {
        let ends_bare_word = |c: char| depth == 0 && (c == ',' || c == ':');
        let stop = |c| matches!(c, '"' | '[' | ']' | '{' | '}') || ends_bare_word(c);
        text.take_until(stop, &mut source)?;
        match text.peek()? {
            None => return Err(broken(line, "the file stops in the middle of this value")),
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
            Some(_) if source.is_empty() => return Err(broken(line, "a value should be here")),
            Some(_) => {}
        }
        if depth == 0 {
            break;
        }
    }
    if deepest > MAX_NESTING {
        return Ok(Err(format!(
            "its brackets are nested more than {MAX_NESTING} deep"
        )));
    }
    Ok(serde_json::from_str(&source).map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let line = line + error.line().saturating_sub(1) as u64;
        format!("it is not valid JSON ({cause} at line {line})")
    }))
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
            None => return Err(broken(line, "a quotation mark is never closed")),
        }
    }
}
