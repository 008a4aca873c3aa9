//! How one cell looks in a picture, and where its small digits stand.

use crate::{
    app::sudoku::Picture,
    sudoku::{Cell, Digit, DigitSet, Role, play::Tints},
};

/// A place in a cell, in hundredths of its side from the top left.
pub type Spot = (i32, i32);

/// How many centred notes fit in a row. The style sheet gives each 18% of the cell.
const ROW: i32 = 5;

/// Small and comparable, so that only the cells that change are drawn again. Shading and
/// highlights are no part of it, since they move at every input: the backdrop draws those.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    pub notes: [Option<NoteLook>; 9],
    /// The digits that `notes` has a look for.
    pub noted: DigitSet,
    pub struck: DigitSet,
    pub corners: DigitSet,
    pub colours: DigitSet,
    pub tints: Tints,
    pub clue: bool,
    pub selected: bool,
    pub lit: bool,
    pub in_error: bool,
    /// Its top left corner holds a cage's sum.
    pub has_sum: bool,
    /// Its small digits keep clear of its edges.
    pub is_inset: bool,
    /// Its notes stand in the middle, and not each in a place of its own.
    pub is_centred: bool,
    pub takes_tab: bool,
    pub paused: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NoteLook {
    Written,
    Derived,
    Struck,
    Marked(Role),
}

impl CellLook {
    pub fn of(picture: &Picture, cell: Cell) -> Self {
        let marking = &picture.markings[cell];
        let mut look = Self {
            digit: picture.digits[cell],
            colours: marking.colours,
            clue: picture.clues[cell].is_some(),
            selected: picture.selected == Some(cell) || picture.selection.contains(cell),
            lit: picture.lit.contains(cell),
            in_error: picture.errors.contains(cell),
            takes_tab: picture.selected.unwrap_or(Cell::FIRST) == cell,
            paused: picture.paused,
            is_centred: picture.centres_notes,
            ..Self::default()
        };
        if look.digit.is_some() {
            return look;
        }
        look.struck = picture.struck[cell] - picture.notes[cell];
        look.show(picture.candidates[cell], NoteLook::Derived);
        look.show(look.struck, NoteLook::Struck);
        look.show(picture.notes[cell], NoteLook::Written);
        if let Some(marks) = &picture.marks {
            // In reverse, so that a candidate's first mark is the one that shows.
            for (candidate, role) in marks.candidates.iter().rev() {
                if candidate.cell == cell {
                    look.show(candidate.digit.into(), NoteLook::Marked(*role));
                }
            }
        }
        look.corners = marking.corners;
        look.tints = marking.tints.of(look.small_digits());
        look
    }

    fn show(&mut self, digits: DigitSet, look: NoteLook) {
        self.noted |= digits;
        for digit in digits {
            self.notes[digit.index()] = Some(look);
        }
    }

    /// The candidates that have this role in a hint or a drill.
    pub fn marked(&self, role: Role) -> DigitSet {
        let has_role = |digit: &Digit| self.notes[digit.index()] == Some(NoteLook::Marked(role));
        self.noted.iter().filter(has_role).collect()
    }

    /// Its notes, candidates and corner marks that stand.
    pub fn small_digits(&self) -> DigitSet {
        (self.noted - self.struck) | self.corners
    }

    pub fn classes(&self) -> [&'static str; 5] {
        let named = |applies, name| if applies { name } else { "" };
        [
            "sudoku-cell",
            named(self.selected, " selected"),
            named(self.clue, " clue"),
            named(self.has_sum, " summed"),
            named(!self.colours.is_empty(), " painted"),
        ]
    }

    /// The corner marks along the top, and those along the bottom.
    pub fn corner_rows(&self) -> [DigitSet; 2] {
        let most = if self.has_sum { 3 } else { ROW as usize };
        let count = self.corners.len().div_ceil(2).clamp(2, most);
        let top = self.corners.iter().take(count).collect();
        [top, self.corners - top]
    }

    /// The look of its notes, if they are centred and alike. One text then shows them all, which
    /// costs far less to change than an element for each.
    pub fn centred_look(&self) -> Option<NoteLook> {
        let mut looks = self.notes.iter().flatten();
        let first = *looks.next().unwrap_or(&NoteLook::Written);
        let is_plain = matches!(first, NoteLook::Written | NoteLook::Derived);
        (self.is_centred && is_plain && looks.all(|it| *it == first)).then_some(first)
    }

    /// The class and the text of the element that shows notes which are centred and alike.
    pub fn centred_notes(&self) -> (&'static str, String) {
        let Some(look) = self.centred_look() else {
            return ("centred written", String::new());
        };
        let mut text: String = self.noted.iter().map(numeral).collect();
        let has_two_rows = text.len() > ROW as usize;
        if has_two_rows {
            text.insert(ROW as usize, '\n');
        }
        let class = match (look, has_two_rows) {
            (NoteLook::Derived, false) => "centred",
            (NoteLook::Derived, true) => "centred two-rows",
            (_, false) => "centred written",
            (_, true) => "centred written two-rows",
        };
        (class, text)
    }

    /// The notes that have an element each.
    pub fn single_notes(&self) -> [Option<NoteLook>; 9] {
        self.centred_look().map_or(self.notes, |_| [None; 9])
    }

    /// Where the style sheet puts a note or, if there is none for `digit`, its corner mark.
    pub fn spot(&self, digit: Digit) -> Spot {
        let place = |digits: DigitSet| {
            let before = digits.iter().take_while(|&it| it < digit).count();
            (before as i32, digits.len() as i32)
        };
        if !(self.noted - self.struck).contains(digit) {
            let [top, bottom] = self.corner_rows();
            let (near, far) = if self.is_inset { (20, 80) } else { (15, 85) };
            let (row, left, y) = match top.contains(digit) {
                true => (top, if self.has_sum { 52 } else { near }, near),
                false => (bottom, near, far),
            };
            let (index, count) = place(row);
            return (left + (far - left) * index / (count - 1).max(1), y);
        }
        if self.is_centred {
            let (index, count) = place(self.noted);
            let in_row = (count - index / ROW * ROW).min(ROW);
            let y = if count > ROW {
                38 + index / ROW * 24
            } else {
                50
            };
            let half = if self.is_inset { 8 } else { 9 };
            return (50 + (index % ROW * 2 - (in_row - 1)) * half, y);
        }
        let (column, row) = (digit.index() as i32 % 3, digit.index() as i32 / 3);
        match (self.is_inset, self.has_sum) {
            (true, true) => (25 + column * 25, 39 + row * 41 / 2),
            (true, false) => (25 + column * 25, 25 + row * 25),
            (false, true) if row == 0 => (50 + column * 18, 17),
            (false, _) => (17 + column * 33, 17 + row * 33),
        }
    }
}

impl NoteLook {
    pub fn class(self, digit: Digit) -> String {
        let look = match self {
            Self::Written => " written",
            Self::Derived => " derived",
            Self::Struck => " struck",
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

/// Such as "1 5 9".
pub fn numerals(digits: DigitSet) -> String {
    digits.iter().map(numeral).collect::<Vec<_>>().join(" ")
}
