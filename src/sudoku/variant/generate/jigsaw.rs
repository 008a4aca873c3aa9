//! Irregular regions, made from the boxes by trading cells across their borders.

use rand::RngExt;

use super::neighbours;
use crate::{
    common::random::Random,
    sudoku::{Cell, CellSet, House, Rules, rules::Regions},
};

const TRIES: usize = 1200;

/// `None` if a region has ended up as a box, a row or a column.
pub fn rules(random: &mut Random) -> Option<Rules> {
    let mut regions = Regions::boxes();
    let mut shapes: Vec<CellSet> = (0..9).map(|number| regions.cells(number)).collect();
    for _ in 0..TRIES {
        let given = Cell::new(random.random_range(0..81_u8).into())?;
        let from = regions.0[given];
        let Some(to) = pick(
            neighbours(given)
                .map(|it| regions.0[it])
                .filter(|&it| it != from),
            random,
        ) else {
            continue;
        };
        let (ours, theirs) = (shapes[usize::from(from)], shapes[usize::from(to)]);
        let border = theirs
            .iter()
            .filter(|&cell| neighbours(cell).any(|it| ours.contains(it)));
        let taken = pick(border, random)?;
        let traded = [
            (ours - given.into()) | taken.into(),
            (theirs - taken.into()) | given.into(),
        ];
        if traded.into_iter().all(is_connected) {
            [shapes[usize::from(from)], shapes[usize::from(to)]] = traded;
            (regions.0[given], regions.0[taken]) = (to, from);
        }
    }
    let is_irregular = House::ALL
        .iter()
        .all(|house| !shapes.contains(&house.cells()));
    Rules::new(Some(regions.in_reading_order()), Vec::new())
        .ok()
        .filter(|_| is_irregular)
}

fn pick<T>(items: impl Iterator<Item = T>, random: &mut Random) -> Option<T> {
    super::shuffled(items, random).pop()
}

fn is_connected(cells: CellSet) -> bool {
    let (mut unreached, mut open) = (cells, Vec::from_iter(cells.first()));
    while let Some(cell) = open.pop() {
        unreached.remove(cell);
        open.extend(neighbours(cell).filter(|&it| unreached.contains(it)));
    }
    unreached.is_empty()
}
