//! Everything that a board shows, and how one cell looks in it.

use crate::sudoku::{Cell, CellSet, Digit, Grid, Marks, Notes, Role, hint::Hint};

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
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    pub notes: [Option<NoteLook>; 9],
    pub clue: bool,
    pub selected: bool,
    pub wash: Wash,
    pub in_error: bool,
    pub takes_tab: bool,
    pub veiled: bool,
}

/// Why a cell's background stands out.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Wash {
    #[default]
    None,
    Peer,
    Match,
    Shaded,
    Picked,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NoteLook {
    Written,
    Derived,
    Match,
    Marked(Role),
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
        let digit = self.digits[cell];
        CellLook {
            digit,
            notes: if digit.is_none() {
                self.note_looks(cell)
            } else {
                [None; 9]
            },
            clue: self.clues[cell].is_some(),
            selected: self.selected == Some(cell),
            wash: self.wash(cell),
            in_error: self.errors.contains(cell),
            takes_tab: self.selected.unwrap_or(Cell::FIRST) == cell,
            veiled: self.veiled,
        }
    }

    fn wash(&self, cell: Cell) -> Wash {
        match &self.marks {
            Some(marks) if marks.cells.contains(cell) => Wash::Picked,
            Some(marks) if marks.houses.iter().any(|it| it.cells().contains(cell)) => Wash::Shaded,
            None if self.matching.is_some() && self.digits[cell] == self.matching => Wash::Match,
            None if self.selected.is_some_and(|selected| selected.sees(cell)) => Wash::Peer,
            _ => Wash::None,
        }
    }

    fn note_looks(&self, cell: Cell) -> [Option<NoteLook>; 9] {
        let mut looks = [None; 9];
        for digit in self.notes[cell] | self.candidates[cell] {
            looks[digit.index()] = Some(match self.notes[cell].contains(digit) {
                _ if self.marks.is_none() && self.matching == Some(digit) => NoteLook::Match,
                true => NoteLook::Written,
                false => NoteLook::Derived,
            });
        }
        // In reverse, so that a candidate's first mark is the one that shows.
        for (candidate, role) in self.marks.iter().flat_map(|it| it.candidates.iter().rev()) {
            if candidate.cell == cell {
                looks[candidate.digit.index()] = Some(NoteLook::Marked(*role));
            }
        }
        looks
    }
}

impl CellLook {
    pub fn class(&self) -> String {
        let wash = match self.wash {
            Wash::None => "",
            Wash::Peer => " peer",
            Wash::Match => " match",
            Wash::Shaded => " shaded",
            Wash::Picked => " picked",
        };
        let named = |applies, name| if applies { name } else { "" };
        [
            "sudoku-cell",
            named(self.selected, " selected"),
            named(self.clue, " clue"),
            wash,
        ]
        .concat()
    }

    pub fn label(&self, cell: Cell) -> String {
        let mut label = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
        if self.veiled {
            return label;
        }
        label.push_str(match self.digit {
            Some(_) if self.clue => ", clue",
            Some(_) => ",",
            None if self.notes == [None; 9] => ", empty",
            None => ", notes",
        });
        let notes = Digit::all().filter(|note| self.notes[note.index()].is_some());
        for digit in self.digit.into_iter().chain(notes) {
            label.extend([" ", numeral(digit)]);
        }
        if self.in_error {
            label.push_str(", conflict");
        }
        label
    }
}

impl NoteLook {
    pub fn class(self, digit: Digit) -> String {
        let look = match self {
            Self::Written => " written",
            Self::Derived => " derived",
            Self::Match => " match",
            Self::Marked(Role::Primary) => " primary",
            Self::Marked(Role::Secondary) => " secondary",
            Self::Marked(Role::Removed) => " removed",
            Self::Marked(Role::Placed) => " placed",
        };
        ["note n", numeral(digit), look].concat()
    }
}

pub fn numeral(digit: Digit) -> &'static str {
    &"123456789"[digit.index()..=digit.index()]
}
