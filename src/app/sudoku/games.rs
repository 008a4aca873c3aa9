//! Which game is on the board. A game that leaves it unfinished is set aside, never dropped.

use std::rc::Rc;

use super::archive;
use crate::{
    app::{
        daily::{self, DailyLog, Event, Game},
        flow::Context,
        saves::Saves,
    },
    common::daily::Day,
    sudoku::{
        Grid, Puzzle,
        play::{
            Action, Archive, CandidateMode, History, Origin, Playable, Preferences, Record,
            SavedGames, Session, VariantHistory,
        },
    },
};

/// The board is a variant's until that leaves it. The classic key keeps its last game meanwhile.
fn board_key(saves: &mut Saves) -> &'static str {
    match saves.get::<Session>(Session::VARIANT_KEY) {
        Some(game) if !game.has_left_board() => Session::VARIANT_KEY,
        _ => Session::KEY,
    }
}

/// Takes in whatever another tab has put on the board.
pub fn sync_board(saves: &mut Saves) {
    saves.sync(Session::VARIANT_KEY);
    saves.sync(Session::KEY);
}

/// The game on the board, even one that was given up.
pub(super) fn on_board(saves: &mut Saves) -> Option<Rc<Session>> {
    let key = board_key(saves);
    saves.get(key)
}

pub fn edit_current(saves: &mut Saves) -> Option<&mut Session> {
    saves.sync(Session::VARIANT_KEY);
    let key = board_key(saves);
    saves.edit(key)
}

/// The game under the classic key while a variant has the board, if an earlier release has played
/// on with it there.
fn played_behind(saves: &mut Saves) -> Option<Rc<Session>> {
    let game = (board_key(saves) != Session::KEY).then(|| saves.get::<Session>(Session::KEY))??;
    let saved = saves.get_or_default::<SavedGames>(SavedGames::KEY);
    saved.lacks(&game).then_some(game)
}

/// Gives `game` the board, with no care for the one that has it.
pub(super) fn place(saves: &mut Saves, mut game: Session) {
    let (from, to) = (board_key(saves), game.key());
    if from != to {
        let behind = played_behind(saves).filter(|it| it.id() != game.id());
        if let Some(behind) = behind.filter(|it| it.is_worth_keeping()) {
            saved_games(saves).keep(Rc::unwrap_or_clone(behind));
        }
        (saves.get::<Session>(to)).inspect(|earlier| game.supersede(earlier));
    }
    game.take_board();
    saves.set(to, game);
    if from != to && from == Session::VARIANT_KEY {
        saves.edit(from).map(Session::leave_board);
    }
}

/// The game on the board, finished or not.
pub fn current(saves: &mut Saves) -> Option<Rc<Session>> {
    on_board(saves).filter(|game| !game.is_given_up())
}

/// The game on the board first, if it is one of them, and then the latest played.
pub fn in_progress(saves: &mut Saves) -> Vec<Session> {
    let latest = [on_board(saves), played_behind(saves)];
    let latest = || latest.iter().filter_map(Option::as_deref);
    let is_outdated = |game: &Session| latest().any(|it| it.id() == game.id());
    let saved = saves.get_or_default::<SavedGames>(SavedGames::KEY);
    let others = saved.games().iter().filter(|game| !is_outdated(game));
    let all = latest().chain(others);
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
    let mut game = new_game(cx, puzzle.into(), origin);
    game.apply(Action::EnterAll(entered), cx.now);
    let held = find(cx, &|it| {
        it.variant().is_none() && it.puzzle().clues == puzzle.clues && it.board() == game.board()
    });
    put_on_board(cx, held.unwrap_or(game));
}

/// Returns to the game of `puzzle`, or starts one. Like the others that change the board, it says
/// whether a game was set aside.
pub fn open(cx: &mut Context, puzzle: impl Into<Playable>, origin: Origin) -> bool {
    let game = find_or_start(cx, puzzle.into(), origin);
    put_on_board(cx, game)
}

/// Leaves the day's game of one kind on the board, if there is one to go back to. It says whether
/// another game was set aside.
pub(super) fn resume_daily(
    cx: &mut Context,
    day: Day,
    is_of_kind: fn(&Session) -> bool,
    is_solved: bool,
) -> Option<bool> {
    let is_it = |game: &Session| game.origin().daily == Some(day) && is_of_kind(game);
    let held = find(cx, &is_it).filter(|_| !is_solved);
    if current(cx.saves).is_some_and(|game| is_it(&game) && game.is_completed()) {
        return Some(false);
    }
    held.map(|game| open_daily(cx, game.playable(), day))
}

/// Whatever was spent on this puzzle before, as the daily or not, counts towards it.
pub(super) fn open_daily(cx: &mut Context, puzzle: Playable, day: Day) -> bool {
    let mut game = find_or_start(cx, puzzle.clone(), Origin::default());
    if game.origin().daily != Some(day) {
        let saved = cx.saves.get_or_default::<SavedGames>(SavedGames::KEY);
        let solved = first_solve(cx.saves, &puzzle);
        let tried = daily_record(cx.saves, &game, day);
        let millis = saved
            .time_spent_on(day, puzzle.variant.is_some())
            .saturating_add(solved.as_ref().map_or(0, |it| it.time));
        let was_helped = tried.is_some_and(|it| it.hints > Some(0))
            || solved.is_some_and(|it| it.used_hints || it.used_check);
        game.become_daily(
            day,
            millis,
            tried.and_then(|it| it.misses).unwrap_or(0),
            was_helped,
        );
    }
    let set_aside = put_on_board(cx, game.clone());
    note_daily(cx, &game, Event::Started);
    set_aside
}

fn daily_log_key(game: &Session) -> &'static str {
    (game.variant()).map_or(DailyLog::KEY, |_| DailyLog::KILLER_KEY)
}

fn daily_record(saves: &mut Saves, game: &Session, day: Day) -> Option<daily::Record> {
    (saves.get::<DailyLog>(daily_log_key(game))?).record(Game::Sudoku, day)
}

/// Notes what happened in `game`, if it is a daily.
pub(super) fn note_daily(cx: &mut Context, game: &Session, event: Event) {
    if let Some(day) = game.origin().daily {
        daily::note_in(daily_log_key(game), cx, Game::Sudoku, day, event);
    }
}

/// The record of a finished game, from whichever history keeps its kind.
pub(super) fn record_of(saves: &mut Saves, game: &Session) -> Option<Record> {
    match game.variant() {
        Some(_) => saves
            .get::<VariantHistory>(VariantHistory::KEY)?
            .record_of(game)
            .cloned(),
        None => saves.get::<History>(History::KEY)?.record_of(game).cloned(),
    }
}

fn first_solve(saves: &mut Saves, it: &Playable) -> Option<Record> {
    match it.variant {
        Some(_) => saves
            .get::<VariantHistory>(VariantHistory::KEY)?
            .first_solve(&it.id())
            .cloned(),
        None => saves
            .get::<History>(History::KEY)?
            .first_solve(&it.puzzle.clues)
            .cloned(),
    }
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
    let staying = (previous.as_ref().filter(|it| it.key() != game.key())).cloned();
    let kept = previous
        .filter(Session::is_worth_keeping)
        .map(|it| saved_games(cx.saves).keep(it));
    // It stays under its own key, where its timer must not run on.
    if let Some(staying) = staying {
        cx.saves.set(staying.key(), staying);
    }
    place(cx.saves, game);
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
        cx.saves.set(game.key(), game);
        if let Some(next) = next {
            place(cx.saves, next);
        }
    }
}

/// Does whatever another tab, or a page that was killed, has left to do.
pub(super) fn catch_up(cx: &mut Context) {
    sync_board(cx.saves);
    cx.saves.sync(SavedGames::KEY);
    record_finished(cx);
    keep_displaced(cx);
}

/// Sets aside the games that another tab took off the board without knowing their latest state.
pub(super) fn keep_displaced(cx: &mut Context) {
    for key in [Session::KEY, Session::VARIANT_KEY] {
        if (cx.saves.get::<Session>(key)).is_some_and(|game| game.has_displaced()) {
            keep_displaced_from(key, cx);
        }
    }
}

fn keep_displaced_from(key: &str, cx: &mut Context) {
    let displaced = cx.saves.edit(key).map(Session::take_displaced);
    for key in [SavedGames::KEY, History::KEY, VariantHistory::KEY] {
        cx.saves.sync(key);
    }
    for game in displaced.unwrap_or_default() {
        let is_finished = record_of(cx.saves, &game).is_some();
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
    if add_record(cx.saves, &game) {
        let preferences = cx.saves.get_or_default::<Preferences>(Preferences::KEY);
        if (preferences.listing.level).is_some_and(|it| it != game.puzzle().level) {
            super::preferences::edit(cx).listing.level = None;
        }
    }
    if let Some(day) = game.origin().daily {
        let hints = daily_record(cx.saves, &game, day).map_or(Some(0), |it| it.hints);
        if game.was_helped() && hints == Some(0) {
            note_daily(cx, &game, Event::Hint);
        }
        let millis = Some(game.elapsed(cx.now));
        note_daily(cx, &game, Event::Won { millis });
    }
    if (cx.saves.get::<SavedGames>(SavedGames::KEY)).is_some_and(|it| it.get(game.id()).is_some()) {
        saved_games(cx.saves).end(&game);
    }
}

/// False if `game` had its record already.
fn add_record(saves: &mut Saves, game: &Session) -> bool {
    if game.variant().is_some() {
        let is_due = record_of(saves, game).is_none();
        if is_due {
            (saves.edit_or_default::<VariantHistory>(VariantHistory::KEY)).record(game);
        }
        return is_due;
    }
    let archive = saves.get_or_default::<Archive>(Archive::KEY);
    let due = (saves.get_or_default::<History>(History::KEY)).record_due(game, &archive);
    due.map(|it| archive::add_records(saves, vec![it]))
        .is_some()
}

pub(super) fn saved_games(saves: &mut Saves) -> &mut SavedGames {
    saves.edit_or_default(SavedGames::KEY)
}

fn find_or_start(cx: &mut Context, puzzle: Playable, origin: Origin) -> Session {
    let id = puzzle.id();
    let held = find(cx, &|game| game.is_of(&puzzle, &id));
    held.unwrap_or_else(|| new_game(cx, puzzle, origin))
}

/// A replay keeps the level that it was first played at.
fn new_game(cx: &mut Context, mut playable: Playable, mut origin: Origin) -> Session {
    if let Some(record) = first_solve(cx.saves, &playable) {
        (playable.puzzle.level, origin.replay, origin.ungraded) = (record.level, true, false);
    }
    let mut game = Session::start(playable, origin, (cx.seed >> 32) as u32, cx.now);
    let mode = (cx.saves.get_or_default::<Preferences>(Preferences::KEY)).candidate_mode;
    game.apply(
        Action::ShowAutoCandidates(mode == CandidateMode::Auto),
        cx.now,
    );
    game
}
