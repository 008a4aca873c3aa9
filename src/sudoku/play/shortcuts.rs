//! Keys that can be rebound.

use std::fmt;

use super::Named;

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
}

impl Named for Command {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Undo, "undo", "Undo"),
        (Self::Redo, "redo", "Redo"),
        (Self::NewGame, "newGame", "New game"),
        (
            Self::ToggleCandidates,
            "toggleCandidates",
            "Auto candidates",
        ),
        (Self::ToggleNotes, "toggleNotes", "Notes"),
        (Self::FillNotes, "fillNotes", "Fill in all notes"),
        (Self::Hint, "hint", "Hint"),
        (Self::Check, "check", "Check"),
        (Self::Pause, "pause", "Pause"),
    ];
}

impl Command {
    fn default_keys(self) -> &'static str {
        match self {
            Self::Undo => "Ctrl+Z",
            Self::Redo => "Ctrl+Y",
            Self::NewGame => "G",
            Self::ToggleCandidates => "C",
            Self::ToggleNotes => "N",
            Self::FillNotes => "F",
            Self::Hint => "H",
            Self::Check => "K",
            Self::Pause => "P",
        }
    }
}

/// A key with its modifiers. Ctrl stands for the Command key too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chord {
    ctrl: bool,
    alt: bool,
    shift: bool,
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

    fn refusal(&self) -> Option<Refusal> {
        const BOARD_KEYS: [&str; 8] = [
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
        (plays && !self.ctrl && !self.alt).then(|| Refusal::Board(self.clone()))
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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is already the shortcut for {1}.")]
    Taken(Chord, String),
    #[error("{0} is needed to play the board.")]
    Board(Chord),
    #[error("The browser keeps {0} for itself.")]
    Browser(Chord),
}

/// Names of commands with their keys, both as they were saved, so that commands of other releases
/// survive. No two share a chord.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcuts(pub(super) Vec<(String, String)>);

impl Default for Shortcuts {
    fn default() -> Self {
        let mut shortcuts = Self(Vec::new());
        shortcuts.fill_in_defaults();
        shortcuts
    }
}

impl Shortcuts {
    pub fn chord(&self, command: Command) -> Option<Chord> {
        let (_, keys) = self.0.iter().find(|(name, _)| name == command.name())?;
        Chord::parse(keys)
    }

    /// Ctrl+Shift+Z also redoes, as in most programs, unless Undo has been rebound.
    pub fn command(&self, chord: &Chord) -> Option<Command> {
        match self.holder(chord) {
            Some(name) => Command::from_name(name),
            None => {
                let undo = self.chord(Command::Undo).filter(|undo| undo.ctrl)?;
                (*chord
                    == Chord {
                        shift: true,
                        ..undo
                    })
                .then_some(Command::Redo)
            }
        }
    }

    pub fn rebind(&mut self, command: Command, chord: &Chord) -> Result<(), Refusal> {
        chord.refusal().map_or(Ok(()), Err)?;
        self.bind(command.name(), &chord.to_string())
    }

    pub(super) fn bind(&mut self, name: &str, keys: &str) -> Result<(), Refusal> {
        if let Some(chord) = Chord::parse(keys)
            && let Some(holder) = self.holder(&chord).filter(|&holder| holder != name)
        {
            let label = Command::from_name(holder).map_or(holder, |command| command.label());
            return Err(Refusal::Taken(chord, label.into()));
        }
        self.0.retain(|(held, _)| held != name);
        let place = self.0.partition_point(|(held, _)| held.as_str() < name);
        self.0.insert(place, (name.into(), keys.into()));
        Ok(())
    }

    /// A command whose default key is taken goes without.
    pub(super) fn fill_in_defaults(&mut self) {
        for &(command, name, _) in Command::ALL {
            if self.chord(command).is_none() && self.bind(name, command.default_keys()).is_err() {
                self.0.retain(|(held, _)| held != name);
            }
        }
    }

    fn holder(&self, chord: &Chord) -> Option<&str> {
        let holds = |(_, keys): &&(String, String)| Chord::parse(keys).as_ref() == Some(chord);
        self.0.iter().find(holds).map(|(name, _)| name.as_str())
    }
}
