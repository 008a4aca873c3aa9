//! Standings, drills and debriefs.

use super::hint_title;
use crate::{
    app::sudoku::{drill, needing},
    common::time::format_duration,
    i18n::Words,
    sudoku::{
        Candidate, Technique,
        coach::{Find, IncidentKind, Rank, Replay, Standing},
        play::EntryKind,
    },
};

impl Words for Rank {
    fn words(&self) -> String {
        match self {
            Self::New => t!(sudoku_rank_new),
            Self::Due => t!(sudoku_rank_due),
            Self::Missed => t!(sudoku_rank_missed),
            Self::Learning => t!(sudoku_rank_learning),
            Self::Solid => t!(sudoku_rank_solid),
        }
    }
}

impl Words for Standing {
    fn words(&self) -> String {
        match self.rank {
            Rank::New => self.rank.words(),
            rank => t!(
                sudoku_standing,
                rank = rank.words(),
                right = self.right,
                tries = self.tries
            ),
        }
    }
}

impl Words for drill::Message {
    fn words(&self) -> String {
        use drill::Message::*;
        match *self {
            ChooseACell => t!(sudoku_choose_a_cell),
            MarkSomething => t!(sudoku_drill_mark_something),
            Incomplete => t!(sudoku_drill_incomplete),
            NotACandidate(Candidate { cell, digit }) => {
                t!(sudoku_drill_not_a_candidate, cell = cell, digit = digit)
            }
            Marked(Candidate { cell, digit }) => {
                t!(sudoku_drill_marked, cell = cell, digit = digit)
            }
            Unmarked(Candidate { cell, digit }) => {
                t!(sudoku_drill_unmarked, cell = cell, digit = digit)
            }
        }
    }
}

impl Words for needing::Message {
    fn words(&self) -> String {
        match self {
            Self::NoPuzzle => t!(sudoku_no_puzzle_needing),
            Self::Board(message) => message.words(),
        }
    }
}

pub fn step_name(technique: Option<Technique>) -> String {
    technique.map_or_else(|| t!(sudoku_debrief_unnamed_step), |it| it.words())
}

impl Words for Find {
    fn words(&self) -> String {
        let (Candidate { cell, digit }, step) = (self.found, step_name(self.technique));
        match self.was_hinted {
            true => t!(
                sudoku_debrief_find_hinted,
                step = step,
                digit = digit,
                cell = cell
            ),
            false => t!(sudoku_debrief_find, step = step, digit = digit, cell = cell),
        }
    }
}

impl Words for IncidentKind {
    fn words(&self) -> String {
        match *self {
            Self::WrongDigit {
                entered: Candidate { cell, digit },
                was_counted,
                stood_millis,
            } => t!(
                sudoku_debrief_wrong_digit,
                digit = digit,
                cell = cell,
                counted = if was_counted { "yes" } else { "no" },
                stood = stood_millis.map_or("unknown".into(), format_duration),
            ),
            Self::Hint(kind) => t!(sudoku_debrief_hint, hint = hint_title(kind)),
            Self::Check(wrong) => t!(sudoku_debrief_check, count = wrong),
        }
    }
}

/// The time of a replay's frame, and what happened then.
pub fn frame_caption(replay: &Replay, frame: usize) -> String {
    let event = match replay.move_to(frame).map(|it| it.kind) {
        Some(EntryKind::Put(it)) if replay.is_right(it) => {
            t!(sudoku_replay_put, digit = it.digit, cell = it.cell)
        }
        Some(EntryKind::Put(it)) => t!(sudoku_replay_put_wrong, digit = it.digit, cell = it.cell),
        Some(EntryKind::Cleared(cell)) => t!(sudoku_replay_cleared, cell = cell),
        Some(EntryKind::Hint(kind)) => IncidentKind::Hint(kind).words(),
        Some(EntryKind::Check(wrong)) => IncidentKind::Check(wrong).words(),
        _ => t!(sudoku_replay_start),
    };
    t!(
        sudoku_replay_caption,
        time = format_duration(replay.millis_at(frame)),
        event = event
    )
}
