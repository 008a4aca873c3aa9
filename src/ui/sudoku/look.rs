//! How one cell looks in a picture.

use crate::{
    app::sudoku::Picture,
    sudoku::{Cell, Digit, Role},
};

/// Small and comparable, so that only the cells that change are drawn again.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    pub notes: [Option<NoteLook>; 9],
    pub clue: bool,
    pub selected: bool,
    pub shade: Shade,
    pub in_error: bool,
    pub takes_tab: bool,
    pub paused: bool,
}

/// Why a cell's background stands out.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shade {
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

fn shade(picture: &Picture, cell: Cell) -> Shade {
    match &picture.marks {
        Some(marks) if marks.cells.contains(cell) => Shade::Picked,
        Some(marks) if marks.houses.iter().any(|it| it.cells().contains(cell)) => Shade::Shaded,
        None if picture.matching.is_some() && picture.digits[cell] == picture.matching => {
            Shade::Match
        }
        None if picture.selected.is_some_and(|selected| selected.sees(cell)) => Shade::Peer,
        _ => Shade::None,
    }
}

fn note_looks(picture: &Picture, cell: Cell) -> [Option<NoteLook>; 9] {
    let mut looks = [None; 9];
    for digit in picture.notes[cell] | picture.candidates[cell] {
        looks[digit.index()] = Some(match picture.notes[cell].contains(digit) {
            _ if picture.marks.is_none() && picture.matching == Some(digit) => NoteLook::Match,
            true => NoteLook::Written,
            false => NoteLook::Derived,
        });
    }
    // In reverse, so that a candidate's first mark is the one that shows.
    for (candidate, role) in picture
        .marks
        .iter()
        .flat_map(|it| it.candidates.iter().rev())
    {
        if candidate.cell == cell {
            looks[candidate.digit.index()] = Some(NoteLook::Marked(*role));
        }
    }
    looks
}

impl CellLook {
    pub fn of(picture: &Picture, cell: Cell) -> Self {
        let digit = picture.digits[cell];
        Self {
            digit,
            notes: digit.map_or_else(|| note_looks(picture, cell), |_| [None; 9]),
            clue: picture.clues[cell].is_some(),
            selected: picture.selected == Some(cell),
            shade: shade(picture, cell),
            in_error: picture.errors.contains(cell),
            takes_tab: picture.selected.unwrap_or(Cell::FIRST) == cell,
            paused: picture.paused,
        }
    }

    pub fn class(&self) -> String {
        let shade = match self.shade {
            Shade::None => "",
            Shade::Peer => " peer",
            Shade::Match => " match",
            Shade::Shaded => " shaded",
            Shade::Picked => " picked",
        };
        let named = |applies, name| if applies { name } else { "" };
        [
            "sudoku-cell",
            named(self.selected, " selected"),
            named(self.clue, " clue"),
            shade,
        ]
        .concat()
    }

    pub fn label(&self, cell: Cell) -> String {
        let content = match self.digit {
            _ if self.paused => "hidden",
            Some(_) if self.clue => "clue",
            Some(_) => "digit",
            None if self.notes == [None; 9] => "empty",
            None => "notes",
        };
        let notes = Digit::all().filter(|note| self.notes[note.index()].is_some());
        let digits: Vec<_> = self.digit.into_iter().chain(notes).map(numeral).collect();
        // As text, since formatting 162 numbers would hold up the first paint.
        let [row, column] = [cell.row(), cell.column()].map(|index| (index + 1).to_string());
        let label = t!(
            sudoku_cell,
            row = row,
            column = column,
            content = content,
            digits = digits.join(" ")
        );
        match self.in_error && !self.paused {
            true => t!(sudoku_cell_in_conflict, cell = label),
            false => label,
        }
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
