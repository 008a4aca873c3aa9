//! A puzzle that arrives by its address: a daily, a shared link or a replay.

use super::{BOARD_HREF, board::Message, games};
use crate::{
    app::{
        daily::{self, Game, Stage},
        failure::FetchError,
        flow::{Context, Effect, Flow},
    },
    common::daily::Day,
    sudoku::{self, Grid, Level, Puzzle, Solutions, play::Origin, solve},
};

#[derive(Clone, Debug, Default, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is only one")]
pub enum Opening {
    #[default]
    Loading,
    Failed(Failure),
    /// A daily that is solved stays so, and leaves the board to the game that is on it.
    Solved(Day, Puzzle),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    NotOutYet(Day),
    NotLoaded(Day, FetchError),
    CutLink,
    NoSolution,
    SeveralSolutions,
    AlreadyFull,
}

pub enum Intent {
    Daily(Day),
    /// The clues, as the link has them.
    Link(String),
    Fetched(Day, Result<String, FetchError>),
}

impl Flow for Opening {
    type Intent = Intent;
    /// The text of [`sudoku::DAILY_LIST`] is wanted, for this day's puzzle.
    type Request = Day;
    type Task = ();
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let effects = match intent {
            Intent::Daily(day) => self.find_daily(day, cx),
            Intent::Link(clues) => open_link(&clues, cx),
            Intent::Fetched(day, list) => self.open_daily(day, list, cx),
        };
        effects.unwrap_or_else(|failure| {
            *self = Self::Failed(failure);
            Vec::new()
        })
    }
}

type Outcome = Result<Vec<Effect<Opening>>, Failure>;

impl Opening {
    fn find_daily(&mut self, day: Day, cx: &mut Context) -> Outcome {
        let is_solved = is_solved(day, cx);
        match games::resume_daily(cx, day, |game| game.variant().is_none(), is_solved) {
            Some(set_a_game_aside) => Ok(to_board(set_a_game_aside)),
            None if day > cx.today() => Err(Failure::NotOutYet(day)),
            None => {
                *self = Self::Loading;
                Ok(vec![Effect::Ask((), day)])
            }
        }
    }

    fn open_daily(
        &mut self,
        day: Day,
        list: Result<String, FetchError>,
        cx: &mut Context,
    ) -> Outcome {
        // A list that is not whole was cut off on its way.
        let puzzle = list.and_then(|list| sudoku::daily(&list, day).ok_or(FetchError::Offline));
        let puzzle = puzzle.map_err(|error| Failure::NotLoaded(day, error))?;
        if is_solved(day, cx) {
            *self = Self::Solved(day, puzzle);
            return Ok(Vec::new());
        }
        Ok(to_board(games::open_daily(cx, puzzle.into(), day)))
    }
}

fn is_solved(day: Day, cx: &mut Context) -> bool {
    cx.saves.sync(daily::DailyLog::KEY);
    daily::record(cx.saves, Game::Sudoku, day).is_some_and(|it| it.stage == Stage::Won)
}

/// The board does not wait for the grade. For a puzzle of our own, the clues give the same level.
fn open_link(text: &str, cx: &mut Context) -> Outcome {
    let clues: Grid = text.parse().or(Err(Failure::CutLink))?;
    let solution = match solve(&clues) {
        Solutions::None => return Err(Failure::NoSolution),
        Solutions::Multiple(..) => return Err(Failure::SeveralSolutions),
        Solutions::One(solution) if solution == clues => return Err(Failure::AlreadyFull),
        Solutions::One(solution) => solution,
    };
    let level = Level::of_clue_count(clues.filled().len());
    let origin = Origin {
        ungraded: true,
        ..Origin::default()
    };
    Ok(to_board(games::open(
        cx,
        Puzzle {
            clues,
            solution,
            level,
        },
        origin,
    )))
}

pub(super) fn to_board<F: Flow<Message = Message>>(set_a_game_aside: bool) -> Vec<Effect<F>> {
    let mut effects = vec![Effect::Redirect(BOARD_HREF.into())];
    effects.extend(set_a_game_aside.then_some(Effect::Notify(Message::SetAside)));
    effects
}
