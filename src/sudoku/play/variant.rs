//! What a game has because its puzzle is a variant.

use std::sync::Arc;

use super::{Playable, Session};
use crate::sudoku::{
    Cell, CellSet, Digit, DigitSet, Grid, Notes,
    rules::{Cage, sums},
    variant::{Judge, Kind, Variant, VariantPuzzle},
};

/// A set of digits for one cage, which goes by its place among the puzzle's cages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combination {
    pub cage: usize,
    pub digits: DigitSet,
}

/// What is known of the sum of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    /// Of the whole cages among them, and of the digits in the other cells.
    pub known: u32,
    /// How many of those other cells are empty.
    pub open: usize,
}

/// A cage with a sum, and the combinations that the digits on the board leave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageOptions {
    pub sum: u8,
    pub size: usize,
    /// Each with whether the player has struck it out.
    pub combinations: Vec<(Combination, bool)>,
}

impl Session {
    /// Where a variant is kept while it is on the board. Earlier releases know nothing of this key,
    /// so they can neither misread the game nor overwrite it.
    pub const VARIANT_KEY: &str = "triptych:sudoku:variant-session";

    /// The key that holds this game while it is on the board.
    pub fn key(&self) -> &'static str {
        match self.variant {
            Some(_) => Self::VARIANT_KEY,
            None => Self::KEY,
        }
    }

    /// Whether this is the variant that a classic game has taken the board from.
    pub fn has_left_board(&self) -> bool {
        self.has_left_board
    }

    pub fn leave_board(&mut self) {
        self.has_left_board = true;
        self.revise();
    }

    /// A copy that another tab set aside can still say that it has left.
    pub fn take_board(&mut self) {
        self.has_left_board = false;
    }

    pub fn variant(&self) -> Option<&Arc<Variant>> {
        self.variant.as_ref()
    }

    /// Nothing for a classic game.
    pub fn kind(&self) -> Option<Kind> {
        self.variant.as_deref().map(Variant::kind)
    }

    pub fn playable(&self) -> Playable {
        Playable {
            puzzle: self.puzzle,
            variant: self.variant.clone(),
        }
    }

    pub fn variant_puzzle(&self) -> Option<VariantPuzzle> {
        Some(VariantPuzzle {
            puzzle: self.puzzle,
            variant: self.variant.clone()?,
        })
    }

    /// Whether its puzzle is `other`, whose [`Playable::id`] is `id`.
    pub fn is_of(&self, other: &Playable, id: &str) -> bool {
        match (&self.variant, &other.variant) {
            (None, None) => self.puzzle.clues == other.puzzle.clues,
            (Some(_), Some(_)) => self.puzzle_id == id,
            _ => false,
        }
    }

    pub fn judge(&self) -> Judge {
        self.variant.as_ref().map_or(Judge::Rules, |it| it.judge)
    }

    /// Whether the rules are all known. If not, nothing is concluded from them: there are no hints,
    /// conflicts, candidates or pruning.
    pub fn knows_its_rules(&self) -> bool {
        self.judge() == Judge::Rules
    }

    /// Whether there is a solution to compare the board with.
    pub fn can_be_checked(&self) -> bool {
        self.judge() != Judge::Nobody
    }

    pub(super) fn conflicts_in(&self, board: &Grid) -> CellSet {
        match self.knows_its_rules() {
            true => self.rules().conflicts(board),
            false => CellSet::EMPTY,
        }
    }

    /// Whether the board is full, and only the player can say that it is right.
    pub fn awaits_finish(&self) -> bool {
        !self.can_be_checked() && self.empty_cells() == 0 && !self.is_completed()
    }

    pub(super) fn toggle_struck(&mut self, combinations: &[Combination]) {
        for &combination in combinations {
            let count = self.struck_combinations.len();
            self.struck_combinations.retain(|&it| it != combination);
            if self.struck_combinations.len() == count && self.cell_of(combination).is_some() {
                self.struck_combinations.push(combination);
            }
        }
    }

    /// The first cell of its cage, if it has that cage's size and sum.
    pub(super) fn cell_of(&self, Combination { cage, digits }: Combination) -> Option<Cell> {
        let fits =
            |it: &&Cage| it.sum == Some(sums::total(digits)) && it.cells.len() == digits.len();
        self.rules().cages().nth(cage).filter(fits)?.area().first()
    }

    /// The cells of the cages whose true combination is struck out.
    pub(super) fn wrongly_struck_cages(&self) -> CellSet {
        let is_struck = |&(cage, it): &(usize, &Cage)| {
            let answers = it.cells.iter().filter_map(|&at| self.puzzle.solution[at]);
            let digits = answers.collect();
            (self.struck_combinations).contains(&Combination { cage, digits })
        };
        let cages = self.rules().cages().enumerate().filter(is_struck);
        cages.fold(CellSet::EMPTY, |all, (_, it)| all | it.area())
    }

    /// For the cage that the whole selection lies in.
    pub fn selected_cage(&self) -> Option<CageOptions> {
        let variant = self.variant.as_ref().filter(|_| self.knows_its_rules())?;
        let (index, cage) = variant.cage_around(self.selection)?;
        let (board, mut open) = (&self.sheet.board, Notes::default());
        for &cell in &cage.cells {
            open[cell] = board[cell].map_or_else(|| variant.rules.unseen(board, cell), Into::into);
        }
        let option = |digits| {
            let it = Combination {
                cage: index,
                digits,
            };
            (it, self.struck_combinations.contains(&it))
        };
        Some(CageOptions {
            sum: cage.sum?,
            size: cage.cells.len(),
            combinations: Vec::from_iter(cage.combinations(&open).listed().into_iter().map(option)),
        })
    }

    /// Nothing for fewer than two cells.
    pub fn selection_sum(&self) -> Option<Sum> {
        let (mut rest, mut known) = (self.selection, 0);
        for cage in self.rules().cages().filter(|_| self.knows_its_rules()) {
            if let Some(sum) = cage.sum.filter(|_| cage.area().is_subset(rest)) {
                rest -= cage.area();
                known += u32::from(sum);
            }
        }
        let digits = rest.iter().filter_map(|cell| self.sheet.board[cell]);
        (self.selection.len() > 1).then(|| Sum {
            known: known + digits.map(Digit::get).map(u32::from).sum::<u32>(),
            open: (rest - self.sheet.board.filled()).len(),
        })
    }
}
