//! The player's settings.

use super::{Named, Order, Shortcuts, SortBy};
use crate::{common::fields::Extra, sudoku::Level};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CandidateMode {
    /// Games start with auto candidates showing.
    Auto,
    #[default]
    Manual,
    /// Notes are neither shown nor taken.
    Off,
}

impl Named for CandidateMode {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Manual, "manual", "Manual"),
        (Self::Auto, "auto", "Automatic"),
        (Self::Off, "off", "Off"),
    ];
}

/// A CSS colour: hexadecimal, a name, or a colour function of plain numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colour(String);

impl Colour {
    pub fn new(text: &str) -> Option<Self> {
        let is_number = |c: char| c.is_ascii_digit() || " ,.%/-".contains(c);
        let valid = match (text.strip_prefix('#'), text.split_once('(')) {
            (Some(hex), _) => {
                matches!(hex.len(), 3 | 4 | 6 | 8) && hex.chars().all(|c| c.is_ascii_hexdigit())
            }
            (_, Some((function, rest))) => {
                ["rgb", "rgba", "hsl", "hsla", "oklch"].contains(&function)
                    && rest
                        .strip_suffix(')')
                        .is_some_and(|inside| inside.chars().all(is_number))
            }
            _ => !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic()),
        };
        (valid && text.len() <= 40).then(|| Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    pub default_level: Level,
    pub candidate_mode: CandidateMode,
    pub highlight_colour: Colour,
    pub error_colour: Colour,
    pub shortcuts: Shortcuts,
    pub sort_by: SortBy,
    pub sort_order: Order,
    pub filter_level: Option<Level>,
    /// At least 1.
    pub idle_minutes: u32,
    pub show_timer: bool,
    pub digit_first: bool,
    pub(super) dark_mode: bool,
    /// The app's theme when `dark_mode` was last made to match it.
    pub(super) app_was_dark: Option<bool>,
    pub(super) extra: Extra,
    pub(super) theme_extra: Extra,
    pub(super) history_extra: Extra,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            default_level: Level::new(3).unwrap_or(Level::EASIEST),
            candidate_mode: CandidateMode::default(),
            highlight_colour: Colour("#3b7dd8".into()),
            error_colour: Colour("#d92d20".into()),
            shortcuts: Shortcuts::default(),
            sort_by: SortBy::default(),
            sort_order: Order::default(),
            filter_level: None,
            idle_minutes: 5,
            show_timer: true,
            digit_first: false,
            dark_mode: false,
            app_was_dark: Some(false),
            extra: Extra::new(),
            theme_extra: Extra::new(),
            history_extra: Extra::new(),
        }
    }
}

impl Preferences {
    pub fn dark_mode(&self) -> bool {
        self.dark_mode
    }

    /// Whether `darkMode` was set from outside, so that the app's theme should follow it. A value
    /// that only mirrors the theme must not, or following the system would end at the first dusk.
    pub fn leads_theme(&self) -> bool {
        self.app_was_dark != Some(self.dark_mode)
    }

    pub fn follow_theme(&mut self, dark: bool) {
        self.dark_mode = dark;
        self.app_was_dark = Some(dark);
    }
}
