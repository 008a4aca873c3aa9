//! What each pen writes in the selected cells, and what Erase takes out of them.

use super::{Pen, Session, Tints, sheet::Sheet};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Notes};

/// A set of digits that each cell of a sheet has.
type Layer = fn(&mut Sheet, Cell) -> &mut DigitSet;

const NOTES: Layer = |sheet, cell| &mut sheet.notes[cell];
const CORNERS: Layer = |sheet, cell| &mut sheet.markings[cell].corners;
const COLOURS: Layer = |sheet, cell| &mut sheet.markings[cell].colours;
const STRUCK: Layer = |sheet, cell| &mut sheet.markings[cell].struck;

/// Puts `digit` in all of `cells` or, if they all have it, takes it out.
fn toggle(sheet: &mut Sheet, layer: Layer, cells: CellSet, digit: Digit) {
    let all_have_it = cells.iter().all(|cell| layer(sheet, cell).contains(digit));
    for cell in cells {
        match all_have_it {
            true => layer(sheet, cell).remove(digit),
            false => layer(sheet, cell).insert(digit),
        }
    }
}

impl Session {
    /// Enters a digit or erases one, under this game's rules.
    pub(super) fn put(&self, sheet: &mut Sheet, cell: Cell, digit: Option<Digit>) {
        match (self.is_clue(cell), self.knows_its_rules()) {
            (true, _) => {}
            (false, true) => sheet.put(cell, digit, &self.puzzle.clues, self.rules()),
            (false, false) => sheet.board[cell] = digit,
        }
    }

    pub(super) fn marked(&self, pen: Pen, digit: Digit) -> Sheet {
        let (mut sheet, empty) = (self.sheet, self.selection - self.sheet.board.filled());
        let having = |digits: &Notes| -> CellSet {
            (empty.iter().filter(|&cell| digits[cell].contains(digit))).collect()
        };
        match (pen, self.selection.single()) {
            (Pen::Digit, Some(cell)) if sheet.board[cell] == Some(digit) => {}
            (Pen::Digit, Some(cell)) => self.put(&mut sheet, cell, Some(digit)),
            (Pen::Digit | Pen::Note, _) => {
                toggle(&mut sheet, NOTES, empty, digit);
                (empty.iter()).for_each(|cell| sheet.markings[cell].pruned_notes.remove(digit));
            }
            (Pen::Corner, _) => {
                toggle(&mut sheet, CORNERS, empty, digit);
                (empty.iter()).for_each(|cell| sheet.markings[cell].pruned_corners.remove(digit));
            }
            (Pen::Colour, _) => toggle(&mut sheet, COLOURS, self.selection, digit),
            (Pen::Strike, _) => {
                let cells = having(&self.unproved_candidates());
                toggle(&mut sheet, STRUCK, cells, digit);
                for cell in cells {
                    sheet.notes[cell] -= sheet.markings[cell].struck & digit.into();
                }
            }
            (Pen::Tint(colour), _) => {
                let mut cells = having(&self.shown(&sheet));
                let has_it = |cell| sheet.markings[cell].tints.get(digit) == Some(colour);
                let colour = (cells.is_empty() || !cells.iter().all(has_it)).then_some(colour);
                // A colour needs a candidate to show on.
                if cells.is_empty() {
                    cells = empty;
                    toggle(&mut sheet, NOTES, cells, digit);
                }
                (cells.iter()).for_each(|cell| sheet.markings[cell].tints.set(digit, colour));
            }
        }
        self.without_stray_tints(sheet)
    }

    /// Clears the layer of `pen` or, if nothing of it shows, the first layer that has something.
    pub(super) fn erased(&self, pen: Pen) -> Sheet {
        let any_tint = Pen::Tint(Digit::ONE);
        [
            pen,
            Pen::Digit,
            Pen::Note,
            Pen::Corner,
            any_tint,
            Pen::Colour,
        ]
        .into_iter()
        .map(|pen| self.cleared(pen))
        .find(|sheet| *sheet != self.sheet)
        .map_or(self.sheet, |sheet| self.without_stray_tints(sheet))
    }

    fn cleared(&self, pen: Pen) -> Sheet {
        let mut sheet = self.sheet;
        for cell in self.selection {
            let (notes, marking) = (&mut sheet.notes[cell], &mut sheet.markings[cell]);
            match (pen, self.sheet.board[cell]) {
                (Pen::Digit, Some(_)) => self.put(&mut sheet, cell, None),
                (Pen::Colour, _) => marking.colours = DigitSet::EMPTY,
                (Pen::Note, None) if !notes.is_empty() => {
                    (*notes, marking.pruned_notes) = Default::default()
                }
                (Pen::Corner, None) if !marking.corners.is_empty() => {
                    (marking.corners, marking.pruned_corners) = Default::default()
                }
                (Pen::Tint(_), None) => marking.tints = Tints::default(),
                (Pen::Strike, None) => marking.struck = DigitSet::EMPTY,
                _ => {}
            }
        }
        sheet
    }

    /// The small digits that show in each cell of `sheet`, which has this game's board.
    fn shown(&self, sheet: &Sheet) -> Notes {
        let auto = match self.show_auto {
            true => self.unproved_candidates(),
            false => Notes::default(),
        };
        Notes::from_fn(|cell| {
            let marking = &sheet.markings[cell];
            sheet.notes[cell] | marking.corners | (auto[cell] - marking.struck)
        })
    }

    /// A candidate that the player takes away takes its colour with it.
    fn without_stray_tints(&self, mut sheet: Sheet) -> Sheet {
        let is_tinted = |cell| !sheet.markings[cell].tints.is_empty();
        if self.selection.iter().any(is_tinted) {
            let (before, after) = (self.shown(&self.sheet), self.shown(&sheet));
            for cell in self.selection {
                let tints = &mut sheet.markings[cell].tints;
                *tints = tints.of(DigitSet::ALL - (before[cell] - after[cell]));
            }
        }
        sheet
    }
}
