//! Which cell of a row is which: by the header if there is one, and otherwise by their look.

use crate::chess::library::{
    import::{
        detect::has_board,
        entry::{read_rating, split_list},
        moves,
    },
    markdown::is_web_address,
};

/// A cell that the file lacks is empty.
#[derive(Default)]
pub struct Row<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub fen: &'a str,
    pub moves: &'a str,
    pub rating: &'a str,
    pub themes: &'a str,
    pub source: &'a str,
    /// The colour that the player has.
    pub player: &'a str,
    pub lead: Lead,
}

/// What a table's form suggests about the first move of a row.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Lead {
    #[default]
    Unknown,
    /// It has Lichess's own name for the column of ids.
    Lichess,
    /// Its moves are headed as the solution.
    Solution,
    Player,
}

#[derive(Clone, Copy)]
pub struct Columns {
    id: Option<usize>,
    title: Option<usize>,
    fen: Option<usize>,
    moves: Option<usize>,
    rating: Option<usize>,
    themes: Option<usize>,
    source: Option<usize>,
    player: Option<usize>,
    lead: Lead,
}

/// Lichess's ratings start near 400, and its deviations and popularities stay well under this.
const LOWEST_LIKELY_RATING: u16 = 300;
const HIGHEST_LIKELY_RATING: u16 = 4000;

impl Columns {
    /// The columns that a row names, if it is a header.
    pub fn named(cells: &[&str]) -> Option<Self> {
        let find = |names: &[&str]| {
            let position = |name: &&str| cells.iter().position(|cell| is_name(cell, name));
            names.iter().find_map(position)
        };
        let fen = find(&["fen", "position"])?;
        (!cells.iter().any(|cell| has_board(cell))).then(|| Self {
            id: find(&["puzzleid", "id", "lichessid"]),
            title: find(&["title"]),
            fen: Some(fen),
            moves: find(&[
                "moves",
                "solution",
                "ucimoves",
                "movesuci",
                "uci",
                "solutionmoves",
                "line",
            ]),
            rating: find(&["rating", "puzzlerating", "elo"]),
            themes: find(&["themes", "theme", "tags"]),
            source: find(&["gameurl", "url", "link"]),
            player: find(&["orientation", "playercolor", "playercolour", "colorofuser"]),
            lead: match (
                find(&["puzzleid", "lichessid"]),
                find(&["moves"]),
                find(&["solution", "solutionmoves"]),
            ) {
                (_, None, Some(_)) => Lead::Solution,
                (Some(_), ..) => Lead::Lichess,
                _ => Lead::Unknown,
            },
        })
    }

    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// A row that has slipped out of line with its header is read by its look.
    pub fn read<'a>(header: Option<&Self>, cells: &[&'a str]) -> Row<'a> {
        let cell = |column: Option<usize>| {
            let text = column.and_then(|column| cells.get(column));
            text.map_or("", |text| text.trim_matches('"'))
        };
        let board = cells.iter().position(|cell| has_board(cell));
        let columns = match header {
            Some(header) if board.is_none() || has_board(cell(header.fen)) => *header,
            _ => Self::guessed(cells, board),
        };
        Row {
            id: cell(columns.id),
            title: cell(columns.title),
            fen: cell(columns.fen),
            moves: cell(columns.moves),
            rating: cell(columns.rating),
            themes: Some(cell(columns.themes))
                .filter(|text| !is_placeholder(text))
                .unwrap_or(""),
            source: cell(columns.source),
            player: cell(columns.player),
            lead: columns.lead,
        }
    }

    /// Where two cells look alike, Lichess's order decides: id, FEN, moves, rating, themes.
    fn guessed(cells: &[&str], fen: Option<usize>) -> Self {
        let after_fen = fen.map_or(0, |fen| fen + 1).min(cells.len());
        let find = |taken: &[Option<usize>], fits: &dyn Fn(&str) -> bool| {
            (after_fen..cells.len())
                .chain(0..after_fen)
                .find(|&column| !taken.contains(&Some(column)) && fits(cells[column]))
        };
        let moves = find(&[fen], &looks_like_moves);
        let before_fen = || (0..fen.unwrap_or(0)).filter(|&column| Some(column) != moves);
        let id = (before_fen().rfind(|&column| is_lichess_id(cells[column])))
            .or_else(|| before_fen().find(|&column| !cells[column].is_empty()));
        let rating = find(&[fen, moves, id], &|cell| {
            let likely = LOWEST_LIKELY_RATING..=HIGHEST_LIKELY_RATING;
            read_rating(cell).is_some_and(|rating| likely.contains(&rating))
        });
        Self {
            id,
            title: None,
            fen,
            moves: moves.or(fen.map(|fen| fen + 1)),
            rating,
            themes: find(&[fen, moves, id], &looks_like_themes),
            source: find(&[], &is_web_address),
            player: None,
            lead: Lead::Unknown,
        }
    }
}

pub fn is_lichess_id(cell: &str) -> bool {
    cell.len() == 5 && cell.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// `Puzzle ID` and `puzzle_id` are both `puzzleid`.
fn is_name(cell: &str, name: &str) -> bool {
    let letters = cell.bytes().filter(u8::is_ascii_alphanumeric);
    letters
        .map(|byte| byte.to_ascii_lowercase())
        .eq(name.bytes())
}

/// What scripts and spreadsheets write in an empty cell.
fn is_placeholder(cell: &str) -> bool {
    let placeholders = ["-", "na", "n/a", "#n/a", "nan", "null", "none"];
    placeholders
        .iter()
        .any(|text| cell.eq_ignore_ascii_case(text))
}

fn looks_like_moves(cell: &str) -> bool {
    moves::split(cell)
        .take(3)
        .filter(|word| moves::has_square(word))
        .count()
        >= 2
}

/// Themes are in camel case, while openings are capitalised and have underscores.
fn looks_like_themes(cell: &str) -> bool {
    let is_theme = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    !cell.is_empty() && split_list(cell).all(is_theme)
}
