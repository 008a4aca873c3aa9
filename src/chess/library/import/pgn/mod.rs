//! PGN, as ChessBase, SCID and Lichess studies export it. Each game is a puzzle.

mod game;
mod labels;
mod lines;
mod tokens;

use shakmaty::Chess;

use self::{game::Game, lines::Lines, tokens::Tokens};
use super::{
    ImportError,
    entry::{self, Draft, Entries, Entry, Place},
    text::Text,
};
use crate::chess::{Difficulty, PuzzleCollection, fen, library::report::Options, notation};

const STANDARD_VARIANTS: [&str; 5] = ["standard", "fromposition", "chess", "normal", "classical"];

pub struct Reader<'a> {
    tokens: Tokens<'a>,
    count: u64,
    study: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self {
            tokens: Tokens::new(text),
            count: 0,
            study: None,
        }
    }
}

impl Entries for Reader<'_> {
    fn next(&mut self, options: &Options) -> Result<Option<Entry>, ImportError> {
        let Some(game) = Game::read(&mut self.tokens)? else {
            return Ok(None);
        };
        self.count += 1;
        if self.study.is_none() {
            self.study = labels::study(&game).map(String::from);
        }
        let place = Place {
            ordinal: Some(("game", self.count)),
            name: labels::title(&game),
            line: game.line,
        };
        let outcome = Draft::outcome(draft(&game, options), options);
        Ok(Some(Entry { place, outcome }))
    }

    fn collection(&self) -> PuzzleCollection {
        PuzzleCollection {
            title: self.study.clone().unwrap_or_default(),
            ..PuzzleCollection::default()
        }
    }
}

fn draft(game: &Game, options: &Options) -> Result<Draft, String> {
    let mut start = start(game, options)?;
    if let Some(fault) = &game.fault {
        return Err(fault.clone());
    }
    let (first, replies) = game.moves.split_first().ok_or("it has no moves")?;
    let mut main_line = game.moves.as_slice();
    let mut last_move = game.tag("lastmove").map(String::from);
    let mut task = labels::task(&game.opening_comment);
    if options.opponent_first {
        last_move = Some(notation::uci(entry::play(&mut start, &first.text)?));
        task = task.or_else(|| labels::task(&first.comment));
        main_line = replies;
    }
    if main_line.is_empty() {
        return Err("its only move is the opponent’s".into());
    }
    let lines = Lines::of(&start, main_line)?;
    let rating = game.tag("rating").and_then(entry::read_rating);
    let mut draft = Draft::from_lines(&start, &lines.accepted, rating);
    let puzzle = &mut draft.definition;
    labels::describe(game, puzzle);
    (puzzle.last_move, puzzle.task) = (last_move, task);
    if let Some(difficulty) = game.tag("difficulty").and_then(Difficulty::from_name) {
        (puzzle.difficulty, draft.ungraded) = (difficulty, false);
    }
    (draft.left_out, draft.id_may_repeat) = (lines.left_out, true);
    Ok(draft)
}

fn start(game: &Game, options: &Options) -> Result<Chess, String> {
    let is_standard = |name: &&str| {
        let name = name.to_lowercase().replace([' ', '-', '_'], "");
        STANDARD_VARIANTS.contains(&name.as_str())
    };
    if let Some(variant) = game.tag("variant").filter(|name| !is_standard(name)) {
        let variant = entry::clipped(variant, 30);
        return Err(format!("it is {variant}, not standard chess"));
    }
    match game.tag("fen") {
        Some(text) => fen::parse(text).map_err(|error| error.to_string()),
        None if options.whole_games => Ok(Chess::default()),
        None => Err("it has no FEN tag, so it is a whole game rather than a puzzle".into()),
    }
}
