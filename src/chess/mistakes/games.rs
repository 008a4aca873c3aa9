//! Reading a player's games, as Lichess, Chess.com and ChessBase export them.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    io::Read,
};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move};

use super::{GamesError, Intake, Players, Who, limits};
use crate::{
    chess::{
        fen::{self, FenError},
        library::{
            import::{WholeGame, WholeGames, clipped},
            markdown::is_web_address,
            report::{Fault, Language, Ordinal, Place, Problem},
        },
        notation,
        uci::{self, Score},
    },
    common::random::stable_hash,
};

const NAME_CHARS: usize = 60;
/// Where Chess.com, studies and Lichess put a game's address.
const LINK_TAGS: [&str; 3] = ["link", "chapterurl", "site"];

/// A game as it waits to be examined. This is its saved form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayedGame {
    pub fen: String,
    /// By their squares, with spaces between.
    pub moves: String,
    /// The file's evaluation for White after each move. Empty if it has none.
    pub evals: Vec<Option<Score>>,
    pub plays_white: bool,
    pub opponent: String,
    /// As much of `2026-12-25` as is known.
    pub date: String,
    /// As `hhmmss`, or else the round, to order the games of one day.
    pub time: u32,
    pub link: Option<String>,
}

impl PlayedGame {
    pub fn side(&self) -> Color {
        Color::from_white(self.plays_white)
    }

    /// Its first position and its moves, unless they are damaged.
    pub fn line(&self) -> Option<(Chess, Vec<Move>)> {
        let start = fen::parse(&self.fen).ok().filter(uci::can_search)?;
        let texts = Vec::from_iter(self.moves.split(' ').map(String::from));
        let moves = notation::parse_line(&start, &texts).ok()?;
        Some((start, moves))
    }

    /// The same in every export, with or without clocks and evaluations. It is stored.
    pub fn id(&self) -> String {
        let (opponent, side) = (name_key(&self.opponent), self.side().char());
        let text = format!(
            "{} {} {side} {opponent} {}",
            self.fen, self.moves, self.date
        );
        format!("{:016x}", stable_hash(text.as_bytes()))
    }

    /// Puts the newest game first, and those with no date last. It has 14 digits at most.
    pub fn rank(&self) -> u64 {
        let day = format!("{:0<8.8}", self.date.replace('-', ""));
        let moment = day.parse().unwrap_or(0_u64) * 1_000_000 + u64::from(self.time % 1_000_000);
        99_999_999_999_999 - moment
    }
}

/// The games of a file, one at a time.
pub struct Games<'a> {
    reader: WholeGames<'a>,
    language: Language,
    count: u32,
    ids: HashSet<String>,
    pub intake: Intake,
}

impl<'a> Games<'a> {
    pub fn open(input: impl Read + 'a) -> Result<Self, GamesError> {
        let (reader, language) = WholeGames::open_checked(input)?;
        Ok(Self {
            reader,
            language,
            count: 0,
            ids: HashSet::new(),
            intake: Intake::default(),
        })
    }

    /// Has the games with these ids counted as known.
    pub fn knowing(self, ids: HashSet<String>) -> Self {
        Self { ids, ..self }
    }

    pub fn read(&mut self) -> Result<Option<WholeGame>, GamesError> {
        let game = self.reader.read()?;
        self.count += u32::from(game.is_some());
        match self.count {
            0 => Err(GamesError::NotGames),
            1..=limits::GAMES_IN_A_FILE => Ok(game),
            _ => Err(GamesError::TooLarge),
        }
    }

    /// Counts the game that was just read, and gives it if it is one to examine.
    pub fn take(&mut self, game: &WholeGame, who: &Who) -> Option<PlayedGame> {
        let Some(side) = side_in(game, who) else {
            self.intake.others += 1;
            return None;
        };
        match played(game, side, self.language) {
            Ok(game) if self.ids.insert(game.id()) => {
                self.intake.added += 1;
                return Some(game);
            }
            Ok(_) => self.intake.known += 1,
            Err(Fault::NotStandard(_)) => self.intake.variants += 1,
            Err(fault) => self.skip(game, fault),
        }
        None
    }

    fn skip(&mut self, game: &WholeGame, fault: Fault) {
        self.intake.skipped += 1;
        if self.intake.problems.len() < limits::PROBLEMS {
            let names = Color::ALL.map(|side| name(game, side));
            let place = Place {
                ordinal: Some(Ordinal::Game(self.count.into())),
                name: Vec::from_iter(names.into_iter().flatten()).join(" – "),
                line: game.line(),
            };
            let kept = false;
            self.intake.problems.push(Problem { place, fault, kept });
        }
    }
}

/// Counts the games of each name.
#[derive(Default)]
pub struct Names {
    players: Players,
    /// By [`name_key`], with the first spelling.
    counts: HashMap<String, (String, u32)>,
}

impl Names {
    pub fn note(&mut self, game: &WholeGame) {
        let names = [Color::White, Color::Black].map(|side| name(game, side));
        if self.players.games == 0 {
            self.players.first = names.clone().map(Option::unwrap_or_default);
        }
        self.players.games += 1;
        for name in names.into_iter().flatten() {
            self.counts.entry(name_key(&name)).or_insert((name, 0)).1 += 1;
        }
    }

    pub fn finish(self) -> Players {
        let mut names = Vec::from_iter(self.counts.into_values());
        names.sort_by_cached_key(|(name, count)| (Reverse(*count), name_key(name)));
        names.truncate(limits::OFFERED_NAMES);
        Players {
            names,
            ..self.players
        }
    }
}

fn name(game: &WholeGame, side: Color) -> Option<String> {
    (game.tag(side.fold_wb("white", "black"))).map(|name| clipped(name, NAME_CHARS))
}

/// Sites ignore the case of a name, and databases differ in the space after its comma.
fn name_key(name: &str) -> String {
    name.split_whitespace().collect::<String>().to_lowercase()
}

fn side_in(game: &WholeGame, who: &Who) -> Option<Color> {
    match who {
        Who::White => Some(Color::White),
        Who::Black => Some(Color::Black),
        Who::Name(wanted) => [Color::White, Color::Black]
            .into_iter()
            .find(|&side| name(game, side).is_some_and(|name| name_key(&name) == name_key(wanted))),
    }
}

fn played(game: &WholeGame, side: Color, language: Language) -> Result<PlayedGame, Fault> {
    let (start, moves) = game.play(language)?;
    if moves.is_empty() {
        return Err(Fault::NoMoves);
    }
    if !uci::can_search(&start) {
        return Err(FenError::NotStandardChess.into());
    }
    let comments = game.main_line().into_iter().flatten();
    let mut evals = Vec::from_iter(comments.map(|(_, comment)| Score::stated_in(comment)));
    if evals.iter().all(Option::is_none) {
        evals.clear();
    }
    let first = |names: &[&str]| names.iter().find_map(|name| game.tag(name));
    let time = first(&["utctime", "starttime", "time", "endtime", "round"]).unwrap_or_default();
    let time = time.split([' ', '.']).next().unwrap_or_default();
    let mut links = LINK_TAGS.iter().filter_map(|name| game.tag(name));
    Ok(PlayedGame {
        fen: fen::write(&start),
        moves: Vec::from_iter(moves.into_iter().map(notation::uci)).join(" "),
        evals,
        plays_white: side.is_white(),
        opponent: name(game, !side).unwrap_or_default(),
        date: (["utcdate", "date", "enddate"].iter())
            .find_map(|name| date(game.tag(name)?))
            .unwrap_or_default(),
        time: time.replace(':', "").parse().unwrap_or(0),
        link: links.find(|it| is_web_address(it)).map(String::from),
    })
}

/// PGN has the year first, and question marks for what is unknown. Where the year comes last, the
/// day cannot be told from the month, so only the year is kept.
fn date(text: &str) -> Option<String> {
    let parts: Vec<&str> = text.split(['.', '-', '/', ' ']).collect();
    let is_year = |part: &&str| part.len() == 4 && part.bytes().all(|it| it.is_ascii_digit());
    let at = parts.iter().position(is_year)?;
    let rest = parts[at + 1..].iter().zip([12, 31]).filter(|_| at == 0);
    let rest =
        rest.map_while(|(part, most)| part.parse().ok().filter(|it| (1..=most).contains(it)));
    Some(rest.fold(parts[at].into(), |date, part: u8| {
        format!("{date}-{part:02}")
    }))
}
