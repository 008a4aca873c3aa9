//! Which keys of localStorage are the player's data. Other apps can share the origin, so nothing
//! else is backed up, written or removed.

use serde::{Deserialize, de::IgnoredAny};

use super::{Survey, Texts};
use crate::{
    app::{
        daily::{DailyLog, Game},
        saves::{RECOVERED_PREFIX, Saves},
    },
    chess,
    common::{
        document::{DecodeError, Decoded, Document},
        settings::{SETTINGS_KEY, Settings},
    },
    one_line, sudoku,
};

/// A table would bring every document's decoder to whatever only wants a name.
macro_rules! catalog {
    ($($name:ident: $game:expr, $document:ty $(, $key:expr)?;)*) => {
        /// One kind of saved document.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SaveName {
            $($name,)*
        }

        impl SaveName {
            /// What a key of ours holds. Chess progress is stored under its collection's bare id.
            pub fn of(key: &str) -> Self {
                $($(if key == $key {
                    return Self::$name;
                })?)*
                Self::ChessProgress
            }

            pub(super) fn game(self) -> Option<Game> {
                match self {
                    $(Self::$name => $game,)*
                }
            }

            /// As much of `text` as can be read, written anew.
            pub(super) fn salvage(self, text: &str) -> Result<Decoded<String>, DecodeError> {
                match self {
                    $(Self::$name => Ok(<$document>::decode(text)?.map(|it| it.encode())),)*
                }
            }
        }
    };
}

const SUDOKU: Option<Game> = Some(Game::Sudoku);
const CHESS: Option<Game> = Some(Game::Chess);
const ONE_LINE: Option<Game> = Some(Game::OneLine);

catalog! {
    Settings: None, Settings, SETTINGS_KEY;
    Dailies: None, DailyLog, DailyLog::KEY;

    SudokuVersion: SUDOKU, sudoku::play::SchemaVersion, sudoku::play::SchemaVersion::KEY;
    SudokuGames: SUDOKU, sudoku::play::SavedGames, sudoku::play::SavedGames::KEY;
    SudokuGame: SUDOKU, sudoku::play::Session, sudoku::play::Session::KEY;
    SudokuVariant: SUDOKU, sudoku::play::Session, sudoku::play::Session::VARIANT_KEY;
    SudokuVariantHistory: SUDOKU, sudoku::play::VariantHistory, sudoku::play::VariantHistory::KEY;
    SudokuKillers: SUDOKU, DailyLog, DailyLog::KILLER_KEY;
    SudokuHistory: SUDOKU, sudoku::play::History, sudoku::play::History::KEY;
    SudokuArchive: SUDOKU, sudoku::play::Archive, sudoku::play::Archive::KEY;
    SudokuDrills: SUDOKU, sudoku::coach::Standings, sudoku::coach::Standings::KEY;
    SudokuSettings: SUDOKU, sudoku::play::Preferences, sudoku::play::Preferences::KEY;

    ChessProgress: CHESS, chess::play::Progress;
    ChessSettings: CHESS, chess::play::Preferences, chess::play::Preferences::KEY;
    ChessAnalysis: CHESS, chess::analysis::SavedAnalysis, chess::analysis::SavedAnalysis::KEY;
    ChessTrainer: CHESS, chess::trainer::Trainer, chess::trainer::Trainer::KEY;
    ChessUnfinished: CHESS, chess::trainer::Unfinished, chess::trainer::Unfinished::KEY;
    ChessRuns: CHESS, chess::runs::InProgress, chess::runs::InProgress::KEY;
    ChessResults: CHESS, chess::runs::Results, chess::runs::Results::KEY;

    LineProgress: ONE_LINE, one_line::play::Progress, one_line::play::Progress::KEY;
    LineSideProgress: ONE_LINE, one_line::play::SideProgress, one_line::play::SideProgress::KEY;
    LinePictures: ONE_LINE, one_line::play::Lines, one_line::play::Lines::PICTURES_KEY;
    LineResting: ONE_LINE, one_line::play::Lines, one_line::play::Lines::RESTING_KEY;
    LineResults: ONE_LINE, one_line::play::Results, one_line::play::Results::KEY;
    LineSettings: ONE_LINE, one_line::play::Preferences, one_line::play::Preferences::KEY;
    LineEndless: ONE_LINE, one_line::play::Endless, one_line::play::Endless::KEY;
    LineDraft: ONE_LINE, one_line::editor::SavedDraft, one_line::editor::SavedDraft::KEY;
    LineOwnLevels: ONE_LINE, one_line::my_levels::MyLevels, one_line::my_levels::MyLevels::KEY;
}

/// The kind of document under a key of ours, unless that is a copy of a damaged one.
pub(super) fn document_at(key: &str) -> Option<SaveName> {
    (!key.starts_with(RECOVERED_PREFIX)).then(|| SaveName::of(key))
}

/// Progress names its own key, so it is known even while its collection cannot be listed.
pub(super) fn is_ours(key: &str, text: &str) -> bool {
    #[derive(Deserialize)]
    struct Progress {
        #[serde(rename = "collectionId")]
        id: String,
        #[serde(rename = "solvedPuzzles")]
        _solved: IgnoredAny,
    }
    let is_progress = || serde_json::from_str::<Progress>(text).is_ok_and(|it| it.id == key);
    document_at(key) != Some(SaveName::ChessProgress) || (!key.contains(':') && is_progress())
}

/// The latest text of each of our keys, and then the origin's other keys.
pub(super) fn partition(saves: &mut Saves, survey: &Survey) -> (Texts, Vec<String>) {
    let (mut ours, mut others) = (Texts::new(), Vec::new());
    for key in saves.keys() {
        match saves.text(&key) {
            Some(text) if survey.has_collection(&key) || is_ours(&key, &text) => {
                ours.insert(key, text);
            }
            _ => others.push(key),
        }
    }
    (ours, others)
}

/// Where to keep `text` as a copy of a damaged save, unless it is kept already. `key` is tried
/// first, and then with a number after it.
pub(super) fn place_for_copy(texts: &Texts, key: &str, text: &str) -> Option<String> {
    let mut copies = (texts.iter()).filter(|(key, _)| key.starts_with(RECOVERED_PREFIX));
    if copies.any(|(_, copy)| copy == text) {
        return None;
    }
    let numbered = (1..).map(|number: u32| format!("{key}:{number}"));
    (std::iter::once(key.into()).chain(numbered)).find(|key| !texts.contains_key(key))
}
