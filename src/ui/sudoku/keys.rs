//! What a key means on a board, whatever the keyboard's layout.

use web_sys::KeyboardEvent;

use crate::sudoku::{
    Digit,
    play::{Action, Chord, KeyPreset},
};

pub fn chord(event: &KeyboardEvent, preset: KeyPreset) -> Chord {
    let (key, code) = (event.key(), event.code());
    // A Cyrillic or Greek keyboard has no Z, but it has the key where Z would be.
    let letter = code.strip_prefix("Key").filter(|_| !key.is_ascii());
    // The board takes a digit's key by its place, whatever sign Shift or the layout puts on it.
    let digit =
        (code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))).filter(|name| name.len() == 1);
    let writes = !has_ctrl_or_alt(event) || (preset == KeyPreset::SudokuPad && !event.alt_key());
    let key = letter.or(digit.filter(|_| writes)).unwrap_or(&key);
    Chord::new(
        key,
        event.ctrl_key() || event.meta_key(),
        event.alt_key(),
        event.shift_key(),
    )
}

/// The keys that cannot be rebound.
pub fn board_action(event: &KeyboardEvent) -> Option<Action> {
    plain_action(event).filter(|_| !has_ctrl_or_alt(event))
}

fn has_ctrl_or_alt(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// What such a key would mean with no Ctrl or Alt.
pub fn plain_action(event: &KeyboardEvent) -> Option<Action> {
    let (key, code) = (event.key(), event.code());
    // Going by the key's place makes AZERTY's top row work without Shift, and any row with it.
    let keypad = code.strip_prefix("Numpad");
    let number = [code.strip_prefix("Digit"), keypad, Some(&key)];
    if let Some(number) = number
        .into_iter()
        .flatten()
        .find_map(|name| name.parse().ok())
    {
        // Windows hides Shift from a keypad digit, and reports the key as an arrow instead.
        let hidden_shift = keypad.is_some() && key.len() > 1 && event.get_modifier_state("NumLock");
        return Some(match Digit::new(number) {
            Some(digit) if event.shift_key() || hidden_shift => Action::Note(digit),
            Some(digit) => Action::Enter(digit),
            None => Action::Erase,
        });
    }
    let (rows, columns) = match key.as_str() {
        "Backspace" | "Delete" => return Some(Action::Erase),
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        _ => return None,
    };
    Some(Action::Move { rows, columns })
}
