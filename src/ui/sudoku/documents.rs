//! Sudoku's saved values, and what keeps them in step with each other.

use leptos::prelude::*;

use super::archive;
use crate::{
    common::{
        daily::Day,
        document::{DecodeError, Document},
        settings::Theme,
        streak::{Game, Stage},
    },
    sudoku::{
        Puzzle,
        play::{
            Action, Archive, CandidateMode, History, Origin, Preferences, SchemaVersion, Session,
        },
    },
    ui::{
        platform::{Saved, fresh_seed, now, storage},
        shell::{is_dark, settings},
        today,
        widgets::watch,
    },
};

pub fn session() -> Saved<Session> {
    Saved::open(Session::KEY)
}

pub fn history() -> Saved<History> {
    Saved::open(History::KEY)
}

pub fn archive() -> Saved<Archive> {
    Saved::open(Archive::KEY)
}

pub fn preferences() -> Saved<Preferences> {
    Saved::open(Preferences::KEY)
}

fn version() -> Saved<SchemaVersion> {
    Saved::open(SchemaVersion::KEY)
}

/// Reactive.
pub fn preference<T>(read: fn(&Preferences) -> T) -> T {
    preferences().with_or_default(read)
}

/// Reactive, and false when there is no game.
pub fn game_is(test: fn(&Session) -> bool) -> bool {
    session().with(|game| game.is_some_and(test))
}

pub fn prefer(change: impl FnOnce(&mut Preferences)) {
    preferences().update_or_default(|preferences| {
        change(preferences);
        preferences.follow_theme(untrack(is_dark));
    });
}

pub fn open_all() {
    let format = storage::text(SchemaVersion::KEY).map(|text| SchemaVersion::decode(&text));
    if let Some(Err(DecodeError::Newer(_))) = format {
        [Session::KEY, History::KEY, Preferences::KEY]
            .into_iter()
            .for_each(storage::mark_newer);
    }
    version();
    watch(keep_dark_mode_in_step);
    let finished = Memo::new(|_| game_is(Session::is_completed));
    watch(move || {
        if finished.get() {
            untrack(record_finished_game);
        }
    });
    archive::keep_tidy();
}

/// Writes the keys that a first game brings with it.
pub fn write_missing() {
    if version().peek(|version| version.is_none()) {
        version().set(SchemaVersion);
    }
    if preferences().peek(|preferences| preferences.is_none()) {
        prefer(|_| ());
    }
}

pub fn start_game(puzzle: Puzzle, daily: Option<Day>) {
    record_finished_game();
    let origin = untrack(|| history().with_or_default(|it| Origin::of(&puzzle, daily, it)));
    let nonce = fresh_seed() as u32;
    let mut game =
        session().peek(|previous| Session::start(puzzle, origin, previous, nonce, now()));
    let automatic = preferences().peek_or_default().candidate_mode == CandidateMode::Auto;
    game.apply(Action::ShowAutoCandidates(automatic), now());
    session().set(game);
    if let Some(day) = daily {
        today::record(Game::Sudoku, day, Stage::Started);
    }
}

/// Safe to call at any time: the game is saved first, and its record is written until it is there.
pub fn record_finished_game() {
    let Some(game) = session().peek(|game| game.filter(|game| game.is_completed()).cloned()) else {
        return;
    };
    let archived = archive().peek_or_default();
    let due = untrack(|| history().with_or_default(|it| it.record_due(&game, &archived)));
    if let Some(record) = due {
        history().update_or_default(|history| {
            history.add(vec![record]);
            archive::take_overflow(history);
        });
    }
    if let Some(day) = game.origin().daily {
        today::record(Game::Sudoku, day, Stage::Won);
    }
}

pub fn set_dark_theme(dark: bool) {
    settings().update_or_default(|settings| {
        settings.theme = if dark { Theme::Dark } else { Theme::Light }
    });
}

fn keep_dark_mode_in_step() {
    let app_is_dark = is_dark();
    let (dark_mode, leads) = preference(|it| (it.dark_mode(), it.leads_theme()));
    if leads && dark_mode != app_is_dark {
        set_dark_theme(dark_mode);
    }
    if leads || dark_mode != app_is_dark {
        prefer(|_| ());
    }
}
