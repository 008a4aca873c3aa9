//! Everything that a board shows, and how one cell looks in it.

use std::fmt::Write;

use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Marks, Notes, Role, hint::Hint};

#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub clues: Grid,
    pub digits: Grid,
    pub notes: Notes,
    /// Candidates that the player did not write, drawn more faintly.
    pub candidates: Notes,
    pub errors: CellSet,
    pub selected: Option<Cell>,
    /// The digit to pick out wherever it stands, in notes too.
    pub matching: Option<Digit>,
    /// A hint's drawing, which takes the place of the usual highlights.
    pub marks: Option<Marks>,
    pub veiled: bool,
}

/// Small and comparable, so that only the cells that change are drawn again.
#[derive(Clone, PartialEq)]
pub struct CellLook {
    pub class: String,
    pub label: String,
    pub digit: Option<Digit>,
    /// Each with its class.
    pub notes: Vec<(Digit, &'static str)>,
    pub selected: bool,
    pub in_error: bool,
    pub takes_tab: bool,
}

impl Picture {
    pub fn of(clues: Grid) -> Self {
        Self {
            clues,
            digits: clues,
            ..Self::default()
        }
    }

    pub fn show_hint(&mut self, hint: &Hint, stage: usize) {
        self.marks = Some(hint.stages[stage].marks.clone());
        if let Some(candidates) = hint.candidates.filter(|_| stage > 0) {
            (self.notes, self.candidates) = (Notes::default(), candidates);
        }
    }

    pub fn look(&self, cell: Cell) -> CellLook {
        let (digit, marks) = (self.digits[cell], self.marks.as_ref());
        let (selected, in_error) = (self.selected == Some(cell), self.errors.contains(cell));
        let plain = marks.is_none();
        let mut class = String::from("sudoku-cell");
        for (name, applies) in [
            (" selected", selected),
            (" clue", self.clues[cell].is_some()),
            (
                " peer",
                plain && self.selected.is_some_and(|selected| selected.sees(cell)),
            ),
            (" match", plain && digit.is_some() && digit == self.matching),
            (
                " shaded",
                marks.is_some_and(|it| it.houses.iter().any(|house| house.cells().contains(cell))),
            ),
            (
                " picked",
                marks.is_some_and(|marks| marks.cells.contains(cell)),
            ),
        ] {
            if applies {
                class.push_str(name);
            }
        }
        let notes = match digit {
            Some(_) => Vec::new(),
            None => Digit::all()
                .filter_map(|note| Some((note, self.note_class(cell, note)?)))
                .collect(),
        };
        CellLook {
            class,
            label: self.label(cell, notes.iter().map(|&(note, _)| note).collect()),
            digit,
            notes,
            selected,
            in_error,
            takes_tab: self.selected.unwrap_or(Cell::FIRST) == cell,
        }
    }

    fn note_class(&self, cell: Cell, digit: Digit) -> Option<&'static str> {
        let mut marked = self.marks.iter().flat_map(|marks| &marks.candidates);
        let role = marked
            .find(|(it, _)| it.cell == cell && it.digit == digit)
            .map(|(_, role)| role);
        let matches = self.marks.is_none() && self.matching == Some(digit);
        let written = self.notes[cell].contains(digit);
        Some(match role {
            Some(Role::Primary) => "primary",
            Some(Role::Secondary) => "secondary",
            Some(Role::Removed) => "removed",
            Some(Role::Placed) => "placed",
            None if !written && !self.candidates[cell].contains(digit) => return None,
            None if matches => "match",
            None if written => "written",
            None => "derived",
        })
    }

    fn label(&self, cell: Cell, notes: DigitSet) -> String {
        let mut label = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
        // Writing to a string cannot fail.
        let _ = match self.digits[cell] {
            _ if self.veiled => return label,
            Some(digit) if self.clues[cell].is_some() => write!(label, ", clue {digit}"),
            Some(digit) => write!(label, ", {digit}"),
            None if notes.is_empty() => write!(label, ", empty"),
            None => write!(label, ", notes")
                .and_then(|()| notes.iter().try_for_each(|note| write!(label, " {note}"))),
        };
        if self.errors.contains(cell) {
            label.push_str(", conflict");
        }
        label
    }
}
