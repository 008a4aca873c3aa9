//! What a key asks of the board, under the player's preset and shortcuts.

use super::{GameBoard, Gesture, Intent, Mode};
use crate::sudoku::play::{Action, Chord, Command, KeyPreset, Pause};

impl GameBoard {
    /// What a key asks for, if the board takes it. `action` is what a key that cannot be rebound
    /// means with no Ctrl or Alt.
    pub fn intent_of_key(&self, action: Option<Action>, chord: &Chord) -> Option<Intent> {
        let is_plain = !(chord.ctrl || chord.alt);
        let intent = match action {
            Some(action) if is_plain => self.intent_of_board_key(action, chord)?,
            _ => match self.preferences.command(chord) {
                Some(command) => Intent::Command(command),
                None if chord.is_escape() => Intent::Dismiss,
                None if chord.is_select_all() => Intent::Gesture(Gesture::All),
                None if self.preferences.key_preset.takes(chord) => {
                    let mut layers = KeyPreset::LAYER_KEYS.into_iter().zip(Mode::LAYERS);
                    let named = layers.find(|layer| layer.0 == chord.key());
                    Intent::ChooseMode(named.map_or(self.next_layer(), |layer| layer.1))
                }
                // Ctrl+0 stays the browser's way back from a zoom.
                None if !self.has_sudokupad_keys() || chord.alt || chord.key() == "0" => {
                    return None;
                }
                None => self.intent_of_board_key(action?, chord)?,
            },
        };
        // The key that ends a pause must not write on a board that could not be seen.
        match (self.pause(), &intent) {
            (None, _)
            | (Some(Pause::Manual), Intent::Command(Command::Pause | Command::NewGame)) => {
                Some(intent)
            }
            (Some(_), _) => None,
        }
    }

    /// What to send as Shift or Ctrl goes down or up, if that changes what the pad writes.
    pub fn intent_of_modifiers(&self, shift: bool, ctrl: bool) -> Option<Intent> {
        let mode = self
            .mode_of(shift, ctrl)
            .filter(|_| self.has_sudokupad_keys());
        (mode != self.held_mode).then_some(Intent::HoldMode(mode))
    }

    fn intent_of_board_key(&self, action: Action, chord: &Chord) -> Option<Intent> {
        let (key, shift) = match action {
            Action::Move { rows, columns } if chord.shift || chord.ctrl => {
                return Some(Intent::Gesture(Gesture::Extend { rows, columns }));
            }
            Action::Move { .. } => return Some(Intent::Act(action)),
            Action::Enter(digit) => (Some(digit), false),
            Action::Note(digit) => (Some(digit), true),
            Action::Erase => (None, chord.shift),
            _ => return None,
        };
        let mode = self.mode_of(shift, chord.ctrl).unwrap_or(self.mode());
        Some(Intent::WriteIn(mode, key))
    }

    fn mode_of(&self, shift: bool, ctrl: bool) -> Option<Mode> {
        match (shift, ctrl) {
            (false, false) => None,
            _ if !self.has_sudokupad_keys() => Some(Mode::Notes),
            (true, false) => Some(Mode::Corner),
            (false, true) => Some(Mode::Notes),
            (true, true) => Some(Mode::Colour),
        }
    }

    fn has_sudokupad_keys(&self) -> bool {
        self.preferences.key_preset == KeyPreset::SudokuPad
    }
}
