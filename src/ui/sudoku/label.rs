//! What a screen reader says of a cell.

use std::{collections::HashMap, sync::Arc};

use super::look::{CellLook, numeral, numerals};
use crate::{
    i18n::{self, sudoku::colour_name},
    sudoku::{Cell, Digit, DigitSet, PerCell, Role},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Place(Cell),
    Empty,
    Clue(Digit),
    Entry(Digit),
    Notes(DigitSet),
    Struck(DigitSet),
    Placed(DigitSet),
    Corners(DigitSet),
    Tint(Digit, Digit),
    Colours(DigitSet),
    Highlighted,
    Conflict,
}

/// The words for each fact that a board has shown. A digit changes the labels of up to twenty
/// cells, and few of their facts are new.
pub struct Phrases {
    separator: String,
    known: HashMap<Fact, String>,
    /// What a variant adds to each cell: its region, cage and lines.
    pub rules: Option<Arc<PerCell<Vec<String>>>>,
}

impl Phrases {
    pub fn new() -> Self {
        Self {
            separator: t!(sudoku_cell_separator),
            known: HashMap::new(),
            rules: None,
        }
    }
}

/// The facts that a cell was last given.
#[derive(Default)]
pub struct Label(Vec<Fact>);

impl Label {
    /// The new text, if it differs.
    pub fn update(&mut self, cell: Cell, look: &CellLook, phrases: &mut Phrases) -> Option<String> {
        self.0 = Some(facts(cell, look)).filter(|facts| *facts != self.0)?;
        let mut text = String::new();
        for &fact in &self.0 {
            if !text.is_empty() {
                text += &phrases.separator;
            }
            text += phrases.known.entry(fact).or_insert_with(|| fact.words());
        }
        for fact in (phrases.rules.iter().filter(|_| !look.paused)).flat_map(|it| &it[cell]) {
            text.extend([phrases.separator.as_str(), fact]);
        }
        Some(text)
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
    let struck = look.struck | look.marked(Role::Removed);
    let (notes, placed) = (look.noted - struck, look.marked(Role::Placed));
    add(!notes.is_empty(), Fact::Notes(notes));
    add(!struck.is_empty(), Fact::Struck(struck));
    add(!placed.is_empty(), Fact::Placed(placed));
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
            Self::Placed(digits) => t!(sudoku_cell_placed, digits = numerals(digits)),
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
