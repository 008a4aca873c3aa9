//! The player's chess settings.

use serde::{Deserialize, Serialize};

use super::BoardLook;
use crate::common::document::{self, DecodeError, Decoded, Document, Extra};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    /// Until the player chooses, each collection's saved `autoAdvance` decides.
    pub auto_advance: Option<bool>,
    /// Whether the trainer draws on imported collections as well as bundled ones.
    pub train_on_imported: bool,
    #[serde(skip_serializing_if = "RatedLevel::is_normal")]
    pub rated_level: RatedLevel,
    pub last_played: Option<LastPlayed>,
    /// Whether the player's games are being examined, as opposed to paused or done.
    #[serde(skip_serializing_if = "is_default")]
    pub examines_games: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub board: BoardLook,
    #[serde(skip_serializing_if = "is_default")]
    pub skips_first_steps: bool,
    #[serde(flatten)]
    extra: Extra,
}

/// How hard Rated's puzzles are, against the player's rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RatedLevel {
    Easiest,
    Easier,
    #[default]
    Normal,
    Harder,
    Hardest,
}

impl RatedLevel {
    pub const ALL: [Self; 5] = [
        Self::Easiest,
        Self::Easier,
        Self::Normal,
        Self::Harder,
        Self::Hardest,
    ];

    pub fn is_normal(&self) -> bool {
        *self == Self::Normal
    }

    /// The rating of the puzzles to deal to a player with `rating`.
    pub fn target(self, rating: u16) -> u16 {
        rating.saturating_add_signed(match self {
            Self::Easiest => -600,
            Self::Easier => -300,
            Self::Normal => 0,
            Self::Harder => 300,
            Self::Hardest => 600,
        })
    }
}

/// What Home shows, and where its Continue button leads, without opening any collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastPlayed {
    /// What follows `#/chess/`.
    pub route: String,
    /// The collection's title. Where there is no `place`, it says that too.
    pub caption: String,
    /// The puzzle's number, and how many the collection has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<(u32, u32)>,
    /// With the player to move.
    pub fen: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Preferences {
    pub const KEY: &str = "triptych:chess:preferences";
}

impl Document for Preferences {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }

    fn restore(&mut self, _backup: Self) {}
}
