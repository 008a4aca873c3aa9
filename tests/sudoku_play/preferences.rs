//! Preferences and shortcuts.

use serde_json::json;
use triptych::{
    common::document::Document,
    i18n::Words,
    sudoku::play::{Chord, Command, Preferences, Shortcuts},
};

use crate::player::{altered, json, whole};

pub const PREFERENCES: &str = include_str!("../fixtures/sudoku/preferences.json");

fn chord(text: &str) -> Chord {
    Chord::parse(text).unwrap()
}

#[test]
fn saved_shortcuts_win_over_defaults_and_unknown_ones_survive() {
    let preferences: Preferences = whole(PREFERENCES);
    let command = |keys| preferences.shortcuts.command(&chord(keys));
    assert_eq!(command("N"), Some(Command::NewGame));
    assert_eq!(command("Shift+Cmd+z"), Some(Command::Redo));
    assert_eq!(command("Ctrl+Z"), None);
    assert_eq!(
        json(&preferences.encode())["keyboardShortcuts"]["zoom"],
        "z"
    );
    assert_eq!(whole::<Preferences>(&preferences.encode()), preferences);
}

#[test]
fn a_bad_preference_falls_back_alone() {
    let defaults = json(&Preferences::default().encode());
    let sound = whole::<Preferences>(PREFERENCES).encode();
    for (pointer, value) in [
        ("/defaultDifficulty", json!(0)),
        ("/candidateMode", json!("sometimes")),
        ("/autoPauseTimeout", json!(0)),
        ("/autoPauseTimeout", json!(1.5)),
        ("/theme/errorColor", json!("url(x)")),
        ("/historyPreferences/sortBy", json!("luck")),
        ("/historyPreferences/filterDifficulty", json!(12)),
        ("/keyboardShortcuts/redo", json!("U")),
    ] {
        let decoded = Preferences::decode(&altered(PREFERENCES, pointer, value)).unwrap();
        let expected = altered(&sound, pointer, defaults.pointer(pointer).unwrap().clone());
        assert_eq!(json(&decoded.value.encode()), json(&expected), "{pointer}");
        assert!(decoded.damage.is_some(), "{pointer}");
    }
}

#[test]
fn a_key_that_is_taken_is_refused_by_name() {
    let mut shortcuts = Shortcuts::default();
    let mut refusal = |keys| {
        shortcuts
            .rebind(Command::Hint, &chord(keys))
            .unwrap_err()
            .words()
    };
    assert_eq!(
        refusal("ctrl+z"),
        "Ctrl+Z is already the shortcut for Undo."
    );
    assert_eq!(refusal("5"), "5 is needed to play the board.");
    assert_eq!(refusal("Ctrl+W"), "The browser keeps Ctrl+W for itself.");
    assert_eq!(shortcuts, Shortcuts::default());
    shortcuts.rebind(Command::Hint, &chord("+")).unwrap();
    assert_eq!(shortcuts.command(&chord("+")), Some(Command::Hint));
}

#[test]
fn dark_mode_leads_the_theme_only_when_set_from_outside() {
    let mut preferences: Preferences = whole(PREFERENCES);
    assert_eq!(preferences.theme.lead(), Some(true));
    preferences.theme.follow(true);
    assert_eq!(
        whole::<Preferences>(&preferences.encode()).theme.lead(),
        None
    );
}

#[test]
fn the_usual_shortcuts_are_those_that_a_save_without_any_gets() {
    assert_eq!(
        whole::<Preferences>(r#"{"keyboardShortcuts": {}}"#).shortcuts,
        Shortcuts::default()
    );
}
