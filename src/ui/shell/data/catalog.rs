//! Which keys of localStorage are ours. Other apps can share the origin, so nothing else is touched.

use crate::{
    app::saves::RECOVERED_PREFIX,
    chess,
    common::{
        document::{DecodeError, Document},
        settings::{SETTINGS_KEY, Settings},
        streak::DailyLog,
    },
    one_line, sudoku,
    ui::platform::{Saved, storage},
};

/// One type of saved document.
#[derive(Clone, Copy)]
pub struct Kind {
    /// The slug of the game that it belongs to, or nothing for the app's own.
    pub game: &'static str,
    pub name: &'static str,
    /// Fails unless the whole text can be read.
    pub check: fn(&str) -> Result<(), DecodeError>,
    /// Opens the key, which migrates or salvages it, and lets a restore merge with it.
    pub open: fn(&str),
}

const fn kind<D: Document>(game: &'static str) -> Kind {
    Kind {
        game,
        name: D::NAME,
        check: |text| {
            D::decode(text)?
                .damage
                .map_or(Ok(()), |cause| Err(DecodeError::Damaged(cause)))
        },
        open: |key| {
            Saved::<D>::open(key);
        },
    }
}

const FIXED_KEYS: &[(&str, Kind)] = &[
    (
        SETTINGS_KEY,
        Kind {
            name: "settings",
            ..kind::<Settings>("")
        },
    ),
    (
        DailyLog::KEY,
        Kind {
            name: "daily streak",
            ..kind::<DailyLog>("")
        },
    ),
    (
        sudoku::play::SchemaVersion::KEY,
        kind::<sudoku::play::SchemaVersion>("sudoku"),
    ),
    (
        sudoku::play::Session::KEY,
        kind::<sudoku::play::Session>("sudoku"),
    ),
    (
        sudoku::play::History::KEY,
        kind::<sudoku::play::History>("sudoku"),
    ),
    (
        sudoku::play::Archive::KEY,
        kind::<sudoku::play::Archive>("sudoku"),
    ),
    (
        sudoku::play::Preferences::KEY,
        kind::<sudoku::play::Preferences>("sudoku"),
    ),
    (
        chess::play::Preferences::KEY,
        kind::<chess::play::Preferences>("chess"),
    ),
    (
        chess::trainer::Trainer::KEY,
        kind::<chess::trainer::Trainer>("chess"),
    ),
    (
        chess::trainer::Unfinished::KEY,
        kind::<chess::trainer::Unfinished>("chess"),
    ),
    (
        one_line::play::Progress::KEY,
        kind::<one_line::play::Progress>("one-line"),
    ),
    (
        one_line::play::Preferences::KEY,
        kind::<one_line::play::Preferences>("one-line"),
    ),
    (
        one_line::play::Endless::KEY,
        kind::<one_line::play::Endless>("one-line"),
    ),
    (
        one_line::editor::SavedDraft::KEY,
        kind::<one_line::editor::SavedDraft>("one-line"),
    ),
    (
        one_line::my_levels::MyLevels::KEY,
        kind::<one_line::my_levels::MyLevels>("one-line"),
    ),
];

/// Stored under the bare id of its collection.
const CHESS_PROGRESS: Kind = kind::<chess::play::Progress>("chess");

const RECOVERED: Kind = Kind {
    game: "",
    name: "copy of a damaged save",
    check: |_| Ok(()),
    open: |_| (),
};

/// What is stored under `key`, if that is ours.
pub fn kind_of(key: &str, collection_ids: &[String]) -> Option<Kind> {
    if let Some(&(_, kind)) = FIXED_KEYS.iter().find(|(fixed, _)| *fixed == key) {
        Some(kind)
    } else if key.starts_with(RECOVERED_PREFIX) {
        Some(RECOVERED)
    } else {
        collection_ids
            .iter()
            .any(|id| id == key)
            .then_some(CHESS_PROGRESS)
    }
}

/// Each of our keys that holds something.
pub fn stored(collection_ids: &[String]) -> Vec<(String, Kind)> {
    let ours = |key: String| kind_of(&key, collection_ids).map(|kind| (key, kind));
    storage::keys().into_iter().filter_map(ours).collect()
}
