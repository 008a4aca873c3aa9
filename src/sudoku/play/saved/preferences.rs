//! The `UserPreferences` under `sudoku:preferences`.

use serde::Serialize;
use serde_json::Value;

use super::{
    schema,
    values::{self, FLAG, Kind, LEVEL, invalid, noting},
};
use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
    },
    sudoku::{
        Level,
        play::{Chord, Colour, Command, Named, Preferences, Shortcuts},
    },
};

const COLOUR: Kind<Colour> = Kind(|value| Colour::new(value.as_str()?), "is not a colour");
const MINUTES: Kind<u32> = Kind(
    |value| values::count(value).filter(|&minutes| minutes > 0),
    "is not a whole number of minutes",
);

fn choice<T: Named>() -> Kind<T> {
    Kind(
        |value| T::from_name(value.as_str()?),
        "is not one of its choices",
    )
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SavedTheme<'a> {
    dark_mode: bool,
    highlight_color: &'a str,
    error_color: &'a str,
    app_was_dark: Option<bool>,
    #[serde(flatten)]
    extra: &'a Extra,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SavedListing<'a> {
    sort_by: &'static str,
    sort_order: &'static str,
    filter_difficulty: Option<Level>,
    #[serde(flatten)]
    extra: &'a Extra,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SavedPreferences<'a> {
    default_difficulty: Level,
    candidate_mode: &'static str,
    theme: SavedTheme<'a>,
    keyboard_shortcuts: Extra,
    history_preferences: SavedListing<'a>,
    auto_pause_timeout: u32,
    show_timer: bool,
    digit_first: bool,
    #[serde(flatten)]
    extra: &'a Extra,
}

impl Preferences {
    pub const KEY: &str = "sudoku:preferences";
}

impl Document for Preferences {
    const NAME: &'static str = "Sudoku preferences";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::of(schema::open(text)?)?;
        let (from, mut read) = (&mut fields, Self::default());
        set(
            &mut read.default_level,
            LEVEL.salvage(from, "defaultDifficulty"),
        );
        set(
            &mut read.candidate_mode,
            choice().salvage(from, "candidateMode"),
        );
        set(
            &mut read.idle_minutes,
            MINUTES.salvage(from, "autoPauseTimeout"),
        );
        set(&mut read.show_timer, FLAG.salvage(from, "showTimer"));
        set(&mut read.digit_first, FLAG.salvage(from, "digitFirst"));
        read.theme_extra = section(from, "theme", &mut |theme| {
            let app_was_dark = FLAG.salvage(theme, "appWasDark");
            if let Some(dark) = FLAG.salvage(theme, "darkMode") {
                (read.dark_mode, read.app_was_dark) = (dark, app_was_dark);
            }
            set(
                &mut read.highlight_colour,
                COLOUR.salvage(theme, "highlightColor"),
            );
            set(&mut read.error_colour, COLOUR.salvage(theme, "errorColor"));
        });
        read.history_extra = section(from, "historyPreferences", &mut |listing| {
            set(&mut read.sort_by, choice().salvage(listing, "sortBy"));
            set(&mut read.sort_order, choice().salvage(listing, "sortOrder"));
            read.filter_level = LEVEL.salvage(listing, "filterDifficulty");
        });
        read.shortcuts = read_shortcuts(section(from, "keyboardShortcuts", &mut |_| {}), from);
        Ok(fields.finish(|extra| Self { extra, ..read }))
    }

    fn encode(&self) -> String {
        let mut keyboard_shortcuts = Extra::new();
        for (name, keys) in self.shortcuts.0.iter().cloned() {
            keyboard_shortcuts.insert(name, Value::String(keys));
        }
        values::to_json(&SavedPreferences {
            default_difficulty: self.default_level,
            candidate_mode: self.candidate_mode.name(),
            theme: SavedTheme {
                dark_mode: self.dark_mode,
                highlight_color: self.highlight_colour.as_str(),
                error_color: self.error_colour.as_str(),
                app_was_dark: self.app_was_dark,
                extra: &self.theme_extra,
            },
            keyboard_shortcuts,
            history_preferences: SavedListing {
                sort_by: self.sort_by.name(),
                sort_order: self.sort_order.name(),
                filter_difficulty: self.filter_level,
                extra: &self.history_extra,
            },
            auto_pause_timeout: self.idle_minutes,
            show_timer: self.show_timer,
            digit_first: self.digit_first,
            extra: &self.extra,
        })
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }
}

fn set<T>(setting: &mut T, saved: Option<T>) {
    if let Some(saved) = saved {
        *setting = saved;
    }
}

/// Reads a nested object, passing its damage up, and returns the fields that `read` left.
fn section(outer: &mut Fields, name: &str, read: &mut dyn FnMut(&mut Fields)) -> Extra {
    let not_an_object = |_| invalid(name, "is not an object");
    let inner = outer
        .take(name)
        .map(|value| Fields::of(value).map_err(not_an_object));
    let mut inner = inner
        .and_then(|inner| noting(outer, inner))
        .unwrap_or_default();
    read(&mut inner);
    let Decoded { value, damage } = inner.finish(|extra| extra);
    if let Some(damage) = damage {
        outer.note_damage(damage);
    }
    value
}

/// Of two commands with one key, the one listed first in [`Command`] keeps it.
fn read_shortcuts(mut saved: Extra, report: &mut Fields) -> Shortcuts {
    const MOST_BINDINGS: usize = 100;
    let known: Vec<_> = Command::ALL
        .iter()
        .filter_map(|&(_, name, _)| saved.remove_entry(name))
        .collect();
    let mut shortcuts = Shortcuts(Vec::new());
    for (name, keys) in known.into_iter().chain(saved).take(MOST_BINDINGS) {
        let keys = keys.as_str().filter(|keys| Chord::parse(keys).is_some());
        if keys.is_none_or(|keys| shortcuts.bind(&name, keys).is_err()) {
            report.note_damage("a shortcut is not a key, or is used twice".into());
        }
    }
    shortcuts.fill_in_defaults();
    shortcuts
}
