//! The words around a puzzle, taken from a game's tags and comments.

use super::game::Game;
use crate::chess::{
    PuzzleDefinition,
    library::{
        import::entry::{clipped, clipped_title, first_tags, split_list},
        markdown::is_web_address,
    },
};

const MAX_TASK_CHARS: usize = 2000;

pub fn describe(game: &Game, puzzle: &mut PuzzleDefinition) {
    let author = game.tag("annotator").or(game.tag("composer"));
    let themes = game.tag("themes").unwrap_or_default();
    puzzle.id = game.tag("puzzleid").unwrap_or_default().into();
    puzzle.author = author.map_or("", lichess_user).into();
    puzzle.hint = game.tag("hint").map(String::from);
    puzzle.source_pgn = source(game);
    // Commas allow tags of several words.
    puzzle.tags = match themes.contains(',') {
        true => first_tags(
            themes
                .split(',')
                .map(str::trim)
                .filter(|tag| !tag.is_empty()),
        ),
        false => first_tags(split_list(themes)),
    };
}

/// Empty if the game has nothing to go by.
pub fn title(game: &Game, chapter: Option<&str>) -> String {
    let title = match chapter {
        Some(chapter) => Some(chapter.into()),
        None => players(game).or_else(|| game.tag("event").map(String::from)),
    };
    clipped_title(&title.unwrap_or_default())
}

/// A comment as prose, without commands such as `[%cal Ge2e4]`.
pub fn task(comment: &str) -> Option<String> {
    let comment = without_placeholders(comment);
    let mut parts = comment.split("[%");
    let opening = parts.next();
    let after_commands = parts.map(after_command);
    let prose = opening.into_iter().chain(after_commands);
    let words: Vec<&str> = prose
        .flat_map(str::split_whitespace)
        .take(MAX_TASK_CHARS)
        .collect();
    // ChessBase marks a diagram with `[#]`.
    let text = words.join(" ").replace("[#]", "");
    Some(clipped(text.trim(), MAX_TASK_CHARS)).filter(|text| !text.is_empty())
}

/// ChessBase's training questions are quoted, and can hold brackets of their own.
pub fn after_command(text: &str) -> &str {
    let mut quoted = false;
    let end = text.split_once(|c| {
        quoted ^= c == '"';
        c == ']' && !quoted
    });
    end.or(text.split_once(']')).map_or("", |(_, after)| after)
}

/// Chessable writes brackets and formatting as words such as `@@StartBracket@@`.
fn without_placeholders(comment: &str) -> String {
    let meaning = |(index, part): (usize, _)| match part {
        _ if index % 2 == 0 => part,
        "StartBracket" => "(",
        "EndBracket" => ")",
        "StartSquare" => "[",
        "EndSquare" => "]",
        _ if str::contains(part, "Start") || str::contains(part, "End") => " ",
        _ => part,
    };
    comment.split("@@").enumerate().map(meaning).collect()
}

fn players(game: &Game) -> Option<String> {
    let named = |side| {
        game.tag(side)
            .filter(|name| !matches!(*name, "NN" | "N.N."))
    };
    match (named("white"), named("black")) {
        (None, None) => None,
        _ => {
            let stated: Vec<&str> = ["white", "black"]
                .iter()
                .filter_map(|s| game.tag(s))
                .collect();
            Some(stated.join(" – "))
        }
    }
}

fn lichess_user(annotator: &str) -> &str {
    let user = annotator.strip_prefix("https://lichess.org/@/");
    user.unwrap_or(annotator)
}

/// An address if there is one, and otherwise where and when the game was played.
fn source(game: &Game) -> Option<String> {
    let tags = |names: &'static [&str]| names.iter().filter_map(|name| game.tag(name));
    let address = tags(&["chapterurl", "gameurl", "link", "site"]).find(|tag| is_web_address(tag));
    if let Some(stated) = game.tag("sourcepgn").or(address) {
        return Some(stated.into());
    }
    let event = game.tag("event").filter(|_| players(game).is_some());
    let year = game.tag("date").and_then(|date| date.get(..4));
    let year = year.filter(|year| year.parse::<u16>().is_ok());
    let mut parts: Vec<&str> = [event, game.tag("site"), year]
        .into_iter()
        .flatten()
        .collect();
    parts.dedup();
    (!parts.is_empty()).then(|| parts.join(", "))
}
