//! What a screen reader says of a cell.

use super::look::{CellLook, numeral, numerals};
use crate::{
    i18n::{self, sudoku::colour_name},
    sudoku::{Cell, Digit, DigitSet},
};

thread_local! {
    static SEPARATOR: String = t!(sudoku_cell_separator);
}

#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Place(Cell),
    Empty,
    Clue(Digit),
    Entry(Digit),
    Notes(DigitSet),
    Struck(DigitSet),
    Corners(DigitSet),
    Tint(Digit, Digit),
    Colours(DigitSet),
    Highlighted,
    Conflict,
}

/// A list of facts. A digit changes one fact of up to twenty cells, and the others keep their words.
#[derive(Default)]
pub struct Label {
    facts: Vec<Fact>,
    words: Vec<String>,
}

impl Label {
    /// The new text, if it differs.
    pub fn update(&mut self, cell: Cell, look: &CellLook) -> Option<String> {
        let facts = Some(facts(cell, look)).filter(|facts| *facts != self.facts)?;
        let words = |fact: &Fact| match self.facts.iter().position(|known| known == fact) {
            Some(index) => std::mem::take(&mut self.words[index]),
            None => fact.words(),
        };
        self.words = facts.iter().map(words).collect();
        self.facts = facts;
        Some(SEPARATOR.with(|separator| self.words.join(separator)))
    }
}

fn facts(cell: Cell, look: &CellLook) -> Vec<Fact> {
    let mut facts = vec![Fact::Place(cell)];
    if look.paused {
        return facts;
    }
    let mut add = |applies: bool, fact| facts.extend(applies.then_some(fact));
    match look.digit {
        Some(digit) if look.clue => add(true, Fact::Clue(digit)),
        Some(digit) => add(true, Fact::Entry(digit)),
        None => add(look.small_digits().is_empty(), Fact::Empty),
    }
    let notes = look.noted - look.struck;
    add(!notes.is_empty(), Fact::Notes(notes));
    add(!look.struck.is_empty(), Fact::Struck(look.struck));
    add(!look.corners.is_empty(), Fact::Corners(look.corners));
    for (digit, colour) in look.tints.iter() {
        add(true, Fact::Tint(digit, colour));
    }
    add(!look.colours.is_empty(), Fact::Colours(look.colours));
    add(look.lit, Fact::Highlighted);
    add(look.in_error, Fact::Conflict);
    facts
}

impl Fact {
    fn words(self) -> String {
        match self {
            Self::Place(cell) => {
                // As text, since formatting 162 numbers would hold up the first paint.
                let [row, column] = [cell.row(), cell.column()].map(|it| (it + 1).to_string());
                t!(sudoku_cell_place, row = row, column = column)
            }
            Self::Empty => t!(sudoku_cell_empty),
            Self::Clue(digit) => t!(sudoku_cell_clue, digit = numeral(digit)),
            Self::Entry(digit) => numeral(digit).into(),
            Self::Notes(digits) => t!(sudoku_cell_notes, digits = numerals(digits)),
            Self::Struck(digits) => t!(sudoku_cell_struck, digits = numerals(digits)),
            Self::Corners(digits) => t!(sudoku_cell_corners, digits = numerals(digits)),
            Self::Tint(digit, colour) => t!(
                sudoku_cell_tint,
                digit = numeral(digit),
                colour = colour_name(colour)
            ),
            Self::Colours(colours) => t!(
                sudoku_cell_colours,
                colours = i18n::list(colours.iter().map(colour_name).collect())
            ),
            Self::Highlighted => t!(sudoku_cell_highlighted),
            Self::Conflict => t!(sudoku_cell_conflict),
        }
    }
}
