//! A variant that arrives by its address: a daily Killer, a shared link or a replay.

use super::{
    BOARD_HREF,
    board::{self, Message},
    games,
    opening::to_board,
};
use crate::{
    app::{
        daily::{DailyLog, Game, Stage},
        flow::{Context, Effect, Flow},
    },
    common::daily::Day,
    sudoku::{
        play::{Origin, Record, VariantHistory},
        variant::{Admitted, VariantFault, VariantPuzzle, daily::first_day},
    },
};

/// The route that plays a packed puzzle.
pub fn variant_href(packed: &str) -> String {
    format!("{BOARD_HREF}/variant/{packed}")
}

/// Nothing, once the record no longer keeps its puzzle.
pub fn replay_href(record: &Record) -> Option<String> {
    (record.variant_puzzle()).map(|_| format!("{BOARD_HREF}/replay/{}", record.puzzle_id))
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum VariantOpening {
    #[default]
    Loading,
    Failed(Failure),
    /// A setter's puzzle, or one without hints, is shown before it is played.
    Offered(Admitted),
    /// A daily that is solved stays so, and leaves the board to the game that is on it.
    Solved(Day, VariantPuzzle),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    NotOutYet(Day),
    BeforeTheFirst,
    NoLongerKept,
    Refused(VariantFault),
    Worker(board::Failure),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Daily(Day),
    /// The packed puzzle, as the link has it.
    Link(String),
}

pub enum Intent {
    Open(Address),
    /// By the id of its puzzle.
    Replay(String),
    DailyFound(Day, Result<Option<VariantPuzzle>, board::Failure>),
    LinkRead(Result<Result<Admitted, VariantFault>, board::Failure>),
    /// Plays what is offered, or a solved daily once more.
    Play,
}

type Outcome = Result<Vec<Effect<VariantOpening>>, Failure>;

impl Flow for VariantOpening {
    type Intent = Intent;
    type Request = Address;
    type Task = ();
    type Message = Message;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Vec<Effect<Self>> {
        let effects = match intent {
            Intent::Open(Address::Daily(day)) => self.find_daily(day, cx),
            Intent::Open(link) => self.ask(link),
            Intent::Replay(id) => replay(&id, cx),
            Intent::DailyFound(day, Ok(Some(puzzle))) => self.open_daily(day, puzzle, cx),
            Intent::DailyFound(_, Ok(None)) => Err(Failure::BeforeTheFirst),
            Intent::LinkRead(Ok(Ok(admitted))) => self.offer(admitted, cx),
            Intent::LinkRead(Ok(Err(fault))) => Err(Failure::Refused(fault)),
            Intent::DailyFound(_, Err(failure)) | Intent::LinkRead(Err(failure)) => {
                Err(Failure::Worker(failure))
            }
            Intent::Play => match self {
                Self::Offered(Admitted { puzzle, .. }) | Self::Solved(_, puzzle) => {
                    play(puzzle.clone(), cx)
                }
                _ => Ok(Vec::new()),
            },
        };
        effects.unwrap_or_else(|failure| {
            *self = Self::Failed(failure);
            Vec::new()
        })
    }
}

impl VariantOpening {
    fn ask(&mut self, address: Address) -> Outcome {
        *self = Self::Loading;
        Ok(vec![Effect::Ask((), address)])
    }

    fn find_daily(&mut self, day: Day, cx: &mut Context) -> Outcome {
        let is_solved = is_solved(day, cx);
        match games::resume_daily(cx, day, |game| game.variant().is_some(), is_solved) {
            Some(set_a_game_aside) => Ok(to_board(set_a_game_aside)),
            None if day < first_day() => Err(Failure::BeforeTheFirst),
            None if day > cx.today() => Err(Failure::NotOutYet(day)),
            None => self.ask(Address::Daily(day)),
        }
    }

    fn open_daily(&mut self, day: Day, puzzle: VariantPuzzle, cx: &mut Context) -> Outcome {
        if is_solved(day, cx) {
            *self = Self::Solved(day, puzzle);
            return Ok(Vec::new());
        }
        Ok(to_board(games::open_daily(cx, puzzle.into(), day)))
    }

    fn offer(&mut self, admitted: Admitted, cx: &mut Context) -> Outcome {
        let variant = &admitted.puzzle.variant;
        let words = [&variant.title, &variant.setter, &variant.prose];
        if admitted.grade.is_ok() && words.iter().all(|it| it.is_empty()) {
            return play(admitted.puzzle, cx);
        }
        *self = Self::Offered(admitted);
        Ok(Vec::new())
    }
}

fn play(puzzle: VariantPuzzle, cx: &mut Context) -> Outcome {
    Ok(to_board(games::open(cx, puzzle, Origin::default())))
}

fn replay(id: &str, cx: &mut Context) -> Outcome {
    let history = (cx.saves).get_or_default::<VariantHistory>(VariantHistory::KEY);
    let records = history.records().filter(|it| it.puzzle_id == id);
    let kept = records.filter_map(Record::variant_puzzle).next();
    play(kept.ok_or(Failure::NoLongerKept)?, cx)
}

fn is_solved(day: Day, cx: &mut Context) -> bool {
    cx.saves.sync(DailyLog::KILLER_KEY);
    let log = cx.saves.get_or_default::<DailyLog>(DailyLog::KILLER_KEY);
    (log.record(Game::Sudoku, day)).is_some_and(|it| it.stage == Stage::Won)
}
