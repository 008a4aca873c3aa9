//! What a sum rules out, for cages, arrows and the rule of 45.

use std::array;

use super::Layout;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Notes};

pub fn total(digits: DigitSet) -> u8 {
    digits.iter().map(Digit::get).sum()
}

/// Some of the 512 sets of digits, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Combinations([u64; 8]);

/// In a word, the sets that lack each of the first six digits. The other three choose the word.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

static BY_TOTAL: [Combinations; 46] = {
    let mut by_total = [Combinations([0; 8]); 46];
    let mut set = 0;
    while set < 512 {
        let (mut total, mut digit) = (0, 0);
        while digit < 9 {
            total += (set >> digit & 1) * (digit + 1);
            digit += 1;
        }
        by_total[total].0[set / 64] |= 1 << (set % 64);
        set += 1;
    }
    by_total
};

impl Combinations {
    pub const ALL: Self = Self([u64::MAX; 8]);
    const OF_NO_DIGITS: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    pub fn totalling(total: u8) -> Self {
        (BY_TOTAL.get(usize::from(total)).copied()).unwrap_or_default()
    }

    /// Those that can be dealt out to `cells`, a digit to each.
    pub fn fitting(cells: CellSet, notes: &Notes) -> Self {
        (cells.iter()).fold(Self::OF_NO_DIGITS, |sets, cell| sets.with_any(notes[cell]))
    }

    /// Leaves in `cells`, nine at most, the digits that some way of dealing out one of these uses.
    pub fn narrow(self, cells: CellSet, notes: &mut Notes) {
        let mut before = [(Cell::FIRST, Self::default()); 9];
        let mut sets = Self::OF_NO_DIGITS;
        for (slot, cell) in before.iter_mut().zip(cells) {
            *slot = (cell, sets);
            sets = sets.with_any(notes[cell]);
        }
        let mut wanted = sets.and(self);
        for &(cell, reachable) in before[..cells.len()].iter().rev() {
            let mut earlier = Self::default();
            for digit in notes[cell] {
                let rest = wanted.without(digit).and(reachable);
                if rest.is_empty() {
                    notes[cell].remove(digit);
                }
                earlier = earlier.or(rest);
            }
            wanted = earlier;
        }
    }

    pub fn iter(self) -> impl Iterator<Item = DigitSet> {
        (0..8).flat_map(move |word| {
            let mut bits = self.0[word];
            std::iter::from_fn(move || {
                let bit = (bits != 0).then(|| bits.trailing_zeros())?;
                bits &= bits - 1;
                Some(DigitSet::from_bits(word as u16 * 64 + bit as u16))
            })
        })
    }

    /// In the order in which people write them: 1 8, 2 7, 3 6.
    pub fn listed(self) -> Vec<DigitSet> {
        let mut sets: Vec<_> = self.iter().collect();
        sets.sort_unstable_by_key(|set| !set.bits().reverse_bits());
        sets
    }

    pub fn except(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// The digits that every one of them has.
    pub fn common_digits(self) -> DigitSet {
        self.iter().fold(DigitSet::ALL, |all, set| all & set)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    fn with_any(self, digits: DigitSet) -> Self {
        (digits.iter()).fold(Self::default(), |all, digit| all.or(self.with(digit)))
    }

    /// Those that lack `digit`, with it put in.
    #[inline]
    fn with(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|word| (word & lacking) << step),
            None => array::from_fn(|word| match word & (step / 64) {
                0 => 0,
                bit => self.0[word ^ bit],
            }),
        })
    }

    /// Those that have `digit`, with it taken out.
    #[inline]
    fn without(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|word| word >> step & lacking),
            None => array::from_fn(|word| match word & (step / 64) {
                0 => self.0[(word | (step / 64)) % 8],
                _ => 0,
            }),
        })
    }
}

impl FromIterator<DigitSet> for Combinations {
    fn from_iter<I: IntoIterator<Item = DigitSet>>(sets: I) -> Self {
        let mut all = Self::default();
        for set in sets {
            all.0[usize::from(set.bits() / 64)] |= 1 << (set.bits() % 64);
        }
        all
    }
}

/// Cells whose digits all differ, and what their sum is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub cells: CellSet,
    pub weight: i32,
}

impl Term {
    /// Puts `cells` into a few groups, in each of which every cell sees every other.
    pub fn grouping(cells: impl Iterator<Item = Cell>, weight: i32, layout: &Layout) -> Vec<Self> {
        let mut terms: Vec<Self> = Vec::new();
        for cell in cells {
            let fits =
                |it: &&mut Self| it.cells.len() < 9 && it.cells.is_subset(layout.peers(cell));
            match terms.iter_mut().find(fits) {
                Some(term) => term.cells.insert(cell),
                None => terms.push(Self {
                    cells: cell.into(),
                    weight,
                }),
            }
        }
        terms
    }

    /// A bit for each total that its cells can make.
    fn totals(self, notes: &Notes) -> u64 {
        if let Some(cell) = self.cells.single() {
            return u64::from(notes[cell].bits()) << 1;
        }
        let (fitting, size) = (Combinations::fitting(self.cells, notes), self.cells.len());
        let possible = size * (size + 1) / 2..=size * (19 - size) / 2;
        let made = possible.filter(|&total| !fitting.and(BY_TOTAL[total]).is_empty());
        made.fold(0, |all, total| all | 1 << total)
    }
}

fn each_bit(mut bits: u64) -> impl Iterator<Item = i32> + Clone {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
        bits &= bits - 1;
        Some(bit)
    })
}

/// The values that a sum can take. The top bit stands for every value from there up.
#[derive(Clone, Copy)]
struct Values {
    least: i32,
    bits: u64,
}

impl Values {
    fn plus(self, totals: u64, weight: i32) -> Self {
        let values = each_bit(totals).map(|total| total * weight);
        let least = values.clone().min().unwrap_or(0);
        let shifted = values.map(|value| match (value - least) as u32 {
            step if step < self.bits.leading_zeros().min(63) => self.bits << step,
            step => self.bits.unbounded_shl(step) | u64::from(self.bits != 0) << 63,
        });
        Self {
            least: self.least + least,
            bits: shifted.fold(0, |all, bits| all | bits),
        }
    }

    fn may_be(self, value: i32) -> bool {
        value >= self.least && self.bits >> (value - self.least).min(63) & 1 == 1
    }
}

/// Leaves the digits with which `terms` can add up to `target`.
pub fn narrow(terms: &[Term], target: i32, notes: &mut Notes) {
    let totals: Vec<u64> = terms.iter().map(|term| term.totals(notes)).collect();
    for (index, term) in terms.iter().enumerate() {
        let others = (0..terms.len()).filter(|&other| other != index);
        let rest = others.fold(Values { least: 0, bits: 1 }, |sum, other| {
            sum.plus(totals[other], terms[other].weight)
        });
        let kept = each_bit(totals[index]).filter(|it| rest.may_be(target - it * term.weight));
        let wanted = |all: Combinations, total| all.or(BY_TOTAL[total as usize]);
        match term.cells.single() {
            Some(cell) => notes[cell] &= kept.filter_map(|it| Digit::new(it as u8)).collect(),
            None => (kept.fold(Combinations::default(), wanted)).narrow(term.cells, notes),
        }
    }
}
