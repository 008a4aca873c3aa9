//! Gestures, modes and keys on the board screen.

use triptych::{
    app::sudoku::{
        board::{Gesture, Intent, Message, Mode},
        preferences::{self, PreferencesForm},
    },
    i18n::Words,
    sudoku::{
        CellSet,
        play::{Action, Chord, Command, KeyPreset, Pause, Preferences, Session},
    },
};

use crate::{
    marking::cells,
    player::{MINUTE, SESSION, cell, digit, list},
    screen::Screen,
    tab::Memory,
};

fn sample(preferences: &str) -> Screen {
    let saves = [(Session::KEY, SESSION), (Preferences::KEY, preferences)];
    Screen::open(&Memory::holding(&saves), 1)
}

fn sudokupad() -> Screen {
    let mut screen = sample("{}");
    let preset = preferences::Intent::Preset(KeyPreset::SudokuPad);
    screen.tab.send(&mut PreferencesForm::default(), preset);
    screen.sync();
    screen
}

/// Whether the board took the keys.
fn press(screen: &mut Screen, keys: &str) -> bool {
    let chord = Chord::parse(keys).unwrap();
    let action = match (chord.key(), chord.key().parse()) {
        ("0", _) => Some(Action::Erase),
        ("Arrowright", _) => Some(Action::Move {
            rows: 0,
            columns: 1,
        }),
        (_, Ok(value)) if chord.shift => Some(Action::Note(digit(value))),
        (_, Ok(value)) => Some(Action::Enter(digit(value))),
        _ => None,
    };
    let intent = screen.board.intent_of_key(action, &chord);
    intent.map(|intent| screen.send(intent)).is_some()
}

#[test]
fn a_drag_goes_on_as_its_press_began() {
    let mut screen = sample("{}");
    screen.send(Intent::PressCell(cell(0)));
    screen.send(Intent::Gesture(Gesture::Drag(cells(&[1, 2, 3]), cell(3))));
    screen.send(Intent::FocusCell(cell(0)));
    assert_eq!(screen.game().selection(), cells(&[0, 1, 2, 3]));
    screen.send(Intent::Gesture(Gesture::Toggle(cell(0))));
    screen.send(Intent::Gesture(Gesture::Drag(cells(&[1]), cell(1))));
    assert_eq!(screen.game().selection(), cells(&[2, 3]));
    assert_eq!(screen.game().selected(), Some(cell(2)));
    screen.send(Intent::ToggleAdding);
    screen.send(Intent::PressCell(cell(80)));
    assert_eq!(screen.game().selection(), cells(&[2, 3, 80]));
}

#[test]
fn keys_extend_the_selection_and_select_all() {
    let mut screen = sample("{}");
    screen.send(Intent::PressCell(cell(0)));
    press(&mut screen, "Shift+ArrowRight");
    assert_eq!(screen.game().selection(), cells(&[0, 1]));
    press(&mut screen, "Ctrl+A");
    assert_eq!(screen.game().selection(), CellSet::ALL);
    press(&mut screen, "ArrowRight");
    assert_eq!(screen.game().selection(), cells(&[2]));
}

#[test]
fn the_standard_keys_leave_ctrl_with_a_digit_and_space_to_the_browser() {
    let mut screen = sample("{}");
    for keys in ["Ctrl+1", "Ctrl+Shift+1", "Alt+1", "Space", "X"] {
        assert!(!press(&mut screen, keys), "{keys}");
    }
    assert!(screen.board.intent_of_modifiers(true, false).is_none());
}

#[test]
fn the_sudokupad_keys_choose_cycle_and_hold_the_layers() {
    let mut screen = sudokupad();
    for (keys, mode) in [
        ("X", Mode::Corner),
        ("C", Mode::Notes),
        ("V", Mode::Colour),
        ("Space", Mode::Digit),
        ("Space", Mode::Corner),
        ("Z", Mode::Digit),
    ] {
        press(&mut screen, keys);
        assert_eq!(screen.board.mode(), mode, "{keys}");
    }
    screen.send(Intent::PressCell(cell(1)));
    for keys in ["Shift+1", "Ctrl+2", "Ctrl+Shift+3"] {
        press(&mut screen, keys);
    }
    screen.send(screen.board.intent_of_modifiers(true, false).unwrap());
    screen.send(Intent::PressPad(Some(digit(4))));
    let marking = screen.game().markings()[cell(1)];
    assert_eq!(
        [
            marking.corners,
            screen.game().notes()[cell(1)],
            marking.colours
        ]
        .map(list),
        [vec![1, 4], vec![2], vec![3]]
    );
    assert!(!press(&mut screen, "Ctrl+0"));
    // The page hears no key go up while another window has the focus.
    screen.send(Intent::Leave);
    assert_eq!(screen.board.mode(), Mode::Digit);
}

#[test]
fn a_shortcut_that_the_preset_displaces_takes_shift() {
    let mut screen = sudokupad();
    press(&mut screen, "Shift+C");
    assert!(screen.game().shows_auto_candidates());
    let mut preferences = screen.board.preferences().clone();
    assert_eq!(
        preferences.chord(Command::ToggleCandidates),
        Chord::parse("Shift+C")
    );
    for keys in ["X", "Shift+C", "Ctrl+4"] {
        let chord = Chord::parse(keys).unwrap();
        assert!(preferences.rebind(Command::Hint, &chord).is_err(), "{keys}");
    }
}

#[test]
fn a_shortcut_on_ctrl_and_a_digit_rests_while_the_preset_needs_it() {
    let (mut preferences, chord) = (Preferences::default(), Chord::parse("Ctrl+1").unwrap());
    preferences.rebind(Command::Hint, &chord).unwrap();
    preferences.key_preset = KeyPreset::SudokuPad;
    assert_eq!(preferences.command(&chord), None);
    assert_eq!(preferences.chord(Command::Hint), None);
    preferences.key_preset = KeyPreset::Standard;
    assert_eq!(preferences.command(&chord), Some(Command::Hint));
}

#[test]
fn the_keys_of_the_board_cannot_be_shortcuts() {
    for keys in ["Shift+1", "Space", "Ctrl+A"] {
        let refusal = Preferences::default().rebind(Command::Hint, &Chord::parse(keys).unwrap());
        assert_eq!(
            refusal.unwrap_err().words(),
            format!("{keys} is needed to play the board.")
        );
    }
}

#[test]
fn tint_asks_for_a_colour_and_then_for_the_candidate() {
    let mut screen = sample("{}");
    screen.send(Intent::PressCell(cell(40)));
    for keys in ["T", "4", "9"] {
        press(&mut screen, keys);
    }
    assert_eq!(
        screen.board.picture().markings[cell(40)]
            .tints
            .get(digit(9)),
        Some(digit(4))
    );
    assert!(screen.board.tools().shows_marking_tools);
}

#[test]
fn putting_the_marking_tools_away_leaves_nothing_on_that_needs_them() {
    let mut screen = sample("{}");
    press(&mut screen, "L");
    press(&mut screen, "2");
    screen.send(Intent::ToggleAdding);
    assert!(screen.board.picture().lit.contains(cell(0)));
    screen.send(Intent::ToggleMarkingTools);
    let tools = screen.board.tools();
    assert_eq!(
        (tools.mode, tools.highlight, tools.is_adding),
        (Mode::Digit, None, false)
    );
}

#[test]
fn hidden_conflicts_are_not_shown_but_are_still_counted() {
    let mut screen = sample(r#"{"hideConflicts": true}"#);
    let errors = screen.game().error_count();
    screen.send(Intent::PressCell(cell(0)));
    press(&mut screen, "3");
    press(&mut screen, "ArrowRight");
    assert!(screen.board.picture().errors.is_empty());
    assert_eq!(screen.game().error_count(), errors + 1);
}

#[test]
fn check_selects_the_cells_with_wrong_notes_and_names_no_digit() {
    let mut screen = sample("{}");
    screen.send(Intent::Command(Command::FillNotes));
    screen.send(Intent::Command(Command::Check));
    screen.send(Intent::PressCell(cell(1)));
    press(&mut screen, "Shift+5");
    screen.send(Intent::PressCell(cell(30)));
    screen.send(Intent::Command(Command::Check));
    assert_eq!(screen.told, [Message::AllRight, Message::WrongMarks(1)]);
    assert_eq!(screen.game().selection(), cells(&[1]));
    assert!(!screen.told[1].words().contains(char::is_numeric));
}

#[test]
fn the_timer_stands_still_under_how_to_play() {
    let mut screen = sample("{}");
    screen.send(Intent::Reading(true));
    let before = screen.game().elapsed(screen.tab.now);
    screen.send(Intent::Activity);
    screen.tab.wait(MINUTE);
    assert_eq!(screen.board.pause(), Some(Pause::Away));
    screen.send(Intent::Reading(false));
    screen.tab.wait(1000);
    assert_eq!(screen.game().elapsed(screen.tab.now), before + 1000);
}
