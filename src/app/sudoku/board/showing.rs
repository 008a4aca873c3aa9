//! What the board screen shows.

use super::{Failure, FirstStep, GameBoard, Mode, Panel};
use crate::{
    app::{
        flow::Context,
        sudoku::{Picture, games},
    },
    common::daily::Day,
    sudoku::{
        Cell, Digit, Level,
        play::{
            Archive, Bests, Comparison, Highlight, History, KeyPreset, Mark, Pause, Preferences,
            Session, VariantHistory,
        },
        variant::Kind,
    },
};

/// Which tools can be used, and which are switched on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tools {
    pub takes_input: bool,
    pub takes_notes: bool,
    pub knows_rules: bool,
    pub can_check: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    pub mode: Mode,
    pub highlight: Option<Highlight>,
    pub is_adding: bool,
    pub shows_marking_tools: bool,
    pub shows_auto_candidates: bool,
    pub is_digit_first: bool,
}

/// How a finished game went.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Nothing for a classic game.
    pub kind: Option<Kind>,
    /// False if only the player says that it is right.
    pub was_judged: bool,
    pub level: Level,
    pub daily: Option<Day>,
    pub millis: u64,
    pub errors: u32,
    pub is_fastest: bool,
    pub has_fewest_errors: bool,
    pub mark: Option<Mark>,
    pub bests: Option<Bests>,
    pub comparison: Option<Comparison>,
    pub has_debrief: bool,
}

impl Outcome {
    pub(super) fn of(game: &Session, cx: &mut Context) -> Self {
        let (level, record) = (game.puzzle().level, games::record_of(cx.saves, game));
        let record = record.as_ref();
        let (bests, comparison) = match game.kind() {
            Some(kind) => {
                let history = (cx.saves).get_or_default::<VariantHistory>(VariantHistory::KEY);
                let compare = |record| history.of(kind).compare(record, None);
                (history.bests(kind, level), record.and_then(compare))
            }
            None => {
                let archive = cx.saves.get_or_default::<Archive>(Archive::KEY);
                let history = cx.saves.get_or_default::<History>(History::KEY);
                let compare = |record| history.compare(record, archive.bests(level));
                (history.bests(level, &archive), record.and_then(compare))
            }
        };
        Self {
            kind: game.kind(),
            was_judged: game.can_be_checked(),
            level,
            daily: game.origin().daily,
            millis: game.elapsed(cx.now),
            errors: game.error_count(),
            is_fastest: record.is_some_and(|it| it.best.fastest_time),
            has_fewest_errors: record.is_some_and(|it| it.best.fewest_errors),
            mark: record.and_then(|it| it.mark()),
            bests: bests.filter(|_| game.knows_its_rules()),
            comparison: comparison.filter(|_| game.knows_its_rules()),
            has_debrief: record.is_some_and(|it| it.has_debrief()),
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
        (self.preferences.digit_first && self.mode().pen().is_some()).then_some(self.held)
    }

    pub fn tools(&self) -> Tools {
        let takes_input = self.game_is(Session::takes_input);
        Tools {
            takes_input,
            takes_notes: takes_input && self.preferences.takes_notes(),
            knows_rules: self.game_is(Session::knows_its_rules),
            can_check: takes_input && self.game_is(Session::can_be_checked),
            can_undo: takes_input && self.game_is(Session::can_undo),
            can_redo: takes_input && self.game_is(Session::can_redo),
            can_restart: takes_input && self.game_is(Session::has_writing),
            mode: self.mode(),
            highlight: self.game().and_then(Session::highlight),
            is_adding: self.is_adding,
            shows_marking_tools: self.preferences.show_marking_tools,
            shows_auto_candidates: self.game_is(Session::shows_auto_candidates),
            is_digit_first: self.preferences.digit_first,
        }
    }

    pub fn picture(&self) -> Picture {
        let Some(game) = self.game() else {
            return Picture::default();
        };
        let digits = *game.board();
        let mut picture = Picture {
            digits,
            variant: game.variant().cloned(),
            paused: game.pause().is_some(),
            ..Picture::of(game.puzzle().clues)
        };
        if game.is_completed() {
            return picture;
        }
        let (selection, layout) = (game.selection(), game.rules().layout());
        (picture.selected, picture.selection) = (game.selected(), selection);
        if !selection.is_empty() {
            picture.peers = layout.common_peers(selection);
        }
        if !self.preferences.hide_conflicts {
            picture.errors = game.conflicts();
        }
        let highlight = game.highlight().filter(|_| self.preferences.takes_notes());
        picture.matching = (highlight.and_then(Highlight::digit))
            .or(self
                .held()
                .flatten()
                .filter(|_| self.mode() != Mode::Colour))
            .or(selection.single().and_then(|cell| digits[cell]));
        self.show_markings(game, &mut picture);
        if let Some(FirstStep::Choose(cell) | FirstStep::Note(cell, _)) = self.first_step() {
            picture.pointed = Some(cell);
        }
        if let Some(Panel::Hint(hint, stage)) = self.panel() {
            picture.show_hint(hint, *stage);
        }
        picture
    }

    fn show_markings(&self, game: &Session, picture: &mut Picture) {
        let markings = game.markings();
        if !self.preferences.takes_notes() {
            return Cell::all().for_each(|it| picture.markings[it].colours = markings[it].colours);
        }
        (picture.notes, picture.markings) = (*game.notes(), *markings);
        picture.candidates = game.auto_candidates().unwrap_or_default();
        picture.lit = game.highlighted_cells();
        if self.mode() == Mode::Strike {
            picture.struck = game.struck();
        }
        // Pruned and covered marks count, so that notes do not jump about as the game goes on.
        let is_cornered =
            |cell| !(markings[cell].corners | markings[cell].pruned_corners).is_empty();
        picture.centres_notes =
            self.preferences.key_preset == KeyPreset::SudokuPad || Cell::all().any(is_cornered);
    }
}
