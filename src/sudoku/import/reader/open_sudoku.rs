//! OpenSudoku's XML, in which each puzzle is the `data` attribute of a `game` element.

use super::{Found, symbols};

pub fn read(text: &str, found: &mut Found) {
    if !text.contains("<game") {
        return;
    }
    let mut line = 1;
    let mut in_comment = false;
    for piece in text.split('<') {
        in_comment |= piece.starts_with("!--");
        if in_comment {
            in_comment = !piece.contains("-->");
        } else if let Some(data) = piece.strip_prefix("game").and_then(data) {
            found.add(line, symbols::grid(&clues(data)));
        }
        line += piece.matches('\n').count() as u32;
    }
}

fn data(attributes: &str) -> Option<&str> {
    let value = attributes.match_indices("data").find_map(|(at, name)| {
        let is_whole_name = attributes[..at].ends_with(char::is_whitespace);
        attributes[at + name.len()..]
            .trim_start()
            .strip_prefix('=')
            .filter(|_| is_whole_name)
    })?;
    let mut value = value.trim_start().chars();
    let quote = value.next()?;
    value.as_str().split(quote).next()
}

/// An export of games in play gives each cell as `value|notes|editable|`, after a version line.
fn clues(data: &str) -> String {
    let Some(versioned) = data.strip_prefix("version:") else {
        return data.split_whitespace().collect();
    };
    let body = versioned
        .trim_start()
        .trim_start_matches(|it: char| it.is_ascii_digit());
    let fields: Vec<_> = body
        .trim_start_matches("&#10;")
        .trim()
        .split('|')
        .take(81 * 3)
        .collect();
    let cells = fields.chunks_exact(3);
    cells
        .map(|cell| if cell[2] == "0" { cell[0] } else { "." })
        .collect()
}
