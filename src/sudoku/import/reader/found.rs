//! Hands on each puzzle once it is known that nothing more belongs to it.

use std::mem::take;

use super::symbols::{self, Reading};
use crate::sudoku::{
    Grid,
    import::{Entry, FEWEST_CLUES, Fault, MOST_ENTRIES, Refusal},
    variant::{Setting, Variant, VariantFault},
};

const LONGEST_TITLE: usize = 60;

pub struct Found<'a> {
    hand_on: &'a mut dyn FnMut(Entry),
    count: usize,
    last: Option<Entry>,
    /// For the next entry.
    title: String,
    /// The grids that come now are the state of play in the last puzzle.
    pub in_state: bool,
    /// What is wrong with the first thing that was too small to count as a try at a puzzle.
    scrap: Option<Refusal>,
}

impl<'a> Found<'a> {
    pub fn new(hand_on: &'a mut dyn FnMut(Entry)) -> Self {
        Self {
            hand_on,
            count: 0,
            last: None,
            title: String::new(),
            in_state: false,
            scrap: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn is_over_the_limit(&self) -> bool {
        self.count > MOST_ENTRIES
    }

    pub fn set_title(&mut self, title: &str) {
        self.title = title.trim().chars().take(LONGEST_TITLE).collect();
    }

    pub fn add(&mut self, line: u32, reading: Reading) {
        let title = take(&mut self.title);
        if let (
            Some(Entry {
                clues: Ok(clues),
                entered,
                variant: None,
                ..
            }),
            Ok(next),
        ) = (&mut self.last, &reading)
        {
            if self.in_state {
                *entered = symbols::beyond(&next.clues, clues);
            } else if is_solution(&next.clues, clues) {
                return;
            }
        }
        if self.in_state || self.is_over_the_limit() {
            return;
        }
        self.count += 1;
        let entry = Entry {
            line,
            title,
            entered: reading.as_ref().map_or(Grid::EMPTY, |it| it.entered),
            clues: (reading.map(|it| it.clues))
                .map_err(|fault| Refusal::Unreadable { line, fault }),
            variant: None,
        };
        self.last.replace(entry).map(&mut self.hand_on);
    }

    /// One with nothing but a title and clues is a classic puzzle.
    pub fn add_variant(&mut self, line: u32, read: Result<Setting, VariantFault>) {
        if let Some(setting) = read.as_ref().ok().filter(|it| !it.variant.title.is_empty()) {
            self.set_title(&setting.variant.title);
        }
        let is_plain = |it: &Variant| {
            it.rules.is_classic() && !it.may_have_other_rules() && it.setter.is_empty()
        };
        self.count += 1;
        let entry = Entry {
            line,
            title: take(&mut self.title),
            entered: Grid::EMPTY,
            clues: (read.as_ref().map(|it| it.clues)).map_err(|it| Refusal::Variant(it.clone())),
            variant: read.ok().filter(|it| !is_plain(&it.variant)).map(Box::new),
        };
        self.last.replace(entry).map(&mut self.hand_on);
    }

    pub fn add_scrap(&mut self, line: u32, fault: Fault) {
        self.scrap
            .get_or_insert(Refusal::Unreadable { line, fault });
    }

    pub fn finish(self) -> Result<(), Refusal> {
        if self.is_over_the_limit() {
            return Err(Refusal::TooManyPuzzles);
        }
        let nothing = self.scrap.unwrap_or(Refusal::NothingFound);
        self.last.map(self.hand_on).ok_or(nothing)
    }
}

fn is_solution(grid: &Grid, clues: &Grid) -> bool {
    grid.rows().as_flattened().iter().all(Option::is_some)
        && (FEWEST_CLUES..81).contains(&clues.filled().len())
        && symbols::extends(grid, clues)
        && grid.conflicts().is_empty()
}
