//! Which game is on the board. A game that leaves it unfinished is set aside, never dropped.

use std::rc::Rc;

use super::archive;
use crate::{
    app::{
        daily::{self, Event, Game},
        flow::Context,
        saves::Saves,
    },
    common::daily::Day,
    sudoku::{
        Grid, Puzzle,
        play::{Action, Archive, CandidateMode, History, Origin, Preferences, SavedGames, Session},
    },
};

/// The game on the board, finished or not.
pub fn current(saves: &mut Saves) -> Option<Rc<Session>> {
    (saves.get::<Session>(Session::KEY)).filter(|game| !game.is_given_up())
}

/// The game on the board first, if it is one of them, and then the latest played.
pub fn in_progress(saves: &mut Saves) -> Vec<Session> {
    let on_board = saves.get::<Session>(Session::KEY);
    let is_on_board = |game: &Session| on_board.as_ref().is_some_and(|it| it.id() == game.id());
    let saved = saves.get_or_default::<SavedGames>(SavedGames::KEY);
    let others = saved.games().iter().filter(|game| !is_on_board(game));
    let all = on_board.as_deref().into_iter().chain(others);
    all.filter(|game| game.is_worth_keeping())
        .cloned()
        .collect()
}

/// Starts an imported puzzle, from the digits of its saved game if the player wants those.
pub fn open_imported(cx: &mut Context, puzzle: Puzzle, entered: Option<Grid>) {
    let Some(entered) = entered else {
        open(cx, puzzle, Origin::default());
        return;
    };
    let origin = Origin {
        continued: true,
        ..Origin::default()
    };
    let mut game = new_game(cx, puzzle, origin);
    game.apply(Action::EnterAll(entered), cx.now);
    let held = find(cx, &|it| {
        it.puzzle().clues == puzzle.clues && it.board() == game.board()
    });
    put_on_board(cx, held.unwrap_or(game));
}

/// Returns to the game of `puzzle`, or starts one. Like the others that change the board, it says
/// whether a game was set aside.
pub(super) fn open(cx: &mut Context, puzzle: Puzzle, origin: Origin) -> bool {
    let game = find_or_start(cx, puzzle, origin);
    put_on_board(cx, game)
}

/// Whatever was spent on this puzzle before, as the daily or not, counts towards it.
pub(super) fn open_daily(cx: &mut Context, puzzle: Puzzle, day: Day) -> bool {
    let mut game = find_or_start(cx, puzzle, Origin::default());
    if game.origin().daily != Some(day) {
        let saved = cx.saves.get_or_default::<SavedGames>(SavedGames::KEY);
        let history = cx.saves.get_or_default::<History>(History::KEY);
        let solved = history.first_solve(&puzzle.clues);
        let tried = daily::record(cx.saves, Game::Sudoku, day);
        let millis = saved
            .time_spent_on(day)
            .saturating_add(solved.map_or(0, |it| it.time));
        let was_helped = tried.is_some_and(|it| it.hints > Some(0))
            || solved.is_some_and(|it| it.used_hints || it.used_check);
        game.become_daily(
            day,
            millis,
            tried.and_then(|it| it.misses).unwrap_or(0),
            was_helped,
        );
    }
    let set_aside = put_on_board(cx, game);
    daily::note(cx, Game::Sudoku, day, Event::Started);
    set_aside
}

/// The first game in progress that is wanted, after all that other tabs have done.
pub(super) fn find(cx: &mut Context, is_wanted: &dyn Fn(&Session) -> bool) -> Option<Session> {
    catch_up(cx);
    in_progress(cx.saves).into_iter().find(is_wanted)
}

pub(super) fn put_on_board(cx: &mut Context, game: Session) -> bool {
    let previous = current(cx.saves).filter(|previous| previous.id() != game.id());
    let mut previous = previous.map(Rc::unwrap_or_clone);
    previous.iter_mut().for_each(|it| it.set_aside(cx.now));
    let kept = previous
        .filter(Session::is_worth_keeping)
        .map(|it| saved_games(cx.saves).keep(it));
    cx.saves.set(Session::KEY, game);
    kept.is_some()
}

/// If it was on the board, the latest of the others takes its place.
pub(super) fn give_up(cx: &mut Context, id: &str) {
    let Some(mut game) = find(cx, &|game| game.id() == id) else {
        return;
    };
    game.give_up(cx.now);
    saved_games(cx.saves).end(&game);
    if current(cx.saves).is_some_and(|it| it.id() == id) {
        let next = in_progress(cx.saves).into_iter().find(|it| it.id() != id);
        cx.saves.set(Session::KEY, next.unwrap_or(game));
    }
}

/// Does whatever another tab, or a page that was killed, has left to do.
pub(super) fn catch_up(cx: &mut Context) {
    for key in [Session::KEY, SavedGames::KEY] {
        cx.saves.sync(key);
    }
    record_finished(cx);
    keep_displaced(cx);
}

/// Sets aside the games that another tab took off the board without knowing their latest state.
pub(super) fn keep_displaced(cx: &mut Context) {
    if !(cx.saves.get::<Session>(Session::KEY)).is_some_and(|game| game.has_displaced()) {
        return;
    }
    let displaced = cx.saves.edit(Session::KEY).map(Session::take_displaced);
    for key in [SavedGames::KEY, History::KEY] {
        cx.saves.sync(key);
    }
    for game in displaced.unwrap_or_default() {
        let is_finished = (cx.saves.get_or_default::<History>(History::KEY))
            .record_of(&game)
            .is_some();
        if !is_finished && (cx.saves.get_or_default::<SavedGames>(SavedGames::KEY)).lacks(&game) {
            saved_games(cx.saves).keep(game);
        }
    }
}

/// Safe to call at any time: the game is saved first, and the rest is written until it is there.
pub(super) fn record_finished(cx: &mut Context) {
    let Some(game) = current(cx.saves).filter(|game| game.is_completed()) else {
        return;
    };
    let archive = cx.saves.get_or_default::<Archive>(Archive::KEY);
    let history = cx.saves.get_or_default::<History>(History::KEY);
    if let Some(record) = history.record_due(&game, &archive) {
        let preferences = cx.saves.get_or_default::<Preferences>(Preferences::KEY);
        let is_filtered_out = (preferences.listing.level).is_some_and(|it| it != record.level);
        archive::add_records(cx.saves, vec![record]);
        if is_filtered_out {
            super::preferences::edit(cx).listing.level = None;
        }
    }
    if let Some(day) = game.origin().daily {
        let hints = daily::record(cx.saves, Game::Sudoku, day).map_or(Some(0), |it| it.hints);
        if game.was_helped() && hints == Some(0) {
            daily::note(cx, Game::Sudoku, day, Event::Hint);
        }
        let millis = Some(game.elapsed(cx.now));
        daily::note(cx, Game::Sudoku, day, Event::Won { millis });
    }
    if (cx.saves.get::<SavedGames>(SavedGames::KEY)).is_some_and(|it| it.get(game.id()).is_some()) {
        saved_games(cx.saves).end(&game);
    }
}

pub(super) fn saved_games(saves: &mut Saves) -> &mut SavedGames {
    saves.edit_or_default(SavedGames::KEY)
}

fn find_or_start(cx: &mut Context, puzzle: Puzzle, origin: Origin) -> Session {
    let held = find(cx, &|game| game.puzzle().clues == puzzle.clues);
    held.unwrap_or_else(|| new_game(cx, puzzle, origin))
}

/// A replay keeps the level that it was first played at.
fn new_game(cx: &mut Context, mut puzzle: Puzzle, mut origin: Origin) -> Session {
    let history = cx.saves.get_or_default::<History>(History::KEY);
    if let Some(record) = history.first_solve(&puzzle.clues) {
        (puzzle.level, origin.replay, origin.ungraded) = (record.level, true, false);
    }
    let mut game = Session::start(puzzle, origin, (cx.seed >> 32) as u32, cx.now);
    let mode = (cx.saves.get_or_default::<Preferences>(Preferences::KEY)).candidate_mode;
    game.apply(
        Action::ShowAutoCandidates(mode == CandidateMode::Auto),
        cx.now,
    );
    game
}
