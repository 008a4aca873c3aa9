//! The player's settings, as the documented `UserPreferences`.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{
    Chord, Command, KeyPreset, Order, Refusal, Shortcuts, SortBy, saved::schema,
    timer::USUAL_IDLE_MINUTES,
};
use crate::{
    common::document::{DecodeError, Decoded, Document, Extra},
    sudoku::{Level, OutOfRange},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CandidateMode {
    #[default]
    Manual,
    /// Games start with auto candidates showing.
    Auto,
    /// Notes are neither shown nor taken.
    Off,
}

/// A CSS colour: hexadecimal, a name, or a colour function of plain numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(String);

impl TryFrom<String> for Colour {
    type Error = OutOfRange;

    fn try_from(text: String) -> Result<Self, OutOfRange> {
        let is_number = |c: char| c.is_ascii_digit() || " ,.%/-".contains(c);
        let valid = match (text.strip_prefix('#'), text.split_once('(')) {
            (Some(hex), _) => {
                matches!(hex.len(), 3 | 4 | 6 | 8) && hex.chars().all(|c| c.is_ascii_hexdigit())
            }
            (_, Some((function, rest))) => {
                ["rgb", "rgba", "hsl", "hsla", "oklch"].contains(&function)
                    && (rest.strip_suffix(')')).is_some_and(|inside| inside.chars().all(is_number))
            }
            _ => !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic()),
        };
        (valid && text.len() <= 40)
            .then_some(Self(text))
            .ok_or(OutOfRange)
    }
}

impl Colour {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    #[serde(rename = "defaultDifficulty")]
    pub default_level: Level,
    pub candidate_mode: CandidateMode,
    pub theme: Theme,
    #[serde(rename = "keyboardShortcuts")]
    pub shortcuts: Shortcuts,
    #[serde(rename = "historyPreferences")]
    pub listing: Listing,
    #[serde(rename = "autoPauseTimeout")]
    pub idle_minutes: NonZeroU32,
    pub show_timer: bool,
    pub digit_first: bool,
    pub hide_conflicts: bool,
    /// Whether the controls have every layer and tool, or only a beginner's.
    pub show_marking_tools: bool,
    pub key_preset: KeyPreset,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Theme {
    dark_mode: Option<bool>,
    pub highlight_color: Colour,
    pub error_color: Colour,
    /// The app's theme when `dark_mode` was last made to match it.
    app_was_dark: Option<bool>,
    #[serde(flatten)]
    extra: Extra,
}

/// How the history is shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Listing {
    pub sort_by: SortBy,
    pub sort_order: Order,
    #[serde(rename = "filterDifficulty")]
    pub level: Option<Level>,
    #[serde(flatten)]
    extra: Extra,
}

impl Default for Preferences {
    fn default() -> Self {
        let mut theme = Theme::default();
        theme.follow(false);
        Self {
            default_level: Level::new(3).unwrap_or(Level::EASIEST),
            candidate_mode: CandidateMode::default(),
            theme,
            shortcuts: Shortcuts::default(),
            listing: Listing::default(),
            idle_minutes: USUAL_IDLE_MINUTES,
            show_timer: true,
            digit_first: false,
            hide_conflicts: false,
            show_marking_tools: false,
            key_preset: KeyPreset::default(),
            extra: Extra::new(),
        }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            dark_mode: None,
            highlight_color: Colour("#3b7dd8".into()),
            error_color: Colour("#d92d20".into()),
            app_was_dark: None,
            extra: Extra::new(),
        }
    }
}

impl Theme {
    /// `darkMode`, if it was set from outside, so that the app's theme should follow it. A value that
    /// only mirrors the theme must not lead, or following the system would end at the first dusk.
    pub fn lead(&self) -> Option<bool> {
        self.dark_mode
            .filter(|_| self.dark_mode != self.app_was_dark)
    }

    pub fn mirrors(&self, dark: bool) -> bool {
        (self.dark_mode, self.app_was_dark) == (Some(dark), Some(dark))
    }

    pub fn follow(&mut self, dark: bool) {
        (self.dark_mode, self.app_was_dark) = (Some(dark), Some(dark));
    }

    pub fn reset_colours(&mut self) {
        let usual = Self::default();
        (self.highlight_color, self.error_color) = (usual.highlight_color, usual.error_color);
    }
}

impl Listing {
    /// Sorts by `column`, or turns the order round if that is how it is sorted already.
    pub fn sort_on(&mut self, column: SortBy) {
        let order = (self.sort_by == column).then_some(self.sort_order);
        self.sort_by = column;
        self.sort_order = match (order, column) {
            (Some(Order::Ascending), _) | (None, SortBy::Date) => Order::Descending,
            _ => Order::Ascending,
        };
    }
}

impl Preferences {
    pub const KEY: &str = "sudoku:preferences";

    pub fn takes_notes(&self) -> bool {
        self.candidate_mode != CandidateMode::Off
    }

    /// A command whose key the preset has taken is on that key with Shift, if that is free.
    pub fn chord(&self, command: Command) -> Option<Chord> {
        let chord = self.shortcuts.chord(command)?;
        match self.key_preset.takes(&chord) {
            true => Some(chord.with_shift(true)).filter(|it| self.command(it) == Some(command)),
            false => Some(chord).filter(|it| !self.key_preset.writes_with(it)),
        }
    }

    pub fn command(&self, chord: &Chord) -> Option<Command> {
        if self.key_preset.reserves(chord) {
            return None;
        }
        self.shortcuts.command(chord).or_else(|| {
            let plain = Some(chord.with_shift(false)).filter(|it| self.key_preset.takes(it))?;
            self.shortcuts.command(&plain)
        })
    }

    pub fn rebind(&mut self, command: Command, chord: &Chord) -> Result<(), Refusal> {
        if self.key_preset.reserves(chord) {
            return Err(Refusal::Board(chord.clone()));
        }
        match self.command(chord).filter(|&holder| holder != command) {
            Some(holder) if self.chord(holder).as_ref() == Some(chord) => {
                Err(Refusal::Taken(chord.clone(), holder))
            }
            _ => self.shortcuts.rebind(command, chord),
        }
    }
}

impl Document for Preferences {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut decoded = schema::read::<Self>(text)?;
        if !decoded.value.shortcuts.repair() {
            decoded
                .damage
                .get_or_insert_with(|| "keyboardShortcuts".into());
        }
        Ok(decoded)
    }

    fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }

    /// A device keeps its own settings.
    fn restore(&mut self, _backup: Self) {}
}
