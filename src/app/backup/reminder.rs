//! When the last backup was made, and whether to tell the player that progress can be cleared.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{SaveName, catalog};
use crate::{
    app::saves::Saves,
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
};

const VERSION: u64 = 1;
/// Fewer puzzles than this are soon solved again.
const WORTH_KEEPING: u64 = 3;

/// It is about this device, so no backup holds it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BackupNotes {
    pub last_backup: Option<Timestamp>,
    reminded: bool,
    #[serde(flatten)]
    extra: Extra,
}

impl BackupNotes {
    pub const KEY: &str = "triptych:backup";

    pub(super) fn edit(saves: &mut Saves) -> &mut Self {
        saves.edit_or_default(Self::KEY)
    }
}

impl Document for BackupNotes {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        let reminded = self.reminded || incoming.reminded;
        *self = Self {
            reminded,
            ..incoming
        };
    }
}

/// Whether to remind the player, should the browser refuse to keep our storage.
pub fn is_due(saves: &mut Saves) -> bool {
    let notes = saves.get_or_default::<BackupNotes>(BackupNotes::KEY);
    // Storage that is failing has its own warning.
    let is_news = !notes.reminded && notes.last_backup.is_none() && saves.faults().is_empty();
    is_news && progress(saves) >= WORTH_KEEPING
}

pub fn note_shown(saves: &mut Saves) {
    BackupNotes::edit(saves).reminded = true;
}

/// About how many puzzles have been solved. It reads plain JSON, to keep the games' code off Home.
fn progress(saves: &mut Saves) -> u64 {
    let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let count = |list: &Value| list.as_array().map_or(0, |list| list.len() as u64);
    let (mut solved, mut tried, mut dailies) = (0_u64, 0, 0);
    for key in saves.keys() {
        let text = saves.text(&key).filter(|text| catalog::is_ours(&key, text));
        let saved = text.and_then(|text| serde_json::from_str::<Value>(&text).ok());
        let (Some(name), Some(saved)) = (catalog::document_at(&key), saved) else {
            continue;
        };
        solved = solved.saturating_add(match name {
            SaveName::SudokuHistory => count(saved.get("data").unwrap_or(&saved)),
            SaveName::SudokuVariantHistory => (saved.as_object().into_iter())
                .flat_map(|kinds| kinds.values().map(count))
                .sum(),
            SaveName::ChessProgress => count(&saved["solvedPuzzles"]),
            SaveName::LineProgress | SaveName::LineSideProgress => count(&saved["completedLevels"]),
            SaveName::LineOwnLevels => count(&saved["levels"]) * WORTH_KEEPING,
            SaveName::LineEndless => (items(&saved["tiers"]).iter())
                .filter_map(|tier| tier["wins"].as_u64())
                .fold(0, u64::saturating_add),
            _ => 0,
        });
        // These overlap with the others.
        match name {
            SaveName::ChessTrainer => tried = count(&saved["tries"]),
            SaveName::Dailies => {
                let days = items(&saved["dailies"]);
                dailies = days.iter().filter(|it| it["wonAt"].is_number()).count() as u64;
            }
            _ => {}
        }
    }
    solved.max(tried).max(dailies)
}
