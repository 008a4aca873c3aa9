//! Keys that can be rebound.

use std::{collections::BTreeMap, fmt, mem};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    NewGame,
    ToggleCandidates,
    ToggleNotes,
    FillNotes,
    Hint,
    Check,
    Pause,
    ToggleCorners,
    ToggleColours,
    Tint,
    Strike,
    Highlight,
    HighlightPairs,
    SelectMatching,
}

/// Which keys choose the layer that a digit goes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyPreset {
    #[default]
    Standard,
    SudokuPad,
}

impl KeyPreset {
    /// The keys of the digit, corner, centre and colour layers in SudokuPad.
    pub const LAYER_KEYS: [&str; 4] = ["Z", "X", "C", "V"];

    /// Whether no command may have the chord.
    pub fn reserves(self, chord: &Chord) -> bool {
        self.writes_with(chord) || self.takes(chord)
    }

    /// Whether the chord writes a digit in one of its layers.
    pub fn writes_with(self, chord: &Chord) -> bool {
        self == Self::SudokuPad && !chord.alt && matches!(chord.key().parse(), Ok(1..=9_u8))
    }

    /// Whether the chord chooses one of its layers.
    pub fn takes(self, chord: &Chord) -> bool {
        let is_layer_key = Self::LAYER_KEYS.contains(&chord.key()) || chord.key() == "Space";
        self == Self::SudokuPad && is_layer_key && !(chord.ctrl || chord.alt || chord.shift)
    }
}

/// Each command, the name that it is saved under, and its usual keys.
const COMMANDS: [(Command, &str, &str); 16] = [
    (Command::Undo, "undo", "Ctrl+Z"),
    (Command::Redo, "redo", "Ctrl+Y"),
    (Command::NewGame, "newGame", "G"),
    (Command::ToggleCandidates, "toggleCandidates", "C"),
    (Command::ToggleNotes, "toggleNotes", "N"),
    (Command::FillNotes, "fillNotes", "F"),
    (Command::Hint, "hint", "H"),
    (Command::Check, "check", "K"),
    (Command::Pause, "pause", "P"),
    (Command::ToggleCorners, "toggleCorners", "M"),
    (Command::ToggleColours, "toggleColours", "O"),
    (Command::Tint, "tint", "T"),
    (Command::Strike, "strike", "S"),
    (Command::Highlight, "highlight", "L"),
    (Command::HighlightPairs, "highlightPairs", "W"),
    (Command::SelectMatching, "selectMatching", "A"),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|entry| entry.0)
    }

    fn name(self) -> &'static str {
        COMMANDS[self as usize].1
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|command| command.name() == name)
    }
}

/// A key with its modifiers. Ctrl stands for the Command key too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chord {
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
    key: String,
}

impl Chord {
    /// `key` is named as in a browser's key events.
    pub fn new(key: &str, ctrl: bool, alt: bool, shift: bool) -> Self {
        let mut letters = if key == " " { "Space" } else { key }.chars();
        let first = letters.next().map(|first| first.to_ascii_uppercase());
        let key = first
            .into_iter()
            .chain(letters.map(|c| c.to_ascii_lowercase()))
            .collect();
        Self {
            ctrl,
            alt,
            shift,
            key,
        }
    }

    /// Reads `Ctrl+Shift+Z`, in any case and with the usual other names for the modifiers.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut ctrl, mut alt, mut shift) = (false, false, false);
        let mut key = text;
        while let Some((modifier, rest)) = key.split_once('+').filter(|_| key != "+") {
            match modifier.trim().to_ascii_lowercase().as_str() {
                "ctrl" | "control" | "cmd" | "command" | "meta" | "mod" => ctrl = true,
                "alt" | "option" => alt = true,
                "shift" => shift = true,
                _ => return None,
            }
            key = rest.trim();
        }
        let key = key.strip_prefix("Key").unwrap_or(key);
        (1..=20)
            .contains(&key.len())
            .then(|| Self::new(key, ctrl, alt, shift))
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub(super) fn with_shift(&self, shift: bool) -> Self {
        Self {
            shift,
            ..self.clone()
        }
    }

    pub fn is_select_all(&self) -> bool {
        self.ctrl && self.key == "A" && !(self.alt || self.shift)
    }

    pub fn is_escape(&self) -> bool {
        self.key == "Escape"
    }

    fn refusal(&self) -> Option<Refusal> {
        const BOARD_KEYS: [&str; 9] = [
            "Space",
            "Tab",
            "Enter",
            "Escape",
            "Backspace",
            "Delete",
            "Home",
            "End",
            "?",
        ];
        let key = self.key.as_str();
        if self.ctrl && ["N", "T", "W"].contains(&key) {
            return Some(Refusal::Browser(self.clone()));
        }
        let plays =
            BOARD_KEYS.contains(&key) || key.starts_with("Arrow") || key.parse::<u8>().is_ok();
        ((plays && !self.ctrl && !self.alt) || self.is_select_all())
            .then(|| Refusal::Board(self.clone()))
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (held, name) in [
            (self.ctrl, "Ctrl+"),
            (self.alt, "Alt+"),
            (self.shift, "Shift+"),
        ] {
            if held {
                f.write_str(name)?;
            }
        }
        f.write_str(&self.key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Taken(Chord, Command),
    /// By a command of another release, with this name.
    TakenByOther(Chord, String),
    Board(Chord),
    Browser(Chord),
}

/// Names of commands with their keys, both as they were saved, so that commands of other releases
/// survive. No two share a chord.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortcuts(BTreeMap<String, String>);

impl Default for Shortcuts {
    fn default() -> Self {
        Self(
            COMMANDS
                .iter()
                .map(|&(_, name, keys)| (name.into(), keys.into()))
                .collect(),
        )
    }
}

impl Shortcuts {
    pub fn chord(&self, command: Command) -> Option<Chord> {
        Chord::parse(self.0.get(command.name())?)
    }

    /// Ctrl+Shift+Z also redoes, as in most programs, unless Undo has been rebound.
    pub fn command(&self, chord: &Chord) -> Option<Command> {
        match self.holder(chord) {
            Some(name) => Command::from_name(name),
            None => {
                let undo = self.chord(Command::Undo).filter(|undo| undo.ctrl)?;
                (*chord == undo.with_shift(true)).then_some(Command::Redo)
            }
        }
    }

    pub fn rebind(&mut self, command: Command, chord: &Chord) -> Result<(), Refusal> {
        chord.refusal().map_or(Ok(()), Err)?;
        self.bind(command.name(), &chord.to_string())
    }

    /// Drops what is not a key or is used twice, and says whether there was none. Of two commands
    /// with one key the first keeps it, and one whose usual key is taken goes without.
    pub(super) fn repair(&mut self) -> bool {
        const MOST_BINDINGS: usize = 100;
        let mut saved = mem::take(&mut self.0);
        let known: Vec<_> = Command::all()
            .filter_map(|it| saved.remove_entry(it.name()))
            .collect();
        let mut is_sound = true;
        for (name, keys) in known.into_iter().chain(saved).take(MOST_BINDINGS) {
            is_sound &= Chord::parse(&keys).is_some() && self.bind(&name, &keys).is_ok();
        }
        for (_, name, keys) in COMMANDS {
            if !self.0.contains_key(name) {
                drop(self.bind(name, keys));
            }
        }
        is_sound
    }

    fn bind(&mut self, name: &str, keys: &str) -> Result<(), Refusal> {
        if let Some(chord) = Chord::parse(keys)
            && let Some(holder) = self.holder(&chord).filter(|&holder| holder != name)
        {
            return Err(match Command::from_name(holder) {
                Some(command) => Refusal::Taken(chord, command),
                None => Refusal::TakenByOther(chord, holder.into()),
            });
        }
        self.0.insert(name.into(), keys.into());
        Ok(())
    }

    fn holder(&self, chord: &Chord) -> Option<&str> {
        let holds = |(_, keys): &(&String, &String)| Chord::parse(keys).as_ref() == Some(chord);
        self.0.iter().find(holds).map(|(name, _)| name.as_str())
    }
}
