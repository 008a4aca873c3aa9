//! What the pad and the digit keys are set to do.

use super::{GameBoard, Message};
use crate::{
    app::{flow::Context, sudoku::preferences},
    sudoku::{
        Digit,
        play::{Action, Highlight, Pen, Session},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Digit,
    Corner,
    Notes,
    Colour,
    /// The next digit picks the colour for [`Mode::Tint`].
    ChoosingTint,
    Tint(Digit),
    Strike,
    /// A digit picks out the cells that it can go in.
    Highlight,
}

impl Mode {
    pub const LAYERS: [Self; 4] = [Self::Digit, Self::Corner, Self::Notes, Self::Colour];

    /// None if a digit writes nothing.
    pub fn pen(self) -> Option<Pen> {
        Some(match self {
            Self::Digit => Pen::Digit,
            Self::Corner => Pen::Corner,
            Self::Notes => Pen::Note,
            Self::Colour => Pen::Colour,
            Self::Tint(colour) => Pen::Tint(colour),
            Self::Strike => Pen::Strike,
            Self::ChoosingTint | Self::Highlight => return None,
        })
    }

    pub(super) fn needs_notes(self) -> bool {
        !matches!(self, Self::Digit | Self::Colour)
    }

    /// Whether a beginner's controls can show that it is on.
    fn is_basic(self) -> bool {
        matches!(self, Self::Digit | Self::Notes)
    }
}

impl GameBoard {
    pub fn mode(&self) -> Mode {
        let mode = self.held_mode.unwrap_or(self.mode);
        let has_nothing_to_strike =
            mode == Mode::Strike && !self.game_is(Session::shows_auto_candidates);
        match self.allows(mode) && !has_nothing_to_strike {
            true => mode,
            false => Mode::Digit,
        }
    }

    fn allows(&self, mode: Mode) -> bool {
        self.preferences.takes_notes() || !mode.needs_notes()
    }

    /// The layer that Space leads to.
    pub(super) fn next_layer(&self) -> Mode {
        let later = Mode::LAYERS.into_iter().skip_while(|&it| it != self.mode());
        (later.skip(1).find(|&it| self.allows(it))).unwrap_or_default()
    }

    pub(super) fn choose_mode(&mut self, mode: Mode, cx: &mut Context) {
        if !self.allows(mode) {
            return self.notify(Message::NotesAreOff);
        }
        self.mode = mode;
        if mode == Mode::Strike && !self.game_is(Session::shows_auto_candidates) {
            self.act(Action::ShowAutoCandidates(true), cx);
        }
        if !mode.is_basic() {
            self.open_marking_tools(cx);
        }
        self.announce(Message::Mode(mode));
    }

    pub(super) fn toggle_mode(&mut self, mode: Mode, cx: &mut Context) {
        let is_on = self.mode == mode && self.mode() != Mode::Digit;
        if is_on && mode == Mode::Highlight {
            self.act(Action::Highlight(None), cx);
        }
        self.choose_mode(if is_on { Mode::Digit } else { mode }, cx);
    }

    /// Turns `highlight` on or, if it is on, off.
    pub(super) fn toggle_highlight(&mut self, highlight: Option<Highlight>, cx: &mut Context) {
        let highlight = highlight.filter(|_| self.game_is(|game| game.highlight() != highlight));
        self.act(Action::Highlight(highlight), cx);
        if highlight.is_some() {
            self.open_marking_tools(cx);
        }
        self.refresh(cx);
        let count = self.game().map_or(0, |game| game.highlighted_cells().len());
        self.announce(Message::Highlighted(count));
    }

    /// Nothing stays on that the remaining controls could not turn off.
    pub(super) fn toggle_marking_tools(&mut self, cx: &mut Context) {
        let is_closing = self.preferences.show_marking_tools;
        preferences::edit(cx).show_marking_tools = !is_closing;
        if is_closing {
            self.is_adding = false;
            if !self.mode.is_basic() {
                self.mode = Mode::Digit;
            }
            if self.game_is(|game| game.highlight().is_some()) {
                self.act(Action::Highlight(None), cx);
            }
        }
    }

    fn open_marking_tools(&self, cx: &mut Context) {
        if !self.preferences.show_marking_tools {
            preferences::edit(cx).show_marking_tools = true;
        }
    }
}
