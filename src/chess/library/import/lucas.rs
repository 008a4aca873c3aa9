//! Lucas Chess's `.fns`: on each line a position, a label in HTML, the solution in PGN, and perhaps
//! the game that it comes from, with bars between them.

use super::{
    entry::{Draft, Entries, Entry, clipped_title},
    pgn,
    text::Text,
};
use crate::chess::library::report::{ImportError, Options, Place};

pub struct Reader<'a>(pub Text<'a>);

impl Entries for Reader<'_> {
    fn next(&mut self, options: &Options) -> Result<Option<Entry>, ImportError> {
        let Some((line, text)) = self.0.take_record()? else {
            return Ok(None);
        };
        let mut fields = text.split('|');
        let [fen, label, solution] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let label = without_html(label);
        let (title, task) = label.split_once('\n').unwrap_or((&label, ""));
        let name = clipped_title(title);
        let draft = pgn::read_text(solution, Some(fen), options).map(|mut draft| {
            let puzzle = &mut draft.definition;
            puzzle.title = name.clone();
            puzzle.task = pgn::task(&task.trim().replace('\n', " · ")).or(puzzle.task.take());
            draft
        });
        Ok(Some(Entry {
            place: Place {
                ordinal: None,
                name,
                line,
            },
            outcome: Draft::outcome(draft, options),
        }))
    }
}

fn without_html(label: &str) -> String {
    let mut parts = label.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('>') {
            Some((tag, after)) => {
                let is_break = tag.trim_matches(['/', ' ']).eq_ignore_ascii_case("br");
                text.extend([if is_break { "\n" } else { "" }, after]);
            }
            None => text.extend(["<", part]),
        }
    }
    text.trim().replace("&nbsp;", " ").replace("&amp;", "&")
}
