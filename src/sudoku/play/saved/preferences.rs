//! The `UserPreferences` under `sudoku:preferences`.

use super::{
    schema,
    values::{self, FLAG, Kind, LEVEL, invalid, noting},
};
use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        json::Json,
    },
    sudoku::play::{Chord, Colour, Command, Named, Preferences, Shortcuts},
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
        read.shortcuts = read_shortcuts(&section(from, "keyboardShortcuts", &mut |_| {}), from);
        Ok(fields.finish(|extra| Self { extra, ..read }))
    }

    fn encode(&self) -> String {
        Json::of(|json| json.object(&self.extra, |json| write_fields(json, self)))
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }
}

fn write_fields(json: &mut Json, saved: &Preferences) {
    json.field("defaultDifficulty")
        .integer(&saved.default_level);
    json.field("candidateMode")
        .text(saved.candidate_mode.name());
    json.field("theme").object(&saved.theme_extra, |json| {
        json.field("darkMode").flag(saved.dark_mode);
        json.field("highlightColor")
            .text(saved.highlight_colour.as_str());
        json.field("errorColor").text(saved.error_colour.as_str());
        json.field("appWasDark")
            .or_null(saved.app_was_dark, Json::flag);
    });
    json.field("keyboardShortcuts")
        .object(&Extra::new(), |json| {
            for (name, keys) in &saved.shortcuts.0 {
                json.field(name).text(keys);
            }
        });
    json.field("historyPreferences")
        .object(&saved.history_extra, |json| {
            json.field("sortBy").text(saved.sort_by.name());
            json.field("sortOrder").text(saved.sort_order.name());
            json.field("filterDifficulty")
                .or_null(saved.filter_level, |json, level| json.integer(&level));
        });
    json.field("autoPauseTimeout").integer(&saved.idle_minutes);
    json.field("showTimer").flag(saved.show_timer);
    json.field("digitFirst").flag(saved.digit_first);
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
fn read_shortcuts(saved: &Extra, report: &mut Fields) -> Shortcuts {
    const MOST_BINDINGS: usize = 100;
    let known = Command::ALL
        .iter()
        .filter_map(|&(_, name, _)| saved.get_key_value(name));
    let unknown = saved
        .iter()
        .filter(|(name, _)| Command::from_name(name).is_none());
    let mut shortcuts = Shortcuts(Vec::new());
    for (name, keys) in known.chain(unknown).take(MOST_BINDINGS) {
        let keys = keys.as_str().filter(|keys| Chord::parse(keys).is_some());
        if keys.is_none_or(|keys| shortcuts.bind(name, keys).is_err()) {
            report.note_damage("a shortcut is not a key, or is used twice".into());
        }
    }
    shortcuts.fill_in_defaults();
    shortcuts
}
