//! A puzzle as a game of PGN, which other programs can open and our importer reads back.

use serde_json::Value;
use shakmaty::{Chess, Color, Move, Position};

use crate::chess::{
    Puzzle, PuzzleCollection, PuzzleDefinition, fen, library::import::exact, notation,
};

const LINE_WIDTH: usize = 79;

/// Empty for a puzzle that is not legal, which an import never lets in.
pub fn game(
    definition: &PuzzleDefinition,
    collection: &PuzzleCollection,
    with_description: bool,
) -> String {
    let Ok(puzzle) = Puzzle::try_from(definition.clone()) else {
        return String::new();
    };
    let mut words = Vec::new();
    if let Some(task) = &definition.task {
        let comment = format!("{{ {} }}", task.replace('{', "(").replace('}', ")"));
        words.extend(comment.split_whitespace().map(String::from));
    }
    let lines: Vec<&[Move]> = puzzle.lines().iter().map(Vec::as_slice).collect();
    let mut movetext = Movetext {
        player: puzzle.player(),
        words,
    };
    movetext.write(puzzle.start().clone(), lines, false);
    movetext.words.push("*".into());
    let (tags, movetext) = (puzzle_tags(&puzzle), wrapped(&movetext.words));
    let fields = exact::tag(definition, &format!("{tags}\n{movetext}"));
    let description =
        Some(collection.description.as_str()).filter(|it| with_description && !it.is_empty());
    let more_tags = tag_lines(&[
        (exact::TAG, &json_in_tag(fields)),
        ("CollectionId", &collection.id),
        ("CollectionTitle", &collection.title),
        (
            "CollectionDescription",
            &json_in_tag(description.map(Value::from)),
        ),
    ]);
    format!("{tags}{more_tags}\n{movetext}\n\n")
}

/// Escapes what a reader of PGN would drop, or take for the end of the tag.
fn json_in_tag(value: Option<Value>) -> String {
    let escape = |c: char| match c.is_control() || "“”\u{200b}\u{2060}\u{feff}".contains(c) {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.to_string(),
    };
    value.map_or_else(String::new, |value| {
        value.to_string().chars().map(escape).collect()
    })
}

fn puzzle_tags(puzzle: &Puzzle) -> String {
    let definition = puzzle.definition();
    let rating = definition.rating.map(|rating| rating.to_string());
    // A comma tells the importer that a tag may be of several words.
    let mut themes = definition.tags.join(", ");
    if matches!(definition.tags.as_slice(), [only] if only.contains(' ')) {
        themes.push(',');
    }
    let fen = fen::write(puzzle.start());
    let (initial, rest) = definition.difficulty.name().split_at(1);
    tag_lines(&[
        ("Event", &definition.title),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "?"),
        ("Result", "*"),
        ("SetUp", "1"),
        ("FEN", &fen),
        ("Orientation", puzzle.player().fold_wb("white", "black")),
        ("Annotator", &definition.author),
        ("PuzzleId", &definition.id),
        ("Difficulty", &(initial.to_uppercase() + rest)),
        ("Rating", rating.as_deref().unwrap_or("")),
        ("Themes", &themes),
        ("Hint", definition.hint.as_deref().unwrap_or("")),
        ("LastMove", definition.last_move.as_deref().unwrap_or("")),
        ("SourcePgn", definition.source_pgn.as_deref().unwrap_or("")),
    ])
}

fn tag_lines(tags: &[(&str, &str)]) -> String {
    let mut text = String::new();
    for (name, value) in tags.iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("[{name} \"");
        // Our reader takes a curly quotation mark before a bracket for the end of the tag.
        let is_curly = value.contains(['“', '”']);
        for c in value
            .chars()
            .map(|c| if is_curly && c == ']' { ')' } else { c })
        {
            if matches!(c, '\\' | '"') {
                text.push('\\');
            }
            text.push(if c.is_control() { ' ' } else { c });
        }
        text += "\"]\n";
    }
    text
}

struct Movetext {
    player: Color,
    words: Vec<String>,
}

impl Movetext {
    /// Writes the first of `lines`, and each of the others as a variation where it branches off.
    fn write(&mut self, mut position: Chess, mut lines: Vec<&[Move]>, is_variation: bool) {
        let mut needs_number = true;
        // Unmarked, another move of the player's would be read as a try that fails.
        let mut mark_good = is_variation && position.turn() == self.player;
        while let Some(&m) = lines.first().and_then(|line| line.first()) {
            let number = position.fullmoves();
            let number = match position.turn() {
                Color::White => format!("{number}. "),
                Color::Black if needs_number => format!("{number}... "),
                Color::Black => String::new(),
            };
            let glyph = if mark_good { " $1" } else { "" };
            self.words
                .push(format!("{number}{}{glyph}", notation::san(&position, m)));

            lines.retain(|line| !line.is_empty());
            let (same, mut others) = match lines[0] {
                // Lines that go on past the end of this one have to be variations too.
                [_] => (Vec::new(), lines.split_off(1)),
                _ => split_by_first_move(lines, m),
            };
            (needs_number, mark_good) = (!others.is_empty(), false);
            while let Some(&other) = others.first().and_then(|line| line.first()) {
                let branch;
                (branch, others) = split_by_first_move(others, other);
                self.words.push("(".into());
                self.write(position.clone(), branch, true);
                self.words.push(")".into());
            }
            lines = same.into_iter().map(|line| &line[1..]).collect();
            position.play_unchecked(m);
        }
    }
}

fn split_by_first_move(lines: Vec<&[Move]>, m: Move) -> (Vec<&[Move]>, Vec<&[Move]>) {
    lines.into_iter().partition(|line| line.first() == Some(&m))
}

fn wrapped(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.clone()),
        }
    }
    lines.join("\n")
}
