//! Tells essentially different puzzles apart.

use crate::sudoku::{Cell, Digit, Grid};

/// A hash that no [`disguise`](super::disguise) changes. Puzzles with different fingerprints are
/// therefore certain to be essentially different.
///
/// Each clue starts with the same colour. In each round it takes a new one from the colours in
/// its lines, bands, box and digit, combined by sums, which no reordering can affect.
pub fn fingerprint(clues: &Grid) -> u64 {
    let mut coloured: Vec<_> = clues
        .digits()
        .map(|(cell, digit)| (cell, digit, 1_u64))
        .collect();
    for _ in 0..4 {
        let mut sums = [[0_u64; 9]; 6];
        let groups = |cell: Cell, digit: Digit| {
            let (row, column) = (cell.row(), cell.column());
            [
                row,
                row / 3,
                column,
                column / 3,
                cell.box_index(),
                digit.index(),
            ]
        };
        for &(cell, digit, colour) in &coloured {
            for (sums, group) in sums.iter_mut().zip(groups(cell, digit)) {
                sums[group] = sums[group].wrapping_add(colour);
            }
        }
        for (cell, digit, colour) in &mut coloured {
            let groups = groups(*cell, *digit);
            let [row, band, column, stack, block, same] =
                std::array::from_fn(|kind| sums[kind][groups[kind]]);
            let lines = mix(row, band).wrapping_add(mix(column, stack));
            *colour = mix(mix(lines, block), mix(same, *colour));
        }
    }
    coloured
        .iter()
        .fold(0, |sum, clue| sum.wrapping_add(clue.2))
}

fn mix(a: u64, b: u64) -> u64 {
    let scramble = |it: u64| (it ^ it >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    scramble(scramble(scramble(a).wrapping_add(b)))
}
