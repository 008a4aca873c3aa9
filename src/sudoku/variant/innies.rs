//! The rule of 45: some houses add up to 45 each, so what their cages leave over has a known sum.

use std::sync::LazyLock;

use super::CageClue;
use crate::sudoku::{
    CellSet, House, Rules,
    rules::{Layout, sums::Term},
};

/// The cages with a sum. Of two that overlap, the later is left out.
pub fn summed_cages(rules: &Rules) -> Vec<CageClue> {
    let mut taken = CellSet::EMPTY;
    let cages = rules.cages().filter_map(|cage| {
        let (cells, sum) = (cage.area(), cage.sum?);
        (!taken.intersects(cells)).then(|| {
            taken |= cells;
            CageClue { cells, sum }
        })
    });
    cages.collect()
}

/// Houses with no cell in common, as a bit for each of [`Layout::houses`].
#[derive(Clone, Copy)]
pub struct Area {
    houses: u64,
    pub cells: CellSet,
}

impl Area {
    /// Each house, each run of rows or columns, and each connected group of up to six boxes.
    pub fn all(layout: &Layout) -> impl Iterator<Item = Self> {
        static GROUPS: LazyLock<Vec<u64>> = LazyLock::new(|| {
            let is_wanted = |boxes: &u64| boxes.count_ones() <= 6 && are_connected(*boxes);
            let runs =
                (1..9).flat_map(|length| (0..=9 - length).map(move |at| ((1 << length) - 1) << at));
            let lines = runs.flat_map(|run: u64| [run << 9, run << 18]);
            let mut groups: Vec<u64> = lines.chain((1..512).filter(is_wanted)).collect();
            groups.sort_by_key(|houses| houses.count_ones());
            groups
        });
        let added = (27..layout.houses().len().min(64)).map(|index| 1 << index);
        added.chain(GROUPS.iter().copied()).map(|houses| {
            let mut area = Self {
                houses,
                cells: CellSet::EMPTY,
            };
            area.cells = (area.houses(layout)).fold(CellSet::EMPTY, |all, it| all | it.cells());
            area
        })
    }

    pub fn house_count(self) -> usize {
        self.houses.count_ones() as usize
    }

    pub fn houses(self, layout: &Layout) -> impl Iterator<Item = House> + use<'_> {
        let mut left = self.houses;
        std::iter::from_fn(move || {
            let house = layout.houses().get(left.trailing_zeros() as usize);
            let house = house.filter(|_| left != 0)?;
            left &= left - 1;
            Some(*house)
        })
    }

    /// The sum told by the cells inside, by those outside, and by whichever are fewer of each cage.
    /// Only `open` cells count towards fewer.
    pub fn balances(self, cages: &[CageClue], open: CellSet) -> [Balance; 3] {
        let mut balances = [Balance {
            innies: self.cells,
            outies: CellSet::EMPTY,
            known: 0,
        }; 3];
        for cage in cages.iter().filter(|it| it.cells.intersects(self.cells)) {
            let (inside, outside) = (cage.cells & self.cells, cage.cells - self.cells);
            let (within, without) = ((inside & open).len(), (outside & open).len());
            let counts_whole = [
                without == 0,
                within > 0 || without == 0,
                without < within.max(1),
            ];
            for (balance, _) in balances.iter_mut().zip(counts_whole).filter(|it| it.1) {
                balance.innies -= inside;
                balance.outies |= outside;
                balance.known += i32::from(cage.sum);
            }
        }
        balances
    }
}

/// Whether the boxes of a 3×3 pattern all touch by their sides.
fn are_connected(boxes: u64) -> bool {
    let spread = |at: u64| at | at << 3 | at >> 3 | (at & 0o333) << 1 | (at & 0o666) >> 1;
    (0..8).fold(boxes & boxes.wrapping_neg(), |at, _| spread(at) & boxes) == boxes
}

/// `known + innies - outies` is 45 for each house.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Balance {
    pub innies: CellSet,
    pub outies: CellSet,
    pub known: i32,
}

impl Balance {
    pub fn cells(self) -> CellSet {
        self.innies | self.outies
    }

    pub fn terms(self, layout: &Layout) -> Vec<Term> {
        let mut terms = Term::grouping(self.innies.iter(), 1, layout);
        terms.extend(Term::grouping(self.outies.iter(), -1, layout));
        terms
    }

    /// What its terms add up to.
    pub fn target(self, area: Area) -> i32 {
        45 * area.house_count() as i32 - self.known
    }
}
