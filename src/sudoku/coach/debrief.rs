//! What a finished game's log shows: its boards in order, its errors and hints, and its waits.

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    Candidate, Cell, Grid, Technique,
    hint::HintKind,
    play::{Entry, EntryKind, GameLog},
};

/// A game, to be seen a move at a time. Frame 0 is the board before the first move.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub solution: Grid,
    start: Grid,
    /// The playing time that had gone by at frame 0.
    start_millis: u64,
    moves: Vec<Entry>,
    /// Each digit that was counted as an error, with how many moves had been made by then.
    counted: Vec<(Candidate, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Incident {
    /// The frame that shows it.
    pub frame: usize,
    pub millis: u64,
    pub kind: IncidentKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IncidentKind {
    WrongDigit {
        entered: Candidate,
        /// Whether it is in the game's count of errors, which takes a conflict.
        was_counted: bool,
        /// How long it stayed on the board, unless the log ends first.
        stood_millis: Option<u64>,
    },
    Hint(HintKind),
    Check(usize),
}

/// What the solver makes of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The techniques on the solver's way through the puzzle, hardest first, with how often.
    pub needed: Vec<(Technique, usize)>,
    pub finds: Vec<Find>,
}

/// The first time that a cell got its right digit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub frame: usize,
    pub found: Candidate,
    /// Since the find before it.
    pub wait_millis: u64,
    /// The hardest step on the easiest way to a next digit. Nothing if the solver had no way.
    pub technique: Option<Technique>,
    pub was_hinted: bool,
}

impl Replay {
    pub fn new(clues: &Grid, solution: Grid, log: &GameLog) -> Self {
        let mut replay = Self {
            solution,
            start: *clues,
            start_millis: 0,
            moves: Vec::new(),
            counted: Vec::new(),
        };
        for entry in log.entries() {
            match entry.kind {
                EntryKind::Stood(Candidate { cell, .. })
                | EntryKind::Put(Candidate { cell, .. })
                | EntryKind::Cleared(cell)
                    if clues[cell].is_some() => {}
                EntryKind::Stood(Candidate { cell, digit }) => {
                    (replay.start[cell], replay.start_millis) = (Some(digit), entry.millis);
                }
                EntryKind::Counted(entered) => replay.counted.push((entered, replay.moves.len())),
                _ => replay.moves.push(entry),
            }
        }
        replay
    }

    pub fn last_frame(&self) -> usize {
        self.moves.len()
    }

    /// The move that leads to `frame`.
    pub fn move_to(&self, frame: usize) -> Option<Entry> {
        self.moves.get(frame.checked_sub(1)?).copied()
    }

    pub fn millis_at(&self, frame: usize) -> u64 {
        self.move_to(frame)
            .map_or(self.start_millis, |it| it.millis)
    }

    pub fn board(&self, frame: usize) -> Grid {
        let mut board = self.start;
        for (cell, digit) in self.moves.iter().take(frame).filter_map(Entry::change) {
            board[cell] = digit;
        }
        board
    }

    pub fn is_right(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution[cell] == Some(digit)
    }

    /// Each wrong digit, hint and check, in order.
    pub fn incidents(&self) -> Vec<Incident> {
        let incident = |(entry, frame): (&Entry, usize)| {
            let kind = match entry.kind {
                EntryKind::Put(entered) if !self.is_right(entered) => self.wrong(entered, frame),
                EntryKind::Hint(kind) => IncidentKind::Hint(kind),
                EntryKind::Check(wrong) => IncidentKind::Check(wrong),
                _ => return None,
            };
            let millis = entry.millis;
            Some(Incident {
                frame,
                millis,
                kind,
            })
        };
        self.moves.iter().zip(1..).filter_map(incident).collect()
    }

    fn wrong(&self, entered: Candidate, frame: usize) -> IncidentKind {
        let replaces = |&later: &usize| self.cell_at(later) == Some(entered.cell);
        let gone = (frame + 1..=self.last_frame()).find(replaces);
        let on_board = frame..gone.unwrap_or(usize::MAX);
        let is_this =
            |&(counted, at): &(Candidate, usize)| counted == entered && on_board.contains(&at);
        IncidentKind::WrongDigit {
            entered,
            was_counted: self.counted.iter().any(is_this),
            stood_millis: gone.map(|gone| self.millis_at(gone) - self.millis_at(frame)),
        }
    }

    /// The cell that the move to `frame` changes.
    pub fn cell_at(&self, frame: usize) -> Option<Cell> {
        Some(self.move_to(frame)?.change()?.0)
    }
}

impl Analysis {
    /// Longest first.
    pub fn longest_waits(&self, count: usize) -> Vec<Find> {
        let mut finds = self.finds.clone();
        finds.retain(|find| find.wait_millis > 0);
        finds.sort_by_key(|find| std::cmp::Reverse(find.wait_millis));
        finds.truncate(count);
        finds
    }

    /// Each technique with its time and its number of finds, the most time first.
    pub fn time_by_technique(&self) -> Vec<(Option<Technique>, u64, usize)> {
        let mut sums: Vec<(Option<Technique>, u64, usize)> = Vec::new();
        for find in &self.finds {
            match sums.iter_mut().find(|sum| sum.0 == find.technique) {
                Some(sum) => (sum.1, sum.2) = (sum.1 + find.wait_millis, sum.2 + 1),
                None => sums.push((find.technique, find.wait_millis, 1)),
            }
        }
        sums.sort_by_key(|sum| std::cmp::Reverse(sum.1));
        sums
    }

    /// The step that held the player longest or, with no times to go by, the hardest.
    pub fn technique_to_drill(&self) -> Option<Technique> {
        let waits = self.longest_waits(self.finds.len());
        let held = waits.iter().find_map(|find| find.technique);
        held.or(self.needed.first().map(|&(technique, _)| technique))
    }
}
