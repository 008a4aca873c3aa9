//! Where a new game's puzzle comes from, and what is got ready once a game is on the board.

use super::{Failure, GameBoard, Intent, Message, Request, Task, write_missing};
use crate::{
    app::{
        flow::{Context, Effect},
        sudoku::games,
    },
    common::random::seeded,
    sudoku::{
        Grid, Level, Puzzle,
        play::{Origin, Playable, Preferences, Session},
        starter,
        variant::Kind,
    },
};

/// Starting the workers at once would hold up the first paint of the board.
const SETTLE_MILLIS: u32 = 600;

impl GameBoard {
    pub(super) fn ensure_game(&mut self, cx: &mut Context) {
        games::sync_board(cx.saves);
        if games::current(cx.saves).is_none() {
            write_missing(cx);
            let level = (cx.saves.get_or_default::<Preferences>(Preferences::KEY)).default_level;
            match starter(level, &mut seeded(cx.seed)) {
                Some(puzzle) => self.start(puzzle.into(), cx),
                None => self.new_game(level, cx),
            }
        }
    }

    pub(super) fn new_game(&mut self, level: Level, cx: &mut Context) {
        self.failure = None;
        match self
            .prepared
            .iter()
            .position(|puzzle| puzzle.level == level)
        {
            Some(place) => {
                let puzzle = self.prepared.swap_remove(place);
                self.start(puzzle.into(), cx);
            }
            None => self.effects.push(Effect::Ask(
                Task::NewGame,
                Request::Generate(level, cx.seed),
            )),
        }
    }

    pub(super) fn new_variant(&mut self, kind: Kind, level: Level, cx: &mut Context) {
        self.failure = None;
        let request = Request::GenerateVariant(kind, level, cx.seed);
        self.effects.push(Effect::Ask(Task::NewGame, request));
    }

    pub(super) fn receive_puzzle(&mut self, puzzle: Result<Playable, Failure>, cx: &mut Context) {
        match puzzle {
            Ok(puzzle) => self.start(puzzle, cx),
            Err(failure) if self.game.is_none() => self.failure = Some(failure),
            Err(failure) => self.effects.push(Effect::Warn(Message::Failed(failure))),
        }
    }

    fn start(&mut self, puzzle: Playable, cx: &mut Context) {
        let origin = Origin {
            generated: true,
            ..Origin::default()
        };
        if games::open(cx, puzzle, origin) {
            self.notify(Message::SetAside);
        }
        if self.is_away {
            self.refresh(cx);
            self.leave(cx);
        }
    }

    /// `game` has just come on the board, from this tab or another.
    pub(super) fn greet(&mut self, game: &Session) {
        (self.outcome, self.failure) = (None, None);
        self.drop_panel();
        self.effects.push(Effect::Cancel(Task::NewGame));
        self.effects
            .push(Effect::After(Task::WarmUp, SETTLE_MILLIS, Intent::Settled));
        if game.origin().ungraded {
            self.effects.push(Effect::Ask(
                Task::Grade,
                Request::Grade(game.puzzle().clues),
            ));
        }
    }

    pub(super) fn start_workers(&mut self, cx: &mut Context) {
        let warm_up = self.position().map(Request::WarmUp);
        self.effects
            .extend(warm_up.map(|request| Effect::Ask(Task::WarmUp, request)));
        self.prepare_next(cx);
    }

    /// A failure ends the round, and is left for a new game to report.
    pub(super) fn store_prepared(&mut self, puzzle: Option<Puzzle>, cx: &mut Context) {
        if let Some(puzzle) = puzzle {
            self.prepared.push(puzzle);
            self.prepare_next(cx);
        }
    }

    /// The level in play is the likeliest to be asked for.
    fn prepare_next(&mut self, cx: &mut Context) {
        let in_play = self.game.as_ref().map(|game| game.puzzle().level);
        let is_missing = |level: &Level| self.prepared.iter().all(|it| it.level != *level);
        if let Some(level) = in_play.into_iter().chain(Level::all()).find(is_missing) {
            self.effects
                .push(Effect::Ask(Task::Prepare, Request::Prepare(level, cx.seed)));
        }
    }

    /// Without an answer, it is asked again when the game next comes on the board.
    pub(super) fn set_level(&mut self, clues: Grid, level: Option<Level>, cx: &mut Context) {
        if let (Some(level), Some(game)) = (level, cx.saves.edit::<Session>(Session::KEY))
            && game.puzzle().clues == clues
            && !game.is_completed()
        {
            game.set_level(level);
        }
    }
}
