//! What the board screen shows.

use super::{Failure, GameBoard, Panel};
use crate::{
    app::{flow::Context, sudoku::Picture},
    common::daily::Day,
    sudoku::{
        Digit, Level, Notes,
        play::{Archive, Bests, History, Mark, Pause, Preferences, Session},
    },
};

/// Which tools can be used, and which are switched on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tools {
    pub takes_input: bool,
    pub takes_notes: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    pub is_noting: bool,
    pub shows_auto_candidates: bool,
    pub is_digit_first: bool,
}

/// How a finished game went.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub level: Level,
    pub daily: Option<Day>,
    pub millis: u64,
    pub errors: u32,
    pub is_fastest: bool,
    pub has_fewest_errors: bool,
    pub mark: Option<Mark>,
    pub bests: Option<Bests>,
}

impl Outcome {
    pub(super) fn of(game: &Session, cx: &mut Context) -> Self {
        let history = cx.saves.get_or_default::<History>(History::KEY);
        let archive = cx.saves.get_or_default::<Archive>(Archive::KEY);
        let (level, record) = (game.puzzle().level, history.record_of(game));
        Self {
            level,
            daily: game.origin().daily,
            millis: game.elapsed(cx.now),
            errors: game.error_count(),
            is_fastest: record.is_some_and(|it| it.best.fastest_time),
            has_fewest_errors: record.is_some_and(|it| it.best.fewest_errors),
            mark: record.and_then(|it| it.mark()),
            bests: history.bests(level, &archive),
        }
    }
}

impl GameBoard {
    pub fn game(&self) -> Option<&Session> {
        self.game.as_deref()
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn pause(&self) -> Option<Pause> {
        self.game()?.pause()
    }

    /// It is out of sight in a pause.
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref().filter(|_| self.pause().is_none())
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The digit that a tap puts down, if entry is digit-first.
    pub fn held(&self) -> Option<Option<Digit>> {
        self.preferences.digit_first.then_some(self.held)
    }

    pub(super) fn is_noting(&self) -> bool {
        self.is_noting && self.preferences.takes_notes()
    }

    pub fn tools(&self) -> Tools {
        let takes_input = self.game_is(Session::takes_input);
        Tools {
            takes_input,
            takes_notes: takes_input && self.preferences.takes_notes(),
            can_undo: takes_input && self.game_is(Session::can_undo),
            can_redo: takes_input && self.game_is(Session::can_redo),
            can_restart: takes_input && self.game_is(Session::has_writing),
            is_noting: self.is_noting(),
            shows_auto_candidates: self.game_is(Session::shows_auto_candidates),
            is_digit_first: self.preferences.digit_first,
        }
    }

    pub fn picture(&self) -> Picture {
        let Some(game) = self.game() else {
            return Picture::default();
        };
        let (digits, is_playing) = (*game.board(), !game.is_completed());
        let selected = game.selected().filter(|_| is_playing);
        let held = self.held().flatten().filter(|_| is_playing);
        let shown = |notes: Option<Notes>| notes.filter(|_| self.preferences.takes_notes());
        let mut picture = Picture {
            clues: game.puzzle().clues,
            digits,
            notes: shown(Some(*game.notes())).unwrap_or_default(),
            candidates: shown(game.auto_candidates()).unwrap_or_default(),
            errors: digits.conflicts(),
            selected,
            matching: held.or(selected.and_then(|cell| digits[cell])),
            marks: None,
            paused: game.pause().is_some(),
        };
        if let Some(Panel::Hint(hint, stage)) = self.panel() {
            picture.show_hint(hint, *stage);
        }
        picture
    }
}
