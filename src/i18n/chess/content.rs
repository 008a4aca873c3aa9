//! The titles and tasks that the app wrote itself. An author's are shown as they are.

use super::Text;
use crate::{
    chess::{
        PuzzleDefinition,
        engine::caption::Caption,
        fen,
        library::{
            default_text::DefaultText,
            markdown::Block,
            own::MISTAKES,
            query::{ListedPuzzle, Summary},
        },
    },
    i18n::{Words, content},
};

impl Words for DefaultText<'_> {
    fn words(&self) -> String {
        match *self {
            Self::Puzzle(name) => t!(chess_default_title, name = name),
            Self::Line(name) => t!(chess_default_line, name = name),
            Self::MateIn(moves) => t!(chess_default_task, moves = moves),
            Self::YouPlayed(san) => t!(mistakes_task, san = san),
            Self::Defend => t!(chess_task_defend),
            Self::Imported => t!(chess_default_collection),
            Self::Pasted => t!(library_pasted_title),
            Self::Mistakes => t!(mistakes_title),
            Self::AboutMistakes => t!(mistakes_description),
            Self::Composed => t!(analysis_collection),
            Self::AboutComposed => t!(analysis_collection_description),
        }
    }
}

/// A stored title, task or label. A default may have an author's comment or a number after it.
pub fn stored(text: &str) -> String {
    let ends = [Some(text.len()), text.find(". "), text.rfind(" (")];
    let translate = |end: usize| Some(DefaultText::recognise(&text[..end])?.words() + &text[end..]);
    let found = ends.into_iter().flatten().find_map(translate);
    found.unwrap_or_else(|| text.into())
}

pub fn collection_title(id: &str, title: &str) -> String {
    content("chess_collection_title", id).unwrap_or_else(|| stored(title))
}

/// To be shown, and never saved.
pub fn translated(mut summary: Summary) -> Summary {
    summary.title = collection_title(&summary.id, &summary.title);
    if let Some(text) = content("chess_collection_description", &summary.id) {
        summary.description = vec![Block::plain(&text)];
    } else if let [Block::Paragraph(spans)] = summary.description.as_mut_slice()
        && let [span] = spans.as_mut_slice()
    {
        span.text = stored(&span.text);
    }
    summary
}

pub fn puzzle_title(puzzle: &PuzzleDefinition) -> Text {
    let fen = puzzle.is_bundled().then_some(puzzle.fen.as_str());
    title(&puzzle.title, fen, puzzle.mistake.is_some())
}

pub fn listed_title(puzzle: &ListedPuzzle, collection: &str) -> Text {
    title(&puzzle.title, puzzle.fen.as_deref(), collection == MISTAKES)
}

/// A mistake's title begins with the move.
fn title(title: &str, bundled_fen: Option<&str>, is_mistake: bool) -> Text {
    let position = bundled_fen.and_then(|it| fen::parse(it).ok());
    Text {
        text: position.map_or_else(|| stored(title), |it| Caption::of(&it).words()),
        is_authors: !is_mistake,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::PuzzleCollection;

    #[test]
    fn a_default_text_reads_in_english_as_it_is_stored() {
        let fixed = DefaultText::FIXED.map(|it| it.to_string());
        let others = [
            "Puzzle 12",
            "Line B",
            "Mate in 2. By Loyd.",
            "Imported puzzles (2)",
        ];
        for text in fixed.iter().map(String::as_str).chain(others) {
            assert_eq!(stored(text), text);
        }
    }

    #[test]
    fn every_bundled_title_and_task_can_be_translated() {
        for file in std::fs::read_dir("puzzles/chess").unwrap() {
            let path = file.unwrap().path();
            if path.extension() != Some("json".as_ref()) {
                continue;
            }
            let text = std::fs::read_to_string(path).unwrap();
            for puzzle in serde_json::from_str::<PuzzleCollection>(&text)
                .unwrap()
                .puzzles
            {
                assert!(puzzle.is_bundled(), "{}", puzzle.id);
                assert_eq!(puzzle_title(&puzzle).text, puzzle.title);
                let is_known = |task: &String| DefaultText::recognise(task).is_some();
                assert!(puzzle.task.iter().all(is_known), "{}", puzzle.id);
            }
        }
    }
}
