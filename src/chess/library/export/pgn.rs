//! A puzzle as a game of PGN, which other programs can open and our importer reads back.

use shakmaty::{Chess, Color, Move, Position};

use crate::chess::{Puzzle, PuzzleDefinition, fen, notation};

const LINE_WIDTH: usize = 79;

/// Empty for a puzzle that is not legal, which an import never lets in.
pub fn game(definition: &PuzzleDefinition) -> String {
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
    format!("{}\n{}\n\n", tags(&puzzle), wrapped(&movetext.words))
}

fn tags(puzzle: &Puzzle) -> String {
    let definition = puzzle.definition();
    let rating = definition.rating.map(|rating| rating.to_string());
    // A comma tells the importer that a tag may be of several words.
    let mut themes = definition.tags.join(", ");
    if matches!(definition.tags.as_slice(), [only] if only.contains(' ')) {
        themes.push(',');
    }
    let fen = fen::write(puzzle.start());
    let tags: [(&str, &str); 17] = [
        ("Event", &definition.title),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "?"),
        ("Result", "*"),
        ("SetUp", "1"),
        ("FEN", &fen),
        ("Annotator", &definition.author),
        ("PuzzleId", &definition.id),
        (
            "Difficulty",
            ["Beginner", "Intermediate", "Advanced"][definition.difficulty as usize],
        ),
        ("Rating", rating.as_deref().unwrap_or("")),
        ("Themes", &themes),
        ("Hint", definition.hint.as_deref().unwrap_or("")),
        ("LastMove", definition.last_move.as_deref().unwrap_or("")),
        ("SourcePgn", definition.source_pgn.as_deref().unwrap_or("")),
    ];
    let mut text = String::new();
    for (name, value) in tags.iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("[{name} \"");
        for c in value.chars() {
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
