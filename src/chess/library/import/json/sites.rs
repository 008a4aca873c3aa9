//! Puzzles in the JSON of other programs: rows of a table, Lichess's API and Chess.com's.

use serde_json::Value;
use shakmaty::Chess;

use super::puzzle::text_of;
use crate::chess::{
    fen,
    library::{
        import::{
            csv,
            entry::{Draft, Outcome, clipped_title},
            moves, pgn,
        },
        markdown::is_web_address,
        report::{Fault, Language, Options},
    },
    notation,
};

/// `None` if the value is in none of these forms.
pub fn outcome(value: &Value, options: &Options) -> Option<Outcome> {
    let has = |name| value.get(name).is_some();
    if value["puzzle"].get("solution").is_some() {
        return Some(Draft::outcome(lichess(value, options), options));
    }
    if has("fen") && has("solution") && !(has("FEN") && has("Moves")) {
        return None;
    }
    row(value, options).or_else(|| {
        let game = value["pgn"].as_str()?;
        Some(Draft::outcome(with_game(value, game, options), options))
    })
}

/// A list becomes its JSON, which reads as a cell does.
fn cell(value: &Value) -> String {
    match value {
        Value::Array(_) => value.to_string(),
        _ => text_of(value).unwrap_or_default(),
    }
}

fn row(value: &Value, options: &Options) -> Option<Outcome> {
    let fields = value.as_object()?;
    let names: Vec<&str> = fields.keys().map(String::as_str).collect();
    let cells: Vec<String> = fields.values().map(cell).collect();
    let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
    csv::named_row(&names, &cells, options)
}

/// The game's moves lead up to the puzzle. A player's puzzle history has only the position.
fn lichess(value: &Value, options: &Options) -> Result<Draft, Fault> {
    let (game, puzzle) = (&value["game"], &value["puzzle"]);
    let solution = cell(&puzzle["solution"]);
    let [id, rating, themes] = ["id", "rating", "themes"].map(|name| cell(&puzzle[name]));
    let (position, last_move) = match game["pgn"].as_str() {
        Some(played) => {
            let count = puzzle["initialPly"]
                .as_u64()
                .and_then(|ply| ply.checked_add(1));
            let texts = moves::split(played).take(count.map_or(usize::MAX, |count| count as usize));
            let (line, end) = moves::play_line(&Chess::default(), texts, Language::English)?;
            (fen::write(&end), line.last().copied().map(notation::uci))
        }
        None => (cell(&puzzle["fen"]), text_of(&puzzle["lastMove"])),
    };
    let source = text_of(&game["id"]).map(|id| format!("https://lichess.org/{}", id.trim()));
    let row = csv::Row {
        id: &id,
        fen: &position,
        moves: &solution,
        rating: &rating,
        themes: &themes,
        source: source.as_deref().unwrap_or_default(),
        lead: csv::Lead::Player,
        ..csv::Row::default()
    };
    let options = Options {
        first_move: None,
        ..options.clone()
    };
    let mut draft = csv::draft(&row, &options)?;
    draft.definition.last_move = draft.definition.last_move.or(last_move);
    Ok(draft)
}

/// Chess.com's daily puzzle is a game in PGN, with a title and an address beside it.
fn with_game(value: &Value, game: &str, options: &Options) -> Result<Draft, Fault> {
    let position = value["fen"].as_str().or(value["initialFen"].as_str());
    let mut draft = pgn::read_text(game, position, options)?;
    let puzzle = &mut draft.definition;
    if let Some(id) = text_of(&value["id"]) {
        puzzle.id = id;
    }
    if let Some(title) = value["title"].as_str() {
        puzzle.title = clipped_title(title);
    }
    if let Some(address) = value["url"].as_str().filter(|url| is_web_address(url)) {
        puzzle.source_pgn = Some(address.into());
    }
    Ok(draft)
}
