//! OpenSudoku's XML, in which each puzzle is an attribute of a `game` element.

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{
    LineCounter,
    found::Found,
    symbols::{self, Reading},
};
use crate::sudoku::import::Fault;

/// The parser remembers each open element. OpenSudoku nests three deep.
const DEEPEST: usize = 1000;
/// A digit, two kinds of notes, a colour and whether it can be changed, and one to spare.
const MOST_FIELDS_IN_A_CELL: usize = 6;

pub fn read(text: &str, found: &mut Found) {
    if !text.contains("<game") {
        return;
    }
    let (mut xml, mut lines, mut depth) = (Reader::from_str(text), LineCounter::new(text), 0_usize);
    let leniency = xml.config_mut();
    leniency.check_end_names = false;
    leniency.allow_unmatched_ends = true;
    leniency.allow_dangling_amp = true;
    while !found.is_over_the_limit() {
        let line = lines.at(xml.buffer_position() as usize);
        let event = xml.read_event();
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        match event {
            Ok(Event::Eof) => return,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Start(element) | Event::Empty(element)) if depth <= DEEPEST => {
                game(&element)
                    .into_iter()
                    .for_each(|reading| found.add(line, reading));
            }
            Ok(Event::Start(_)) | Err(_) => return found.add(line, Err(Fault::BrokenXml)),
            Ok(_) => {}
        }
    }
}

fn game(element: &BytesStart) -> Option<Reading> {
    if element.name().0 != "game" {
        return None;
    }
    let attribute = |name| element.try_get_attribute(name).transpose();
    let attribute = attribute("cells_data")
        .filter(Result::is_ok)
        .or_else(|| attribute("data"))?;
    let data = attribute
        .ok()
        .and_then(|it| it.normalized_value(XmlVersion::Implicit1_0).ok());
    Some(
        data.ok_or(Fault::BrokenXml)
            .and_then(|data| cells(&data))
            .and_then(|it| symbols::grid(&it)),
    )
}

/// A game in play has a version and then several fields for each cell. In every version the first
/// is its digit, and the last says whether it can be changed.
fn cells(data: &str) -> Result<String, Fault> {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return Ok(data.split_whitespace().collect());
    };
    let body = versioned
        .trim_start()
        .trim_start_matches(|it: char| it.is_ascii_digit());
    let fields = body.trim_start_matches("\\n").trim().split_terminator('|');
    let mut fields: Vec<&str> = fields.take(81 * MOST_FIELDS_IN_A_CELL + 1).collect();
    if !fields.len().is_multiple_of(81) {
        // Version 2 doubles the bar after some notes.
        fields.retain(|field| !field.is_empty());
    }
    if fields.len() < 81 * 3 || !fields.len().is_multiple_of(81) {
        return Err(Fault::OpenSudokuData);
    }
    let cell = |fields: &[&str]| match fields {
        [digit, .., "0"] => digit.parse().ok(),
        [digit, .., "1"] => digit.parse().ok().map(symbols::entered),
        _ => None,
    };
    let cells = fields.chunks(fields.len() / 81).map(cell);
    cells.collect::<Option<_>>().ok_or(Fault::OpenSudokuData)
}
