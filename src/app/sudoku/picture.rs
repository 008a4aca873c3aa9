//! Everything that a board shows.

use std::sync::Arc;

use crate::sudoku::{
    Cell, CellSet, Digit, DigitSet, Grid, Marks, Notes, Rules, coach::Page, hint::Hint,
    play::Markings, variant::Variant,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub clues: Grid,
    pub digits: Grid,
    pub notes: Notes,
    /// Candidates that the player did not write, drawn more faintly.
    pub candidates: Notes,
    /// Candidates to draw crossed out.
    pub struck: Notes,
    pub markings: Markings,
    /// Notes stand in a row in the middle of a cell, which leaves its edges to corner marks.
    pub centres_notes: bool,
    /// Whatever is drawn beyond the classic grid.
    pub variant: Option<Arc<Variant>>,
    pub errors: CellSet,
    pub selected: Option<Cell>,
    /// Any further cells that are selected.
    pub selection: CellSet,
    /// The cells to shade lightly, because they see the selection.
    pub peers: CellSet,
    /// The cells that the player has asked to have highlighted.
    pub lit: CellSet,
    /// The cell that a first visit rings.
    pub pointed: Option<Cell>,
    /// The digit to pick out wherever it stands, in notes too.
    pub matching: Option<Digit>,
    /// A hint's drawing, which takes the place of the usual highlights.
    pub marks: Option<Marks>,
    /// A paused board keeps its digits from a screen reader too.
    pub paused: bool,
}

impl Picture {
    pub fn of(clues: Grid) -> Self {
        Self {
            clues,
            digits: clues,
            ..Self::default()
        }
    }

    pub fn under(clues: Grid, rules: &Rules) -> Self {
        Self {
            variant: (!rules.is_classic()).then(|| Arc::new(rules.clone().into())),
            ..Self::of(clues)
        }
    }

    /// The first page says where to look, which the player does with their own marks. The others
    /// need the board to themselves, and their arrows aim at notes in their places.
    pub fn show_hint(&mut self, hint: &Hint, page: usize) {
        self.marks = Some(Page::at(hint, page).marks(hint));
        self.lit = CellSet::EMPTY;
        if page < Page::PATTERN {
            // The hint's shading would pass for one more colour.
            return Cell::all().for_each(|cell| self.markings[cell].colours = DigitSet::EMPTY);
        }
        (self.markings, self.struck) = Default::default();
        self.centres_notes = false;
        if let Some(candidates) = hint.candidates {
            (self.notes, self.candidates) = (Notes::default(), candidates);
        }
    }
}
