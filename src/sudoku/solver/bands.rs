//! Candidates as band bitboards, and the search over them.
//!
//! A band is three rows. One 27-bit word holds the places of one digit in one band, so a mask's
//! three groups of octal digits are its rows, and each octal digit is a triad: the three cells
//! that a row shares with a box. A digit takes one triad in every row and every box of a band,
//! which leaves six arrangements. One table look-up keeps just the triads that fit an
//! arrangement, and that covers hidden singles and locked candidates at once.

use crate::sudoku::{Cell, Digit, Grid};

const BAND: u32 = 0o777_777_777;
const ROW: u32 = 0o777;
/// Multiplying a row by this repeats it in all three rows.
const EVERY_ROW: u32 = 0o001_001_001;

/// Builds a table over all nine-bit values.
macro_rules! table {
    (|$bits:ident| $entry:expr) => {{
        let mut table = [0; 512];
        let mut $bits = 0;
        while $bits < 512 {
            table[$bits as usize] = $entry;
            $bits += 1;
        }
        table
    }};
}

/// Repeats a statement for each digit's index, since a build for size unrolls no loop.
macro_rules! each_digit {
    (|$digit:ident| $body:expr) => {
        each_digit!($digit, $body, 0 1 2 3 4 5 6 7 8)
    };
    ($digit:ident, $body:expr, $($index:literal)*) => {{
        $({
            let $digit: usize = $index;
            $body;
        })*
    }};
}

/// The bits of a 3×3 matrix that lie on a permutation within it.
const fn on_a_permutation(matrix: u32) -> u32 {
    let permutations = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];
    let (mut kept, mut index) = (0, 0);
    while index < 6 {
        if matrix & permutations[index] == permutations[index] {
            kept |= permutations[index];
        }
        index += 1;
    }
    kept
}

const fn cells_of_triads(triads: u32) -> u32 {
    let (mut cells, mut triad) = (0, 0);
    while triad < 9 {
        cells |= ((triads >> triad & 1) * 7) << (triad * 3);
        triad += 1;
    }
    cells
}

/// The bits that are alone in their octal digit.
const fn lone_bits(bits: u32) -> u32 {
    let next = (bits >> 1 & 0o333) | (bits << 2 & 0o444);
    let previous = (bits << 1 & 0o666) | (bits >> 2 & 0o111);
    bits & !next & !previous
}

/// From a row's cells to its occupied triads.
static TRIADS: [u32; 512] = table!(|row| (row & 0o7 != 0) as u32
    | ((row & 0o70 != 0) as u32) << 1
    | ((row > 0o77) as u32) << 2);
/// From a band's occupied triads to the cells that fit an arrangement.
static FITTING: [u32; 512] = table!(|triads| cells_of_triads(on_a_permutation(triads)));
/// From a band's occupied columns to what they leave to the other bands.
static LEFT_TO_OTHERS: [u32; 512] = table!(|columns| BAND & !(lone_bits(columns) * EVERY_ROW));

#[derive(Clone, Copy)]
pub struct Bands {
    /// The places of each digit, band by band. A solved cell keeps its bit.
    places: [[u32; 9]; 3],
    /// Each word as it was last tidied, to skip those that have not changed.
    tidied: [[u32; 9]; 3],
    unsolved: [u32; 3],
}

impl Bands {
    pub fn of(clues: &Grid) -> Self {
        let mut bands = Self {
            places: [[0; 9]; 3],
            tidied: [[u32::MAX; 9]; 3],
            unsolved: [BAND; 3],
        };
        for (band, rows) in clues.rows().chunks(3).enumerate() {
            // The last place takes the empty cells, which spares a branch that cannot be predicted.
            let mut given = [0; 10];
            for (position, clue) in rows.as_flattened().iter().enumerate() {
                given[clue.map_or(9, Digit::index)] |= 1 << position;
            }
            for (places, own) in bands.places[band].iter_mut().zip(&given) {
                *places = own | (given[9] & !rows_of(*own));
            }
        }
        bands
    }

    /// Calls `found` with each solution while it returns true. Returns false once it is stopped.
    pub fn search(mut self, found: &mut dyn FnMut(&Self) -> bool) -> bool {
        loop {
            let Some(pairs) = self.propagate() else {
                return true;
            };
            if self.unsolved == [0; 3] {
                return found(&self);
            }
            let (band, bit) = self.branching_cell(pairs);
            let holds = |places: &u32| places & bit != 0;
            let digit = self.places[band].iter().position(holds).unwrap_or(0);
            let mut guess = self;
            guess.places[band][digit] &= !rows_of(bit) | bit;
            if !guess.search(found) {
                return false;
            }
            self.places[band][digit] &= !bit;
        }
    }

    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (band, words) in self.places.into_iter().enumerate() {
            for (digit, mut places) in Digit::all().zip(words) {
                while places != 0 {
                    if let Some(cell) = Cell::new(band * 27 + places.trailing_zeros() as usize) {
                        grid[cell] = Some(digit);
                    }
                    places &= places - 1;
                }
            }
        }
        grid
    }

    /// Applies singles and locked candidates until nothing changes. Returns the cells that are
    /// left with two candidates, or `None` on a contradiction.
    fn propagate(&mut self) -> Option<[u32; 3]> {
        loop {
            while self.tidy_band::<0>()? | self.tidy_band::<1>()? | self.tidy_band::<2>()? {}
            let (mut pairs, mut placed) = ([0; 3], false);
            for (band, words) in self.places.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                each_digit!(|digit| {
                    thrice |= twice & words[digit];
                    twice |= once & words[digit];
                    once |= words[digit];
                });
                if once != BAND {
                    return None;
                }
                pairs[band] = twice & !thrice;
                let singles = self.unsolved[band] & !twice;
                if singles != 0 {
                    placed = true;
                    for places in words {
                        // Of two singles in a row only the first stays. The other's cell is
                        // then empty, which the next round finds.
                        let own = *places & singles;
                        let rows = rows_of(own);
                        let firsts = own & !(own - (rows & EVERY_ROW));
                        *places &= !rows | firsts;
                    }
                }
            }
            if !placed {
                return Some(pairs);
            }
        }
    }

    /// Tidies each changed word of a band. Returns whether there was one.
    #[inline(always)]
    fn tidy_band<const B: usize>(&mut self) -> Option<bool> {
        let mut changed = false;
        each_digit!(|digit| if self.places[B][digit] != self.tidied[B][digit] {
            changed = true;
            self.tidy_word::<B>(digit)?;
        });
        Some(changed)
    }

    #[inline(always)]
    fn tidy_word<const B: usize>(&mut self, digit: usize) -> Option<()> {
        let places = self.places[B][digit];
        let triads = TRIADS[(places & ROW) as usize]
            | TRIADS[(places >> 9 & ROW) as usize] << 3
            | TRIADS[(places >> 18 & ROW) as usize] << 6;
        let places = places & FITTING[(triads & ROW) as usize];
        if places == 0 {
            return None;
        }
        let left = LEFT_TO_OTHERS[((places | places >> 9 | places >> 18) & ROW) as usize];
        self.places[(B + 1) % 3][digit] &= left;
        self.places[(B + 2) % 3][digit] &= left;

        // No row is empty, so this takes the lowest bit from each without borrowing.
        let solved = places & !rows_of(places & (places - EVERY_ROW));
        self.unsolved[B] &= !solved;
        each_digit!(|other| self.places[B][other] &= !solved);
        self.places[B][digit] = places;
        self.tidied[B][digit] = places;
        Some(())
    }

    /// A cell with two candidates if there is one, or else one with few.
    fn branching_cell(&self, pairs: [u32; 3]) -> (usize, u32) {
        let mut best = (usize::MAX, 0, 0);
        if let Some(band) = pairs.iter().position(|&cells| cells != 0) {
            return (band, pairs[band] & pairs[band].wrapping_neg());
        }
        for (band, words) in self.places.iter().enumerate() {
            let mut open = self.unsolved[band];
            while open != 0 && best.0 > 3 {
                let bit = open & open.wrapping_neg();
                let count = words.iter().filter(|&places| places & bit != 0).count();
                best = best.min((count, band, bit));
                open ^= bit;
            }
        }
        (best.1, best.2)
    }
}

/// What the generators need.
#[cfg(feature = "engines")]
impl Bands {
    pub fn allows(&self, cell: Cell, digit: Digit) -> bool {
        let (band, bit) = locate(cell);
        self.places[band][digit.index()] & bit != 0
    }

    pub fn forbid(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = locate(cell);
        self.places[band][digit.index()] &= !bit;
    }

    pub fn assume(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = locate(cell);
        self.places[band][digit.index()] &= !rows_of(bit) | bit;
    }

    /// As far as it goes without a guess, or `None` on a contradiction.
    pub fn settled(mut self) -> Option<Self> {
        self.propagate().map(|_| self)
    }

    /// Forbids the candidates that are in both `a` and `b`.
    pub fn forbid_shared(&mut self, a: &Self, b: &Self) {
        let shared = a.places.as_flattened().iter().zip(b.places.as_flattened());
        for (own, (a, b)) in self.places.as_flattened_mut().iter_mut().zip(shared) {
            *own &= !(a & b);
        }
    }
}

#[cfg(feature = "engines")]
fn locate(cell: Cell) -> (usize, u32) {
    (cell.index() / 27, 1 << (cell.index() % 27))
}

/// The whole of every row that has one of `cells`.
#[inline(always)]
fn rows_of(cells: u32) -> u32 {
    const LOW: u32 = 0o377_377_377;
    let occupied = (((cells & LOW) + LOW) | cells) >> 8 & EVERY_ROW;
    occupied * ROW
}
