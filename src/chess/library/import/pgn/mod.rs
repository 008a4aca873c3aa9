//! PGN, as ChessBase, SCID, Lichess studies and the tactics sites export it. Each game is a puzzle.

mod game;
mod labels;
mod lines;
mod marks;
mod origin;
mod tokens;
pub mod whole_games;

use shakmaty::Chess;

pub use self::labels::task;
use self::{
    game::Game,
    lines::{Lines, Rules},
    marks::TrainingMark,
    origin::Origin,
    tokens::Tokens,
};
use super::{
    entry::{self, Draft, Entries, Entry},
    exact, moves,
    side::{self, Sign},
    text::Text,
};
use crate::chess::{
    Difficulty, PuzzleCollection, fen,
    library::report::{Fault, ImportError, Language, Options, Ordinal, Place},
    notation,
};

const STANDARD_VARIANTS: [&str; 5] = ["standard", "fromposition", "chess", "normal", "classical"];

pub struct Reader<'a> {
    tokens: Tokens<'a>,
    count: u64,
    shared_study_name: Option<String>,
    origin: Origin,
}

impl<'a> Reader<'a> {
    pub fn new(mut text: Text<'a>) -> Result<Self, ImportError> {
        Ok(Self {
            shared_study_name: origin::shared_study_name(text.sample()?),
            tokens: Tokens::new(text),
            count: 0,
            origin: Origin::default(),
        })
    }
}

impl Entries for Reader<'_> {
    fn next(&mut self, options: &Options) -> Result<Option<Entry>, ImportError> {
        let Some(game) = Game::read(&mut self.tokens)? else {
            return Ok(None);
        };
        self.count += 1;
        let (study, chapter) = origin::study_and_chapter(&game, self.shared_study_name.as_deref());
        self.origin.note(&game, study);
        let place = Place {
            ordinal: Some(Ordinal::Game(self.count)),
            name: labels::title(&game, chapter),
            line: game.line,
        };
        let outcome = Draft::outcome(draft(&game, &place.name, options), options);
        Ok(Some(Entry { place, outcome }))
    }

    fn collection(&self) -> PuzzleCollection {
        self.origin.collection.clone()
    }
}

/// A game that stands inside another format. `fen` is its position if it has no such tag.
pub fn read_text(text: &str, fen: Option<&str>, options: &Options) -> Result<Draft, Fault> {
    let game = Game::read(&mut Tokens::new(Text::of(text)));
    let mut game = game.or(Err(Fault::TooMuchText))?.unwrap_or_default();
    game.tags.extend(fen.map(|fen| ("fen".into(), fen.into())));
    draft(&game, &labels::title(&game, None), options)
}

fn draft(game: &Game, title: &str, options: &Options) -> Result<Draft, Fault> {
    let mark = TrainingMark::first_in(game);
    let says_where = mark.is_some() || game.tag("tactic_line").is_some();
    let first = first_position(game, options.whole_games || says_where)?;
    if let Some(fault) = &game.fault {
        return Err(fault.clone());
    }
    let rules = rules(game, options);
    let texts = game.moves.iter().map(|ply| ply.text.as_str());
    let (mut line, end) = moves::play_line(&first, texts, rules.language)?;
    let mark = mark.and_then(|mark| mark.placed_in(&line));
    let sign = match (&mark, marks::tactic_range(game, &first, &line)) {
        (Some(mark), _) => Sign::After(mark.at),
        (None, Some((from, to))) => {
            line.truncate(to);
            Sign::After(from)
        }
        (None, None) => marks::sign_in_tags(game, &first, &line),
    };
    let at = side::moves_before(sign, &line, &end, options)?;
    let start = notation::position_after(&first, &line[..at]);
    let lines = Lines::of(&start, &line[at..], &game.moves[at..line.len()], rules);

    let rating = game.tag("rating").and_then(entry::read_rating);
    let mut draft = Draft::from_lines(&start, &lines.accepted, rating)?;
    let puzzle = &mut draft.definition;
    labels::describe(game, puzzle);
    (puzzle.title, puzzle.feedback) = (title.into(), lines.feedback);
    puzzle.last_move = match line[..at].last() {
        Some(&m) => Some(notation::uci(m)),
        None => game.tag("lastmove").map(String::from),
    };
    let (opening, nearest) = (task(game.comment_before(0)), task(game.comment_before(at)));
    puzzle.task = match mark {
        Some(mark) => {
            puzzle.hint = puzzle.hint.take().or(mark.hint);
            mark.task.or(nearest).or(opening)
        }
        None => opening.or(nearest),
    };
    if let Some(difficulty) = game.tag("difficulty").and_then(Difficulty::from_name) {
        (puzzle.difficulty, draft.ungraded) = (difficulty, false);
    }
    if let Some(fields) = game.tag(&exact::TAG.to_ascii_lowercase()) {
        exact::restore(puzzle, fields);
    }
    (draft.left_out, draft.id_may_repeat) = (lines.left_out, true);
    Ok(draft)
}

fn rules(game: &Game, options: &Options) -> Rules {
    let is_ours = game.tag("puzzleid").and(game.tag("difficulty")).is_some();
    let is_english = is_ours || origin::study_id(game).is_some();
    Rules {
        language: (options.language.filter(|_| !is_english)).unwrap_or(Language::English),
        is_gamebook: game
            .tag("chaptermode")
            .is_some_and(|mode| mode.eq_ignore_ascii_case("gamebook")),
    }
}

fn first_position(game: &Game, may_be_whole: bool) -> Result<Chess, Fault> {
    let is_standard = |name: &&str| {
        let name = name.to_lowercase().replace([' ', '-', '_'], "");
        STANDARD_VARIANTS.contains(&name.as_str())
    };
    if let Some(variant) = game.tag("variant").filter(|name| !is_standard(name)) {
        return Err(Fault::NotStandard(entry::clipped(variant, 30)));
    }
    match game.tag("fen") {
        Some(text) => Ok(fen::parse(text)?),
        None if may_be_whole => Ok(Chess::default()),
        None => Err(Fault::NoFen),
    }
}
