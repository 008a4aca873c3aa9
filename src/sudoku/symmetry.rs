//! The changes that leave a puzzle essentially the same.

use rand::Rng;

use crate::{
    common::random::Random,
    sudoku::{Digit, Grid},
};

/// Relabels the digits, reorders the rows, columns, bands and stacks, and perhaps transposes: one
/// of 1.2 million million forms. Dailies rest on it, so a seed must always give the same one.
pub fn disguise(grid: &Grid, random: &mut Random) -> Grid {
    rearrange(grid, lines(random), lines(random), random)
}

/// As [`disguise`], but clues that make the same pattern upside down still do.
pub(super) fn disguise_symmetric(grid: &Grid, random: &mut Random) -> Grid {
    rearrange(grid, mirrored_lines(random), mirrored_lines(random), random)
}

fn rearrange(grid: &Grid, rows: [usize; 9], columns: [usize; 9], random: &mut Random) -> Grid {
    let labels: [usize; 9] = permutation(random);
    let transposed = random.next_u64() % 2 == 1;
    Grid::from_fn(|cell| {
        let (a, b) = (rows[cell.row()], columns[cell.column()]);
        let digit = if transposed {
            grid.rows()[b][a]
        } else {
            grid.rows()[a][b]
        };
        Digit::new(labels[digit?.index()] as u8 + 1)
    })
}

fn lines(random: &mut Random) -> [usize; 9] {
    let thirds: [usize; 3] = permutation(random);
    let within: [[usize; 3]; 3] = std::array::from_fn(|_| permutation(random));
    std::array::from_fn(|line| thirds[line / 3] * 3 + within[line / 3][line % 3])
}

/// An order in which the lines that faced each other across the middle still do.
fn mirrored_lines(random: &mut Random) -> [usize; 9] {
    let mut order = lines(random);
    let (outer, middle) = (order[0] % 2 * 6, 3 + order[3] % 2 * 2);
    for line in &mut order[..3] {
        *line = outer + *line % 3;
    }
    (order[3], order[4]) = (middle, 4);
    for line in 5..9 {
        order[line] = 8 - order[8 - line];
    }
    order
}

/// Written out because `rand` may change its own shuffle between releases.
fn permutation<const N: usize>(random: &mut Random) -> [usize; N] {
    let mut order = std::array::from_fn(|index| index);
    for last in 1..N {
        order.swap(last, (random.next_u64() % (last as u64 + 1)) as usize);
    }
    order
}
