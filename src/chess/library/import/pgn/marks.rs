//! The ways in which a game says where its puzzle starts.

use shakmaty::{Chess, Move, Position};

use super::{game::Game, labels};
use crate::chess::{
    library::{
        import::{moves, side::Sign},
        report::Language,
    },
    notation,
};

/// A question that an author has put in the main line.
pub struct TrainingMark {
    /// The number of moves before it.
    pub at: usize,
    pub task: Option<String>,
    pub hint: Option<String>,
    /// By its squares. Empty if the mark does not say.
    answer: String,
}

impl TrainingMark {
    pub fn first_in(game: &Game) -> Option<Self> {
        (0..=game.moves.len()).find_map(|at| {
            let comment = game.comment_before(at);
            Self::of_chessbase(comment, at).or_else(|| Self::of_chessable(comment, at))
        })
    }

    /// `[%tqu "En","question","help","more help","e2e4","feedback",10]`, with more answers and
    /// languages after that.
    fn of_chessbase(comment: &str, at: usize) -> Option<Self> {
        let (_, command) = comment.split_once("[%tqu")?;
        let command = &command[..command.len() - labels::after_command(command).len()];
        let texts: Vec<&str> = command.split('"').skip(1).step_by(2).take(100).collect();
        let english = texts.iter().position(|text| *text == "En").unwrap_or(0);
        let prose = |index: usize| labels::task(texts.get(english + index)?);
        Some(Self {
            at,
            task: prose(1),
            hint: prose(2),
            answer: texts
                .iter()
                .find(|text| moves::is_uci(text))
                .unwrap_or(&"")
                .to_string(),
        })
    }

    /// In the middle of a comment, the same words only stand for round brackets.
    fn of_chessable(comment: &str, at: usize) -> Option<Self> {
        let (before, rest) = comment.split_once("@@StartBracket@@")?;
        let (inside, _) = rest.split_once("@@EndBracket@@").unwrap_or((rest, ""));
        labels::task(before).is_none().then(|| Self {
            at,
            task: labels::task(inside),
            hint: None,
            answer: String::new(),
        })
    }

    /// Some programs write the mark after its answer. `None` if no move follows it.
    pub fn placed_in(mut self, line: &[Move]) -> Option<Self> {
        let answers = |at: usize| {
            let uci = line.get(at).map(|&m| notation::uci(m));
            uci.is_some_and(|uci| self.answer.starts_with(&uci[..4]))
        };
        if self.at > 0 && !answers(self.at) && answers(self.at - 1) {
            self.at -= 1;
        }
        (self.at < line.len()).then_some(self)
    }
}

/// Where Chess.com's `Tactic_line`, which is the solution, starts and ends in the main line.
pub fn tactic_range(game: &Game, start: &Chess, line: &[Move]) -> Option<(usize, usize)> {
    let texts = game.tag("tactic_line")?;
    let mut position = start.clone();
    (0..line.len()).find_map(|at| {
        let tactic = moves::play_line(&position, moves::split(texts), Language::English);
        position.play_unchecked(line[at]);
        let (tactic, _) = tactic.ok().filter(|(tactic, _)| !tactic.is_empty())?;
        let agrees = tactic.iter().zip(&line[at..]).all(|(a, b)| a == b);
        agrees.then(|| (at, line.len().min(at + tactic.len())))
    })
}

pub fn sign_in_tags(game: &Game, start: &Chess, line: &[Move]) -> Sign {
    let site = game.tag("site").unwrap_or_default().to_ascii_lowercase();
    let is_chesstempo = site.contains("chesstempo") && !site.contains("repertoire");
    // Chess.com's older tactics, which start with the blunder and end with the player's move.
    let is_chess_com =
        game.tag("firstmove").and(game.tag("full")).is_some() && line.len().is_multiple_of(2);
    let orientation = game.tag("orientation");
    match orientation.and_then(|name| Sign::of_colour(name, start)) {
        Some(sign) => sign,
        None if is_chesstempo || is_chess_com => Sign::OpponentFirstSite,
        None => Sign::None,
    }
}
