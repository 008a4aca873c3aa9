//! What happened in a game and when, for its debrief.

use std::fmt::{Arguments, Write};

use serde::{Deserialize, Serialize};

use super::{Event, Session};
use crate::{
    common::time::Now,
    sudoku::{Candidate, Cell, Digit, Grid, Technique, hint::HintKind},
};

const WRONG_DIGIT: &str = "wrong-digit";
const REVEAL: &str = "reveal";

/// Entries such as `124:p345`: tenths of a second of play, a letter for the kind, and its details.
///
/// It is kept as the text that is saved, so an input only appends a few bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameLog(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Playing time, which leaves out pauses.
    pub millis: u64,
    pub kind: EntryKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// A digit that was on the board before the log began.
    Stood(Candidate),
    Put(Candidate),
    Cleared(Cell),
    /// The digit was added to the game's count of errors.
    Counted(Candidate),
    Hint(HintKind),
    /// With how many digits were wrong.
    Check(usize),
}

/// What an input is compared with.
pub(super) struct Before {
    board: Grid,
    counted: Grid,
}

impl GameLog {
    /// In bytes: some 600 entries, or ten for each cell of a hard puzzle. Later ones are left out.
    pub const LIMIT: usize = 6000;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= Self::LIMIT
    }

    /// In order. One that cannot be read, such as a later release's, is passed over.
    pub fn entries(&self) -> Vec<Entry> {
        let (mut latest, texts) = (0, self.0.split(' ').take(Self::LIMIT));
        let in_order = |entry: Entry| {
            latest = entry.millis.max(latest);
            Entry {
                millis: latest,
                ..entry
            }
        };
        texts.filter_map(Entry::read).map(in_order).collect()
    }

    fn add(&mut self, millis: u64, entry: Arguments) {
        if !self.is_full() {
            let gap = if self.is_empty() { "" } else { " " };
            // Writing to a string cannot fail.
            let _ = write!(self.0, "{gap}{}:{entry}", millis / 100);
        }
    }

    /// An entry for each cell in which `after` differs, with 0 for no digit.
    fn add_changes(&mut self, millis: u64, letter: char, before: &Grid, after: &Grid) {
        for cell in Cell::all().filter(|&cell| before[cell] != after[cell]) {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            let digit = after[cell].map_or(0, Digit::get);
            self.add(millis, format_args!("{letter}{row}{column}{digit}"));
        }
    }
}

impl Entry {
    /// The cell that it changes, and what that then holds.
    pub fn change(&self) -> Option<(Cell, Option<Digit>)> {
        match self.kind {
            EntryKind::Put(Candidate { cell, digit }) => Some((cell, Some(digit))),
            EntryKind::Cleared(cell) => Some((cell, None)),
            _ => None,
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (tenths, rest) = text.split_once(':')?;
        let (letter, details) = rest.split_at_checked(1)?;
        let number = |place| Digit::from_char(details.chars().nth(place)?);
        let cell = || Cell::at(number(0)?.index(), number(1)?.index());
        let candidate = || {
            Some(Candidate {
                cell: cell()?,
                digit: number(2)?,
            })
        };
        let kind = match (letter, details) {
            ("s", _) => EntryKind::Stood(candidate()?),
            ("p", _) if details.get(2..) == Some("0") => EntryKind::Cleared(cell()?),
            ("p", _) => EntryKind::Put(candidate()?),
            ("e", _) => EntryKind::Counted(candidate()?),
            ("h", WRONG_DIGIT) => EntryKind::Hint(HintKind::WrongDigit),
            ("h", REVEAL) => EntryKind::Hint(HintKind::Reveal),
            ("h", id) => EntryKind::Hint(HintKind::Step(Technique::from_id(id)?)),
            ("c", count) => EntryKind::Check(count.parse().ok()?),
            _ => return None,
        };
        let millis = u64::from(tenths.parse::<u32>().ok()?) * 100;
        Some(Self { millis, kind })
    }
}

impl Session {
    pub fn log(&self) -> &GameLog {
        &self.log
    }

    pub fn log_hint(&mut self, kind: HintKind, now: Now) {
        let name = match kind {
            HintKind::Step(technique) => technique.id(),
            HintKind::Reveal => REVEAL,
            _ => WRONG_DIGIT,
        };
        let (millis, board) = (self.elapsed(now), self.sheet.board);
        self.begin_log(&board, millis);
        self.log.add(millis, format_args!("h{name}"));
    }

    pub(super) fn before_input(&self) -> Before {
        Before {
            board: self.sheet.board,
            counted: self.errors.counted,
        }
    }

    pub(super) fn log_input(&mut self, before: &Before, events: &[Event], now: Now) {
        let millis = self.elapsed(now);
        self.begin_log(&before.board, millis);
        (self.log).add_changes(millis, 'p', &before.board, &self.sheet.board);
        if events.contains(&Event::ErrorCounted) {
            let counted = Grid::from_fn(|cell| self.errors.counted[cell].or(before.counted[cell]));
            self.log.add_changes(millis, 'e', &before.counted, &counted);
        }
        for event in events {
            if let Event::Checked { wrong, .. } = event {
                self.log.add(millis, format_args!("c{wrong}"));
            }
        }
    }

    /// A save without a log may already have digits, and a replay has to start from them.
    fn begin_log(&mut self, board: &Grid, millis: u64) {
        if self.log.is_empty() {
            self.log.add_changes(millis, 's', &self.puzzle.clues, board);
        }
    }
}
